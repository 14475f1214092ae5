from game.components.swap.events import SwapAccepted, SwapStarted
from game.components.swap.stack import Motion
from game.components.swap.state import Press, Swaps

SWAP = ("cursor", "swap_queue", "swap")


def test_the_cells_trade_places_in_the_tick_after_the_press(pals):
    game = pals(*SWAP, board=["RG...."], script="swap:0:11")
    assert (game.board, game.moves) == (["RG...."], 1)
    assert game.step().board == ["GR...."]


def test_two_gaps_are_no_move_but_two_of_a_colour_are(pals):
    assert pals(*SWAP, board=["RR...."], script="swap:3:11 wait:2").moves == 0
    assert pals(*SWAP, board=["RR...."], script="swap:0:11 wait:2").moves == 1


def test_presses_on_consecutive_ticks_are_all_kept(pals):
    game = pals(board=["RGBYCP"], script="swap:0:11 swap:1:11 swap:2:11 swap:3:11 settle")
    assert (game.board, game.moves) == (["GBYCRP"], 4)


def test_a_panel_matches_only_once_its_four_ticks_are_over(pals):
    game = pals(board=["RR.RG."], script="swap:2:11 wait:4")
    assert game.matches == []
    assert game.step().matches == [{"size": 3, "chain": 1}]


def test_a_panel_swapped_back_and_forth_over_a_gap_falls(pals):
    game = pals(board=["R.....", "G....."], script="swap:0:10 " + "swap " * 8 + "settle")
    assert (game.board, game.moves) == (["GR...."], 1)


def test_a_gap_under_a_panel_cannot_be_swapped_back(pals):
    assert pals(board=["R.....", "G....."], script="swap:0:11 wait:1 swap settle").board == ["RG...."]


def test_nothing_swaps_beneath_a_hovering_panel(pals):
    game = pals(board=["R.....", "G....."], script="swap:0:11 wait:5 swap settle")
    assert (game.board, game.moves) == (["RG...."], 1)


def test_two_of_a_pile_cannot_both_slide_out(pals):
    assert pals(board=["R.....", "G....."], script="swap:0:10 wait:1 swap:0:11 settle").moves == 1


def test_clearing_panels_stay_put_while_others_swap(pals):
    game = pals(board=["RRRGBY"], script="wait:2 swap:2:11 swap:4:11 wait:5")
    assert (game.board, game.moves) == (["RRRGYB"], 1)


def test_a_falling_panel_can_be_swapped_onto_a_ledge(pals):
    board = ["R.....", "......", ".G....", ".B....", ".Y...."]
    assert pals(board=board, script="wait:6 swap:0:8 settle").board == [".R....", *board[2:]]


def test_the_limit_refuses_further_swaps(pals):
    assert pals(*SWAP, board=["RGB..."], moves=1, script="swap:0:11 swap:1:11 wait:9").board == ["GRB..."]


def test_the_empty_half_of_a_swap_leaves_no_entity_behind(pals):
    assert pals(board=["R....."], script="swap:0:11 settle").all(Motion) == []


def test_the_oldest_legal_press_is_accepted_and_later_ones_wait(pals):
    game = pals("swap_queue", board=["RG...."])
    on_gaps, first, second = Press(3, 11, tick=0), Press(0, 11, tick=0), Press(1, 11, tick=0)
    game.one(Swaps).waiting += [on_gaps, first, second]
    assert game.step().events(SwapAccepted) == [SwapAccepted(first)]
    assert (game.one(Swaps).waiting, game.moves) == ([second], 1)


def test_a_queued_swap_trades_the_cells_at_once_and_then_slides(pals):
    game = pals("swap", board=["RG...."])
    game.one(Swaps).queued = (0, 11)
    assert (game.step().board, game.events(SwapStarted)) == (["GR...."], [SwapStarted((0, 11))])
    assert [motion.heading for motion in game.all(Motion)] == [1, -1]
