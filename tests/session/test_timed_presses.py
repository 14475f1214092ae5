"""Auto-shift counts from the moment of a press, and replays keep that moment."""

import copy
import pickle
import random

import pytest

from game.api import ActivePiece, BadInput, Command
from game.engine import replay
from game.engine.commands import timed
from game.engine.timeline import Timeline
from game.session.session import Session
from game.storage.settings import Settings
from game.titles import built_in

REGISTRY = built_in()


def played(script, **scenario):
    return Timeline.played(REGISTRY.blueprint({"game": "drop", "queue": "T", "script": script, **scenario}))


def session_of(mode):
    session = Session.start({"game": "drop", "mode": mode, "seed": 1, "countdown": 0}, REGISTRY, Settings())
    session.charges = ("left", "right")
    return session


def test_a_timed_command_is_still_its_four_fields():
    command = timed(Command("left"), 9)
    action, pressed, args, seat = command
    assert command == Command(action, pressed, args, seat) and command in {Command("left")}
    assert [each.early for each in (copy.deepcopy(command), pickle.loads(pickle.dumps(command)))] == [9, 9]


@pytest.mark.parametrize(
    ("scenario", "press", "ticks"),
    [
        ({"mode": "classic"}, "+left", 11),
        ({"mode": "classic"}, "+left@4", 10),
        ({"mode": "marathon", "countdown": 0, "handling": {"das": 110}}, "+left@9", 7),
        ({"mode": "marathon", "countdown": 0, "handling": {"das": 110}}, "+left@10", 6),
        ({"mode": "marathon", "countdown": 0, "handling": {"das": 17}}, "+left@33", 1),
    ],
)
def test_the_first_repeat_comes_in_the_first_tick_after_its_delay(scenario, press, ticks):
    first, before, after = (
        played(f"{press} wait:{wait}", **scenario).world.one(ActivePiece).pose.origin.col
        for wait in (0, ticks - 1, ticks)
    )
    assert (before, after) == (first, first - 1)


def test_presses_that_differ_only_in_their_moment_are_kept_apart():
    script = "+left -left +left@5 -left left@7 +left"
    assert played(script).as_script() == script


@pytest.mark.parametrize("word", ["left@", "left@x", "left@34", "-left@3", "left@-1"])
def test_a_bad_moment_is_named(word):
    with pytest.raises(BadInput, match=r"word 1: .* as in \+left@8"):
        played(word)


def test_a_press_between_ticks_plays_at_once_and_knows_how_early_it_was():
    session = session_of("marathon")
    list(session.advance(1 / 60))
    session.send(Command("left"), Command("cw"))
    assert len(list(session.advance(0.005))) == 1
    assert session.timeline.as_script() == "wait:1 +left@12,+cw"


@pytest.mark.parametrize("mode", ["classic", "marathon"])
@pytest.mark.parametrize("seed", range(3))
def test_at_144_hz_the_speed_holds_and_the_replay_verifies(mode, seed):
    session, rng = session_of(mode), random.Random(seed)
    for _ in range(144 * 4):
        if rng.random() < 0.15:
            action = rng.choices(["left", "right", "cw", "hard"], [9, 9, 4, 1])[0]
            session.send(Command(action, rng.random() < 0.6))
        list(session.advance(1 / 144))
    assert session.timeline.now in (240, 241) and "@" in session.timeline.as_script()
    again = replay.played(replay.parse(replay.record(session.timeline).dumps()), REGISTRY)
    assert again.match.result() == session.match.result()
