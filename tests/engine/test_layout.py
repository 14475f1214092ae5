"""What keys are called, and which keys a stored name means, on layouts other than the US one."""

import pytest

from game.engine.bindings import checked_names
from game.engine.layout import Cap, Layout
from tests.support.layouts import LAYOUTS


@pytest.mark.parametrize(
    ("layout", "shown"),
    [("us", "Z A ; / 1 - ←"), ("de", "Y A Ö - 1 ß ←"), ("fr", "W Q M ! 1 ) ←"), ("ru", "Я Ф Ж . 1 - ←")],
)
def test_a_place_is_shown_by_its_own_legend(layout, shown):
    places = ("Z", "A", "SEMICOLON", "SLASH", "1", "MINUS", "LEFT")
    assert " ".join(map(LAYOUTS[layout].label, places)) == shown


def test_a_letter_that_cannot_be_drawn_is_shown_by_its_us_name():
    assert Layout({"Z": Cap("ז")}, hidden="ז").label("Z") == "Z"


@pytest.mark.parametrize(
    ("layout", "written", "places"),
    [
        ("de", "Z", ["Y"]),
        ("de", "@Z", ["Z"]),
        ("de", "MINUS", ["SLASH"]),
        ("de", "EQUAL", ["BRACKETRIGHT"]),  # The first release stored + as this.
        ("de", "PLUS", ["BRACKETRIGHT"]),
        ("de", "3", ["3", "BACKSLASH"]),
        ("de", "SLASH", ["7"]),
        ("de", "Ö", ["SEMICOLON"]),
        ("de", "246", ["SEMICOLON"]),
        ("fr", "M", ["SEMICOLON"]),
        ("fr", "7", ["1"]),  # And & as this.
        ("fr", "2", ["2"]),
        ("ru", "J", ["J"]),
        ("ru", "COMMA", ["COMMA"]),
        ("ru", "PERIOD", ["SLASH"]),
        ("ru", "я", ["Z"]),
        ("us", "NUM_LEFT", ["NUM_4"]),
        ("us", "LSHIFT", ["LSHIFT"]),
    ],
)
def test_a_stored_name_means_the_key_that_it_always_did(layout, written, places):
    (name,) = checked_names("keys", written)
    assert list(LAYOUTS[layout].places(name)) == places


def test_on_windows_it_goes_by_the_letter_of_the_virtual_key():
    french = Layout({"1": Cap("&", "1", letter="1"), "7": Cap("è", "7", letter="7")})
    assert (french.places("1"), french.places("7")) == (("1",), ("7",))


@pytest.mark.parametrize(("layout", "letters"), [("us", "ZY"), ("de", "YZ"), ("fr", "WY"), ("ru", "ZY")])
def test_a_chord_follows_a_latin_layout(layout, letters):
    assert "".join(map(LAYOUTS[layout].letter, "ZY")) == letters
