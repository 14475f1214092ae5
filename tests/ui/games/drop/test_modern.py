"""The modern screens, driven with no window."""

import pytest

from game.api import ActivePiece, Command, Well
from game.engine.commands import tap
from game.rules.drop.handling import Handling
from game.rules.fumen import Page, Placed, decode, encode
from game.session.inputs import Input
from game.ui.games.drop.modern.custom import CustomScreen
from game.ui.games.drop.modern.figures import Details, pace
from game.ui.games.drop.modern.handling import HandlingScreen

# Five O pieces side by side, ten times over, clear twenty lines.
O_COLUMNS = ["left"] * 4, ["left"] * 2, [], ["right"] * 2, ["right"] * 4
BOOK = [
    Page(("XXX...XXXX", "XXXXXXXXX."), "clear it", Placed("T", 4, 1)),
    Page(("X.........",), "#Q=[L](I)OZ;second"),
]


def play(driver, mode, **scenario):
    driver.app.play({"game": "drop", "mode": mode, **scenario})
    return driver.session


def result(driver):
    return driver.result


def sprint(driver, ticks_per_piece, pieces=50):
    session = play(driver, "sprint", queue="O" * 60, countdown=0, rules={"goal_lines": 20})
    for number in range(pieces):
        session.send(*(command for action in [*O_COLUMNS[number % 5], "hard"] for command in tap(action)))
        for _ in range(ticks_per_piece):
            driver.app.update(1 / 60)
    return session


def centre(driver, cell):
    x, y, size, _ = driver.view.well.area(cell)
    return x + size / 2, y + size / 2


@pytest.mark.parametrize("mode", ["marathon", "sprint", "ultra", "dig", "practice", "custom"])
@pytest.mark.parametrize("size", [{}, {"width": 4, "height": 4}, {"width": 40, "height": 60, "previews": 7}])
def test_every_mode_draws_at_any_size_through_to_its_end(driver, mode, size):
    session = play(driver, mode, rules=size, countdown=0)
    assert all(driver.shows(words) for words in ("HOLD", "NEXT", "PIECES / SECOND", "FINESSE FAULTS"))
    while not session.over:
        session.send(*tap("hard"))
        session.step()
    assert driver.shows("NO ROOM" if mode == "practice" else "GAME OVER")


def test_the_usual_keys_turn_and_hold(driver):
    world = play(driver, "marathon", queue="IT").timeline.world
    driver.keys("LSHIFT", "Z", "A")
    assert (result(driver)["hold"], world.one(ActivePiece).pose.rotation) == ("I", 1)


def test_a_spin_is_called_out_for_a_while(driver):
    play(
        driver, "marathon", queue="T", board=["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], script="cw floor cw"
    )
    assert driver.keys("P", "SPACE").shows("T-SPIN DOUBLE")
    assert not driver.frames(140).shows("T-SPIN")


def test_a_fault_shows_the_shortest_way(driver):
    play(driver, "marathon", queue="T")
    assert driver.keys("LEFT", "LEFT", "LEFT", "SPACE").shows("FINESSE: DAS LEFT")


def test_timed_modes_count_down_and_restart_is_quick_and_keeps_das_charging(driver):
    assert play(driver, "sprint").timeline.world.elapsed == -180
    driver.app.input(Input("LEFT"))
    world = driver.keys("R").world
    assert (world.elapsed, world.held) == (-59, {"left"})


def test_splits_and_the_result_compare_with_the_best_run(driver):
    sprint(driver, 6)
    assert driver.shows("NEW BEST")
    assert driver.shows("PIECES PER SECOND")
    sprint(driver, 3, pieces=26)
    assert driver.shows("10 LINES 0:01.21 -1.20")
    sprint(driver, 12)
    assert driver.shows("BEST 0:04.91 +4.90")
    assert driver.shows("BEST RUN")
    assert not driver.keys("TAB").shows("BEST RUN")


def test_a_finished_game_copies_as_a_page_for_each_piece(driver):
    sprint(driver, 1)
    driver.keys("C", ctrl=True).frames(30)
    assert len(decode(driver.app.host.paste())) == 51


def test_pace_follows_a_change_of_speed():
    curve = pace([*range(30, 1801, 30), *range(1815, 3601, 15)], 3600)
    assert (curve[0], curve[20], curve[40], curve[-1]) == (2, 2, 4, 4)


def test_stored_details_that_cannot_be_read_count_as_none():
    assert Details.stored({"splits": "fast"}) == Details()


def test_a_drag_paints_without_gaps_erases_from_a_painted_cell_and_undoes_whole(driver):
    play(driver, "practice")
    driver.pointer("press", *centre(driver, (0, 19))).pointer("move", *centre(driver, (7, 19)))
    driver.pointer("release", -50, -50)
    assert result(driver)["board"] == ["XXXXXXXX.."]
    driver.click(*centre(driver, (3, 19)))
    assert (result(driver)["board"], driver.world.one(ActivePiece).pose.rotation) == (
        ["XXX.XXXX.."],
        0,
    )
    assert result(driver.keys("BACKSPACE"))["board"] == ["XXXXXXXX.."]
    assert result(driver.keys("Z", ctrl=True))["board"] == []


def test_a_swatch_chooses_the_paint(driver):
    column = driver.play(game="drop", mode="practice").view.far_right
    driver.frames().click(column.x + 30, column.y + 100).click(*centre(driver, (0, 19)))
    assert result(driver)["board"] == ["T........."]


def test_the_queue_is_typed(driver):
    session = play(driver, "practice")
    driver.keys("Q").app.text("zz?iotl")
    driver.keys("BACKSPACE", "UP", "RIGHT", "ENTER").frames()
    assert session.timeline.world.one(ActivePiece).kind == "Z"
    assert (result(driver)["next"][:4], result(driver)["hold"]) == ("ZIOT", "I")


def test_a_fumen_is_pasted_paged_played_and_copied(driver):
    play(driver, "practice")
    driver.app.host.copy(f"https://example.org/?{encode(BOOK)}")
    assert driver.keys("P").keys("V", ctrl=True).shows("1/2 ◀ ▶ clear it")
    assert result(driver.keys("SPACE"))["lines"] == 1
    assert result(driver.keys("R"))["board"] == list(BOOK[0].board)
    assert driver.keys("PAGEDOWN", "PAGEDOWN").shows("2/2 ◀ ▶ second")
    (copied,) = decode(driver.keys("C", ctrl=True).app.host.paste())
    assert (copied.board, copied.comment[:11]) == (BOOK[1].board, "#Q=[L](I)OZ")


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("hello", {}, "no fumen on the clipboard"),
        ("v100@vhAAgH", {}, "pasted is a version 100"),
        ("v115@vhAAg", {}, "cannot be used: page 1"),
        (encode(BOOK), {"width": 8}, "cannot be used"),
    ],
)
def test_a_paste_that_cannot_be_used_says_why_and_loses_nothing(driver, text, rules, words):
    session = play(driver, "practice", rules=rules)
    driver.app.host.copy(text)
    assert driver.keys("SPACE").keys("V", ctrl=True).shows(words)
    assert driver.session is session
    assert not session.timeline.world.one(Well).board.is_empty()


