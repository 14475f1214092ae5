import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import BadInput
from game.engine.timeline import Timeline
from game.rules.fumen import Page, Placed, decode, encode
from game.rules.fumen.page import trimmed
from game.storage.fumen_pages import page_of, pages_of, scenario_keys
from game.testing import rig
from game.titles import built_in

WELL = Page(("XXXXXX.ZZX", "LLLJJJ.OOI") * 4, "two\nlines: 100% テト 😀")
TEXT = encode([WELL])

rows = st.text("...ILOZTJSX", min_size=10, max_size=10)
pieces = st.builds(
    Placed, st.sampled_from("ILOZTJS"), st.integers(2, 7), st.integers(2, 20), st.integers(0, 3)
)
pages = st.builds(
    Page,
    board=st.lists(rows, max_size=23).map(trimmed),
    comment=st.text(max_size=12) | st.sampled_from(["#Q=[](T)IO;done", "#Q=[S]()", "%41"]),
    piece=st.none() | pieces,
    garbage=rows,
    lock=st.booleans(),
    rise=st.booleans(),
    mirror=st.booleans(),
)


def test_the_reference_cases_decode_and_encode_back_letter_for_letter(blockdrop, vectors):
    cases = vectors("fumen.json")
    strings = [case["fumen"] for case in cases]
    assert blockdrop("fumen", "decode", *strings).results == [case["pages"] for case in cases]
    assert [encode(decode(string)) for string in strings] == strings


@given(st.lists(pages, min_size=1, max_size=4))
def test_any_pages_survive_a_round_trip(written):
    assert decode(encode(written)) == written


@given(st.text("ABeghvw/9?", max_size=30), st.integers(5, len(TEXT)))
def test_damage_gives_pages_or_a_message(noise, at):
    try:
        assert decode(TEXT[:at] + noise)
    except BadInput as error:
        assert str(error).startswith("page ")


def test_an_empty_page_is_the_well_known_string():
    assert encode([Page()]) == "v115@vhAAgH"


@pytest.mark.parametrize(
    "written", [[Page()] * 200, [Page(("X" * 10,) * 23, garbage="X" * 10, lock=False)] * 2]
)
def test_long_repeats_and_a_board_that_changes_everywhere(written):
    assert decode(encode(written)) == written


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("v115", "m115"),
        TEXT.replace("v115", "D115"),
        TEXT.replace("?", ""),
        TEXT.replace("?", "\r\n  ") + "??\n",
        f"https://example.org/?{TEXT}#english.js",
        f"<https://example.org/?lang=en&x=1#?d={TEXT}>",
        f"https://example.org/#?d={TEXT}&page=2",
        "https://example.org/?" + TEXT.replace("@", "%40").replace("?", "%3F").replace("/", "%2F"),
    ],
)
def test_a_fumen_is_found_however_it_was_shared(text):
    assert decode(text) == [WELL]


def test_turning_a_page_locks_clears_raises_and_mirrors():
    page = Page(("XXX...XXXX",), piece=Placed("J", 4, 0), garbage=".XXXXXXXXX", rise=True, mirror=True)
    assert page.turned() == (("......J...", "XXXXXXXXX."), "..........")


def test_a_quiz_follows_the_pieces_through_hold():
    game = {"game": "drop", "mode": "practice", "queue": "TIOSZJLTIO", "script": "hold hard hard hold hard"}
    read = decode(encode(pages_of(Timeline.played(built_in().blueprint(game)))))
    assert [page.piece and page.piece.kind for page in read] == ["I", "O", "T", None]
    assert [page.comment for page in read][1:] == ["#Q=[T](O)SZJLTIO", "#Q=[T](S)ZJLTIO", "#Q=[S](Z)JLTIO"]
    assert all(page.turned()[0] == following.board for page, following in pairwise(read))


def test_a_copied_position_pastes_back_the_same():
    game = rig(mode="practice", script="hold left hard cw hard")
    pasted = rig(mode="practice", **scenario_keys(decode(encode([page_of(game.world)]))[0]))
    assert (pasted.board, pasted.piece, pasted.next, pasted.hold) == (
        game.board,
        game.piece,
        game.next,
        game.hold,
    )


def test_decode_reads_a_line_each_and_joins_wrapped_ones(blockdrop):
    results = blockdrop("fumen", "decode", stdin="v115@vhAAgH\n\n" + TEXT.replace("?", "\n")).results
    assert results == [[{"board": [], "comment": ""}], [{"board": list(WELL.board), "comment": WELL.comment}]]


def test_encode_reads_what_decode_prints(blockdrop):
    strings = [TEXT, encode([Page(piece=Placed("T", 4, 0), lock=False), Page()])]
    decoded = blockdrop("fumen", "decode", "--full", *strings).out
    assert blockdrop("fumen", "encode", stdin=decoded).out.split() == strings


def test_encode_exports_a_replay(blockdrop, tmp_path):
    scenario = {"game": "drop", "queue": "OO", "script": "hard left left hard"}
    (result,) = blockdrop("sim", "-", "--record", tmp_path / "run.json", stdin=scenario).results
    read = decode(blockdrop("fumen", "encode", tmp_path / "run.json").out)
    assert (len(read), list(read[-1].board)) == (3, result["board"])


@pytest.mark.parametrize(
    ("verb", "stdin", "message"),
    [
        ("decode", "v115@vhAAgH\n\nhello", "standard input: line 3: is not a fumen"),
        ("decode", "v115@", "page 1: the fumen is cut short"),
        ("decode", "v115@vhAAg", "page 1: the fumen is cut short"),
        ("decode", "v115@////", "page 1: the board is damaged"),
        ("decode", "v115@vh!AAgH", "character 3: '!' cannot be part"),
        ("decode", "v100@vhAAgH", "is a version 100 fumen"),
        ("encode", "[]", "at least one page"),
        ("encode", "7", "expected a list of pages"),
        ("encode", '[{"board": ["XX"]}]', "page 1, board[0]: has 2 cells"),
        ("encode", '[{"board": ["QQQQQQQQQ."]}]', "'Q' is not one of"),
        ("encode", json.dumps({"board": ["X........."] * 24}), "has 24 rows"),
        ("encode", json.dumps({"comment": "テ" * 700}), "once escaped"),
        ("encode", '{"piece": {"kind": "I", "x": 0, "y": 0}}', "piece: lies outside"),
        ("encode", '{"game": "drop", "rules": {"width": 12}}', "12 wide"),
    ],
)
def test_bad_input_is_named_and_nothing_is_printed(blockdrop, verb, stdin, message):
    outcome = blockdrop("fumen", verb, stdin=stdin)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
