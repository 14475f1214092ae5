"""A game in one file, which registers nothing but itself, gets the whole arcade around it."""

import pytest
from PIL import Image, ImageSequence

from game.testing import rig
from game.view import theme
from tests.support.display import count
from tests.support.driver import Driver

LIGHTS = '''\
from dataclasses import dataclass

import esper
from game.api import Score
from game.view import Box, View


@dataclass
class Lamp:
    col: int
    row: int
    lit: bool


class Flip(esper.Processor):
    """A press flips a lamp and its neighbours. Darkness wins."""

    def process(self, tick):
        lamps = [lamp for _, lamp in esper.get_component(Lamp)]
        for command in tick.commands:
            if command.action == "flip" and command.pressed:
                col, row = command.args
                for lamp in lamps:
                    lamp.lit ^= abs(lamp.col - col) + abs(lamp.row - row) <= 1
        if not any(lamp.lit for lamp in lamps):
            tick.end(won=True)


class Lamps(View):
    size = (500, 500)

    def draw(self, canvas):
        for _, lamp in self.world.all(Lamp):
            canvas.rect(Box(lamp.col * 100 + 2, lamp.row * 100 + 2, 96, 96), "#f7d842" if lamp.lit else "#222233")

    def on_pointer(self, pointer):
        if pointer.kind == "press":
            self.tap("flip", int(pointer.x // 100), int(pointer.y // 100))


def setup(tick):
    esper.create_entity(Score())
    for col in range(5):
        for row in range(5):
            esper.create_entity(Lamp(col, row, abs(col - 2) + abs(row - 2) <= 1))


def register(api):
    lights = api.add_game("lights", setup=setup, view=Lamps)
    lights.mode("play")
    lights.action("flip", args=(int, int))
    lights.add("flip", Flip, phase="move")
'''
LIT = "#f7d842"


@pytest.fixture(autouse=True)
def in_its_folder(tmp_path, monkeypatch):
    (tmp_path / "lights.py").write_text(LIGHTS)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def playing():
    return Driver(mods=("lights.py",)).keys("RIGHT", "RIGHT", "RIGHT", "ENTER")


def click(driver, col, row):
    fit, _ = driver.top.scene.fits(driver.app.size)
    return driver.click(*fit.pixels((col * 100 + 50, row * 100 + 50, 0, 0))[:2])


def test_a_click_in_the_middle_wins():
    game = rig(game="lights", mods="lights.py")
    assert game.picture().getpixel((250, 250))[:3] == (0xF7, 0xD8, 0x42)  # a Pillow image of the view's size
    assert game.click(250, 250).won  # in the view's units; plays the tick


def test_its_card_shows_how_it_begins():
    driver = Driver(mods=("lights.py",)).keys("RIGHT", "RIGHT", "RIGHT").frames(30)
    assert driver.shows("LIGHTS") and count(driver.picture(), LIT, (650, 180, 910, 390)) > 5000


@pytest.mark.parametrize("size", [(960, 680), (1920, 1080), (600, 1000)])
def test_a_click_lands_on_its_lamp_in_any_window_and_none_beside_the_board(playing, size):
    playing.app.size = size
    click(click(playing.frames(), -1, 0), 4, 0)
    assert [each.args for batch in playing.timeline.batches.values() for each in batch][:1] == [(4, 0)]
    assert playing.shows("ESC MENU")


def test_a_pause_covers_it_and_takes_no_move(playing):
    assert playing.keys("P").shows("PAUSED") and count(playing.picture(), LIT) == 0
    assert click(playing, 2, 2).session.running and not playing.timeline.batches


def test_it_is_continued_won_recorded_watched_and_exported(playing, home, blockdrop):
    click(playing, 0, 0).app.close()
    driver = (
        Driver(mods=("lights.py",)).keys("RIGHT", "RIGHT", "RIGHT").choose(("continue", "lights")).keys("P")
    )
    assert click(click(driver.counted_in(), 0, 0), 2, 2).shows("FINISHED")
    assert driver.shows("Not ranked: left and continued")
    (run,) = driver.app.saves.replays()
    assert driver.keys("ESCAPE").choose("home").choose("records").keys("TAB", shift=True).shows("Not ranked")
    assert driver.choose("run 0").frames(3).keys("HOME").shows("TAKE OVER")
    assert count(driver.picture(), LIT) > 40_000
    assert blockdrop("replay", "verify", run.replay, "--mod", "lights.py").results[0]["won"]
    assert (
        blockdrop("replay", "export", run.replay, "out.gif", "--mod", "lights.py", "--scale", 0.25).status
        == 0
    )
    with Image.open("out.gif") as gif:
        lit = [count(frame.convert("RGB"), LIT, tolerance=8) > 0 for frame in ImageSequence.Iterator(gif)]
    assert (lit[0], lit[-1]) == (True, False)


def test_the_viewers_bars_cover_none_of_it(playing):
    viewer = playing.watch(click(playing, 0, 0).timeline)
    picture = playing.keys("SPACE", "END").picture()
    _, top, _, height = viewer._view_fit.pixels((0, 0, 500, 500))
    assert top > 36 and top + height < 680 - 36 and count(picture, theme.BOARD_BORDER)
