"""The systems of Block Drop's lessons and drills."""

import subprocess
import sys

import pytest

from game.api import ActivePiece, BadInput, Hold, Measure, Queue, Verdict
from game.components.drop.school import Drill, Exercise, Owed, Targets
from game.engine.timeline import Timeline
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import Placement, guideline
from game.solvers.drop.school import blame, recital, shapes
from game.solvers.drop.school.guide import way_on
from game.solvers.drop.school.openers import book
from game.solvers.slices import finish
from game.testing import rig
from game.titles import built_in

SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]
TKI, PCO = (list(opener.first) for opener in book().openers[:2])
REGISTRY = built_in()


def lesson(*systems, do=None, rules=(), **scenario):
    return rig(*systems, mode="lesson", rules={"aim": {"do": do or {"line": 99}}, **dict(rules)}, **scenario)


def timeline_of(**scenario):
    return Timeline(REGISTRY.blueprint({"game": "drop", **scenario}))


@pytest.mark.parametrize(
    ("scenario", "script", "counts"),
    [
        (
            {"board": SLOT, "queue": "T"},
            "cw floor cw hard",
            "piece tuck line=2 double spin tsd combo garbage=2",
        ),
        (
            {"board": [".XXXXXXXXX"], "queue": "T"},
            "floor left left left cw hard",
            "piece line single mini combo garbage fault=2",
        ),
        ({"board": ["OOO....OOO"], "queue": "SI"}, "hold hard", "piece hold line single combo perfect"),
        ({"queue": "S"}, "left right hard", "piece hole fault=2"),
    ],
)
def test_each_placement_is_measured(scenario, script, counts):
    game = lesson(**scenario).play(script)
    found = {
        f"{each.name}={each.count}".removesuffix("=1") for _, each in game.world.all(Measure) if each.count
    }
    assert found == set(counts.split())


def test_the_listed_pieces_are_all_that_is_dealt_and_the_held_one_comes_out_last():
    game = lesson(queue="TOI")
    assert game.one(Queue).upcoming == ["O", "I"]
    game.play("hold hard")
    assert (game.one(ActivePiece).kind, game.one(Queue).upcoming) == ("I", [])
    game.play("hard hold")
    assert (game.one(ActivePiece).kind, game.one(Hold).kind, game.over) == ("T", None, False)
    assert game.play("hard").over and not game.won


def test_a_perfect_clear_wins_only_if_it_is_the_aim():
    assert not lesson(do={"tsd": 1}, board=["XXX....XXX"], queue="IO").play("hard").result()["won"]


@pytest.mark.parametrize(
    ("do", "scenario", "script", "reason"),
    [
        ("tsd", {"board": SLOT, "queue": "T"}, "hard", "The T missed its slot"),
        ("tsd", {"board": SLOT, "queue": "OT"}, "hard hard", "The O blocked the T's slot"),
        ("tsd", {"board": [*SLOT[:2], ".XXX.XXXXX"], "queue": "T"}, "cw floor cw hard", "cleared one line"),
        ("tsd", {"board": SLOT[1:], "queue": "T"}, "cw cw hard", "spent with no spin"),
        ("quad", {"board": ["XXXXX.XXXX"] * 3, "queue": "I"}, "cw hard", "cleared three lines"),
        (
            "perfect",
            {"board": ["XX........"] * 2, "queue": "OOOO"},
            "left hard hard hard hard",
            "walled off 2 cells",
        ),
        ("perfect", {"board": ["XXXXXXXX.."] * 2, "queue": "I"}, "cw hard", "sticks out"),
        ("line", {"queue": "S"}, "hard", "covered an empty cell"),
        ("line", {"queue": "O"}, "hard", "You are out of pieces."),
    ],
)
def test_a_loss_says_what_went_wrong(do, scenario, script, reason):
    game = lesson(do={do: 1}, **scenario).play(script)
    assert game.over and reason in game.one(Verdict).reason


@pytest.mark.parametrize(
    ("build", "queue", "script", "reason"),
    [
        (TKI, "ILOZSJT", "left hard", "The I belongs one column further right."),
        (TKI, "ILOZSJT", "cw hard", "The I faces the wrong way."),
        (TKI, "ZILOSJT", "hard", "The Z cannot reach its place yet."),
        (PCO, "ISTZLOJ", "hard", "The I has no place in this shape."),
        (PCO, "SZTILOJ", "left left hard left left left hard", "too early: it shuts the T out"),
    ],
)
def test_a_wrong_piece_of_a_shape_is_caught_at_once(build, queue, script, reason):
    game = lesson(do={"shape": 1}, rules={"build": build}, queue=queue).play(script)
    assert game.over and reason in game.one(Verdict).reason


