"""`placements` against the real systems."""

import subprocess
import sys

import esper
import pytest

from game.api import ActivePiece, Command, LockScored, PieceLocked, Rng, Shift, Well, placements, tap
from game.solvers.drop import movegen
from game.solvers.drop.reading import board_of, rules_of
from game.solvers.drop.ruleset import SPIN_NAMES
from game.testing import rig
from tests.support import rulesets

VARIANTS = {
    "classic": {"mode": "classic"},
    "classic-fast": {"mode": "classic", "lines": 150},
    "classic-1G": {"mode": "classic", "rules": {"gravity": "1G"}},
    "marathon": {"mode": "marathon"},
    "half-a-row-a-tick": {"mode": "marathon", "lines": 110},
    "instant": {"mode": "custom", "rules": {"gravity": "instant", "lock_resets": 4}},
    "no-lock-delay": {"mode": "custom", "rules": {"gravity": "1G", "lock_delay": 0}},
    "all-spins": {"mode": "practice", "rules": {"spins": "all", "rotation": "srs+"}},
    "instant-soft": {"mode": "versus", "handling": {"sdf": 0, "irs": "hold", "ihs": "hold"}},
    "drawn": {"mode": "hasty", "lines": 30},
    "drawn-classic": {"mode": "old_school"},
    "borrowing": {"mode": "borrowing"},
    "no-hard-drop": {"mode": "no_hard_drop"},
    "one-way": {"mode": "one_way"},
    "leaping": {"mode": "custom", "rules": {"rotation": "leaping", "hidden_rows": 0}},
}
SEEDS = range(4)
TSD = ["X..XXXXXXX", "X...XXXXXX", "XX.XXXXXXX"]


def pressed(world, keys):
    """The lock that the last key brings, and no earlier one."""
    ticks = [{type(event): event for event in world.step(tap(key))} for key in keys]
    assert [PieceLocked in events for events in ticks] == [False] * (len(keys) - 1) + [True]
    return ticks[-1][PieceLocked], ticks[-1][LockScored]


def check_keys(world):
    start, found = world.snapshot(), placements(world)
    assert {key for each in found for key in each.keys} <= {*world.actions}
    inside = world.one(Well).board.in_bounds
    for placement in found:
        world.restore(start)
        locked, scored = pressed(world, placement.keys)
        assert (locked.kind, set(locked.cells)) == (placement.kind, set(filter(inside, placement.cells)))
        assert (scored.spin, scored.lines) == (placement.spin, placement.lines)
        assert world.over or not placement.locks_out or world.mode.seats > 1
    world.restore(start)
    return found


def position(variant, seed):
    """A ragged stack, and a piece that has been pushed about for a while."""
    rng = Rng(seed)
    queue = rng.choice("TTTIOSZJL") + rng.choice("TIOSZJL")
    game = rig(
        mods=rulesets.register, board=rulesets.ragged_rows(rng, most=20), queue=queue, seed=seed, **variant
    )
    moves = [action for action in game.world.actions if action in ("left", "right", "cw", "ccw", "floor")]
    for _ in range(rng.below(3) * rng.below(6)):
        game.press(rng.choice(moves)).step(rng.below(12))
    return game.world


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_keys_give_the_placement(variant):
    assert sum(len(check_keys(position(VARIANTS[variant], seed))) for seed in SEEDS) > 4


@pytest.mark.parametrize(
    "variant", [{"mode": "practice"}, {"mode": "marathon"}, {"mode": "classic"}], ids=str
)
@pytest.mark.parametrize("seed", SEEDS)
def test_with_time_to_spare_it_finds_all_that_the_move_generator_does(variant, seed):
    world = rig(board=rulesets.ragged_rows(Rng(seed)), queue="TISJ"[seed], **variant).world
    rules, kind = rules_of(world), world.one(ActivePiece).kind
    found = [(rules.board(each.cells), each.spin) for each in placements(world) if not each.held]
    generated = movegen.placements(rules, board_of(world, rules), kind)
    assert sorted(found) == sorted((each.cells, SPIN_NAMES[each.spin]) for each in generated)


def test_a_t_spin_double_is_among_them():
    [double] = [
        each for each in placements(rig(mode="marathon", board=TSD, queue="TO").world) if each.lines == 2
    ]
    assert (double.spin, double.cells, double.held) == ("full", ((1, 18), (2, 18), (3, 18), (2, 19)), False)


@pytest.mark.parametrize(
    ("scenario", "kinds"),
    [
        ({"mode": "marathon"}, "O" * 9 + "I" * 17),
        ({"mode": "marathon", "hold": "T"}, "O" * 9 + "T" * 34),
        ({"mode": "marathon", "script": "hold"}, "I" * 17),
        ({"mode": "marathon", "rules": {"hold": False}}, "O" * 9),
        ({"mode": "marathon", "rules": {"previews": 0}}, "O" * 9),
        ({"mode": "classic"}, "O" * 9),
        ({"mode": "marathon", "countdown": 5}, ""),
        ({"mode": "marathon", "rules": {"entry_delay": 100}, "script": "hard"}, ""),
        ({"mode": "classic", "script": "hard " * 30}, ""),
    ],
    ids=str,
)
def test_which_pieces_are_at_hand(scenario, kinds):
    assert "".join(each.kind for each in placements(rig(queue="OIT", **scenario).world)) == kinds


def test_instant_gravity_leaves_out_what_lies_behind_a_wall():
    world = (
        rig(mode="custom", rules={"gravity": "instant"}, board=["..X......."] * 3, queue="OO").step().world
    )
    assert min(col for each in placements(world) for col, _ in each.cells) == 3


class Wind(esper.Processor):
    def process(self, tick):
        if tick.number == 2:
            tick.emit(Shift(1))


def test_keys_that_a_mods_system_would_spoil_are_left_out():
    world = rig(mods=lambda api: api.game("drop").add("wind", Wind, phase="move"), queue="O").world
    assert sorted(each.cells[0].col for each in check_keys(world)) == [2, 3, 4, 5, 6, 8]


def test_so_are_those_that_a_held_key_would():
    world = rig(mode="marathon", queue="OO", handling={"das": 50}).world
    world.step([Command("left")])
    assert 0 < len(check_keys(world)) < 18


def test_it_leaves_the_world_as_it_was():
    game = rig(mods="bombs", mode="marathon", board=TSD, seed=3)
    before = game.world.snapshot()
    assert placements(game.world)
    assert game.world.snapshot() == before


def test_the_solver_is_imported_on_first_use():
    code = "import sys, game.api; sys.exit(any('solvers.drop' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
