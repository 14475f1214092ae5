import random

import pytest

from game.rules.drop.patterns import Pattern
from game.solvers.drop.clears import Clears
from game.solvers.drop.movegen import placements
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.position import Position, play
from game.solvers.drop.ruleset import Ruleset, guideline
from game.solvers.slices import finish

PCO = guideline().grid.parse(["XX.....XXX", "XXX....XXX", "XXXX...XXX", "XXX....XXX"])


def edge(rules, board):
    gap = rules.grid.below(4) ^ board
    return (gap ^ gap << 1).bit_count() + (gap ^ gap << rules.grid.stride).bit_count()


def stack(rules, rng, pieces):
    board = 0
    for kind in rng.choices("IOTSZJL", k=pieces):
        low = [each.cells for each in placements(rules, board, kind) if rules.grid.top(each.cells) <= 4]
        tidy = [cells for cells in low if rules.grid.skyline(board | cells) == board | cells]
        board = rules.grid.clear(
            board | min(tidy or low or [0], key=lambda cells: edge(rules, board | cells) + rng.random())
        )[0]
    return board


def all_of(clears, position, most=1000):
    found = []
    finish(clears.each(position, 4, lambda clear: found.append(clear) or len(found) < most))
    return found


@pytest.mark.parametrize(
    "rules",
    [guideline(), Ruleset(width=6), Ruleset(width=5, actions=("cw", "soft"))],
    ids=["10", "6", "no hold"],
)
def test_it_agrees_with_the_search_for_one_queue(rules):
    rng, clears, answers = random.Random(1), Clears(rules), []
    for _ in range(25):
        board = stack(rules, rng, rules.grid.width - 4)
        for _ in range(8):
            queue, hold = "".join(rng.choices("IOTSZJL", k=rng.choice((4, 4, 5)))), rng.choice(["", "T", "I"])
            answers.append(finish(clears.exists(board, queue, hold)))
            assert answers[-1] == bool(finish(perfect_clear(rules, Position(board, queue, hold))).moves)
    assert 5 < sum(answers) < 195


def test_forgetting_changes_no_count():
    queues = list(Pattern.read("*p4").queues())
    assert finish(Clears(guideline(), most_remembered=300).count(PCO, queues, "I")) == 711


def test_every_clear_can_be_played_and_its_spots_tile_the_gap():
    rules, start = guideline(), Position(PCO, "TIJL", "I")
    found = all_of(Clears(rules), start)
    assert (
        len(
            {
                frozenset(zip(clear.spots, (move.piece for move in clear.moves), strict=True))
                for clear in found
            }
        )
        == len(found)
        > 1
    )
    for clear in found:
        position = start
        for move in clear.moves:
            assert move in placements(rules, position.board, move.piece)
            position = play(rules, position, move).position
        assert position.board == 0
        assert sum(clear.spots) == rules.grid.below(4) ^ PCO
    assert len(all_of(Clears(rules), start, most=1)) == 1


def test_a_spent_hold_is_not_used_for_the_first_piece():
    board = guideline().grid.parse(["XXXXXX...."])
    assert all_of(Clears(guideline()), Position(board, "S", "I"))
    assert not all_of(Clears(guideline()), Position(board, "S", "I", can_hold=False))


def test_the_search_of_an_empty_board_comes_in_small_slices():
    slices = list(Clears(guideline()).exists(0, "IOTSZJLTOSI"))
    assert len(slices) > 50 and max(slices) < 400
