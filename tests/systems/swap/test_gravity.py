from game.components.swap.events import PanelsLanded
from game.components.swap.stack import Motion


def test_a_pile_hovers_then_falls_a_row_each_tick(pals):
    board = ["R.....", "G.....", "......", "......"]
    game = pals("gravity", board=board).step(6)
    assert game.board == board
    assert game.step().board == board[:-1]
    assert game.step().board == board[:-2]
    assert game.events(PanelsLanded) == []
    assert game.step().events(PanelsLanded) == [PanelsLanded()]
    assert game.step(12).all(Motion) == []


def test_a_falling_panel_waits_on_a_hovering_one(pals):
    board = ["R.....", *["......"] * 4, "G.....", "B....."]
    game = pals(board=board, script="swap:0:11 wait:9")
    assert game.board == ["R.....", "G.....", ".B...."]
    assert game.step().board == ["R.....", "GB...."]


def test_matched_panels_hold_up_what_is_on_them(pals):
    assert pals(board=["G.....", "RRR..."]).step(30).board == ["G.....", "RRR..."]
