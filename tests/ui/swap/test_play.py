import json
import shutil

import esper
import pytest

from game.api import Banner, Panel
from game.components.swap.state import Rise
from game.titles.swap import board_text
from game.ui.kit import fonts
from game.ui.kit.canvas import Canvas
from game.ui.kit.view import front_of
from game.ui.kit.geometry import Box
from game.session.inputs import Input
from game.ui.games.swap import progress
from game.ui.games.swap.play import Result
from game.ui.games.swap.puzzle_play import DEAD_END, PuzzleScreen
from game.ui.games.swap.puzzles import PuzzleSelect
from game.ui.games.swap.studio import studio_of
from game.ui.games.swap.title import Lobby
from game.ui.games.swap.view import RAISE_BUTTON


def board(screen):
    return board_text(screen.timeline.world)


@pytest.mark.parametrize(("down", "swap", "pad"), [("DOWN", "SPACE", None), ("dpdown", "a", 0)])
def test_keyboard_and_controller_swap(driver, play, down, swap, pad):
    screen = play(board=["..RG.."])
    driver.keys(*[down] * 6, swap, pad=pad).frames(8)
    assert board(screen) == ["..GR.."]


def test_dragging_carries_a_panel_and_a_flick_finishes_after_the_release(driver, play, centre):
    screen = play(board=["RGBYCP"])
    driver.pointer("press", *centre(0, 11)).pointer("move", *centre(2, 3)).frames(20)
    assert board(screen) == ["GBRYCP"]
    driver.pointer("move", *centre(1, 11)).frames(20)
    assert board(screen) == ["GRBYCP"]
    driver.pointer("release", 5000, -70).frames(40)
    assert board(screen) == ["GBYCPR"]


def test_a_drag_ends_when_the_panel_falls_or_matches(driver, play, centre):
    screen = play(board=["R.....", "GB...."])
    driver.pointer("press", *centre(0, 10)).pointer("move", *centre(5, 10)).frames(60)
    assert board(screen) == ["GBR..."]
    screen = play(board=["RXRRXG"])
    driver.pointer("press", *centre(0, 11)).pointer("move", *centre(5, 11)).frames(120)
    assert board(screen) == ["X...XG"]


def test_a_click_moves_the_cursor_and_is_no_move(driver, play, centre):
    screen = play(board=["RGBYCP"])
    driver.click(*centre(5, 11)).frames(10)
    result = screen.timeline.match.result()
    assert (result["cursor"], result["moves"]) == ([4, 11], 0)


def test_losing_focus_pauses_and_lets_go_of_everything(driver, play):
    screen = play(mode="endless", board=["XXXXXX"])
    driver.app.input(Input("LEFT", True))
    driver.pointer("press", RAISE_BUTTON.cx, RAISE_BUTTON.cy).frames(3).app.interrupt()
    assert driver.frames(3).shows("PAUSED")
    driver.keys("P").frames(60).keys("RIGHT")
    world = screen.timeline.world
    assert (world.held, world.one(Rise).rows, screen.timeline.match.result()["cursor"]) == (set(), 1, [2, 4])


@pytest.mark.parametrize("hertz", [40, 144])
def test_the_speed_does_not_follow_the_monitor(driver, play, hertz):
    screen = play(mode="endless")
    driver.frames(hertz, seconds=1 / hertz)
    assert screen.timeline.now == pytest.approx(60, abs=1)


def test_badges_and_warnings_appear(driver, play):
    play(mode="endless", board=["..GB..", "..RY..", "..RY..", "GGRYBB"])
    assert driver.frames(115).shows("×2")
    assert driver.shows("STOP")
    play(mode="endless", board=["XXXXXX"] * 10)
    assert driver.frames(2).shows("DANGER!")


def test_a_mods_panels_and_banners_are_drawn(driver, play):
    with play(mode="endless").timeline.world.active():
        esper.create_entity(Panel("FUEL", "9"), Banner("HELLO"))
    assert driver.shows("FUEL")
    assert driver.shows("HELLO")


