import pytest
from PIL import Image

from game.storage.saves import Saves
from game.ui.games.coffee import layout
from game.ui.games.coffee.art.palette import CUPS
from game.ui.games.coffee.progress import Best, Progress
from game.view import Fit
from tests.support.display import count


def saved_progress():
    saves = Saves.open()
    progress = saves.progress("coffee", Progress)
    saves.close()
    return progress


def has_crate(image, color):
    small = image.resize((image.width // 4, image.height // 4), Image.Resampling.NEAREST)
    return count(small, "#{:02x}{:02x}{:02x}".format(*CUPS[color]), tolerance=14) > 40


@pytest.mark.window
def test_level_1_is_won_by_dragging_and_level_2_is_waiting_after_a_restart(launch):
    program = launch("play", "coffee")
    first = program.wait_for(lambda image: has_crate(image, "pink"), "level 1")
    fit = Fit.of(layout.SIZE, first.size, snap=False)
    well = layout.Well.fitted(8, 8, fit.scale)

    def cell(column, row):
        return fit.pixels((*well.point((column + 0.5, row + 0.5)), 0, 0))[:2]

    assert not has_crate(first, "green")
    program.drag(cell(5, 2), cell(5, 1), cell(5, 0))
    # This one is let go far off the counter, level with its gate.
    program.drag(cell(1, 7), cell(3, 4), cell(2, 1), (1, cell(0, 1)[1]))
    program.until(lambda: saved_progress().highest == 2, "the win to be saved")
    assert program.quit() == ""
    assert saved_progress().best == {"1": Best(stars=3, moves=2)}
    launch("play", "coffee").wait_for(lambda image: has_crate(image, "green"), "level 2")
