import json
from datetime import date
from pathlib import Path

import msgspec
import pytest

from game.engine.errors import BadInput
from game.rules.coffee.campaign import LEVELS_FILE, campaign_puzzle
from game.rules.coffee.level import Move
from game.solvers.coffee.recipes import daily
from game.ui.games.coffee.brewing import Brewing
from game.ui.games.coffee.days import play_day
from game.ui.games.coffee.home import CafeHome, LevelGrid
from game.ui.games.coffee.progress import Best, Progress, bars
from tests.rules.coffee.drawn import keys

SAMPLES = Path(__file__).parents[3] / "samples"
MONDAY = date(2026, 12, 21)


@pytest.fixture
def home_screen(cafe):
    cafe.app.push(CafeHome(cafe.app))
    cafe.frames()


@pytest.mark.usefixtures("home_screen")
def test_play_teaches_serves_and_goes_on_to_the_next_level(cafe):
    cafe.press("play")
    assert cafe.shows("SLIDE TO THE ARROW")
    heard = cafe.listen()
    cafe.win()
    assert cafe.shows("ORDER SERVED MOVES 2 BEST 2")
    assert "win" in heard
    cafe.frames(30).keys("ENTER")
    assert cafe.shows("LEVEL 2")
    assert (cafe.progress.highest, cafe.progress.best, cafe.progress.taught) == (2, {"1": Best(3, 2)}, True)


def test_the_tutorial_can_be_skipped_for_good(cafe):
    cafe.start(level=1).press("skip")
    assert not cafe.shows("SLIDE TO THE ARROW")
    assert not cafe.start(level=1).shows("SLIDE TO THE ARROW")


def test_escape_pauses_during_the_tutorial_and_x_skips_it(cafe):
    assert cafe.start(level=1).keys("ESCAPE").shows("PAUSED")
    assert cafe.keys("ESCAPE").shows("SLIDE TO THE ARROW")
    assert not cafe.keys("X").shows("SLIDE TO THE ARROW")


def test_a_worse_finish_keeps_the_best(cafe):
    cafe.start(level=1).win()
    cafe.press("restart")
    for row in (4, 7):
        cafe.drag((0, 11 - row), (0, row))
    cafe.win()
    assert cafe.shows("MOVES 4 BEST 2")
    assert (cafe.card.finish, cafe.progress.best["1"]) == (Best(2, 4), Best(3, 2))


@pytest.mark.usefixtures("home_screen")
def test_the_grid_opens_only_unlocked_levels(cafe):
    cafe.press("levels")
    cafe.press(2)
    assert isinstance(cafe.top, LevelGrid)
    cafe.press(1)
    cafe.win()
    cafe.press("levels")
    assert [type(screen) for screen in cafe.app.pages[1:]] == [CafeHome, LevelGrid]
    cafe.press(2)
    assert cafe.world.scenario.level == 2


def test_the_whole_campaign_can_be_played_by_pointer(cafe):
    cafe.start()
    for _ in range(72):
        cafe.win()
        cafe.press("onward")
    assert isinstance(cafe.top, CafeHome)
    assert cafe.shows("216 / 216")
    assert bars(cafe.app) == [("Levels", 72, 72), ("Stars", 216, 216)]


def test_home_from_the_pause_keeps_the_level_for_play_to_carry_on(cafe):
    cafe.start().move(campaign_puzzle(1).solution[0])
    cafe.press("pause")
    assert [item.label for item in cafe.top.items] == ["CONTINUE", "HOME", "OPEN IN WORKSHOP", "SETTINGS"]
    cafe.press("home")
    cafe.press("play")
    assert (cafe.result["moves"], cafe.is_playing) == (1, True)


def test_a_level_a_day_and_a_persons_own_each_wait_where_they_were_left(cafe):
    def move_and_leave(move):
        cafe.move(move)
        cafe.press("pause").press("home")

    cafe.start()
    move_and_leave(campaign_puzzle(1).solution[0])
    play_day(cafe.app, MONDAY)
    cafe.until(lambda: cafe.is_playing)
    move_and_leave(daily(MONDAY).run().solution[0])
    cafe.start(**keys(["A.."], red="A E 0 1"))
    move_and_leave(Move("A", 1, 0))
    assert (cafe.press("play").world.scenario.level, cafe.result["moves"]) == (1, 1)
    cafe.press("pause").press("home")
    play_day(cafe.app, MONDAY)
    cafe.until(lambda: cafe.is_playing)
    assert (cafe.world.scenario.date, cafe.result["moves"]) == (MONDAY, 1)


@pytest.mark.usefixtures("home_screen")
def test_the_sound_switch_is_saved_and_restores_the_volumes(cafe):
    settings = cafe.app.settings
    settings.set("music_volume", 20)
    cafe.press("sound")
    assert (type(settings).load().music_volume, type(settings).load().effects_volume) == (0, 0)
    cafe.press("sound")
    assert (settings.music_volume, settings.effects_volume) == (20, 80)


