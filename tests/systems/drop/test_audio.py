import pytest

from game.api import Cue, GameEnded, PieceLocked, Rotated, RowsCleared, Shift, Shifted
from game.testing import rig


@pytest.mark.parametrize(
    ("event", "sound"),
    [
        (Shifted(1), "drop.move"),
        (Rotated(1, 0), "drop.rotate"),
        (PieceLocked("T", (), (), 1), "drop.lock"),
        (RowsCleared((19,)), "drop.clear"),
        (RowsCleared((16, 17, 18, 19)), "drop.quad"),
        (GameEnded(won=False), "drop.over"),
    ],
)
def test_each_event_has_its_sound_once(event, sound):
    assert rig("audio").emit(event).step(3).events(Cue) == [Cue(sound)]


def test_a_move_that_did_not_happen_is_silent():
    assert rig("audio").emit(Shift(1)).step().events(Cue) == []
