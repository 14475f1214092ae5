import re

import esper
import pytest

from game.components.swap.stack import Stack
from game.rules.swap.panels import cells_of
from game.testing import rig

# Round numbers: a three is gone 10 + 5 + 3 * 5 = 30 ticks after it matches.
TIMING = {"hover": 6, "flash": 10, "face": 5, "pop": 5}


@pytest.fixture
def pals():
    """`pals("matching", board=[...])` runs the named systems, or all, on a puzzle unless a mode is given."""
    return lambda *systems, **keys: rig(*systems, game="swap", **{"mode": "puzzle", "timing": TIMING, **keys})


@pytest.fixture
def tower():
    """A board of some height with no match, and none within one swap of its first two columns."""
    return lambda height: [("RY....", "GC....", "PB....")[row % 3] for row in range(height)]


@pytest.fixture
def attach():
    """`attach(game, (0, 11), Chaining())` gives the panel in a cell a component, as another system would."""

    def add(game, cell, component):
        with game.world.active():
            esper.add_component(game.one(Stack).at(*cell), component)

    return add


@pytest.fixture
def buried(pals):
    """Like `pals`, with blocks drawn on the board: a small letter for each, and from `s` on for shock blocks."""

    def start(*systems, board, **keys):
        cells = cells_of(board)
        blocks = []
        for letter in sorted({each for each in cells.values() if each.islower()}):
            own = [cell for cell in cells if cells[cell] == letter]
            (column, row), (right, bottom) = min(own), max(own)
            size = {"width": right - column + 1, "height": bottom - row + 1}
            blocks.append({"column": column, "row": row, **size, "shock": letter >= "s"})
        return pals(*systems, board=[re.sub("[a-z]", "#", row) for row in board], garbage=blocks, **keys)

    return start
