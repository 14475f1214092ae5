import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import BadInput
from game.rules.fumen import Page, Placed, decode, encode
from game.rules.fumen.page import trimmed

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