def test_build_alone_deals_bags_that_differ_and_that_can_build_it():
    shape, bags = shapes.shape_of(guideline(), PCO), set()
    for seed in range(12):
        game = lesson("build", rules={"build": PCO}, seed=seed)
        bags.add(game.one(ActivePiece).kind + "".join(game.one(Queue).upcoming))
    assert len(bags) > 9 and all(shapes.order_for(guideline(), shape, bag) for bag in bags)


def test_any_answer_wins():
    rules = {"answers": ["O 4,0 5,0 4,1 5,1", "i 3,0 4,0 5,0 6,0"]}
    games = [lesson(do={"answer": 1}, rules=rules, queue="OI") for _ in range(3)]
    assert [
        game.play(script).won for game, script in zip(games, ("hard", "hold hard", "left hard"), strict=True)
    ] == [
        True,
        True,
        False,
    ]


def test_undo_takes_back_the_piece_in_hand_before_the_last_one():
    timeline = Timeline.played(
        REGISTRY.blueprint({"game": "drop", "mode": "lesson", "script": "wait:5 hard floor"})
    )
    for tick in (6, 5):
        assert timeline.last_move() == tick
        timeline.rewind(timeline.now - tick)
    assert timeline.last_move() is None


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"plan": ["T at the left"]}, r"rules\.plan\[0\]: .* is not a placement"),
        ({"answers": ["T 0,0 1,0 2,0 3,0"]}, r"rules\.answers\[0\]: the cells of 'T' do not form"),
        ({"build": ["QQQQ......"]}, r"rules\.build: 'Q' is not one of"),
        ({"build": ["IIII"]}, r"rules\.build: each row needs 10 cells"),
        ({"build": ["IIIIX....."]}, r"rules\.build: its X must be"),
        ({"build": ["IIII......", ".........."]}, r"rules\.build: hardly any bag"),
    ],
)
def test_a_bad_rule_is_named(rules, message):
    with pytest.raises(BadInput, match=message):
        lesson(rules=rules)


def follow(timeline):
    recital.make(timeline, finish(way_on(timeline.world)).moves[0])


def test_the_finesse_drill_repeats_a_faulty_piece_at_once_and_again_later():
    timeline = timeline_of(mode="finesse_drill", seed=3)
    world, asked = timeline.world, []
    recital.press(timeline, ["left", "right"])
    for _ in range(7):
        asked.append(world.one(Targets).left)
        follow(timeline)
    assert [place for place, each in enumerate(asked) if each == asked[0]] == [0, 1, 5]
    assert (world.one(Drill).streak, world.one(Drill).goes, world.one(Owed).spots) == (6, 7, [])


@pytest.mark.parametrize("pieces", range(2, 7))
def test_every_clear_that_the_drill_sets_exists(pieces):
    timeline = timeline_of(mode="clear_drill", seed=pieces, rules={"clear_pieces": pieces})
    for done in range(1, 6):
        exercise = timeline.world.one(Exercise)
        assert len(exercise.queue) == pieces + 1
        for move in finish(perfect_clear(guideline(), Position(exercise.board, exercise.queue))).moves:
            recital.make(timeline, move, timeline.world.actions)
        assert timeline.world.one(Drill).streak == done


def test_a_clear_may_be_higher_than_the_lowest_that_its_board_allows():
    grid, upright = guideline().grid, Placement("I", guideline().grid.parse([".........X"] * 4))
    board = grid.parse(["XXXXXXXX.."] * 2)
    assert [bool(blame.for_clear(grid, board, upright, pieces)) for pieces in (5, 6)] == [True, False]


def test_a_missed_clear_is_set_again():
    game = rig(mode="clear_drill", seed=1)
    start = game.result()["board"], game.result()["next"]
    while not game.one(Drill).goes:
        game.play("cw hard")
    assert (game.result()["board"], game.result()["next"]) == start and game.one(Drill).news


def test_the_combo_drill_keeps_its_walls_and_starts_afresh_after_a_miss():
    timeline = timeline_of(mode="combo_drill", seed=1)
    for _ in range(6):
        follow(timeline)
    board = timeline.match.result()["board"]
    assert timeline.world.one(Drill).streak == 6 and len(board) == 14
    assert sum(10 - row.count(".") for row in board) == 14 * 6 + 3
    recital.press(timeline, ["left_wall", "hard"])
    assert (timeline.world.one(Drill).streak, timeline.world.one(Drill).best) == (0, 6)
    assert set("".join(timeline.match.result()["board"])) == {"X", "."}


def test_the_schools_searches_are_not_imported_at_start_up():
    code = "import sys, game.titles; game.titles.built_in().blueprint({'game': 'drop'}); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "game.systems.drop.school.build" in loaded
    assert [name for name in loaded if name.startswith("game.solvers.drop.school.")] == []