def test_hints_solve_a_puzzle_and_cost_a_star(driver, play):
    screen = play(mode="puzzle", puzzle=16)
    while not screen.over:
        driver.keys("H")
        while screen.view.hint is None:
            driver.frames()
        box = screen.view.well.box_of(*screen.view.hint)
        driver.click(box.cx, box.cy).keys("SPACE")
        while not (screen.over or is_still(screen)):
            screen.step()
    assert screen.timeline.world.won
    assert progress.load(driver.app.saves).puzzle_stars(screen.board, 3) == progress.WITH_HINTS
    assert driver.frames(12, seconds=0.125).keys("ENTER").shows("PUZZLE 17")


def is_still(screen):
    return screen.timeline.blueprint.game.waits["settle"](screen.timeline.world)


def test_undo_takes_back_one_swap_at_a_time_even_from_a_loss(driver, play):
    screen = play(board=["RGRR.G", "XXXXXG"], moves=2, cursor=[3, 10])
    driver.keys("SPACE").frames(10)
    after_one = board(screen)
    assert driver.keys("H").frames(5).shows(DEAD_END)
    driver.keys("RIGHT", "SPACE").frames(100)
    assert isinstance(driver.top, Result)
    driver.keys("BACKSPACE").frames(5)
    assert (driver.top, board(screen), screen.over) == (screen, after_one, False)
    driver.keys("BACKSPACE", "BACKSPACE").frames(5)
    assert (board(screen), screen.timeline.match.result()["moves"]) == (["RGRR.G", "XXXXXG"], 0)


def test_puzzle_files_in_the_folder_are_listed_played_and_reported(driver, home):
    folder = home / "swap" / "puzzles"
    folder.mkdir(parents=True)
    puzzles = [{"Stack": "1101", "Moves": 1, "CursorStartLeft": {"Row": 1, "Column": 5}}, {"Stack": "2022"}]
    puzzles.append({"Puzzle Type": "clear", "Stack": "[=]"})
    (folder / "mine.TXT").write_text(json.dumps({"Puzzle Sets": [{"Set Name": "Mine", "Puzzles": puzzles}]}))
    (folder / "torn.json").write_text('{"Puzzle Sets": [')
    driver.app.push(PuzzleSelect(driver.app))
    driver.frames().keys("UP", "RIGHT")
    assert driver.shows("MINE")
    driver.top.spots["SKIPPED…"].activate()
    assert driver.shows("mine.TXT: skipped 1 'clear' puzzle")
    assert driver.shows("torn.json: line 1")
    driver.keys("ENTER", "ENTER", "SPACE").frames(170)
    assert driver.shows("SOLVED!")
    assert isinstance(driver.keys("ENTER").top, PuzzleScreen)
    assert board(driver.top) == ["..G.GG"]


def test_the_lobby_sets_the_pace_and_keeps_records(driver):
    lobby = Lobby(driver.app, driver.app.registry.game("swap").modes["endless"])
    driver.app.push(lobby)
    driver.frames().keys("UP", "LEFT", "UP", "RIGHT", "DOWN", "DOWN", "ENTER")
    screen = driver.top
    assert screen.timeline.blueprint.scenario.rules == {"difficulty": "hard", "speed": 50}
    driver.app.input(Input("Z", True))
    while not screen.over:
        screen.step()
    assert driver.frames(12, seconds=0.125).shows("NEW BEST")
    run = screen.outcome.run
    assert driver.keys("ESCAPE").top is lobby
    assert driver.shows(f"1 {run.value}")


def test_a_packs_font_is_used_and_may_be_replaced_while_running(driver, play, home):
    (home / "swap").mkdir(parents=True)
    shutil.copy(fonts.ROUNDED.path, home / "swap" / "pixel.ttf")
    (home / "swap" / "artwork.json").write_text('{"font": "pixel.ttf"}')
    play(mode="endless")
    used = {
        quad[0][1][0]
        for layer in driver.app.compose().layers
        for quad in layer.quads
        if quad[0][0] is fonts.paint_glyph
    }
    assert used == {studio_of(driver.app).font} != {None}
    (home / "swap" / "pixel.ttf").write_text("oops")
    assert driver.keys("F5").shows("pixel.ttf")
    assert studio_of(driver.app).font is None


def test_the_card_animates(driver):
    def frame(seconds):
        canvas = Canvas((264, 232))
        front_of("swap").draw_card(driver.app, canvas, Box(0, 0, 264, 232), None, seconds)
        return canvas.finish()

    assert frame(0) != frame(1)
