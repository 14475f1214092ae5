"""What a mode can have of its own: rules, result keys, a record and actions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

import esper
import pytest
from msgspec import Meta

from game.api import BadInput, ModApi, Record
from game.engine import replay
from game.engine.rule_values import OptionTable
from game.testing import rig
from game.titles import built_in


@dataclass(frozen=True)
class Lives:
    lives: Annotated[int, Meta(ge=1, le=9)] = 3
    spare: int = 0

    def __post_init__(self):
        if self.spare > self.lives:
            raise BadInput("more spare than lives", place="rules")


@dataclass
class Left:
    lives: int


def register(api):
    drop = api.game("drop")
    drop.mode(
        "cat",
        base="classic",
        own_rules=Lives(),
        choices={"lives": [3, 9]},
        setup=lambda tick: esper.create_entity(Left(tick.rules.lives)),
        result=lambda world: {"lives": world.one(Left).lives},
        record=Record("lives"),
    )
    drop.mode("kitten", base="cat", own_rules={"naps": False}, rules={"lives": 9, "width": 6})


def test_its_own_rules_stand_beside_the_games_and_its_result_keys_too():
    game = rig(mods=register, mode="cat", rules={"Lives": "5", "width": 8})
    assert (game.lives, game.world.rules.width, game.score, game.registry.warnings) == (5, 8, 0, [])
    assert (game.world.mode.choices, game.world.mode.rules) == ({"lives": [3, 9]}, {})
    assert (
        replay.played(replay.record(game.play("hard").timeline), game.registry).match.result()["lives"] == 5
    )


def test_a_mode_based_on_it_inherits_them_and_no_other_has_them():
    kitten = rig(mods=register, mode="kitten", rules={"naps": True})
    assert (kitten.lives, kitten.world.rules.naps, kitten.world.rules.width) == (9, True, 6)
    assert "lives" not in rig(mods=register).result()
    with pytest.raises(BadInput, match="unknown rule 'lives'"):
        rig(mods=register, rules={"lives": 3})


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"lives": 10}, "rules.lives: expected a whole number <= 9"),
        ({"livs": 1}, "did you mean 'lives'"),
        ({"naps": "often"}, "rules.naps: expected true or false"),
        ({"lives": 1, "spare": 2}, "more spare than lives"),
        ({"width": 4, "pieces": "nosuch"}, "unknown pieces"),
    ],
)
def test_a_scenarios_values_for_them_are_checked(rules, message):
    with pytest.raises(BadInput, match=message):
        rig(mods=register, mode="kitten", rules=rules)


def test_another_mod_can_set_them_and_has_a_hand_only_where_they_exist():
    registry = built_in()
    register(ModApi(registry, "cats"))
    ModApi(registry, "easy").game("drop").set_rules(lives=7)
    assert registry.blueprint({"game": "drop", "mode": "cat"}).rules.lives == 7
    assert not hasattr(registry.blueprint({"game": "drop"}).rules, "lives")


def test_a_rule_may_take_a_number_a_function_or_an_option():
    @dataclass(frozen=True)
    class Rules:
        pause: Annotated[int, Meta(le=500)] | Callable[[int], int] = 0
        shape: Callable[[int], int] = abs
        tiles: OptionTable = field(default_factory=OptionTable)

    def toy(api):
        game = api.add_game("toy", rules=Rules())
        game.mode("play", rules={"pause": round})
        game.option("pause", "steep", abs)
        game.option("tiles", "ice", 1)
        game.option("tiles", "mud", 2)

    def rules(**chosen):
        return rig(game="toy", mods=toy, rules=chosen).world.rules

    assert [rules().pause, rules(pause=100).pause, rules(pause="Steep").pause] == [round, 100, abs]
    assert rules().tiles == {"ice": 1, "mud": 2}
    for chosen, message in [
        ({"pause": 501}, "<= 500"),
        ({"shape": 1}, "only by a mod"),
        ({"tiles": {}}, "only"),
    ]:
        with pytest.raises(BadInput, match=message):
            rules(**chosen)


def test_a_mode_is_lent_an_action_with_its_system_and_loses_another():
    def painter(api):
        drop = api.game("drop")
        drop.mode("mural", base="marathon")
        drop.allow("paint", "wipe", modes="mural")
        drop.enable("editor", modes="mural")
        drop.forbid("hold", modes="mural")

    game = rig(mods=painter, mode="mural").play("paint:0:19:X")
    assert game.board == ["X........."]
    with pytest.raises(BadInput, match="'hold' is not part of the mode mural"):
        game.play("hold")
    plain = rig(mods=painter, mode="marathon").world
    assert ("hold" in plain.actions, "paint" in plain.actions, "editor" in plain.systems) == (
        True,
        False,
        False,
    )


def test_taking_an_action_from_a_built_in_mode_is_a_hand_in_it(blockdrop, tmp_path):
    mod, out = tmp_path / "nohold.py", tmp_path / "out.json"
    mod.write_text("def register(api): api.game('drop').forbid('hold', modes='sprint')")
    for mode, stamps in (("sprint", ["nohold"]), ("marathon", [])):
        blockdrop("sim", "-", "--mod", mod, "--record", out, stdin={"game": "drop", "mode": mode})
        assert [stamp.name for stamp in replay.read(out).mods] == stamps
