import json
import shutil

import esper
import pytest

from game.api import Banner, Panel
from game.components.swap.queries import board_text, settled
from game.components.swap.state import Rise
from game.rules.swap.puzzles import shipped_puzzles
from game.ui.games.swap import progress
from game.ui.games.swap.card import draw_card
from game.ui.games.swap.layout import WIDE
from game.ui.games.swap.puzzle_play import DEAD_END, FOUND
from game.ui.games.swap.puzzles import NOTES, PuzzleSelect
from game.ui.games.swap.studio import studio_of
from game.ui.games.swap.title import Lobby
from game.view import Box, Canvas, Input, fonts

UNDO, HINT, RETRY = ((box.cx, box.cy) for box in WIDE.buttons)


def board(session):
    return board_text(session.world)


@pytest.mark.parametrize(("down", "swap", "pad"), [("DOWN", "SPACE", None), ("dpdown", "a", 0)])
def test_keyboard_and_controller_swap(driver, play, down, swap, pad):
    session = play(board=["..RG.."])
    driver.keys(*[down] * 6, swap, pad=pad).frames(8)
    assert board(session) == ["..GR.."]


def test_dragging_carries_a_panel_and_a_flick_finishes_after_the_release(driver, play, centre):
    session = play(board=["RGBYCP"])
    driver.pointer("press", *centre(0, 11)).pointer("move", *centre(2, 3)).frames(20)
    assert board(session) == ["GBRYCP"]
    driver.pointer("move", *centre(1, 11)).frames(20)
    assert board(session) == ["GRBYCP"]
    driver.pointer("release", 5000, -70).frames(40)
    assert board(session) == ["GBYCPR"]


def test_a_drag_ends_when_the_panel_falls_or_matches(driver, play, centre):
    session = play(board=["R.....", "GB...."])
    driver.pointer("press", *centre(0, 10)).pointer("move", *centre(5, 10)).frames(60)
    assert board(session) == ["GBR..."]
    session = play(board=["RXRRXG"])
    driver.pointer("press", *centre(0, 11)).pointer("move", *centre(5, 11)).frames(120)
    assert board(session) == ["X...XG"]


def test_a_click_moves_the_cursor_and_is_no_move(driver, play, centre):
    session = play(board=["RGBYCP"])
    driver.click(*centre(5, 11)).frames(10)
    result = session.match.result()
    assert (result["cursor"], result["moves"]) == ([4, 11], 0)


def test_losing_focus_pauses_and_lets_go_of_everything(driver, play):
    session = play(mode="endless", board=["XXXXXX"])
    driver.app.input(Input("LEFT", True))
    driver.pointer("press", WIDE.raise_button.cx, WIDE.raise_button.cy).frames(3).app.interrupt()
    assert driver.frames(3).shows("PAUSED")
    driver.keys("P").counted_in().frames(60).keys("RIGHT")
    world = session.world
    assert (world.held, world.one(Rise).rows, session.match.result()["cursor"]) == (set(), 1, [2, 4])


@pytest.mark.parametrize("hertz", [40, 144])
def test_the_speed_does_not_follow_the_monitor(driver, play, hertz):
    session = play(mode="endless")
    driver.frames(hertz, seconds=1 / hertz)
    assert session.timeline.now == pytest.approx(60, abs=1)


def test_badges_and_warnings_appear(driver, play):
    play(mode="endless", board=["..GB..", "..RY..", "..RY..", "GGRYBB"])
    assert driver.frames(115).shows("×2")
    assert driver.shows("STOP")
    play(mode="endless", board=["XXXXXX"] * 10)
    assert driver.frames(2).shows("DANGER!")


def test_a_mods_panels_and_banners_are_drawn(driver, play):
    with play(mode="endless").world.active():
        esper.create_entity(Panel("FUEL", "9"), Banner("HELLO"))
    assert driver.shows("FUEL")
    assert driver.shows("HELLO")


def test_hints_solve_a_puzzle_and_cost_a_star(driver, play):
    session, puzzle = play(mode="puzzle", puzzle=16), shipped_puzzles().puzzles[15]
    layer = driver.top.scene.watchers[-1]
    while not session.over:
        driver.keys("H")
        while layer.hint is None:
            driver.frames()
        box = driver.view.well.box_of(*layer.hint)
        driver.click(box.cx, box.cy).keys("SPACE")
        while not (session.over or settled(session.world)):
            driver.frames(seconds=1 / 15)
    assert session.world.won
    assert progress.load(driver.app).puzzle_stars(puzzle.board, 3) == progress.WITH_HINTS
    assert driver.frames(12, seconds=0.125).shows("WITH A HINT")
    assert driver.keys("ENTER").shows("PUZZLE 17")


