"""The classic systems together."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import LockedCell, PieceLocked, Well
from game.engine.digest import digest
from game.engine.random_play import random_input
from game.testing import rig

NARROW = {"width": 5}  # Random play clears rows here.
seeds = st.integers(0, 2**32)


def played_at_random(seed, ticks=300):
    game = rig(seed=seed, rules=NARROW)
    events = [
        event
        for batch in islice(random_input(game.world.blueprint, seed), ticks)
        for event in game.world.step(batch)
    ]
    return game, events


def test_the_reference_cases(vectors, blockdrop):
    cases = vectors("classic.json")
    results = blockdrop("sim", "-", stdin=[case["scenario"] for case in cases]).results
    for case, result in zip(cases, results, strict=True):
        for key, expected in case["expect"].items():
            in_order = sorted if key in ("piece", "ghost") and expected else lambda value: value
            assert in_order(result[key]) == in_order(expected), (key, case["scenario"])


def test_a_hard_drop_in_the_tick_that_gravity_locks_is_one_lock():
    game = rig(queue="OT", script="soft " * 18 + "wait:47 hard")
    assert len(game.locks) == 1
    assert game.piece == rig(queue="T").piece


def test_turning_a_fresh_i_does_not_end_the_game():
    game = rig(queue="I", script="cw hard")
    assert (game.over, game.board) == (False, [".....I...."] * 4)


def test_the_clear_the_score_and_the_next_piece_share_a_tick():
    game = rig(queue="OT", lines=9, board=["IIII..JJJJ"], script="hard")
    assert (game.board, game.score, game.level) == (["....OO...."], 136, 2)
    assert game.locks == [{"lines": 1, "spin": "none", "points": 100}]
    assert game.piece is not None


@pytest.mark.parametrize(
    "slot",
    [
        "input",
        "gravity",
        "collision",
        "lock",
        "line_clear",
        "scoring",
        "spawn",
        "game_over",
        "ghost",
        "audio",
    ],
)
def test_each_system_holds_behaviour_that_goes_with_it(slot):
    def observed(*mods):
        game = rig(mods=mods, queue="O" * 20, board=["IIII..JJJJ"])
        return game.ghost, game.play("wait:48" + " hard" * 12).result(), game.events(object)

    assert observed(lambda api: api.game("drop").disable(slot)) != observed()


@given(seeds)
def test_cells_are_conserved(seed):
    game, events = played_at_random(seed)
    locked = sum(len(event.cells) for event in events if isinstance(event, PieceLocked))
    assert locked == len(game.all(LockedCell)) + game.lines * NARROW["width"]


@given(seeds)
def test_the_well_and_the_cell_entities_agree(seed):
    game, _ = played_at_random(seed)
    in_well = sorted(entity for _, entity in game.one(Well).board.occupied_cells())
    assert in_well == [entity for entity, _ in game.world.all(LockedCell)]


@given(seeds)
def test_the_same_seed_and_input_give_the_same_game(seed):
    (first, first_events), (second, second_events) = played_at_random(seed), played_at_random(seed)
    assert first_events == second_events
    assert digest(first.world) == digest(second.world)
