import json
import random
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import codes, squeeze
from game.engine.errors import BadInput
from game.engine.folders import RESOURCES

SAMPLES = json.loads((Path(__file__).parent.parent / "samples" / "share-codes-1.json").read_text("utf-8"))
PUZZLE = {"game": "swap", "mode": "puzzle", "moves": 1, "board": ["..G...", "..GG.."]}
CODE = codes.encode(PUZZLE)

ANY_TEXT = st.text('aZ09 "\\/#{}\n\0\xa0é☕\u200b\U0001f600', max_size=40)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(ANY_TEXT, inner, max_size=5),
    max_leaves=20,
)


@given(st.dictionaries(ANY_TEXT, ANY_JSON, max_size=6))
def test_any_keys_that_a_mods_game_may_have_come_back(data):
    code = codes.encode(data)
    assert code.isalnum() and code.isascii() and codes.decode(code) == [data]


@pytest.mark.parametrize("size", [0, 1, squeeze.LONGEST_PREDICTED, squeeze.LONGEST_PREDICTED + 1, 9000])
@pytest.mark.parametrize("bytes_used", [b"\0", b"\xff", b'{"a:1', bytes(range(256))], ids=len)
def test_any_bytes_come_back_on_both_sides_of_the_change_of_method(size, bytes_used):
    data = bytes(random.Random(size).choices(bytes_used, k=size if len(bytes_used) < 99 else size // 20 * 7))
    assert squeeze.unsqueezed(squeeze.squeezed(data), 9000) == data


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["code"][:14])
def test_codes_of_version_1_still_open(sample):
    assert codes.decode(sample["code"]) == [sample["holds"]]


def test_the_primer_of_version_1_is_unchanged():
    lines = (RESOURCES / "share" / "primer-1.txt").read_bytes().splitlines()
    assert zlib.crc32(b"\n".join(lines)) == 3101515266


def test_the_order_of_keys_does_not_change_a_code():
    assert codes.encode(dict(reversed(PUZZLE.items()))) == CODE


@pytest.mark.parametrize(
    "between",
    [" ", "\n", "\r\n> ", "\u200b", "\xad", "\xa0", "**", "_", "-\n", "<wbr>", "<br />", "&nbsp;", "%20"],
)
@pytest.mark.parametrize(
    "around", ["{}", "`{}`", "```text\n{}\n```", "<{}>", "Try ||{}||, 1 swap", "[code]{}[/code]"]
)
def test_chat_programs_do_no_harm(between, around):
    broken = between.join(CODE[start : start + 3] for start in range(0, len(CODE), 3))
    assert codes.has_code(around.format(broken)) and codes.decode(around.format(broken)) == [PUZZLE]


def test_several_codes_are_read_in_order():
    other = {"game": "drop"}
    assert codes.decode(f"one: {CODE}\ntwo: {codes.encode(other)}{CODE}") == [PUZZLE, other, PUZZLE]
    with pytest.raises(BadInput, match="code 2: the code is cut off or damaged: it is 4 characters short"):
        codes.decode(f"{CODE} {CODE[:-4]}")


def test_every_single_slip_is_named():
    places = range(len(CODE))
    changed = [CODE[:at] + new + CODE[at + 1 :] for at in places[5:] for new in squeeze.DIGITS]
    dropped = [CODE[:at] + CODE[at + 1 :] + end for at in places for end in ("", " and more words")]
    added = [CODE[: at + 1] + "x" + CODE[at + 1 :] for at in places]
    for text in {*changed, *dropped, *added, *(CODE[:at] for at in places)} - {CODE}:
        with pytest.raises(BadInput, match=r"damaged|no share code|update it"):
            codes.decode(text)


def test_a_newer_code_asks_for_an_update():
    with pytest.raises(BadInput, match="is a version 2 share code"):
        codes.decode(CODE.replace("BDrop1", "BDrop2"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: CODE + "a" * codes.LONGEST_TEXT, "longer than the limit of 200,000"),
        (lambda: "BDrop1ZZZabc", "longer than the limit of 100,000"),
        (lambda: f"{CODE} " * 501, "limit of 500 codes"),
        (lambda: codes.sealed(squeeze.squeezed(b" " * (3 << 20))), "limit of 1 MB"),
        (lambda: codes.encode(" " * 600_000) * 2, "limit of 1 MB"),
        (lambda: codes.sealed(squeeze.squeezed(b"[" * 99)), "nested deeper"),
        (lambda: codes.sealed(squeeze.squeezed(b"\xff")), "holds no scenario"),
        (lambda: codes.sealed("ZZZ"), "holds no scenario"),
    ],
)
def test_oversized_and_forged_codes_are_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        codes.decode(text())


def test_what_no_code_can_hold_is_named():
    with pytest.raises(BadInput, match="limit is 1 MB"):
        codes.encode("x" * (1 << 20))
    with pytest.raises(BadInput, match="the limit is 100,000"):
        codes.encode(random.Random(1).randbytes(80_000).hex())


@pytest.mark.parametrize(
    "chat", ["BDrop 1.1 is out! {}", "{} beats bdrop 2", "paste BDrop1 codes like {}", 'a "game" for you {}']
)
def test_talk_of_the_game_is_no_code(chat):
    assert codes.has_code(chat.format(CODE)) and codes.decode(chat.format(CODE)) == [PUZZLE]


def test_whole_codes_are_salvaged_once_each_from_beside_damaged_ones():
    other = {"game": "drop"}
    found, warnings = codes.salvage(f"{CODE[:-4]}\n{CODE}\n> {CODE}\n{codes.encode(other)} {CODE[:-1]}")
    assert found == [PUZZLE, other]
    assert [each.split(":")[0] for each in warnings] == ["Left out code 1", "Left out code 5"]
    with pytest.raises(BadInput, match="4 characters short"):
        codes.salvage(CODE[:-4])
