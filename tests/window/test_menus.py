"""Every menu and the viewer, driven in the real window."""

from pathlib import Path

import pytest
from PIL import ImageChops

from game.engine.timeline import Timeline
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.titles import built_in
from game.ui.kit import theme
from game.ui.kit.art import EMBLEMS
from tests.support.display import count

pytestmark = pytest.mark.window

REPLAY = Path(__file__).parents[1] / "samples" / "replay-1-drop-classic.json"
TITLE, SCRUB_BAR, DOCK = (200, 30, 760, 66), (280, 660, 800, 661), (0, 574, 600, 630)


def is_home(image):
    return all(count(image, EMBLEMS[page][1], DOCK) > 100 for page in ("school", "workshop"))


def visit(program, *keys):
    """Presses keys, and waits for a page with another title."""
    before = program.shot().crop(TITLE)
    program.keys(*keys)
    return program.wait_for(
        lambda image: (
            count(image, theme.TEXT, TITLE) > 300
            and ImageChops.difference(image.crop(TITLE), before).getbbox()
        )
    )


def leave(program, times=1):
    program.keys(*["Escape"] * times)
    program.wait_for(is_home, "the home screen")


def test_every_page_is_reached_and_does_its_job(launch, home, driver):
    records = driver.spots["records"]
    Saves.open().finish(
        Timeline.played(built_in().blueprint({"game": "drop", "script": "wait:99" + " hard" * 30}))
    )
    program = launch()
    program.wait_for(is_home, "the home screen")

    assert count(visit(program, "Down", "Return"), theme.GOLD, (32, 88, 452, 150))  # Classic's best.
    leave(program)
    program.keys("Down")
    program.xdotool("mousemove", "--window", program.id, int(records.cx), int(records.cy))
    assert count(visit(program, "Return"), theme.GOLD, (430, 136, 928, 350))  # The plot.
    leave(program)

    visit(program, "Right", "Return")
    program.keys("Right", "Return", "Left", "Return")
    program.wait_for(lambda image: count(image, theme.ACCENT, SCRUB_BAR) > 400, "the replay to play")
    assert Saves.open().replays()[0].kept
    program.keys("Return", "Up", "Up", "Return")
    program.until(lambda: list(home.glob("exports/*.gif")), "the GIF")
    leave(program, 2)

    visit(program, "Right", "Return")
    program.click(400, 120)
    program.until(lambda: list(home.glob("mods/*")), "the example to be copied")
    leave(program)

    visit(program, "Right", "Return")
    program.drag((300, 138), (240, 138))
    program.until(lambda: Settings.load().music_volume == 20, "the volume to be saved")
    visit(program, "Down", "Down", "Down", "Down", "Down", "Return")
    program.keys("Return", "x")
    program.wait_for(lambda image: count(image, theme.DANGER) > 500, "the conflict")
    assert Settings.load().keys("drop", built_in().game("drop").actions["left"]) == ("X",)


def test_a_replay_is_scrubbed_saved_and_taken_over(launch, home):
    program = launch("replay", "watch", REPLAY)
    program.wait_for(lambda image: count(image, theme.ACCENT, SCRUB_BAR), "the replay to play")
    program.keys("space")
    program.drag((700, 662), (293, 662))
    program.keys("F2")
    (scenario,) = program.until(lambda: list(home.glob("scenarios/*.json")), "the scenario")
    assert '"ticks": 60' in scenario.read_text()
    program.keys("t", "p", "Left", "space")
    program.keys("Escape", "Up", "Return")
    assert "rewound" in program.until(Saves(home, writes=False).unfinished.games, "the run")[0].last.marks
