from game.api import ActivePiece, Descend, Landed, LockedCell, PieceLocked, Rotate, ToppedOut
from game.testing import rig


def test_a_landed_piece_becomes_one_entity_per_cell():
    game = rig("lock", queue="T", rules={"height": 4}).emit(Landed("hard")).step()
    assert game.board == ["....T.....", "...TTT....", "..........", ".........."]
    assert game.all(LockedCell) == [LockedCell("T")] * 4
    assert game.all(ActivePiece) == []
    assert game.events(PieceLocked)[0].cells == ((4, 0), (3, 1), (4, 1), (5, 1))


def test_nothing_locks_until_it_lands():
    assert rig("lock").step(5).board == []


def test_locking_above_the_well_tops_out():
    game = rig("collision", "lock", queue="I", board=[".....X...."] * 17).emit(Rotate(), Descend()).step()
    assert game.events(ToppedOut) == [ToppedOut()]
    assert game.board[:3] == [".....I...."] * 3
