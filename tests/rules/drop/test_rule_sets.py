"""What a mod may write for pieces, kicks and delays, and what it is told when it writes something else."""

import re

import pytest

from game.api import ActivePiece, BadInput, PieceSet, Queue, Rotated, RotationSystem
from game.components.drop.modern import LockTimer
from game.rules.drop.finesse import shortest_presses
from game.testing import rig
from game.toolkit import FallingBlockPieceSpec
from tests.support import rulesets

T = [".#.", "###", "..."]


def playing(mode, **scenario):
    return rig(mods=rulesets.register, mode=mode, **scenario)


def with_rules(mode="custom", **values):
    return rig(mods=lambda api: api.game("drop").set_rules(**values), mode=mode, queue="OOOO")


def ticks_until(game, is_done):
    return next(ticks for ticks in range(1, 400) if is_done(game.step()))


@pytest.mark.parametrize("mode", ["old_school", "hasty"])
def test_a_piece_enters_at_its_own_place_and_steps_through_its_drawings(mode):
    game = playing(mode, queue="S")
    assert game.piece == [[4, 0], [5, 0], [3, 1], [4, 1]]
    assert game.press("cw").piece == [[3, -1], [3, 0], [4, 0], [4, 1]]
    assert game.press("cw").piece == playing(mode, queue="S").piece
    assert playing(mode, queue="O", script="cw").piece == playing(mode, queue="O").piece


def test_a_spawn_place_for_one_piece_leaves_the_others_centred():
    game = with_rules(pieces=PieceSet({"O": ["##", "##"], "T": T}, spawn={"O": (0, 5)}))
    assert game.piece == [[0, 5], [1, 5], [0, 6], [1, 6]]
    game.one(Queue).upcoming[0] = "T"
    assert game.press("hold").piece == [[4, -1], [3, 0], [4, 0], [5, 0]]


@pytest.mark.parametrize("mode", ["old_school", "hasty"])
def test_kicks_can_depend_on_the_board(mode):
    def kicks(board):
        game = playing(mode, queue="L", board=board)
        piece = game.one(ActivePiece)
        piece.pose = piece.pose.translated(0, 18)
        return [turned.kick for turned in game.press("cw").events(Rotated)]

    assert kicks(["...X......", "." * 10, "." * 10]) == [1]
    assert kicks(["....X.....", "." * 10, "." * 10]) == []


def test_finesse_counts_from_the_spawn_place_with_the_kicks_that_the_board_allows():
    def fewest(**values):
        rules = with_rules(**values).world.rules
        return sorted(map(len, shortest_presses(rules.pieces.specs["O"], rules).values()))

    at_the_wall = PieceSet({"O": ["##", "##"]}, spawn=(0, 0))
    assert fewest(pieces=at_the_wall) == [0, 1, 1, 2, 2, 3, 3, 4, 4]
    assert fewest(pieces=at_the_wall, rotation=RotationSystem(by_board=lambda *_: [(4, -1)]))[-1] == 3


@pytest.mark.parametrize("mode", ["classic", "custom"])
def test_entry_and_clear_delays_follow_the_level(mode):
    def wait(**scenario):
        delays = {"entry_delay": lambda level: 500 / level, "clear_delay": lambda level: 100 * level}
        game = rig(mods=lambda api: api.game("drop").set_rules(**delays), mode=mode, queue="OO", **scenario)
        return ticks_until(game.press("hard"), lambda game: game.piece)

    assert (wait(), wait(lines=40)) == (30, 6)
    assert wait(lines=9, board=["XXXX..XXXX"]) == 15 + 12


def test_classic_ignores_a_delay_that_is_a_number():
    assert with_rules("classic", entry_delay=500, clear_delay=500).press("hard").piece


@pytest.mark.parametrize(("lines", "ticks"), [(0, 9), (20, 3)])
def test_the_lock_delay_follows_the_level(lines, ticks):
    game = playing("hasty", lines=lines, script="floor wait:1")
    assert game.one(LockTimer).spent == pytest.approx(1 / ticks)
    assert 1 + ticks_until(game, lambda game: game.locks) == ticks


