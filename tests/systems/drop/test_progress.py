import pytest

from game.api import PieceLocked, Progress, RowsCleared
from game.components.drop.events import LevelReached
from game.testing import rig


def test_rows_and_pieces_are_counted_and_every_tenth_row_raises_the_level():
    game = rig("progress", lines=7).emit(PieceLocked("I", (), (), 1), RowsCleared((18, 19))).step()
    assert (game.one(Progress), game.events(LevelReached)) == (Progress(lines=9, pieces=1), [])
    assert game.emit(RowsCleared((19,))).step().events(LevelReached) == [LevelReached(2)]


@pytest.mark.parametrize("mode", ["classic", "marathon"])
def test_rows_still_count_without_the_scoring(mode):
    def register(api):
        api.game("drop").disable("scoring")

    game = rig(mods=register, mode=mode, queue="O", board=["XXXX..XXXX"], script="hard")
    assert (game.lines, game.score) == (1, 0)
