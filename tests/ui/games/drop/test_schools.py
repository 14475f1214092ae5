"""Master, Retro, Zen and presets, on screen."""

import json
from pathlib import Path

import pytest

from game.ui.games.drop.modern import presets, zen
from game.ui.games.drop.modern.custom import CustomScreen
from game.ui.games.drop.schools.master import MasterCard
from game.ui.games.drop.schools.retro import RetroCard

GAP = "XXXX..XXXX"


def play(driver, mode, level=None, **keys):
    rules = {} if level is None else {"start_level": level}
    return driver.play(game="drop", mode=mode, rules=rules, countdown=0, **keys)


def custom(driver):
    driver.app.back_to()
    driver.app.start({"game": "drop", "mode": "custom"})
    return driver.frames()


def test_master_shows_its_gates_and_sections_and_stores_their_times(driver):
    play(driver, "master", 998, board=[GAP], queue="O", score=30_000)
    assert driver.shows("NEXT 40,000") and driver.shows("LEVEL 999 126,000 POINTS 13:29 LEFT")
    driver.keys("DOWN").frames(5, 0.25)
    assert isinstance(driver.card, MasterCard) and driver.shows("SECTION TIMES")
    assert driver.session.outcome.run.details["sections"] == [[9, 2]]
    assert driver.keys("R").view._best_times == {9: 2}


def test_retro_shows_its_counts_and_its_own_card(driver):
    play(driver, "retro", 19, queue="OOO", board=["....X....."] * 18)
    assert driver.shows("QUADS 0%") and driver.shows("DROUGHT 1") and driver.shows("140 LINES LEFT")
    while not driver.world.over:
        driver.session.step()
    driver.frames(6, 0.25)
    assert isinstance(driver.card, RetroCard) and driver.shows("TOP DROUGHT 2")


def test_the_stack_falls_only_once_a_clear_is_over(driver):
    def is_drawn(row):
        x, y, _, _ = driver.view.well.area((0, row))
        return max(driver.picture().getpixel((x + 14, y + 14))[:3]) > 100

    play(driver, "master", 500, board=["L.........", GAP], queue="O").app.settings.set("reduced_motion", True)
    assert driver.keys("DOWN") and is_drawn(18) and not is_drawn(19)
    for _ in range(45):
        driver.session.step()
    assert is_drawn(19) and not is_drawn(18)


def test_practice_starts_from_a_section_or_a_typed_level_and_remembers_it(driver):
    request = {"game": "drop", "mode": "master_practice"}
    driver.app.start(request)
    assert driver.frames().keys("DOWN", "ENTER").world.rules.start_level == 500
    driver.app.start(request)
    assert driver.top.focus == 500
    for digit in "437":
        driver.app.text(digit)
    assert driver.frames().keys("ENTER").result["level"] == 437 and driver.world.mode.record is None


@pytest.mark.parametrize(("mode", "level"), [("master_practice", 0), ("retro_practice", 0)])
def test_practice_has_a_coach_and_undo(driver, mode, level):
    play(driver, mode, level, queue="OI", board=["..XXXXXXXX"] * 2).keys("G").frames(20)
    assert driver.shows("PERFECT CLEAR: ← TO WALL ↓ TO FLOOR")
    while not driver.result["pieces"]:
        driver.keys("DOWN")
    assert driver.keys("BACKSPACE").result["pieces"] == 0


@pytest.mark.parametrize("mode", ["master_practice", "retro_practice"])
def test_the_coach_never_asks_for_the_floor_before_a_tuck(driver, mode):
    play(driver, mode, 0, queue="OI", board=["XX........", "....XXXXXX", "....XXXXXX"]).keys("G").frames(20)
    assert driver.shows("↓ PART WAY") and not driver.shows("TO FLOOR WAIT")


def test_the_touch_strip_has_no_hard_drop_and_keeps_to_the_foot_of_a_tall_window(driver):
    driver.app.settings.set("touch_buttons", True)
    assert set(play(driver, "retro").view.touch.buttons) == {"left", "right", "soft", "cw", "ccw"}
    driver.app.size = (600, 1000)
    for mode in ("classic", "marathon", "master"):
        view = play(driver, mode).frames().view
        fit = view.fit((600, 1000))
        _, y, _, height = fit.pixels(view.touch.buttons["left"])
        assert 985 < y + height <= 1000 and fit.pixels(view.board)[3] >= 520
        assert all(0 <= fit.pixels(box)[0] <= 600 - height for box in view.touch.buttons.values())


def test_zen_carries_on_and_restart_only_wipes_the_well(driver):
    request = {"game": "drop", "mode": "zen"}
    driver.app.start(request)
    score = driver.frames().keys("SPACE", "SPACE", "R").frames().result["score"]
    assert score and driver.result["board"] == []
    driver.app.back_to()
    driver.app.start(request)
    assert driver.result["score"] == score
    driver.frames().keys("ESCAPE").choose("restart").choose("over")
    assert driver.result["score"] == 0


def test_a_long_zen_game_starts_anew_from_where_it_stands(driver, monkeypatch):
    monkeypatch.setattr(zen, "LONGEST_STRETCH", 5)
    play(driver, "zen", queue="TIOSZ").keys("C", "P", "P").frames(6).keys("SPACE")
    before = driver.result
    after = driver.frames(2).result
    assert after["ticks"] < before["ticks"]
    assert all(after[key] == before[key] for key in ("board", "score", "hold", "next", "piece"))
    driver.app.back_to()
    driver.app.start({"game": "drop", "mode": "zen"})
    assert driver.result["board"] == before["board"] and len(driver.app.saves.unfinished.games()) == 1


def test_a_mix_is_saved_under_a_name_has_its_own_records_and_can_be_deleted(driver):
    custom(driver).keys("UP", "LEFT").choose("save").app.text("Fünf  Steine")
    driver.keys("ENTER", "ENTER").keys(*["SPACE"] * 16)
    assert (driver.world.scenario.name, driver.world.scenario.rules) == ("Fünf Steine", {"scoring": "retro"})
    assert driver.world.over and custom(driver).top.best
    assert driver.choose("reset").top.best is None and driver.top.preset == ""
    driver.top.focus = "preset"
    assert driver.keys("RIGHT").top.rules == {"scoring": "retro"}
    assert not driver.choose("save").choose("delete").top.preset and not custom(driver).top.presets.mixes


def test_stored_presets_open_and_one_whose_mod_has_gone_says_so(driver):
    stored = json.loads(
        (Path(__file__).parents[3] / "samples" / "presets-1.json").read_text(encoding="utf-8")
    )
    stored["mixes"]["Gone"] = {"mode": "custom", "rules": {"rotation": "mine"}}
    driver.app.save_progress(presets.SAVED, stored)
    screen = custom(driver).keys("DOWN", "RIGHT").top
    assert isinstance(screen, CustomScreen) and (screen.mode, screen.rules["width"]) == ("sprint", 9)
    assert "Gone needs a mod" in driver.keys("RIGHT").toasts[-1]
    assert driver.keys("RIGHT").top.preset == "Old hands"


def test_a_time_limit_in_custom_hides_the_game_in_a_pause(driver):
    assert driver.play(game="drop", mode="custom", rules={"goal_seconds": 60}).view.is_timed
    assert not driver.play(game="drop", mode="custom").view.is_timed
