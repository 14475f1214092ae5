"""The modern modes in the real window."""

import json

import pytest

from game.rules.drop.pieces import TETROMINOES
from game.ui.games.drop.scenery.places import PLACES
from game.ui.kit import theme
from game.ui.kit.blocks import GARBAGE_COLOR
from tests.support.display import count

pytestmark = pytest.mark.window

COLORS = TETROMINOES.colors


def cell(col, row, across=1):
    return 330 + 30 * col, 46 + 30 * row, 330 + 30 * (col + across), 46 + 30 * (row + 1)


def fills(color, box):
    return lambda image: count(image, color, box) > 300


def scenario_file(folder, **keys):
    path = folder / "scenario.json"
    path.write_text(json.dumps({"game": "drop", **keys}))
    return path


def test_a_sprint_is_finished_with_hold_and_the_players_own_handling(launch, home, tmp_path):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("[handling]\ndas = 20\narr = 0\n")
    path = scenario_file(tmp_path, mode="sprint", lines=39, queue="TI", board=["....XXXXXX"])
    program = launch("play", "drop", "--scenario", path)
    program.keys("Shift_L")
    program.wait_for(fills(COLORS["I"], (330, 46, 630, 600)), "the I to take the place of the T")
    program.xdotool("keydown", "Left")
    program.wait_for(
        lambda image: count(image, COLORS["I"], (330, 46, 360, 400)) > 300, "the I to reach the wall"
    )
    program.xdotool("keyup", "Left")
    program.keys("space")
    program.wait_for(lambda image: count(image, theme.GOOD, (440, 30, 700, 110)) > 200, "the result card")
    assert "Traceback" not in program.quit()


def test_a_painted_board_goes_through_the_real_clipboard_and_back(launch):
    program = launch("play", "drop", "practice")
    program.drag((345, 631), (465, 631))
    program.wait_for(fills(GARBAGE_COLOR, cell(2, 19)), "the paint")
    program.keys("ctrl+c", "Delete")
    program.wait_for(lambda image: not fills(GARBAGE_COLOR, cell(2, 19))(image), "the wipe")
    program.keys("ctrl+v")
    program.wait_for(fills(GARBAGE_COLOR, cell(2, 19)), "the pasted board")
    assert "Traceback" not in program.quit()


def test_handling_is_typed_and_tried_and_custom_starts_a_game(launch, home):
    program = launch("play", "drop", "custom")
    program.keys("Return")
    program.wait_for(
        lambda image: count(image, PLACES["orbit"].accent, (326, 46, 330, 646)) > 1000, "the game"
    )
    program.keys("Escape", *["Up"] * 4, "Return", "9", "5", "Tab")
    program.xdotool("keydown", "Right")
    program.wait_for(lambda image: count(image, theme.GOLD, (786, 494, 882, 508)) > 600, "DAS to charge")
    program.xdotool("keyup", "Right")
    assert "das = 95" in (home / "settings.toml").read_text()
    assert "Traceback" not in program.quit()