def test_the_daily_level_is_brewed_without_freezing_and_its_stars_are_kept(cafe):
    day = date(2026, 12, 21)
    cafe.app.start({"game": "coffee", "mode": "daily", "date": day.isoformat()})
    assert isinstance(cafe.top, Brewing)
    cafe.until(lambda: not isinstance(cafe.top, Brewing))
    assert cafe.shows("21 DECEMBER")
    for move in daily(day).run().solution:
        cafe.move(move)
    assert (cafe.progress.stars(day), cafe.progress.highest) == (3, 1)


def test_the_daily_level_is_todays_unless_a_date_is_given(cafe):
    cafe.app.start({"game": "coffee", "mode": "daily"})
    assert cafe.top.day == date.today()


def test_a_persons_own_level_gets_a_par_and_stays_out_of_the_progress(cafe):
    cafe.start(**keys(["AB.", "#.."], red="A E 0 1"))
    assert cafe.result["par"] == 2
    cafe.drag((1, 0), (1, 1))
    cafe.drag((0, 0), (2, 0))
    cafe.see_the_card()
    assert (cafe.card.finish, cafe.progress) == (Best(3, 2), Progress())


def test_a_generated_level_opens_at_its_start_although_its_script_wins(cafe):
    cafe.start(**json.loads(LEVELS_FILE.read_text())[4])
    assert (cafe.result["moves"], cafe.shows("LEVEL 5")) == (0, True)


def test_a_level_with_no_solution_is_refused_before_the_window_opens(cafe, blockdrop, tmp_path):
    jammed = keys([".AB."], red="A E 0 1", blue="B W 0 1")
    with pytest.raises(BadInput, match="no solution"):
        cafe.start(**jammed)
    (tmp_path / "jam.json").write_text(json.dumps(jammed))
    outcome = blockdrop("play", "coffee", "--scenario", tmp_path / "jam.json")
    assert outcome.status == 2
    assert "jam.json: board: this level has no solution" in outcome.err


def test_version_1_of_the_progress_still_opens():
    progress = msgspec.json.decode((SAMPLES / "coffee-progress-1.json").read_bytes(), type=Progress)
    assert (progress.highest, progress.total_stars, progress.stars("2026-12-21")) == (3, 5, 1)


def test_a_version_1_replay_still_verifies(blockdrop):
    assert blockdrop("replay", "verify", SAMPLES / "coffee-replay-1.json").results[0]["won"]


def test_the_game_asked_for_by_name_carries_on_with_a_level_left_part_way(cafe):
    cafe.start(level=1).win()
    cafe.start(level=2).move(campaign_puzzle(2).solution[0])
    cafe.frames(5)
    left = cafe.result
    cafe.app.back_to()
    cafe.app.start({"game": "coffee", "mode": "daily"})
    assert isinstance(cafe.top, Brewing)
    cafe.app.back_to()
    cafe.app.start({"game": "coffee"})
    assert (cafe.result, cafe.is_playing) == (left, True)


def test_settings_open_from_the_pause_and_lead_back_to_it(cafe):
    assert cafe.start(level=2).press("pause").press("settings").shows("Reduce motion")
    assert cafe.keys("ESCAPE").shows("PAUSED")
    assert cafe.keys("ENTER").session.running


def test_a_controller_plays_from_the_front_door_to_the_next_level(cafe, home_screen):
    cafe.buttons("a", "b")
    assert not cafe.shows("SLIDE TO THE ARROW")
    assert cafe.buttons("start").shows("D-pad and A X undo Y hint Back restart")
    cafe.buttons("start")
    cafe.win()
    assert cafe.buttons("a").shows("LEVEL 2")
    cafe.buttons("start", "dpdown", "a")
    assert isinstance(cafe.top, CafeHome)


def test_the_result_hides_the_counter_and_its_menu_has_the_replay(cafe):
    cafe.start(level=1).win()
    assert not cafe.shows("UNDO")
    assert [item.label for item in cafe.keys("ESCAPE").top.items] == [
        "WATCH REPLAY",
        "HOME",
        "OPEN IN WORKSHOP",
        "SETTINGS",
    ]
    assert not cafe.shows("Drag a crate")
    assert cafe.keys("ESCAPE").shows("ORDER SERVED")


def test_an_upright_window_gives_a_long_level_its_height_and_the_tools_its_foot(cafe):
    cafe.app.size = (600, 1000)
    well = cafe.start(level=70).view.well
    assert well.rows * well.cell * cafe.view.drawn_at.scale > 600
    assert cafe.pixel(0, cafe.spots["undo"].box.bottom)[1] > 980
    assert cafe.pixel(0, cafe.spots["pause"].box.y)[1] < 30
