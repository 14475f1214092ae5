from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.toolkit import BagRandomizer, BlockBoard, BoardRowClearBinding, BoardRowClearSystem


@given(st.integers())
def test_every_bag_holds_each_item_once(seed):
    bag = BagRandomizer("IOTSZJL", seed)
    assert [sorted(islice(bag, 7)) for _ in range(3)] == [sorted("IOTSZJL")] * 3


def test_peeking_does_not_change_the_sequence():
    peeked = BagRandomizer(range(5), seed=9)
    ahead = peeked.peek(12)
    assert (
        ahead == tuple(islice(BagRandomizer(range(5), seed=9), 12)) == tuple(peeked.next() for _ in range(12))
    )


def test_an_empty_bag_is_refused():
    with pytest.raises(ValueError, match="at least one"):
        BagRandomizer([])


def test_a_binding_finds_the_board_gates_the_clear_and_hears_of_it():
    board, heard = BlockBoard(2, 2), []
    board.stamp([(0, 0), (0, 1), (1, 1)], 0)
    system = BoardRowClearSystem(
        BoardRowClearBinding(
            board_getter=lambda scene: scene["board"],
            enabled_when=lambda scene: scene["playing"],
            on_cleared=lambda scene, rows: heard.append(rows),
        )
    )
    system.process({"board": board, "playing": False})
    system.process({"board": None, "playing": True})
    assert heard == []
    system.process({"board": board, "playing": True})
    system.process({"board": board, "playing": True})
    assert heard == [{1: (0, 0)}]
    assert list(board.occupied_cells()) == [((0, 1), 0)]