def test_a_hint_outlives_a_retry_but_not_a_win(driver, play):
    def solve():
        driver.keys("SPACE").frames(50, seconds=1 / 15)
        return driver.card.stars, progress.load(driver.app).puzzle_stars(["RR.R.."], 1)

    play(board=["RR.R.."], moves=1, cursor=[2, 11])
    assert driver.click(*HINT).frames(60).shows(FOUND)
    assert not driver.click(*RETRY).shows(FOUND)
    assert solve() == (progress.WITH_HINTS, progress.WITH_HINTS)
    driver.keys("ENTER")
    assert solve() == (progress.UNAIDED, progress.UNAIDED)


def test_the_pointer_undoes_a_swap_or_a_retry_and_the_keyboard_redoes(driver, play):
    session = play(board=["RGB..."], moves=3, cursor=[0, 11])
    driver.keys("SPACE").frames(10).click(*UNDO)
    assert board(session) == ["RGB..."]
    driver.keys("Y", ctrl=True).frames(10)
    assert board(session) == ["GRB..."]
    driver.click(*RETRY)
    assert board(session) == ["RGB..."]
    driver.click(*UNDO)
    assert board(session) == ["GRB..."]


def test_undo_takes_back_one_swap_at_a_time_even_from_a_loss(driver, play):
    session = play(board=["RGRR.G", "XXXXXG"], moves=2, cursor=[3, 10])
    driver.keys("SPACE").frames(10)
    after_one = board(session)
    assert driver.keys("H").frames(5).shows(DEAD_END)
    driver.keys("RIGHT", "SPACE").frames(100)
    assert driver.shows("NOT QUITE!")
    driver.keys("BACKSPACE").frames(5)
    assert (driver.card, board(session), session.over) == (None, after_one, False)
    driver.keys("BACKSPACE", "BACKSPACE").frames(5)
    assert (board(session), session.match.result()["moves"]) == (["RGRR.G", "XXXXXG"], 0)


def test_puzzle_files_in_the_folder_are_listed_played_and_reported(driver, home):
    folder = home / "swap" / "puzzles"
    folder.mkdir(parents=True)
    puzzles = [{"Stack": "1101", "Moves": 1, "CursorStartLeft": {"Row": 1, "Column": 5}}, {"Stack": "2022"}]
    puzzles.append({"Puzzle Type": "dig", "Stack": "[=]"})
    (folder / "mine.TXT").write_text(json.dumps({"Puzzle Sets": [{"Set Name": "Mine", "Puzzles": puzzles}]}))
    (folder / "torn.json").write_text('{"Puzzle Sets": [')
    driver.app.push(PuzzleSelect(driver.app))
    driver.frames().keys("UP", "RIGHT")
    assert driver.shows("MINE")
    driver.click(NOTES.right - 100, NOTES.cy)
    assert driver.shows("mine.TXT: skipped 1 'dig' puzzle")
    assert driver.shows("torn.json: line 1")
    driver.keys("ENTER", "ENTER", "SPACE").frames(170)
    assert driver.shows("SOLVED!")
    assert board(driver.keys("ENTER").session) == ["..G.GG"]


def test_the_lobby_sets_the_pace_and_keeps_records(driver):
    lobby = Lobby(driver.app, driver.app.registry.game("swap").modes["endless"])
    driver.app.push(lobby)
    driver.frames().keys("UP", "LEFT", "UP", "RIGHT", "DOWN", "DOWN", "ENTER")
    session = driver.session
    assert session.world.scenario.rules == {"difficulty": "hard", "speed": 50}
    driver.app.input(Input("Z", True))
    while not session.over:
        session.step()
    assert driver.frames(12, seconds=0.125).shows("NEW BEST")
    run = session.outcome.run
    assert driver.keys("UP", "ENTER").top is lobby
    assert driver.shows(f"1 {run.value:,}")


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
        draw_card(canvas, Box(0, 0, 264, 232), driver.app.settings, seconds)
        return canvas.finish()

    assert frame(0) != frame(1)