def test_classic_can_borrow_turns_and_hold():
    game = playing("borrowing", queue="TLO", script="hold")
    assert (game.hold, game.piece) == ("T", rig(queue="L").piece)
    assert game.play("ccw flip floor soft").board == rig(queue="L", script="cw hard").board


def test_classic_takes_a_gravity_that_is_not_a_whole_number():
    assert rig(rules={"gravity": "modern"}, queue="O").step(60).piece[0] == [4, 1]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: PieceSet({"T": [T] * 3}), "has 3 drawings; give one for each of 1, 2 or 4 states"),
        (lambda: PieceSet({"T": [T, ["###"]]}), "have 4, 3 cells"),
        (lambda: PieceSet({"T": [T, "###"]}), "mixes rows and drawings"),
        (lambda: PieceSet({"T": {0: T}}), "or as a list of such drawings"),
        (lambda: PieceSet({"T": [".../TTT/.T."] * 4}), "write that drawing as ['...', 'TTT', '.T.']"),
        (lambda: PieceSet({"T": [".#.\n###"]}), "write that drawing as ['.#.', '###']"),
        (lambda: PieceSet({"O": [["#", "#"], ["#", "#"]]}), "write each row as one string"),
        (lambda: PieceSet({"T": [[0, 1, 0], [1, 1, 1]]}), "must be drawn in rows of text"),
        (lambda: PieceSet({"T": T}, spawn={"t": (0, 0)}), "did you mean 'T'?"),
        (lambda: PieceSet({"T": T}, spawn=3), "must spawn at a (col, row)"),
        (lambda: FallingBlockPieceSpec.from_strings("T", T, T), "For a drawing of each state"),
        (lambda: RotationSystem(rulesets.leaps), "write RotationSystem(by_board=function)"),
        (lambda: RotationSystem(by_piece={"T": rulesets.leaps}), "write RotationSystem(by_board=function)"),
        (lambda: RotationSystem(default=(0, 0)), "such as [(0, 0), (1, 0)]"),
        (lambda: RotationSystem(table={"0R": [(0, 0)]}), "(from_state, to_state), such as (0, 1)"),
        (lambda: RotationSystem(by_piece={"I": [(0, 0)]}), "by_piece['I'] takes a dict"),
        (lambda: RotationSystem(by_board=lambda board: None), "function(board, piece, turned)"),
        (lambda: with_rules(rotation=rulesets.leaps), "write RotationSystem(by_board=function)"),
        (lambda: with_rules(entry_delay=lambda: 100), "such as `lambda level:"),
        (lambda: with_rules(clear_delay=[400, 300]), "takes a whole number or a function"),
        (lambda: with_rules(lock_delay="500"), "'500'"),
        (
            lambda: with_rules(previews=lambda level: 3),
            "takes a whole number, not a function",
        ),
        (
            lambda: with_rules(entry_delay=lambda level: None).press("hard"),
            "must return milliseconds from 0 to 5000",
        ),
        (
            lambda: with_rules(rotation=RotationSystem(by_board=lambda *_: (0, 0))).press("cw"),
            "must return None or",
        ),
    ],
)
def test_a_wrong_form_is_named_with_its_likely_meaning(make, words):
    with pytest.raises((TypeError, ValueError), match=re.escape(words)):
        make()


@pytest.mark.parametrize("place", [(9, 0), (-1, 0), (4, 19), (4, -25)])
def test_a_spawn_place_outside_the_well_is_refused(place):
    with pytest.raises(BadInput, match="piece 'O' spawns outside the 10x20 well"):
        with_rules(pieces=PieceSet({"O": ["##", "##"]}, spawn=place))


def test_a_drawing_given_as_one_list_turns_in_its_own_box():
    assert FallingBlockPieceSpec.from_strings("T", T[:2]) == FallingBlockPieceSpec.from_strings("T", *T[:2])
