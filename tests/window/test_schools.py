"""Master and Retro in the real window."""

import pytest

from game.ui.games.drop.schools import master_art, retro_art
from tests.support.display import count
from tests.window.test_modern import scenario_file

pytestmark = pytest.mark.window

CORNER = (340, 80, 368, 108)


@pytest.mark.parametrize(
    ("mode", "color"), [("master", master_art.COLORS["L"]), ("retro", retro_art.PALETTES[0][1])]
)
def test_a_held_key_takes_a_piece_to_the_wall(launch, tmp_path, mode, color):
    rules = {"gravity": "none"}
    program = launch("play", "--scenario", scenario_file(tmp_path, mode=mode, queue="L", rules=rules))
    assert not count(program.shot(), color, CORNER, 30)
    program.xdotool("keydown", "Left")
    program.wait_for(lambda image: count(image, color, CORNER, 30) > 50)
    program.xdotool("keyup", "Left")
