from random import Random

import pytest

from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import STEPS, Block
from game.rules.coffee.moves import after
from game.ui.games.coffee.arrows import arrows
from game.ui.games.coffee.art import crates
from tests.ui.games.coffee.cafe import SHOP


def assert_all_reachable(blocks):
    links = arrows(blocks)
    for start in blocks:
        reached = {start.name}
        for _ in blocks:
            reached |= {links[name, step] for name in reached for step in STEPS}
        assert len(reached) == len(blocks)


def test_arrows_reach_every_crate_all_through_the_campaign():
    for number in range(1, 49):
        puzzle = campaign_puzzle(number)
        level = puzzle.level
        for move in puzzle.solution:
            assert_all_reachable(level.crates)
            level = after(level, move)


def test_arrows_reach_every_crate_of_any_layout_even_two_with_one_middle():
    luck = Random(1)
    for _ in range(300):
        spots = [(luck.randrange(6), luck.randrange(6)) for _ in range(luck.randint(1, 12))]
        assert_all_reachable(
            tuple(Block(name=str(n), color=None, shape=((0, 0),), spot=spot) for n, spot in enumerate(spots))
        )


@pytest.mark.parametrize("before", [(), ("TAB",), ("TAB", "SPACE")])
def test_the_keys_go_to_the_hinted_crate(cafe, before):
    hand = cafe.start(**SHOP).keys(*before, "H").frames(5).view.hand
    cafe.keys(*["SPACE"] * (1 + (not before)))
    assert hand.held.name == hand.suggested


def test_only_the_players_own_choice_glows(cafe):
    hand = cafe.start(**SHOP).keys("TAB", "H").frames(5).keys("TAB", "SPACE").view.hand
    assert cafe.drawn(crates.glow) == [(hand.held.shape,)]
    assert cafe.drawn(crates.beads) == [(hand.level.crate(hand.suggested).shape,)] != [(hand.held.shape,)]
