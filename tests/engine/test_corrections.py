"""A corrected rule is a rule value that older replays select."""

from dataclasses import dataclass

import esper
import pytest

from game.api import Award, BadInput, Score
from game.engine import replay
from game.engine.registration import ModApi
from game.engine.timeline import Timeline
from game.titles import built_in


class Pay(esper.Processor):
    def process(self, tick):
        tick.emit(Award(tick.rules.pay))


def release(pay, corrections):
    @dataclass(frozen=True)
    class Rules:
        pay: int

    registry = built_in()
    game = ModApi(registry).add_game("wage", rules=Rules(pay), setup=lambda _: esper.create_entity(Score()))
    game.mode("play")
    game.add("pay", Pay, phase="score")
    for version, before in corrections.items():
        game.corrected(version, pay=before)
    return registry


RELEASES = [release(1, {}), release(2, {2: 1}), release(3, {2: 1, 3: 2})]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_replay_plays_and_is_stored_again_under_its_own_rules(version):
    old = Timeline.played(RELEASES[version - 1].blueprint({"game": "wage", "script": "wait:100"}))
    again = replay.played(replay.record(old), RELEASES[-1])
    assert (again.match.result()["score"], replay.record(again).rules_version) == (100 * version, version)


def test_a_mod_cannot_version_another_game():
    with pytest.raises(BadInput, match="own author"):
        ModApi(built_in(), "mine").game("drop").corrected(9)
