from game.api import Cue
from game.components.coffee import (
    MoveRefused,
    ToolRefused,
)
from game.testing import rig
from tests.systems.coffee.cafes import CAFE, SERVED


def test_events_have_sounds():
    game = (
        rig("audio", **CAFE).emit(SERVED, ToolRefused("saw", spent=True), MoveRefused(3, (0, 0), "No")).step()
    )
    assert game.events(Cue) == [Cue("coffee.serve"), Cue("coffee.refuse"), Cue("coffee.refuse")]
