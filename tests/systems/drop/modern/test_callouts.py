import pytest

from game.api import PieceLocked
from game.components.drop.events import LockScored
from game.components.drop.modern import Callout

EVERYTHING = LockScored(2, 0, "mini", combo=3, back_to_back=True, perfect=True)


@pytest.mark.parametrize(
    ("lock", "texts"),
    [
        (LockScored(1, 0), []),
        (LockScored(4, 0), ["QUAD"]),
        (LockScored(5, 0), ["5 LINES"]),
        (LockScored(0, 0, "full"), ["T-SPIN"]),
        (EVERYTHING, ["MINI", "T-SPIN", "DOUBLE", "B2B ×1", "COMBO 3", "PERFECT CLEAR"]),
    ],
)
def test_callouts_name_what_a_piece_did(modern, lock, texts):
    game = modern("callouts").emit(PieceLocked("T", (), (), 0), lock).step()
    assert [text for _, text in game.one(Callout).lines] == texts
