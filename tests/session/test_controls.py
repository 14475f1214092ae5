"""Which seat a key or a button belongs to, and what it means."""

import pytest

from game.api import Command
from game.session.inputs import Input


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
