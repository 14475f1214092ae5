"""Retro: each table and timing of its rules."""

import pytest

from game.api import Cue, LockScored
from game.components.drop.retro import Pad, Tally
from game.testing import rig
from game.titles import retro
from tests.titles.schools.test_master import GAP, left, ticks_until, top

STATES = {
    "T": ".../TTT/.T. .T./TT./.T. .T./TTT/... .T./.TT/.T.",
    "J": ".../JJJ/..J .J./.J./JJ. J../JJJ/... .JJ/.J./.J.",
    "L": ".../LLL/L.. LL./.L./.L. ..L/LLL/... .L./.L./.LL",
    "S": ".../.SS/SS. .S./.SS/..S",
    "Z": ".../ZZ./.ZZ ..Z/.ZZ/.Z.",
    "I": "..../..../IIII/.... ..I./..I./..I./..I.",
    "O": ".../OO./OO.",
}
FRAMES = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, *[2] * 10, 1]


def game(level=0, queue="OOOO", *, still=False, mode="retro", **keys):
    rules = {"start_level": level, **({"gravity": "none"} if still else {})}
    return rig(mode=mode, queue=queue, rules=rules, **keys)


def locked(played):
    ticks_until(played, lambda now: now.pieces)
    return played


def test_reference_cases(vectors):
    for case in vectors("retro.json"):
        result = rig(**case["scenario"]).result()
        found = {key: sorted(result[key]) if key == "piece" else result[key] for key in case["expect"]}
        assert found == case["expect"], case


@pytest.mark.parametrize("kind", STATES)
@pytest.mark.parametrize(("key", "step"), [("cw", 1), ("ccw", -1)])
def test_shapes_enter_and_turn_through_their_states(kind, key, step):
    played, states = game(queue=kind, still=True), STATES[kind].split()
    col, row = (3, -2) if kind == "I" else (4, -1)
    for turns in range(5):
        rows = states[turns * step % len(states)].split("/")
        cells = [
            [col + x, row + y] for y, text in enumerate(rows) for x, each in enumerate(text) if each != "."
        ]
        assert sorted(played.piece) == sorted(cells)
        played.play(key)


def test_nothing_kicks_and_there_is_no_ghost():
    played = game(queue="T", still=True).play("ccw" + " left" * 5)
    assert played.piece == played.play("cw").piece and played.ghost is None


@pytest.mark.parametrize(("level", "frames"), list(enumerate(FRAMES)))
def test_frames_for_a_row(level, frames):
    played = game(level, mode="retro_practice")
    assert [ticks_until(played, lambda now, row=row: top(now) == row) for row in (1, 2, 3)] == [frames] * 3


def test_a_blocked_fall_locks():
    assert ticks_until(game(18), lambda now: now.pieces) == 19 * 3


def test_auto_shift_moves_on_frames_1_17_23_and_29():
    played = game(still=True).play("+left")
    columns = [4, left(played), *(left(played.step()) for _ in range(30))]
    assert [frame for frame in range(1, 32) if columns[frame] != columns[frame - 1]] == [1, 17, 23, 29]


def test_a_blocked_shift_fills_the_charge_which_outlasts_the_piece():
    played = locked(game(18).play("+left"))
    assert played.one(Pad).counter == 16
    ticks_until(played, lambda now: now.piece)
    assert left(played.step()) == 3


def test_right_beats_left_and_down_stops_both():
    assert left(game(still=True).play("left,right")) == 5
    assert left(game(still=True).play("+soft +left wait:20")) == 4


def test_soft_drop_takes_two_frames_a_row_pays_for_them_and_ends_with_the_piece():
    played = game().play("+soft")
    assert [top(played), *(top(played.step()) for _ in range(4))] == [1, 1, 2, 2, 3]
    assert locked(played).score == 18 and top(played.step(30)) == 0
    assert locked(game(9).play("+soft wait:10 -soft")).score == 0


@pytest.mark.parametrize(
    ("row", "frames"), [(18, 10), (17, 12), (14, 12), (13, 14), (10, 14), (9, 16), (6, 16), (5, 18)]
)
def test_the_entry_delay_goes_by_the_row(row, frames):
    assert ticks_until(locked(game(19, board=["....X....."] * (18 - row))), lambda now: now.piece) == frames


def test_a_clear_adds_eighteen_frames():
    assert ticks_until(locked(game(19, board=[GAP])), lambda now: now.piece) == 28


def test_the_randomizer_rolls_again_after_a_repeat_or_the_spare_face():
    class Loaded:
        def __init__(self, *rolls):
            self.rolls = list(rolls)

        def below(self, faces):
            assert faces == 8
            return self.rolls.pop(0)

    def drawn(last, *rolls):
        return retro.randomizer("IOTSZJL", Loaded(*rolls), last)[0]

    assert "".join(drawn("", roll) for roll in range(7)) == "TJZOSLI"
    assert "".join(drawn(last, 7, 0) for last in ["", *"TJZOSLI"]) == "TZTJOSTS"
    assert drawn("T", 0, 5) == "T"


@pytest.mark.parametrize(("lines", "points"), [(1, 40), (2, 100), (3, 300), (4, 1200)])
def test_a_clear_pays_at_the_level_after_it(lines, points):
    played = game(9, "I", lines=99, board=["XXXXX.XXXX"] * lines).play("cw")
    assert (locked(played).score, played.level) == (points * 11, 10)


@pytest.mark.parametrize(
    ("start", "lines"), [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (18, 130), (19, 140)]
)
def test_the_first_rise_and_those_after_it(start, lines):
    levels = [game(start, lines=lines + more).level for more in (-1, 0, 9, 10)]
    assert levels == [start, start + 1, start + 1, start + 2]


def test_an_overlapping_piece_may_move_away_and_only_locking_there_ends_the_game():
    tower = ["....X....."] * 20
    assert game(19, board=tower).step(2).over
    assert not locked(game(19, board=tower).play("right")).over


def test_counting_keeps_the_drought_and_the_share_of_quads():
    played = game(19, "OOIO")
    assert played.step(60).drought == 2 and played.step(45).result()["dealt"] == {"O": 2, "I": 1}
    assert (played.drought, played.longest_drought) == (0, 2)
    alone = rig("counting", mode="retro").emit(LockScored(4, 0), LockScored(1, 0)).step()
    assert alone.one(Tally).quad_share == 80


def test_the_chip_sounds_a_quad():
    assert rig("audio", mode="retro").emit(LockScored(4, 0)).step().events(Cue) == [Cue("retro.quad")]
