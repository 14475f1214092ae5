from datetime import date, timedelta

from game.engine.rng import Rng
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.faults import faults
from game.rules.coffee.shapes import BARS, layout
from game.solvers.coffee.generator import Climb
from game.solvers.coffee.recipes import CAMPAIGN, campaign, daily, idea_of
from game.solvers.coffee.search import Search
from game.solvers.coffee.sketch import Recipe


def test_the_shipped_levels_are_what_the_seed_makes():
    assert list(campaign(count=14)) == [campaign_puzzle(number) for number in range(1, 15)]


def test_every_shipped_level_follows_its_recipe():
    for number, recipe in enumerate(CAMPAIGN, 1):
        puzzle = campaign_puzzle(number)
        level = puzzle.level
        assert (puzzle.par, level.orders, len(level.gates)) == (recipe.par, recipe.crates, recipe.colors)
        assert (len(level.crates) - level.orders, len(level.walls)) == (recipe.blockers, recipe.walls)


def test_the_shipped_levels_with_mechanics_are_what_the_seed_makes():
    for number in (49, 50, 56, 62):
        assert next(campaign(count=number, first=number)) == campaign_puzzle(number)


def test_every_later_level_keeps_its_ideas_drawing_and_par():
    for number in range(len(CAMPAIGN) + 1, 73):
        idea, puzzle = idea_of(number), campaign_puzzle(number)
        assert idea.par - 4 <= puzzle.par <= idea.par
        assert puzzle.level.walls == idea.drawing.walls
        assert set(idea.drawing.gates) <= set(puzzle.level.gates)
        for drawn in idea.drawing.crates:
            crate = puzzle.level.crate(drawn.name)
            assert (crate.at(drawn.spot) if crate.name in idea.loose else crate) == drawn


def test_another_seed_makes_other_levels_of_the_same_pars():
    other = list(campaign(seed=1, count=5))
    assert [puzzle.par for puzzle in other] == [recipe.par for recipe in CAMPAIGN[:5]]
    assert all(puzzle != campaign_puzzle(number) for number, puzzle in enumerate(other, 1))


def test_a_par_out_of_reach_gives_the_nearest_miss_once_the_effort_is_spent():
    assert Climb(Recipe(30, crates=2, colors=2, shapes=BARS), Rng(1), effort=5000).run().par <= 4


def test_each_day_has_its_own_level_with_a_proven_par():
    puzzles = [daily(date(2026, 12, 26) + timedelta(days)).run() for days in range(4)]
    assert len({layout(puzzle.level) for puzzle in puzzles}) == 4
    for puzzle in puzzles:
        assert not any(faults(puzzle.level))
        assert len(Search(puzzle.level).run().plan) == puzzle.par >= 10


def test_a_day_has_the_same_level_on_every_machine():
    assert daily(date(2026, 12, 21)).run().level.rows() == [
        "HHH..C..",
        ".GGG.C..",
        ".IIIIC..",
        "EEEE.C..",
        "..BBBB..",
        "...D....",
        "AAAD.FFF",
        "...D....",
    ]


def test_levels_do_not_depend_on_how_the_search_is_sliced(monkeypatch):
    monkeypatch.setattr("game.solvers.coffee.search.SLICE", 1234)
    assert list(campaign(count=14))[-1] == campaign_puzzle(14)
