from game.api import Descend, Descended, Landed, Rotate, Rotated, Shift, Shifted
from game.testing import rig


def after(*requests, **scenario):
    return rig("collision", **scenario).emit(*requests).step()


def columns(game):
    return sorted({col for col, _ in game.piece})


def test_a_shift_stops_at_the_wall():
    game = after(Shift(-9), Shift(-1), queue="O")
    assert columns(game) == [0, 1]
    assert game.events(Shifted) == [Shifted(-4)]


def test_a_shift_stops_at_the_stack():
    assert columns(after(Descend(18), Shift(9), queue="O", board=["........X."])) == [6, 7]


def test_a_fresh_i_may_turn_up_out_of_the_well():
    assert after(Rotate(), queue="I").piece == [[5, -1], [5, 0], [5, 1], [5, 2]]


def test_a_turn_at_the_wall_tries_the_offsets_in_order():
    game = after(Rotate(), Shift(-9), Rotate(), queue="I")
    assert columns(game) == [0, 1, 2, 3]
    assert game.events(Rotated)[-1].kick == 4


def test_a_turn_with_no_room_changes_nothing():
    game = after(Rotate(), Descend(17), Rotate(), queue="I", board=["XXXXX.XXXX"] * 4)
    assert columns(game) == [5]
    assert len(game.events(Rotated)) == 1


def test_touching_down_does_not_land_but_a_blocked_step_does():
    game = after(Descend(18), queue="O")
    assert game.events(Landed) == []
    assert game.emit(Descend(1, "soft")).step().events(Landed) == [Landed("soft")]


def test_a_hard_drop_lands_at_once_and_later_requests_are_void():
    game = after(Descend(99, "hard"), Shift(1), Descend(), queue="O", board=["....X....."])
    assert [drop.rows for drop in game.events(Descended)] == [17]
    assert game.events(Landed | Shifted) == [Landed("hard")]
