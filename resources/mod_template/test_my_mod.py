from pathlib import Path

from game.api import Award, Panel, RowsCleared
from game.testing import rig

MOD = Path(__file__).with_name("my_mod.py")


def test_the_system_alone_pays_for_each_row():
    game = rig("my_mod", mods=MOD)
    game.emit(RowsCleared(rows=(18, 19))).step()
    assert game.events(Award) == [Award(100)]
    assert game.one(Panel).text == "100"


def test_in_a_whole_game_the_bonus_joins_the_score():
    game = rig(mods=MOD, board=["XXXX..XXXX"], queue="O")
    game.play("hard")
    assert game.board == ["....OO...."]
    assert game.score == 36 + 100 + 50  # The drop, the row and the bonus.
