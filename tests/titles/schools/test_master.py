"""Master: each table and timing of its rules."""

from collections import Counter
from itertools import pairwise

import pytest

from game.api import Cue, Ghost, LockTimer, Progress, Rng
from game.components.drop.master import Standing
from game.testing import rig
from game.titles import master

STATES = {
    "T": ".../TTT/.T. .T./TT./.T. .../.T./TTT .T./.TT/.T.",
    "J": ".../JJJ/..J .J./.J./JJ. .../J../JJJ .JJ/.J./.J.",
    "L": ".../LLL/L.. LL./.L./.L. .../..L/LLL .L./.L./.LL",
    "S": ".../.SS/SS. S../SS./.S.",
    "Z": ".../ZZ./.ZZ ..Z/.ZZ/.Z.",
    "I": "..../IIII/..../.... ..I./..I./..I./..I.",
    "O": ".../.OO/.OO",
}
GRAVITY = """0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 170:144 200:4 220:32
230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768 360:1024 400:1280 420:1024 450:768 500:5120"""
GRADES = """9:0 8:400 7:800 6:1400 5:2000 4:3500 3:5500 2:8000 1:12000 S1:16000 S2:22000 S3:30000 S4:40000 S5:52000
S6:66000 S7:82000 S8:100000 S9:120000"""
GAP = "XXXX..XXXX"


def game(level=0, queue="OOOO", *, still=False, **keys):
    rules = {"start_level": level, **({"gravity": "none"} if still else {})}
    return rig(mode="master", queue=queue, rules=rules, **keys)


def left(played):
    return min(col for col, _ in played.piece)


def top(played):
    return min(row for _, row in played.piece)


def ticks_until(played, is_done):
    return next(count for count in range(1, 500) if is_done(played.step()))


def dropped(played):
    """Holds soft drop until the piece locks."""
    pieces = played.play("+soft").pieces
    if played.piece:
        ticks_until(played, lambda now: now.pieces > pieces)
    return played.play("-soft")


def test_reference_cases(vectors):
    for case in vectors("master.json"):
        result = rig(**case["scenario"]).result()
        found = {key: sorted(result[key]) if key == "piece" else result[key] for key in case["expect"]}
        assert found == case["expect"], case


@pytest.mark.parametrize("kind", STATES)
@pytest.mark.parametrize(("key", "step"), [("cw", 1), ("ccw", -1)])
def test_shapes_enter_at_column_three_and_turn_through_their_states(kind, key, step):
    played, states = game(queue=kind, still=True), STATES[kind].split()
    for turns in range(5):
        rows = states[turns * step % len(states)].split("/")
        cells = [[3 + x, y - 1] for y, row in enumerate(rows) for x, each in enumerate(row) if each != "."]
        assert sorted(played.piece) == sorted(cells)
        played.play(key)


def test_a_turn_kicks_right_before_left_and_the_i_never_does():
    assert left(game(queue="T", still=True).play("ccw left left left left cw")) == 0
    assert left(game(queue="T", still=True).play("cw" + " right" * 5 + " cw")) == 7
    upright = game(queue="I", still=True).play("cw" + " left" * 5)
    assert upright.piece == upright.play("cw").piece


def test_a_cell_in_the_centre_column_refuses_the_kick():
    def turned(column):
        played = game(queue="J", still=True).play("soft soft")
        played.one(master.Well).place((column, 1), "X")
        return played.piece != played.play("cw").piece

    assert not turned(4) and turned(3)


@pytest.mark.parametrize(("held", "columns"), [("+cw", {3, 4}), ("+ccw", {4, 5}), ("+cw,+ccw", {4, 5})])
def test_a_key_that_is_down_turns_the_piece_as_it_enters(held, columns):
    assert {col for col, _ in dropped(game(queue="OT")).play(f"{held} wait:30").piece} == columns


