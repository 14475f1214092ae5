"""Which seat a key or a button belongs to, and what it means."""

import pytest

from game.api import Command
from game.engine.commands import Action
from game.session.inputs import Input
from tests.support.layouts import LAYOUTS


def meaning(session, event, held=()):
    event = session.controls.as_meant(event, [(None, name) for name in held])
    return [command.action for command in session.controls.commands(event)] or session.controls.shortcuts(
        event
    )


@pytest.mark.parametrize(
    ("event", "meant"),
    [
        (Input("Z"), "ccw"),
        (Input("Z", ctrl=True), "undo"),
        (Input("Z", ctrl=True, shift=True), "redo"),
        (Input("Y", ctrl=True), "redo"),
        (Input("Z", pressed=False, ctrl=True), "ccw"),
        (Input("BACKSPACE"), "undo"),
        (Input("G"), "coach"),
    ],
)
def test_keys_in_practice(start, event, meant):
    assert meaning(start("practice"), event) == [meant]


def test_with_nothing_to_undo_ctrl_changes_no_key(start):
    assert meaning(start("sprint"), Input("Z", ctrl=True)) == ["ccw"]


def test_a_ctrl_that_is_bound_to_an_action_makes_no_chord(start, settings, registry):
    settings.rebind("keys", "drop", registry.game("drop").actions["soft"], ["RCTRL"])
    session, event = start("practice"), Input("Z", ctrl=True)
    assert (meaning(session, event, ["RCTRL"]), meaning(session, event, ["LCTRL"])) == (["ccw"], ["undo"])


@pytest.mark.parametrize(
    ("pads", "event", "seat"),
    [
        ((), Input("A"), 0),
        ((), Input("LEFT"), 1),
        ((3,), Input("LEFT"), 0),
        ((3,), Input("dpleft", pad=3), 1),
        ((0, 3), Input("dpleft", pad=0), 0),
        ((0, 3), Input("dpleft", pad=3), 1),
    ],
)
def test_two_people_share_the_devices(start, pads, event, seat):
    assert start("versus", pads=pads).controls.commands(event) == [Command("left", True, (), seat)]


def test_a_person_in_the_second_seat_has_every_device(start):
    controls = start("versus", seats=[{"bot": "easy"}, {}], pads=(0,)).controls
    assert {controls.commands(event)[0].seat for event in (Input("LEFT"), Input("dpleft", pad=0))} == {1}


def test_a_legend_follows_the_seat_the_device_and_the_bindings(start, settings, registry):
    controls = start("versus").controls
    assert [controls.key_for("hold", seat=seat) for seat in (0, 1)] == ["Q", "M"]
    settings.rebind("buttons", "drop", registry.game("drop").actions["hard"], [])
    assert (controls.key_for("cw", pad=True), controls.key_for("hard", pad=True)) == ("A", "-")


def test_an_action_stays_down_until_its_last_key_comes_up(start, settings, registry):
    settings.rebind("keys", "drop", registry.game("drop").actions["left"], ["LEFT", "J"])
    commands = start("sprint").controls.commands
    for still_down in ((None, "LEFT"), (0, "dpleft")):
        assert commands(Input("J", False, others=frozenset([still_down]))) == []
    assert commands(Input("J", False, others=frozenset([(None, "RIGHT")]))) == [Command("left", False)]


def test_one_players_key_does_not_hold_the_others_action_down(start):
    release = Input("A", False, others=frozenset([(None, "LEFT")]))
    assert start("versus").controls.commands(release) == [Command("left", False, (), 0)]


def test_shift_on_the_way_to_redo_is_no_hold(start):
    shift = Input("LSHIFT", ctrl=True)
    assert (meaning(start("practice"), shift, ["LCTRL"]), meaning(start("sprint"), shift)) == ([], ["hold"])


def test_a_chord_goes_by_letter_and_a_move_by_place(start):
    session = start("practice")
    events = (Input("Y", ctrl=True, letter="Z"), Input("Z", ctrl=True, letter="Y"), Input("Z", letter="Y"))
    assert [meaning(session, event) for event in events] == [["undo"], ["redo"], ["ccw"]]


@pytest.mark.parametrize(("layout", "legend"), [("us", "Z/"), ("de", "Y-"), ("fr", "W!"), ("ru", "Я.")])
def test_defaults_go_by_place_and_show_the_layouts_legend(start, settings, layout, legend):
    settings.use_layout(LAYOUTS[layout])
    alone, pair = start("practice"), start("versus")
    assert (meaning(alone, Input("Z")), meaning(pair, Input("SLASH"))) == (["ccw"], ["flip"])
    assert alone.controls.key_for("ccw") + pair.controls.key_for("flip", seat=1) == legend


@pytest.mark.parametrize(("table", "name"), [("drop", "hard"), ("arcade", "pause"), ("practice", "coach")])
def test_a_default_gives_way_to_a_stored_letter_that_lies_in_its_place(
    start, settings, registry, table, name
):
    settings.declare(registry)
    settings.use_layout(LAYOUTS["de"])
    settings.rebind("keys", table, Action(name, name), ["Y"])
    session = start("practice")
    assert (meaning(session, Input("Z")), meaning(session, Input("Y"))) == ([name], ["ccw"])
    assert [session.controls.key_for(each) for each in (name, "ccw")] == ["Y", "Z"]


def test_another_games_letters_move_no_default(start, settings, registry):
    settings.declare(registry)
    settings.use_layout(LAYOUTS["de"])
    settings.rebind("keys", "swap", Action("raise", ""), ["Y"])
    assert meaning(start("practice"), Input("Z")) == ["ccw"]
