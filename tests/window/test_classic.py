"""The real program, real keys, real pixels."""

import json
import shutil
import subprocess
import time
from array import array

import pytest

from game.rules.drop.pieces import TETROMINOES
from game.ui.kit import theme
from tests.support.display import count

pytestmark = pytest.mark.window
LEFT, TOP, CELL = 245, 40, 30
BOARD = (LEFT, TOP, LEFT + 300, TOP + 600)
YELLOW, PURPLE = TETROMINOES.colors["O"], TETROMINOES.colors["T"]


def cell_is(image, col, row, color):
    x, y = LEFT + col * CELL + CELL // 2, TOP + row * CELL + CELL // 2
    return count(image, color, (x, y, x + 1, y + 1)) == 1


def has_overlay(image):
    return count(image, theme.TEXT, (LEFT, 240, LEFT + 300, 440)) > 500


@pytest.fixture
def play(launch, tmp_path):
    def start(*arguments, env=None, **scenario):
        path = tmp_path / "scenario.json"
        path.write_text(json.dumps({"game": "drop", **scenario}))
        return launch("play", "drop", "--scenario", path, *arguments, env=env)

    return start


def test_from_the_first_piece_to_game_over_and_restart(play):
    program = play(queue="OT" * 20)
    first = program.shot()
    assert count(first, theme.PAGE, (0, 0, 200, 680)) == 200 * 680
    assert cell_is(first, 0, 10, theme.BOARD)
    program.keys("Left", "Left", "Left", "Left", "space")
    program.wait_for(lambda image: cell_is(image, 0, 19, YELLOW) and cell_is(image, 1, 18, YELLOW))
    program.keys("Up", "space")
    program.wait_for(lambda image: cell_is(image, 4, 17, PURPLE) and cell_is(image, 5, 18, PURPLE))
    program.keys("p")
    program.wait_for(has_overlay, "the pause")
    program.keys("p", *["space"] * 14)
    program.wait_for(lambda image: has_overlay(image) and not cell_is(image, 0, 19, YELLOW), "game over")
    program.keys("Return")
    program.wait_for(
        lambda image: cell_is(image, 0, 19, theme.BOARD) and not has_overlay(image), "the restart"
    )
    assert program.quit() == ""


def test_losing_focus_with_a_key_down_pauses_and_the_next_press_works(play):
    program = play(queue="OT")
    program.xdotool("keydown", "Left", "sleep", 1)
    root = program.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
    program.xdotool("windowfocus", root)
    program.wait_for(has_overlay, "the pause")
    program.xdotool("keyup", "Left")
    program.focus()
    program.keys("p", "Right", "Right", "Right", "Left", "space")
    program.wait_for(lambda image: cell_is(image, 2, 19, YELLOW) and cell_is(image, 3, 19, YELLOW))


def test_the_pointer_plays_with_the_buttons_and_by_swiping(play):
    program = play("--touch", queue="OT")
    program.click(273, 645)
    program.drag((400, 200), (400, 300))
    landed = program.wait_for(lambda image: count(image, YELLOW, (0, 540, 960, 610)) > 1000)
    assert count(landed, YELLOW, (LEFT + 3 * CELL, 540, LEFT + 5 * CELL, 610)) == count(landed, YELLOW, BOARD)


def test_resizing_and_full_screen_keep_the_picture_centred_and_crisp(play):
    program = play(queue="O", board=["TTTT......"])
    at_first = count(program.wait_for(lambda image: count(image, PURPLE)), PURPLE)
    program.resize(480, 340)
    program.wait_for(lambda image: image.size == (480, 340) and 0 < count(image, PURPLE) < at_first / 3)
    program.keys("F11")
    program.until(program.refind, "the full-screen window")
    program.wait_for(
        lambda image: image.size == (1280, 900) and count(image, theme.PAGE, (0, 0, 300, 900)) == 300 * 900
    )


def test_a_saved_mod_reloads_in_the_running_window(play, tmp_path):
    mod = tmp_path / "paint.py"
    source = """
import esper
from game.api import LockedCell, Tint

class Paint(esper.Processor):
    def process(self, tick):
        for entity, _ in esper.get_component(LockedCell):
            esper.add_component(entity, Tint("COLOR"))

def register(api):
    api.game("drop").add("paint", Paint)
"""
    mod.write_text(source.replace("COLOR", "#00ff00"))
    program = play("--mod", mod, "--watch", queue="OT")
    program.keys("space")
    program.wait_for(lambda image: cell_is(image, 4, 18, "#00ff00"))
    mod.write_text(source.replace("def register", "def def"))
    program.wait_for(
        lambda image: (
            count(image, theme.DANGER, (0, 670, 960, 680)) > 400 and cell_is(image, 4, 18, "#00ff00")
        )
    )
    mod.write_text(source.replace("COLOR", "#ff00ff"))
    program.wait_for(
        lambda image: (
            cell_is(image, 4, 18, "#ff00ff") and count(image, theme.GOLD, (200, 640, 600, 680)) > 400
        ),
        "the new colour, unshaded, over the band that waits",
    )


@pytest.mark.skipif(not shutil.which("sox"), reason="reading the recording needs sox")
@pytest.mark.parametrize(("arguments", "is_heard"), [((), True), (("--mute",), False)])
def test_a_line_clear_reaches_the_sound_device(play, tmp_path, home, arguments, is_heard):
    recording, config = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    config.write_text(
        f"[general]\ndrivers=wave\nsample-type=int16\nchannels=mono\n[wave]\nfile={recording}\n"
    )
    home.mkdir()
    (home / "settings.toml").write_text("music_volume = 0")
    program = play(
        *arguments,
        env={"ALSOFT_CONF": str(config), "PYGLET_AUDIO": "openal"},
        queue="OT",
        board=["XXXX..XXXX"],
    )
    program.keys("space")
    program.wait_for(lambda image: cell_is(image, 4, 19, YELLOW))
    time.sleep(0.6)
    program.quit()
    raw = subprocess.run(
        ["sox", "--ignore-length", recording, "-t", "s16", "-"], capture_output=True, check=False
    ).stdout
    loud = sum(abs(sample) > 1000 for sample in array("h", raw))
    assert (loud > 2000) is is_heard
