import pytest

from game.engine.rng import Rng
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import Move
from game.rules.coffee.moves import after, routes
from game.solvers.coffee.hints import PATIENCE, Hinter
from game.solvers.coffee.search import Search
from tests.rules.coffee.drawn import drawn


def hint(hinter, level, waited=0.0):
    hinter.ask(level)
    while not hinter.think(waited):
        pass
    return hinter.move


def wander(level, rng, drags):
    for _ in range(drags):
        crate = rng.choice(level.crates)
        level = after(level, Move(crate.name, *rng.choice(list(routes(level, crate)))))
    return level


@pytest.mark.parametrize("number", [8, 20, 33, 48])
def test_with_time_to_think_hints_are_optimal_from_the_present_position(number):
    level = wander(campaign_puzzle(number).level, Rng(number), 6)
    hinter = Hinter(level)
    for _ in Search(level).run().plan:
        level = after(level, hint(hinter, level))
        assert hinter.optimal
    assert level.orders == 0


@pytest.mark.parametrize("number", [26, 36, 41, 46])
def test_following_hints_wins_whichever_searches_run_out_of_time(number):
    rng = Rng(number)
    level = wander(campaign_puzzle(number).level, rng, 10)
    hinter, seen = Hinter(level), set()
    while level.orders:
        assert level not in seen
        seen.add(level)
        level = after(level, hint(hinter, level, PATIENCE if rng.chance(9, 10) else 0))


def test_a_known_shortest_solution_answers_at_once():
    puzzle = campaign_puzzle(48)
    hinter = Hinter(puzzle.level)
    hinter.learn(puzzle.level, puzzle.solution, optimal=True)
    hinter.ask(after(puzzle.level, puzzle.solution[0]))
    assert hinter.think(0)
    assert hinter.move == puzzle.solution[1]


def test_there_is_no_hint_without_a_solution():
    level = drawn([".AB."], red="A E 0 1", blue="B W 0 1")
    assert hint(Hinter(level), level) is None
