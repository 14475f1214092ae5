import pytest

from game.api import KnockedOut, Referee, RoundEnded, Rounds, RoundSetUp, Target, Targeting, ToppedOut
from game.systems.rounds import COUNT_TICKS, VERDICT_TICKS
from game.testing import rig

REST = VERDICT_TICKS + COUNT_TICKS


def referee(first_to=2, seats=2, travel=1):
    rules = {"first_to": first_to}
    return rig("game_over", "targeting", mode="versus", rules=rules, seats=[{}] * seats, travel=travel)


def fell(game, *seats):
    for seat in seats:
        game.at_seat(seat).emit(ToppedOut())
    return game.step()


def verdicts(game):
    return [[ended.verdict for _, ended in world.history(RoundEnded)] for world in game.timeline.match.worlds]


@pytest.mark.parametrize("travel", [1, 24, 60])
def test_every_seat_hears_the_verdict_in_the_same_tick(travel):
    game = fell(referee(travel=travel), 0).step(travel - 1)
    assert verdicts(game) == [[], []]
    assert (verdicts(game.step()), game.over) == ([["lost"], ["won"]], False)


@pytest.mark.parametrize("travel", [1, 24])
def test_falling_together_is_a_draw_that_scores_for_nobody(travel):
    game = fell(referee(first_to=1, travel=travel), 0, 1).step(travel)
    assert (verdicts(game), game.over) == ([["drawn"], ["drawn"]], False)


@pytest.mark.parametrize(("travel", "gap"), [(1, 0), (24, 0), (60, 58)])
def test_a_round_goes_by_when_each_fell_and_not_by_when_the_news_came(travel, gap):
    game = fell(fell(referee(travel=travel), 1).step(gap), 0).step(2 * REST)
    assert verdicts(game) == [["won"], ["lost"]]
    assert game.one(Rounds).standing == game.at_seat(1).one(Rounds).standing == [0, 1]


def test_the_match_goes_to_the_first_with_enough_rounds():
    game = fell(referee(), 1).step(1 + REST)
    assert (game.events(RoundSetUp), game.one(Rounds).rest, game.over) == ([RoundSetUp(2)], 0, False)
    assert fell(game, 1).step().won and game.timeline.match.over


@pytest.mark.parametrize("word", ["forfeit:bot", "!quit"])
def test_giving_up_loses_the_whole_match(word):
    game = referee(first_to=5, travel=10).play(f"{word} wait:10")
    assert (game.over, game.won, game.at_seat(1).won, game.at_seat(1).wins) == (True, False, True, 1)


def test_with_more_seats_those_who_are_out_wait_and_each_gets_a_place():
    game = fell(fell(referee(first_to=1, seats=4, travel=5), 2), 0).step(30)
    assert (game.one(Rounds).fallen, game.one(Rounds).standing, game.over) == (True, [1, 3], False)
    fell(game, 3).step(5)
    assert [world.one(Rounds).place for world in game.timeline.match.worlds] == [3, 1, 4, 2]
    assert verdicts(game) == [["lost"], ["won"], ["lost"], ["lost"]] and game.timeline.match.over


@pytest.mark.parametrize("word", ["2/forfeit:bot", "2/!quit"])
def test_the_others_play_on_without_one_who_gives_up(word):
    game = referee(seats=3, travel=5).play(f"{word} wait:5")
    assert (game.at_seat(1).over, game.over, game.one(Target).seat) == (True, False, 2)
    assert fell(game, 2).step(5 + REST).one(Rounds).standing == [0, 2]
    assert fell(game, 2).step(5).won


def test_the_target_is_chosen_among_those_who_stand():
    game = referee(seats=4)
    assert [game.press("target").one(Target).seat for _ in range(3)] == [2, 3, 1]
    assert [game.press("target", seat).one(Target).seat for seat in (3, 0, 99, -1)] == [3, 3, 3, 3]
    assert fell(game, 3).step().one(Target).seat == 1
    assert game.press("target", 3).one(Target).seat == 1


def test_any_game_can_have_both_with_no_setup():
    def register(api):
        duel = api.add_game("duel")
        duel.mode("play", seats=3)
        duel.add("referee", Referee)
        duel.add("targeting", Targeting)

    game = rig(game="duel", mods=register).emit(KnockedOut()).step(2)
    assert game.at_seat(2).one(Target).seat == 1
    assert game.at_seat(1).emit(KnockedOut()).step(2).at_seat(2).won
