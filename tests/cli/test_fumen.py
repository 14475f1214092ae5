import json

import pytest

from game.rules.fumen import Page, Placed, decode, encode

WELL = Page(("XXXXXX.ZZX", "LLLJJJ.OOI") * 4, "two\nlines: 100% テト 😀")
TEXT = encode([WELL])


def test_the_reference_cases_decode_and_encode_back_letter_for_letter(blockdrop, vectors):
    cases = vectors("fumen.json")
    strings = [case["fumen"] for case in cases]
    assert blockdrop("fumen", "decode", *strings).results == [case["pages"] for case in cases]
    assert [encode(decode(string)) for string in strings] == strings


def test_decode_reads_a_line_each_and_joins_wrapped_ones(blockdrop):
    results = blockdrop("fumen", "decode", stdin="v115@vhAAgH\n\n" + TEXT.replace("?", "\n")).results
    assert results == [[{"board": [], "comment": ""}], [{"board": list(WELL.board), "comment": WELL.comment}]]


@pytest.mark.parametrize("wrap", ["\n", "?\n", "?\r\n"])
def test_a_wrap_may_fall_between_two_pages(blockdrop, wrap):
    text = encode([Page()] * 60).replace("?", wrap)
    assert [len(pages) for pages in blockdrop("fumen", "decode", stdin=f"{text}\n{TEXT}").results] == [60, 1]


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
        ("decode", "v115@vhA*gH", "line 1, character 9: '*' cannot be part"),
        ("decode", "x.org/?v115%40v%68?A%2AgH", "character 21: '*' cannot be part"),
        ("decode", "v115@vhA?\nA!H", "line 2, character 2: '!' cannot be part"),
        ("decode", "v115@vhAAgH\nvhAAgH\n", "line 2: is not a fumen"),
        ("decode", "v115@vhAAgH\nwhat is this?\n", "line 2: is not a fumen"),
        ("decode", "v115@////\nAAAA", "line 1, page 1: the board is damaged"),
        ("decode", "v115@vh\nAAg", "lines 1 to 2, page 1: the fumen is cut short"),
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


@pytest.mark.parametrize(
    "text", ["# mine\nv115@vhAAgH", "v115@vhAAgH  # mine\n\n; end", "// a\nv115@vh?\n # b\nAAgH"]
)
def test_comments_are_passed_over(blockdrop, text):
    assert blockdrop("fumen", "decode", stdin=text).results == [[{"board": [], "comment": ""}]]


def test_too_many_pages_are_refused_before_any_is_looked_at(blockdrop):
    assert (
        "limit of 50,000 pages" in blockdrop("fumen", "encode", stdin=[[{"board": ["?"]}], [{}] * 50_001]).err
    )
    damaged_at_once = "v115@vDAgH" + ("vh/" + "AgH" * 64) * 782
    assert "limit of 50,000 pages" in blockdrop("fumen", "decode", stdin=damaged_at_once).err


def test_an_underscore_is_an_empty_cell(blockdrop):
    scenario = {"game": "drop", "mode": "practice", "board": ["XXXX__XXXX"], "script": "paint:0:19:_"}
    assert blockdrop("sim", "-", stdin=scenario).results[0]["board"] == [".XXX..XXXX"]
