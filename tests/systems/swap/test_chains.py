from game.components.swap.events import ChainEnded
from game.components.swap.stack import Chaining, Motion, Stack, State
from game.components.swap.state import Chain


def links(game):
    return [match["chain"] for match in game.matches]


def test_a_match_made_by_falling_is_a_link(pals):
    game = pals(board=["..G...", "RRRGGX"], script="settle")
    assert links(game) == [1, 2]
    assert game.events(ChainEnded) == [ChainEnded(2)]


def test_falling_after_a_mere_swap_is_not(pals):
    assert links(pals(board=["G.....", "X.GG.."], script="swap:0:10 settle")) == [1]


def test_slide_in_a_partner_during_the_clear(pals):
    assert links(pals(board=["..G...", "RRRG.G"], script="wait:10 swap:4:11 settle")) == [1, 2]


def test_slide_a_panel_under_the_hovering_column(pals):
    board = ["G.....", "G.....", "R.....", "R.....", "RG...."]
    assert links(pals(board=board, script="wait:31 swap:0:11 settle")) == [1, 2]


def test_catch_a_falling_panel_on_a_support(pals):
    board = ["..G...", "..R...", "GGR...", "XXRX.."]
    assert links(pals(board=board, script="settle")) == [1]
    assert links(pals(board=board, script="wait:31 swap:2:11 settle")) == [1, 2]


def test_matches_on_different_ticks_are_separate_links(pals):
    board = ["..G...", "..RB..", "..RY..", "..RY..", "GGRYBB"]
    assert pals(board=board, script="settle").matches[1:] == [
        {"size": 3, "chain": 2},
        {"size": 3, "chain": 3},
    ]


def test_the_same_tick_makes_one_combo_link(pals):
    board = ["..GB..", "..RY..", "..RY..", "GGRYBB"]
    assert pals(board=board, script="settle").matches[1:] == [{"size": 6, "chain": 2}]


def test_a_flag_is_lost_on_landing_without_a_match(pals):
    game = pals(board=["G.....", "RRR.GG"]).step(33)
    assert len(game.all(Chaining)) == 1
    game.play("settle")
    assert game.all(Chaining) == []
    assert links(game.play("swap:0:11 settle swap:1:11 settle swap:2:11 settle")) == [1, 1]


def test_grey_panels_keep_no_stale_flag(pals):
    game = pals(board=["..X...", "..G...", "RRRGGB"], script="settle")
    assert links(game) == [1, 2]
    assert (game.all(Chaining), game.one(Chain).counter) == ([], 0)


def test_a_panel_that_is_mid_swap_gains_no_flag_but_relays_it(pals):
    game = pals(board=["..B...", "..YG..", "RRRXX."], script="wait:28 swap:2:10 wait:2")
    assert len(game.all(Chaining)) == 1
    assert game.play("settle").board == ["..BY..", "..GXX."]
    assert game.all(Chaining) == []


def test_the_systems_hold_the_rule(pals):
    stuck = pals("matching", "clearing", "gravity", "chain_end", board=["G.....", "RRR..."]).step(99)
    assert len(stuck.all(Chaining)) == 1


def test_a_panel_at_rest_loses_its_flag_unless_it_stands_on_a_swap(pals, attach):
    game = pals("chain_flags", board=["RG....", "BY...."])
    attach(game, (0, 10), Chaining())
    attach(game, (1, 10), Chaining())
    attach(game, (1, 11), Motion(State.SWAPPING))
    assert [entity for entity, _ in game.step().world.all(Chaining)] == [game.one(Stack).at(1, 10)]


def test_a_chain_lasts_while_any_panel_is_flagged(pals, attach):
    flagged, bare = pals("chain_end", board=["R....."]), pals("chain_end", board=["R....."])
    flagged.one(Chain).counter = bare.one(Chain).counter = 3
    attach(flagged, (0, 11), Chaining())
    assert (flagged.step().events(ChainEnded), flagged.one(Chain).counter) == ([], 3)
    assert (bare.step().events(ChainEnded), bare.one(Chain).counter) == ([ChainEnded(3)], 0)
