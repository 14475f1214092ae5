import pytest

from game.api import ActivePiece, Descend, Landed
from game.components.drop.modern_events import FinesseFault, Steered
from game.rules.drop.finesse import shortest_presses
from game.rules.drop.rotation import SRS
from game.rules.drop.values import DropRules


def minima(kind, **values):
    rules = DropRules(rotation=SRS, **values)
    return [len(presses) for presses in shortest_presses(rules.pieces.specs[kind], rules).values()]


@pytest.mark.parametrize(
    ("kinds", "figures"), [("I", (17, 26, 2)), ("O", (9, 12, 2)), ("SZ", (17, 27, 3)), ("TJL", (34, 76, 4))]
)
def test_the_search_finds_the_known_placements_sum_and_worst(kinds, figures):
    for kind in kinds:
        found = minima(kind, half_turns=False)
        assert (len(found), sum(found), max(found)) == figures


def test_the_minimum_follows_the_active_rules():
    assert sum(minima("T", half_turns=True)) == 76 - 8
    assert len(minima("O", width=14)) == 13


def test_presses_beyond_the_minimum_are_a_fault(modern):
    game = modern("collision", "finesse").emit(Steered(), Steered(), Descend(99, "hard")).step()
    assert game.events(FinesseFault) == [FinesseFault(2, ())]


@pytest.mark.parametrize(
    ("script", "faults"),
    [
        ("left left left hard", 2),
        ("+left wait:20 -left hard", 0),
        ("cw cw cw hard", 2),
        ("left right soft hard", 2),
        ("left right floor wait:30", 2),
        ("left right hold hard", 0),
        ("+left wait:20 hard wait:20 hard", 0),
    ],
)
def test_faults_in_play(modern, script, faults):
    assert modern(script=script).faults == faults


def test_a_tuck_is_exempt(modern):
    assert (
        modern(
            queue="O", board=["XXX.......", "." * 10, "." * 10], script="floor " + "left " * 4 + "hard"
        ).faults
        == 0
    )


def test_a_piece_is_judged_only_as_it_lands(modern):
    game = modern("finesse").emit(Steered(), Steered(), Steered()).step()
    assert game.events(FinesseFault) == []
    piece = game.one(ActivePiece)
    piece.pose = piece.pose.translated(-1, 19)
    assert game.emit(Landed("hard")).step().events(FinesseFault) == [FinesseFault(2, ("left",))]
