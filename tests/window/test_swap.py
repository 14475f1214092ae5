"""The real program under a display."""

import json

import pytest
from PIL import Image

from game.ui.games.swap.art.chrome import NIGHT
from game.ui.games.swap.art.panels import HUES
from game.ui.games.swap.art.portraits import FRIENDS
from game.ui.games.swap.board import CELL, WELL
from game.ui.games.swap.versus.places import SIDE_BY_SIDE
from tests.support.display import count

pytestmark = pytest.mark.window
IN_WELL = (WELL.x, WELL.y, WELL.right, WELL.bottom)
SPEECH_BOX = (120, 530, 840, 610)


def test_a_cutscene_leads_into_a_stage_whose_line_rises_into_view(launch, home):
    story = {
        "stageClear": {"rounds": [{"characterId": "beth", "introLines": ["Hi.", "A much longer line."]}]}
    }
    (home / "swap").mkdir(parents=True)
    (home / "swap" / "stages.json").write_text(json.dumps(story))
    program = launch("play", "swap", "stage", "--seed", 4)
    first = program.wait_for(lambda image: count(image, "#ffffff", SPEECH_BOX) > 100, "the first line")
    assert count(first, NIGHT, SPEECH_BOX) > 40_000
    program.keys("space")
    program.wait_for(lambda image: count(image, "#ffffff", SPEECH_BOX) > 1000, "the second line")
    program.keys("space")
    program.wait_for(
        lambda image: all(count(image, HUES[color], IN_WELL) > 300 for color in "RYGCP"), "the stack"
    )
    program.xdotool("keydown", "z")
    program.wait_for(lambda image: count(image, "#ff3c78", IN_WELL) > 500, "the clear line")
    program.xdotool("keyup", "z")
    assert "Traceback" not in program.quit()


def test_a_dropped_in_sheet_changes_the_pixels_and_a_drag_wins(launch, home):
    program = launch("play", "swap", "puzzle")
    program.wait_for(lambda image: count(image, HUES["G"], IN_WELL) > 1000, "green panels")
    (home / "swap").mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (288, 48), "#123456").convert("P", palette=Image.Palette.ADAPTIVE).save(
        home / "swap" / "my.png"
    )
    (home / "swap" / "artwork.json").write_text('{"panels": {"path": "my.png"}}')
    program.keys("F5")
    painted = program.wait_for(lambda image: count(image, "#123456", IN_WELL) == 3 * 48 * 48, "the new sheet")
    assert count(painted, HUES["G"], IN_WELL) == 0
    program.drag((WELL.x + 2.5 * CELL, WELL.y + 10.5 * CELL), (WELL.x + 1.5 * CELL, WELL.y + 10.5 * CELL))
    program.wait_for(lambda image: count(image, "#6cf080", IN_WELL) > 1000, "the result")
    assert "Traceback" not in program.quit()


def test_a_combo_drops_a_block_in_its_senders_colour_on_the_rival(launch, tmp_path):
    seats = [{"board": ["R.....", "R.....", "GR....", "RG...."], "cursor": [0, 10]}, {"board": []}]
    match = {"game": "swap", "mode": "versus", "rules": {"level": 1}, "seats": seats}
    (tmp_path / "match.json").write_text(json.dumps(match), encoding="utf-8")
    program, well = launch("play", "swap", "--scenario", tmp_path / "match.json"), SIDE_BY_SIDE.places[1].well
    program.wait_for(lambda image: count(image, HUES["R"]) > 2000, "the stack")
    program.keys("g")
    low = (well.x, well.cy, well.right, well.bottom)
    program.wait_for(lambda image: count(image, FRIENDS["beth"][1], low) > 300, "the block")
    assert "Traceback" not in program.quit()
