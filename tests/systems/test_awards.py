from game.api import Award, Banner
from game.testing import rig


def bare_game(*systems):
    return rig(*systems, game="bare", mods=lambda api: api.add_game("bare").mode("play"))


def test_an_award_makes_a_score_in_a_game_that_had_none():
    assert bare_game("awards").emit(Award(5), Award(2.0)).step(2).score == 7


def test_banners_come_down_in_a_mods_own_game():
    game = bare_game()
    game.create(Banner("HI", ticks=2))
    assert game.step(2).all(Banner) == []
