from game.api import LockedCell, RowsCleared, ToppedOut
from game.testing import rig

# fmt: off

def test_full_rows_go_and_the_rest_falls():
    game = rig("line_clear", board=["T.........",
                                    "IIIIJJJLLL",
                                    ".S........",
                                    "SSZZOOIIII"]).step()
    assert game.board == ["T.........",
                          ".S........"]
    assert game.all(LockedCell) == [LockedCell("T"), LockedCell("S")]

# fmt: on


def test_the_event_says_what_was_where():
    (cleared,) = rig("line_clear", board=["IIIIJJJLLL", "X........."]).step().events(RowsCleared)
    assert cleared.rows == (18,)
    assert [(cell.col, cell.row, cell.kind) for cell in cleared.cells[3:5]] == [(3, 18, "I"), (4, 18, "J")]


def test_no_row_clears_in_the_tick_of_a_top_out():
    assert rig("line_clear", board=["XXXXXXXXXX"]).emit(ToppedOut()).step().board == ["XXXXXXXXXX"]
