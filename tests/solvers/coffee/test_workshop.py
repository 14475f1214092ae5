from dataclasses import replace

import pytest

from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import Level
from game.solvers.coffee import workshop
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.workshop import MOST_CHANGES, changes, harder, prove
from game.solvers.slices import Job, finish
from tests.rules.coffee.drawn import drawn, tiled
from tests.solvers.coffee.test_search import RED_DONKEY, played


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(workshop, "SOME_EFFORT", 10_000)
    monkeypatch.setattr(workshop, "MOST_EFFORT", 60_000)


def test_a_proof_comes_in_slices():
    job, slices = Job(prove(campaign_puzzle(54).level)), 1
    while not job.advance(1):
        slices += 1
    assert (job.result.solvable, job.result.par, slices > 10) == (True, 25, True)


def test_a_proof_says_why_a_level_cannot_be_won_or_that_it_does_not_know():
    jammed = drawn([".AB."], red="A E 0 1", blue="B W 0 1")
    assert finish(prove(Level(4, 4, (), ()))).fault[0] == "colors"
    assert finish(prove(replace(jammed, gates=()))).fault[0] == "gates"
    assert finish(prove(jammed)).fault == ("board", "no drags can serve every crate")
    unknown = finish(prove(RED_DONKEY, Budget(states=100)))
    assert (unknown.solvable, unknown.par, unknown.fault) == (None, None, None)


@pytest.mark.parametrize("number", [3, 50, 56, 62, 68])
def test_a_harder_level_is_near_and_proven_and_has_the_same_mechanics(number):
    def parts(level):
        worn = [any(getattr(crate, name) for crate in level.crates) for name in ("axis", "ice", "key")]
        return worn, level.walls, [crate.shape for crate in level.crates], len(level.gates)

    first = campaign_puzzle(number)
    found = finish(harder(first.level, seed=1))
    assert len(Search(found.level).run().plan) == found.par > first.par
    assert played(found.level, found.solution).orders == 0
    assert changes(first.level, found.level) <= MOST_CHANGES
    assert parts(found.level) == parts(first.level)


def test_a_seed_decides_it_and_tiles_stay():
    level = tiled(campaign_puzzle(55).level, "....", "....", "....", ".~~.")
    found = [finish(harder(level, seed)) for seed in (1, 1, 2)]
    assert found[0] == found[1] != found[2]
    assert found[0].level.tiles == level.tiles


def test_there_may_be_nothing_harder():
    assert finish(harder(drawn(["A."], red="A E 0 1"), 1)) is None
    assert finish(harder(drawn([".AB."], red="A E 0 1", blue="B W 0 1"), 1)) is None
