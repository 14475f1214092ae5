"""The judge, alone."""

import esper
import pytest

from game.api import BadInput, Feat, Judge, Measure, Misstep, Verdict, add_lessons
from game.testing import rig


class Measures(esper.Processor):
    def start(self, tick):
        for measure in (Measure("hit", "Hits"), Measure("go", "Goes", "No goes left.")):
            esper.create_entity(measure)
        esper.create_entity(Measure("run", "Longest run", is_best=True))

    def process(self, tick):
        for command in tick.commands:
            if command.pressed and command.action == "feat":
                tick.emit(Feat(*command.args))
            elif command.pressed:
                tick.emit(Misstep(command.action, ends=command.action == "fall"))


class Patient(Judge):
    def is_settled(self, tick):
        return tick.number >= 10


def lesson(judge=Judge, **aim):
    def register(api):
        game = api.add_game("darts")
        add_lessons(game, judge=judge)
        game.add("measures", Measures, before="judge")
        game.action("feat", args=(str, int))
        game.action("fall")
        game.action("wobble")

    return rig("measures", "judge", game="darts", mods=register, rules={"aim": aim})


@pytest.mark.parametrize(
    ("aim", "script", "over", "won", "reason"),
    [
        ({}, "wait:200 feat:hit:1", False, False, ""),
        ({"do": {"hit": 3}}, "feat:hit:2 feat:hit:1", True, True, ""),
        ({"do": {"run": 3}}, "feat:run:2 feat:run:1", False, False, ""),
        ({"do": {"hit": 1, "run": 2}}, "feat:hit:5 feat:nobodys:1", False, False, ""),
        ({"do": {"hit": 1}, "within": {"go": 1}}, "feat:go:1,feat:hit:1", True, True, ""),
        ({"do": {"hit": 1}, "within": {"go": 1}}, "feat:go:1", True, False, "No goes left."),
        ({"do": {"hit": 1}, "within": {"go": 1}}, "wobble feat:go:1", True, False, "wobble"),
        ({"do": {"hit": 1}, "never": ["go"]}, "feat:go:1,feat:hit:1", True, False, "No goes left."),
        ({"do": {"hit": 1}}, "wobble,fall,feat:hit:1", True, False, "fall"),
        ({"do": {"hit": 1}, "within": {"second": 1}}, "wait:59", False, False, ""),
        ({"do": {"hit": 1}, "within": {"second": 1}}, "wait:60", True, False, "Time ran out."),
    ],
)
def test_verdicts(aim, script, over, won, reason):
    game = lesson(**aim).play(script)
    assert (game.over, game.won, game.one(Verdict).reason) == (over, won, reason)


def test_a_spent_allowance_waits_for_the_move_to_play_out():
    game = lesson(Patient, do={"hit": 1}, within={"go": 1}).play("feat:go:1 wait:3 feat:hit:1")
    assert not game.over and game.play("wait:10").won


def test_an_unknown_measure_is_named():
    with pytest.raises(BadInput, match=r"rules\.aim: unknown measure 'hits'; did you mean 'hit'"):
        lesson(do={"hits": 1})
