"""`wakes_on` and `emit_after`."""

from collections import Counter
from dataclasses import dataclass

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import BadInput, Banner, Command, Every, Milestone
from game.testing import rig


@dataclass(frozen=True)
class Ping:
    pass


@dataclass(frozen=True)
class LoudPing(Ping):
    pass


@dataclass(frozen=True)
class Bell(Milestone):
    pass


@dataclass
class Log:
    """The ticks in which the sleeper ran, with how many pings it saw. As a component, it rewinds."""

    runs: list


class Sender(esper.Processor):
    def process(self, tick):
        if tick.pressed("ping"):
            tick.emit(LoudPing())
        if tick.pressed("fuse"):
            tick.emit_after(3, Ping())


def sleeper(wakes_on):
    def process(self, tick):
        tick.one(Log).runs.append((tick.number, len(tick.events(Ping))))

    return type("Sleeper", (esper.Processor,), {"wakes_on": wakes_on, "process": process})


def game_with(system, phase="react", **scenario):
    def register(api):
        toy = api.add_game("toy", setup=lambda tick: esper.create_entity(Log([])))
        toy.mode("play")
        toy.add("sender", Sender, phase="collide")
        toy.add("sleeper", system, phase=phase)
        for action in ("ping", "fuse", "go"):
            toy.action(action)

    return rig(game="toy", mods=register, **scenario)


@pytest.mark.parametrize(
    ("wakes_on", "phase", "runs"),
    [
        ((Ping,), "react", [(1, 1), (8, 1)]),
        (Ping, "move", [(2, 1), (8, 1)]),
        ("go", "react", [(3, 0), (4, 0)]),
        ([Command], "react", [(1, 1), (3, 0), (4, 0), (5, 0)]),
        ((Every(4),), "react", [(4, 0), (8, 1)]),
        ((LoudPing, "fuse", Every(7)), "react", [(1, 1), (5, 0), (7, 0)]),
        ((), "react", [(n, n in (1, 8)) for n in range(1, 10)]),
    ],
)
def test_a_system_runs_in_its_first_tick_and_then_when_woken(wakes_on, phase, runs):
    game = game_with(sleeper(wakes_on), phase).play("wait:1 ping wait:1 +go -go fuse wait:4")
    assert game.one(Log).runs == [(0, 0), *runs]


words = st.lists(st.sampled_from(["ping", "fuse", "go", "wait:1"]), max_size=15)


@given(words, words, words)
def test_a_rewind_or_the_inspector_wakes_nobody_and_loses_no_alarm(before, detour, after):
    system = sleeper((Ping, "go", Every(5)))
    direct = game_with(system, "move").play(" ".join(before + after))
    roundabout = game_with(system, "move")
    roundabout.world.costs = Counter()
    roundabout.play(" ".join(before)).play(" ".join([*detour, f"rewind:{len(detour)}", *after]))
    assert roundabout.one(Log) == direct.one(Log)


def test_a_subclass_does_not_inherit_its_sleep():
    assert len(game_with(type("Child", (sleeper(Ping),), {})).step(3).one(Log).runs) == 3


def test_a_timer_set_at_the_start_skips_the_countdown_and_enters_the_history_when_it_rings():
    class Alarm(esper.Processor):
        def start(self, tick):
            tick.emit_after(2, Bell())

        def process(self, tick):
            pass

    assert game_with(Alarm, countdown=5).step(20).world.history(Bell) == [(2, Bell())]


@pytest.mark.parametrize(
    ("wakes_on", "message"),
    [
        ("pnig", "wakes on an unknown action 'pnig'; did you mean 'ping'"),
        ((Ping(),), "takes classes of event"),
        (60, r"Every\(ticks\), not '60'"),
        (Every, r"Every\(ticks\), not"),
        (Banner, "Banner, which is not an event"),
    ],
)
def test_a_trigger_that_would_never_fire_is_refused(wakes_on, message):
    with pytest.raises(BadInput, match=message):
        game_with(sleeper(wakes_on))