def test_a_page_too_full_to_play_can_still_be_turned(driver):
    play(driver, "practice")
    driver.app.host.copy(encode([Page(("XXXXXXXXX.",) * 23), *BOOK]))
    assert driver.keys("V", ctrl=True).shows("NO ROOM")
    assert not driver.keys("PAGEDOWN").session.over


def test_handling_is_typed_stepped_tried_saved_and_played_with(driver, home):
    driver.app.push(screen := HandlingScreen(driver.app))
    driver.frames().app.text("80")
    driver.keys("ENTER", "RIGHT", "DOWN").app.text("0")
    assert screen.handling == Handling(das=81, arr=0, guard=116.7)
    driver.keys("TAB").app.input(Input("LEFT"))
    driver.frames(7)
    assert min(col for col, _ in screen.tryout.world.one(ActivePiece).cells) == 0
    driver.app.interrupt()
    assert "das = 81" in (home / "settings.toml").read_text()
    assert play(driver, "sprint").timeline.blueprint.scenario.handling == Handling(das=81, arr=0, guard=116.7)
    assert play(driver, "sprint", script="left").timeline.blueprint.scenario.handling == Handling()


def test_handling_can_be_given_in_frames_and_stays_within_its_limits(driver):
    driver.app.push(screen := HandlingScreen(driver.app))
    driver.keys("UP", "UP", "RIGHT", "DOWN", "DOWN").app.text("7.5")
    assert screen.handling.das == 125
    assert driver.keys("LEFT").shows("7.4 f")
    driver.app.text("99999")
    assert screen.handling.das == 1000


def test_presets_go_round_to_the_players_own_settings(driver):
    driver.app.settings.set("handling.das", 61)
    driver.app.push(screen := HandlingScreen(driver.app))
    assert driver.keys("UP", "RIGHT").top.handling == Handling(guard=116.7)
    driver.keys("LEFT")
    assert screen.handling == Handling(das=61, guard=116.7)


def test_custom_combines_a_mode_with_rules_and_remembers_them(driver):
    driver.app.start({"game": "drop", "mode": "custom"})
    assert isinstance(driver.top, CustomScreen)
    driver.keys("DOWN", "DOWN", "RIGHT", "RIGHT", "DOWN", "RIGHT", "DOWN", "RIGHT", "TAB", "LEFT", "ENTER")
    rules = {"rotation": "srs+", "randomizer": "double bag", "width": 9}
    scenario = driver.timeline.blueprint.scenario
    assert (scenario.mode, scenario.rules) == ("sprint", rules)
    driver.app.start({"game": "drop", "mode": "custom"})
    assert driver.top.rules == rules
    assert driver.keys("RIGHT", "RIGHT", "ENTER").top.rules == {}


def test_the_touch_strip_can_hold_and_turn_every_way(driver):
    driver.app.settings.set("touch_buttons", True)
    session = play(driver, "marathon", queue="IT")
    driver.frames()
    for name in ("hold", "ccw", "flip"):
        box = driver.view.touch.buttons[name]
        driver.click(box.cx, box.cy)
    assert (result(driver)["hold"], session.timeline.world.one(ActivePiece).pose.rotation) == ("I", 1)


def test_losing_focus_stops_a_repeat(driver):
    session = play(driver, "marathon")
    session.send(Command("left"))
    driver.frames(3).app.interrupt()
    driver.keys("P").frames(30)
    assert min(col for col, _ in result(driver)["piece"]) >= 2


def test_the_coach_key_brings_a_coach_that_lasts_through_a_restart(driver):
    play(driver, "practice")
    assert not driver.shows("COACH:")
    assert driver.keys("G", "R").top.scene.watchers[-1].coach


def test_the_replay_viewer_exports_the_whole_game(driver):
    driver.watch(sprint(driver, 2).timeline)
    driver.keys("F").frames(30)
    assert len(decode(driver.app.host.paste())) == 51
