"""The move generator and the pilot against the real systems."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import PieceLocked, PieceSet, Progress, Rng, RotationSystem
from game.components.drop.events import LockScored
from game.engine.commands import tap
from game.solvers.drop.bot import Bot, Forfeit, levels
from game.solvers.drop.movegen import placements
from game.solvers.drop.paths import key_path
from game.solvers.drop.pilot import NODES_PER_TICK, Pilot
from game.solvers.drop.reading import board_of, rules_of
from game.solvers.drop.ruleset import SPIN_NAMES
from game.solvers.drop.script import Recital
from game.testing import rig

QUICK = msgspec.structs.replace(levels()[-1], nodes=200, depth=2, pace=8)
VARIANTS = [
    {"mode": "classic"},
    {"mode": "marathon"},
    {"mode": "marathon", "rules": {"half_turns": False}},
    {"mode": "custom", "rules": {"rotation": "srs+", "width": 6, "spawn_height": 2}},
    {"mode": "custom", "rules": {"rotation": "odd", "pieces": "odd", "width": 12}},
]


def odd_rules(api):
    drop = api.game("drop")
    drop.option("rotation", "odd", RotationSystem(default=((0, 0), (0, 1), (2, 0), (-1, -1), (-3, 2))))
    drop.option("pieces", "odd", PieceSet({"T": [".#.", "###", "..."], "P": ["##.", "###", "..."]}))


def ragged_rows(rng, width):
    fill = rng.between(35, 70)
    rows = ["".join(".X"[rng.chance(fill, 100)] for _ in range(width)) for _ in range(rng.between(2, 15))]
    return [row for row in rows if "." in row]


def fly(game, player, pieces):
    pilot = Pilot(game.world, rules_of(game.world), player)
    presses = []
    while game.one(Progress).pieces < pieces and not game.world.over:
        presses.append(pilot())
        game.world.step(presses[-1])
    return presses


@pytest.mark.parametrize("variant", VARIANTS, ids=range(len(VARIANTS)))
@given(seed=st.integers(0, 10**6))
def test_every_placement_is_reached_by_its_key_path(variant, seed):
    rng = Rng(seed)
    chosen = variant.get("rules", {})
    kind = rng.choice("TP" if "pieces" in chosen else "TTTIOSZJL")
    world = rig(mods=odd_rules, board=ragged_rows(rng, chosen.get("width", 10)), queue=kind, **variant).world
    rules, start = rules_of(world), world.snapshot()
    board = board_of(world, rules)
    for placement in placements(rules, board, kind):
        world.restore(start)
        keys = [command for action in key_path(rules, board, placement) for command in tap(action)]
        events = {type(event): event for event in world.step(keys)}
        assert rules.board(events[PieceLocked].cells) == placement.cells
        assert events[LockScored].spin == SPIN_NAMES[placement.spin]


@pytest.mark.parametrize(
    "scenario",
    [
        {"mode": "classic"},
        {"mode": "classic", "lines": 120},
        {"mode": "marathon", "lines": 130},
        {"mode": "custom", "rules": {"gravity": "instant"}},
        {"mode": "custom", "rules": {"entry_delay": 100, "hold": False, "previews": 0}},
        {"mode": "versus", "handling": {"sdf": 0, "arr": 0, "das": 0}},
        {"mode": "dig", "countdown": 30},
    ],
    ids=str,
)
def test_the_bot_plays_each_kind_of_mode(scenario):
    game = rig(seed=2, **scenario)
    fly(game, Bot(rules_of(game.world), QUICK), pieces=60)
    assert game.won or (not game.over and game.lines - scenario.get("lines", 0) >= 16)


@pytest.mark.parametrize("level", levels(), ids=lambda level: level.name)
def test_a_level_keeps_its_pace_and_presses_one_key_at_a_time(level):
    game = rig(mode="versus")
    presses = fly(game, Bot(rules_of(game.world), level), pieces=8)
    assert 8 * level.pace <= len(presses) <= 8 * level.pace * 1.1
    assert max(map(len, presses)) == len(tap("hard"))


def test_thinking_is_spread_over_ticks():
    class Slow(Recital):
        def think(self, position):
            yield from [NODES_PER_TICK] * 20
            return placements(rules_of(game.world), 0, "O")[4]

    game = rig(queue="O")
    assert len(fly(game, Slow([]), pieces=1)) == 21


def test_a_placement_that_gravity_has_put_out_of_reach_is_chosen_again():
    class Late(Bot):
        def think(self, position):
            if position.pose is None:
                yield from [NODES_PER_TICK] * 40
            return (yield from super().think(position))

    rows = ["...X..X..."] * 14 + ["..XX..XXXX", "..XX..XXXX"]
    game = rig(board=rows, queue="O", lines=120)
    fly(game, Late(rules_of(game.world), QUICK), pieces=1)
    assert game.board[-1] == "..XXOOXXXX"


def test_a_player_that_forfeits_gives_up_the_match():
    class Quitter(Recital):
        def think(self, position):
            yield 1
            raise Forfeit("went home")

    game = rig(mode="versus", countdown=10)
    fly(game, Quitter([]), pieces=1)
    assert (game.over, game.won) == (True, False)
