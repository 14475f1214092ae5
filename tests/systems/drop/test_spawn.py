from collections import Counter

import pytest

from game.api import ActivePiece, Landed, PieceSpawned, ToppedOut
from game.testing import rig


@pytest.mark.parametrize(
    ("kind", "cells"),
    [
        ("I", [[3, 0], [4, 0], [5, 0], [6, 0]]),
        ("O", [[4, 0], [5, 0], [4, 1], [5, 1]]),
        ("L", [[5, 0], [3, 1], [4, 1], [5, 1]]),
    ],
)
def test_a_piece_enters_centred_and_flat_side_down(kind, cells):
    assert rig("spawn", queue=kind).piece == cells


def test_nothing_enters_while_a_piece_is_active():
    game = rig("spawn", queue="TI").step(5)
    assert (game.one(ActivePiece).kind, game.next) == ("T", "I")


def test_the_preview_is_promoted_in_the_tick_of_the_lock():
    game = rig("input", "collision", "lock", "spawn", queue="TIO").play("hard")
    assert (game.one(ActivePiece).kind, game.next) == ("I", "O")


def test_a_piece_with_no_room_tops_out():
    game = rig("lock", "spawn", queue="OO").emit(Landed("hard")).step()
    assert game.events(ToppedOut) == [ToppedOut()]
    assert game.all(ActivePiece) == []


def test_pieces_are_drawn_evenly_and_may_repeat():
    games = [rig("spawn", seed=seed).step() for seed in range(700)]
    firsts = [game.events(PieceSpawned)[0].kind for game in games]
    assert set(firsts) == set("IOTSZJL")
    assert all(70 < times < 130 for times in Counter(firsts).values())
    assert 70 < sum(first == game.next for first, game in zip(firsts, games, strict=True)) < 130
