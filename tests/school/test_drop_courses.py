"""Block Drop's courses, as they ship."""

import json
from collections import Counter

import pytest

from game.engine import course
from game.engine.timeline import Timeline
from game.solvers.drop.ruleset import Placement, guideline
from game.solvers.drop.school import shapes
from game.solvers.drop.school.openers import Recognised, book, recognised
from game.titles import built_in

RULES, REGISTRY = guideline(), built_in()
COURSES = {
    entry.path.stem: course.read(entry, REGISTRY).lessons
    for entry in course.listed(REGISTRY, own=False)
    if entry.game == "drop"
}
RATES = [(1680, 2468), (1064, 1936), (2520, 2856), (2184, 2184), (2324, 3612)]
RATES += [(2184, 3416), (3360, 3780), (3360, 5040), (3360, 5040), (1680, 2688)]


def test_all_that_is_exported_is_won_by_its_script_and_not_by_plain_drops_or_waiting(blockdrop):
    exported = json.loads(blockdrop("school", "export").out)
    ours = [each for each in exported if each["game"] == "drop"]
    assert len(ours) == sum(map(len, COURSES.values()))
    for scenario in ours:
        idle = {**scenario, "script": "wait:40" + " hard" * 12}
        won = [Timeline.played(REGISTRY.blueprint(each)).match.result()["won"] for each in (scenario, idle)]
        assert won == [True, False], scenario["name"]
        assert not {"floor", "flip"} & set(scenario["script"].split())


def test_there_are_enough_puzzles_of_every_grade_and_no_two_alike():
    puzzles = COURSES["puzzles"]
    assert len({tuple(each.scenario["board"]) for each in puzzles}) == len(puzzles) >= 80
    grades = Counter(each.grade for each in puzzles)
    assert min(grades[grade] for grade in range(1, 6)) >= 8
    assert len({tuple(each.scenario["rules"]["aim"]["do"]) for each in puzzles}) >= 10


def test_solve_wins_puzzles_without_their_plans_and_proves_that_a_piece_fewer_cannot(blockdrop):
    for lesson in [each for each in COURSES["puzzles"] if each.grade <= 2][::5]:
        scenario, rules = lesson.scenario, lesson.scenario["rules"]
        fewest = len(rules["plan"])
        aims = [{**rules["aim"], "within": {"piece": most}} for most in (fewest, fewest - 1) if most]
        bare = [{**scenario, "script": "", "rules": {"aim": aim}} for aim in aims]
        found, *short = map(json.loads, blockdrop("solve", "-", stdin=bare).out.splitlines())
        assert found["moves"] == fewest and short in ([], [{"solvable": False}])
        assert json.loads(blockdrop("sim", "-", stdin={**bare[0], "script": found["script"]}).out)["won"]


@pytest.mark.parametrize(
    ("opener", "rates"),
    [*zip(book().openers, RATES, strict=True)],
    ids=lambda each: getattr(each, "name", ""),
)
def test_first_bag_rates(opener, rates):
    drawn, mirror = (shapes.shape_of(RULES, rows) for rows in (opener.first, shapes.mirrored(opener.first)))
    assert (shapes.rate(RULES, drawn), shapes.rate(RULES, drawn, mirror)) == rates


def test_each_second_bag_follows_its_first_and_both_are_recognised():
    scenarios = {lesson.key: lesson.scenario for lesson in COURSES["openers"]}
    for opener in (each for each in book().openers if each.second):
        moves = []
        for bag in ("first", "second"):
            scenario = scenarios[f"{opener.name.lower()}-{bag}-mirror"]
            shape = shapes.shape_of(RULES, scenario["rules"]["build"])
            moves += shapes.order_for(RULES, shape, scenario["queue"], scenario.get("hold", ""))
        assert recognised(RULES, [*moves, Placement("O", 0)]) == (opener.name, 14)
    assert recognised(RULES, moves[:3]) == Recognised()
