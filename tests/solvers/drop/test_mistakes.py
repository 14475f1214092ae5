import inspect
import re

import pytest

from game.engine.rng import Rng
from game.engine.timeline import Timeline
from game.solvers.drop import coach
from game.solvers.drop.analysis import Analysis
from game.solvers.drop.faults import KINDS, kind_of
from game.solvers.drop.mistakes import winning_script
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import guideline
from game.solvers.drop.school.notation import placements_of
from game.solvers.drop.school.openers import book
from game.solvers.drop.school.recital import make
from game.solvers.drop.school.shapes import bag_for, mirrored, order_for, shape_of
from game.solvers.slices import finish
from game.titles import built_in

GAMES = built_in()
SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]


def puzzles(**scenario):
    analysis = Analysis(Timeline.played(GAMES.blueprint({"game": "drop", **scenario})))
    return finish(analysis.puzzles(finish(analysis.run())))


def wins(puzzle, move):
    timeline = Timeline(GAMES.blueprint(puzzle.scenario()))
    make(timeline, move)
    return timeline.world.won


def test_a_missed_spin_is_won_by_the_spin_and_not_by_what_was_played():
    [puzzle] = puzzles(mode="marathon", board=SLOT, queue="TOOOOOO", script="left left left hard")
    assert (puzzle.name, puzzle.reason, puzzle.board) == ("Marathon, piece 1", "Missed a T-spin", SLOT)
    assert puzzle.answers[0] == "T 4,0 3,1 4,1 5,1 full"
    assert winning_script(Timeline(GAMES.blueprint(puzzle.scenario())))
    assert not Timeline.played(
        GAMES.blueprint({**puzzle.scenario(), "script": "left left left hard"})
    ).world.won


def test_every_move_as_good_as_the_better_one_wins():
    [puzzle] = puzzles(mode="marathon", board=["....XX...."], queue="OIIIIII", script="left hard")
    answers = placements_of(guideline(), puzzle.answers, "answers")
    assert len(answers) > 1 and all(wins(puzzle, move) for move in answers)


def test_a_classic_mistake_has_no_hold_and_one_preview():
    first, *_ = puzzles(board=["....XX...."], queue="OIT", script="left hard")
    assert (first.queue, first.rules, {each[0] for each in first.answers}) == ("OI", {"hold": False}, {"O"})


def test_no_puzzle_is_made_where_a_bare_drop_would_win():
    scenario = {"board": ["XXXX..XXXX"] * 3, "queue": "OIT", "script": "left hard"}
    assert finish(Analysis(Timeline.played(GAMES.blueprint({"game": "drop", **scenario}))).run())
    assert puzzles(**scenario) == []


def analysed(queue, moves):
    timeline = Timeline(GAMES.blueprint({"game": "drop", "mode": "practice", "queue": queue, "seed": 1}))
    for move in moves:
        make(timeline, move)
    analysis = Analysis(timeline)
    finish(analysis.run())
    return analysis


def opened(rows):
    shape = shape_of(guideline(), rows)
    bag = bag_for(guideline(), shape, "", Rng(1))
    return analysed(bag, order_for(guideline(), shape, bag))


@pytest.mark.parametrize("opener", book().openers, ids=lambda opener: opener.name)
def test_a_known_opener_is_no_mistake(opener):
    for rows in (opener.first, mirrored(opener.first)):
        analysis = opened(rows)
        assert analysis.placements >= 6 and analysis.opener and analysis.mistakes == []


def test_the_same_moves_are_mistakes_to_one_who_does_not_know_the_opener(monkeypatch):
    monkeypatch.setattr("game.solvers.drop.analysis.recognised", lambda *_: ("", 0))
    assert opened(next(opener.first for opener in book().openers if opener.name == "Hachispin")).mistakes


def test_each_of_the_coachs_reasons_has_one_kind():
    reasons = re.findall(r'"([A-Z][a-z]+ [^"]+)"', inspect.getsource(coach.explain).split('"""')[2])
    assert len(reasons) >= 18
    for reason in reasons:
        assert [kind for kind, words in KINDS.items() if any(word in reason for word in words)] == [
            kind_of(reason)
        ]


def test_the_second_bag_of_an_opener_is_no_mistake_either():
    opener, rules = next(each for each in book().openers if each.name == "Gamushiro"), guideline()
    first, second = shape_of(rules, opener.first), shape_of(rules, opener.second)
    bags = bag_for(rules, first, "", Rng(1)), bag_for(rules, second, "L", Rng(1))
    moves = *order_for(rules, first, bags[0]), *order_for(rules, second, bags[1], "L")
    analysis = analysed("".join(bags), moves)
    assert (analysis.placements, analysis.opener, analysis.mistakes) == (14, "Gamushiro", [])


def test_no_step_of_a_perfect_clear_from_an_empty_well_is_a_mistake():
    queue = "TLSZIOJZSOT"
    moves = finish(perfect_clear(guideline(), Position(0, queue))).moves
    assert analysed(queue, moves[:-1]).mistakes and not analysed(queue, moves).mistakes
