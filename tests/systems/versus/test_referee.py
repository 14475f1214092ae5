from game.api import ToppedOut
from game.components.versus import RivalFell, RoundEnded, Rounds, RoundSetUp
from game.systems.versus.referee import COUNT_TICKS, VERDICT_TICKS
from game.testing import rig


def referee(first_to=2):
    return rig("game_over", mode="versus", rules={"first_to": first_to})


def test_a_seat_that_falls_tells_the_other_and_loses_a_tick_later():
    game = referee().emit(ToppedOut()).step()
    assert game.events(RoundEnded) == []
    assert game.step().events(RoundEnded) == [RoundEnded("lost")]
    assert game.at_seat(1).events(RivalFell) == [RivalFell()]
    assert not game.over


def test_falling_together_is_a_draw_that_scores_for_nobody():
    game = referee(first_to=1).emit(ToppedOut()).step().emit(RivalFell()).step()
    assert (game.events(RoundEnded), game.over) == ([RoundEnded("drawn")], False)


def test_falling_a_tick_after_the_rival_still_wins():
    game = referee().emit(RivalFell(), ToppedOut()).step(2)
    assert (game.events(RoundEnded), game.at_seat(1).events(RivalFell)) == ([RoundEnded("won")], [])


def test_the_match_goes_to_the_first_with_enough_rounds():
    game = referee().emit(RivalFell()).step(1 + VERDICT_TICKS + COUNT_TICKS)
    assert (game.events(RoundSetUp), game.one(Rounds).rest, game.over) == ([RoundSetUp(2)], 0, False)
    assert game.emit(RivalFell()).step().won


def test_a_forfeit_gives_up_the_whole_match():
    game = referee(first_to=5).press("forfeit", "bot").step()
    assert (game.over, game.won, game.at_seat(1).events(RivalFell)) == (
        True,
        False,
        [RivalFell(forfeit=True)],
    )
