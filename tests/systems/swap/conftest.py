import esper
import pytest

from game.components.swap.stack import Stack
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