@pytest.mark.parametrize("step", GRAVITY.split())
def test_gravity(step):
    level, speed = map(int, step.split(":"))
    ticks = max(256 * 8 // speed, 1)
    assert top(game(level).step(ticks)) == min((ticks + 1) * speed // 256, 18)


def test_the_ghost_shows_in_the_first_section_only():
    assert game(99).step().all(Ghost) and not game(100).step().all(Ghost)


@pytest.mark.parametrize(("board", "frames"), [([], 30), ([GAP], 71)])
def test_entry_and_clear_delays(board, frames):
    assert ticks_until(game(500, board=board).play("soft"), lambda now: now.piece) == frames


def test_a_piece_locks_after_thirty_frames_which_only_a_fall_restarts():
    assert ticks_until(game(500).play("left right " * 5), lambda now: now.pieces) == 20
    ledge = game(500, board=["....XX...."]).play("wait:20 left left")
    assert top(ledge) == 18 and ledge.one(LockTimer).spent < 0.1


def test_soft_drop_falls_a_row_a_frame_and_locks_as_it_lands():
    assert ticks_until(game().play("+soft"), lambda now: now.pieces) == 17


def test_auto_shift_waits_fifteen_frames_and_then_moves_in_each():
    played = game(still=True).play("+left")
    assert [left(played), *(left(played.step()) for _ in range(17))] == [3] * 15 + [2, 1, 0]


@pytest.mark.parametrize(
    ("board", "script", "column"), [([], "+left wait:30", 3), ([GAP], "+left wait:71", 3)]
)
def test_auto_shift_charges_while_a_piece_is_awaited(board, script, column):
    assert left(game(500, board=board).play(f"soft {script}")) <= column


@pytest.mark.parametrize(("level", "after"), [(0, 1), (98, 99), (99, 99), (899, 899), (997, 998), (998, 998)])
def test_a_new_piece_adds_a_level_except_at_a_stop(level, after):
    assert dropped(game(level)).step(30).level == after


def test_lines_pass_the_stops_and_the_last_level_wins():
    assert dropped(game(99, board=[GAP])).level == 100
    ended = game(998, board=[GAP] * 2).play("soft")
    assert (ended.level, ended.won, ended.sections) == (999, True, [1])


def test_the_randomizer_avoids_the_last_four_and_never_opens_with_s_z_or_o():
    rng = Rng(1)
    assert {master.randomizer("IOTSZJL", rng, [])[0] for _ in range(200)} == set("IJLT")
    drawn = Counter(master.randomizer("IOTSZJL", rng, "LIOTS")[0] for _ in range(4000))
    assert sum(drawn[kind] for kind in "IOTS") / 4000 == pytest.approx((4 / 7) ** 4, abs=0.02)
    assert Counter(master.randomizer("IOTSZJL", rng, "I")[0] for _ in range(1000))["Z"] < 15


def test_a_first_quad_at_level_ten_after_five_soft_rows_pays_252():
    played = game(10, "IO", board=["X........."] + ["XXXXX.XXXX"] * 4).play("cw " + "soft " * 5)
    played.step(900)
    assert played.locks[0]["points"] == 252


def test_the_combo_grows_before_it_pays_and_an_empty_well_pays_four_times():
    played = game(500, board=[GAP] * 4).play("soft wait:71 soft")
    assert [lock["points"] for lock in played.locks] == [126 * 2 * 3, 127 * 2 * 5 * 4]


def test_each_grade_begins_at_its_score():
    grades = [each.split(":") for each in GRADES.split()]
    for (below, _), (name, score) in pairwise(grades):
        assert (game(score=int(score) - 1).grade, game(score=int(score)).grade) == (below, name)


@pytest.mark.parametrize(
    ("number", "level", "score", "seconds"),
    [(0, 300, 12_000, 255), (1, 500, 40_000, 450), (2, 999, 126_000, 810)],
)
def test_a_gate_needs_its_score_within_its_time(number, level, score, seconds):
    def judged(points, ticks):
        played = rig("grading", mode="master", score=points)
        played.one(Standing).gates[:] = [True] * number
        played.step(ticks - 1).one(Progress).counted = level
        return played.emit(master.LevelReached(level)).step()

    met = judged(score, seconds * 60)
    assert met.gates[number] and (met.grade == "GM") == (level == 999)
    assert not judged(score - 1, 5).gates[number] and not judged(score, seconds * 60 + 1).gates[number]


def test_the_cabinet_names_each_preview_by_its_own_note():
    played = dropped(game(queue="OTI")).step(30)
    assert Cue("master.next", 12) in played.events(Cue) and Cue("master.lock") in played.events(Cue)
    assert len(set(master.PREVIEW_PITCHES.values())) == 7
