from game.api import Ghost, Landed, Shift, Well
from game.testing import rig


def test_the_ghost_rests_on_the_stack_and_follows_the_piece():
    game = rig("collision", "ghost", queue="O", board=["....X....."] * 2)
    assert game.ghost == [[4, 16], [5, 16], [4, 17], [5, 17]]
    assert game.emit(Shift(1)).step().ghost == [[5, 18], [6, 18], [5, 19], [6, 19]]


def test_the_ghost_notices_a_change_to_the_well():
    game = rig("ghost", queue="O")
    with game.world.active():
        game.one(Well).place((4, 10))
    assert game.step().ghost[-1] == [5, 9]


def test_there_is_no_ghost_without_a_piece():
    assert rig("lock", "ghost").emit(Landed("hard")).step().all(Ghost) == []
