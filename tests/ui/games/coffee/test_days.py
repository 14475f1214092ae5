"""The calendar, the streak, and progress from before there were 72 levels."""

from datetime import date

import pytest

from game.rules.coffee.campaign import campaign_puzzle
from game.solvers.coffee.start import FIRST_DAILY
from game.ui.games.coffee.days import Calendar
from game.ui.games.coffee.home import CafeHome
from game.ui.games.coffee.progress import DAY, Best, Progress

TODAY = date.today()


def served(*days_ago):
    return Progress(best={str(TODAY - ago * DAY): Best(3, 12) for ago in days_ago})


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [((), 0, 0), ((0,), 1, 1), ((1, 2), 2, 2), ((0, 1, 3, 4, 5), 2, 3), ((2, 3), 0, 2)],
)
def test_a_streak_runs_to_today_or_yesterday(days_ago, streak, longest):
    progress = served(*days_ago)
    progress.best["12"] = Best(3, 11)
    assert (progress.streak(TODAY), progress.longest_streak) == (streak, longest)


def test_a_day_caught_up_has_stars_but_mends_no_streak_and_one_played_again_stays_on_time():
    progress = served(0, 2)
    for ago in (1, 2):
        progress.record(TODAY - ago * DAY, Best(2, 9), played_on=TODAY)
    assert (progress.stars(TODAY - DAY), progress.streak(TODAY)) == (2, 1)
    assert progress.is_on_time(TODAY - 2 * DAY)


@pytest.fixture
def quick_brew(monkeypatch):
    class Brewed:
        step, run = (lambda self: True), (lambda self: campaign_puzzle(1))

    monkeypatch.setattr("game.ui.games.coffee.brewing.daily", lambda day: Brewed())


@pytest.mark.usefixtures("quick_brew")
@pytest.mark.parametrize(("ago", "streak"), [(0, 3), (40, 2)])
def test_a_day_is_played_from_the_calendar_and_leads_back_to_it(cafe, ago, streak):
    day = TODAY - ago * DAY
    served(1, 2).save(cafe.app)
    cafe.app.push(CafeHome(cafe.app))
    cafe.frames()
    assert cafe.press("calendar").shows("STREAK 2 days")
    assert TODAY + DAY not in cafe.spots and "onward" not in cafe.spots
    while day not in cafe.spots:
        cafe.press("earlier")
    cafe.press(day).frames(2)
    for move in campaign_puzzle(1).solution:
        cafe.move(move)
    cafe.see_the_card()
    assert cafe.shows("3 days in a row") == (ago == 0)
    assert cafe.press("levels").shows(f"STREAK {streak} days")
    assert (cafe.top.focus, cafe.progress.stars(day)) == (day, 3)


def test_the_months_turn_by_key_and_controller_and_stop_at_the_first(cafe):
    cafe.app.push(Calendar(cafe.app, FIRST_DAILY + 40 * DAY))
    assert cafe.frames().keys("PAGEUP", "PAGEUP").shows("JANUARY 2024")
    assert "earlier" not in cafe.spots
    assert cafe.buttons("rightshoulder", "dpright").top.focus == date(2024, 2, 2)


def test_whoever_had_finished_48_finds_49_open(cafe):
    for best, highest in (({"47": Best(3, 47)}, 48), ({"48": Best(1, 99)}, 49)):
        Progress(highest=48, best=best).save(cafe.app)
        assert cafe.progress.highest == highest
