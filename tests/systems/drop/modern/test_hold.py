import pytest

from game.api import ActivePiece, BadInput, ToppedOut
from game.components.drop.modern_events import Swap


def active(game):
    return game.one(ActivePiece).kind


def test_an_empty_hold_takes_the_piece_and_brings_the_next(modern):
    game = modern("hold", queue="TIOSZJL").emit(Swap()).step()
    assert (game.hold, active(game), game.next) == ("T", "I", "OSZJL")


def test_a_full_hold_exchanges_and_leaves_the_queue(modern):
    game = modern("hold", queue="TIOSZJL", hold="l").emit(Swap()).step()
    assert (game.hold, active(game), game.next) == ("T", "L", "IOSZJ")


def test_one_hold_per_locked_piece(modern):
    game = modern(queue="TIOS", script="hold hold")
    assert (game.hold, active(game)) == ("T", "I")
    assert (game.play("hard hold").hold, active(game)) == ("O", "T")


def test_the_newcomer_starts_afresh(modern):
    game = modern(hold="T", script="cw left floor wait:25 hold wait:25")
    assert (game.piece, game.locks) == (modern().piece, [])


def test_presses_either_side_of_hold_in_one_tick_go_to_their_own_pieces(modern):
    assert modern(queue="TO", script="left,hold,right,hard").board == [".....OO..."] * 2


def test_a_newcomer_that_overlaps_the_stack_tops_out(modern):
    game = modern("hold", queue="OI", board=["......X..."] * 21).emit(Swap()).step()
    assert (game.events(ToppedOut), game.piece) == ([ToppedOut()], None)


def test_hold_can_be_switched_off(modern):
    assert modern(rules={"hold": False}, script="hold").hold is None


@pytest.mark.parametrize("hold", ["TI", "Q"])
def test_a_bad_hold_is_named(modern, hold):
    with pytest.raises(BadInput, match=r"^hold: "):
        modern(hold=hold)


@pytest.mark.parametrize("presses", ["floor", "soft soft", "cw floor", "left left left floor"])
def test_a_drop_in_the_tick_of_a_hold_keeps_its_points(modern, presses):
    board = ["XX........"] * 5
    together = modern(board=board, script=f"{presses} hold".replace(" ", ","))
    assert together.score == modern(board=board, script=f"{presses} hold").score > 0
    assert (together.hold, together.piece) == ("T", modern().piece)
