import pytest

from game.api import Award, Cue
from game.components.swap.events import Matched
from game.components.swap.state import Chain, Tally


@pytest.mark.parametrize(
    ("size", "counter", "points"),
    [
        (3, 0, 0),
        (4, 0, 20),
        (12, 0, 170),
        (40, 0, 1330),
        (3, 2, 50),
        (5, 3, 110),
        (3, 13, 1800),
        (3, 20, 1800),
    ],
)
def test_bonuses_are_paid_at_the_match_link_or_not(pals, size, counter, points):
    game = pals("scoring")
    game.one(Chain).counter = counter
    assert game.emit(Matched(size, 1, (0, 0))).step().score == points


def test_a_two_chain_pays_sixty_for_panels_and_fifty_for_the_link(pals):
    game = pals(board=["..G...", "RRRGGX"], script="settle")
    assert (game.score, game.one(Tally)) == (110, Tally(panels=6, chain=2, combo=3))


def test_awards_count_up_to_the_cap(pals):
    assert pals("scoring").emit(Award(7)).step().score == 7
    assert pals("scoring").emit(Award(10**6)).step().score == 99_999


def test_pops_rise_in_pitch_through_a_group_and_along_a_chain(pals):
    cues = pals(board=["..G...", "RRRGGX"], script="settle").events(Cue)
    assert [cue.pitch for cue in cues if cue.sound == "swap.pop"] == [0, 2, 4, 2, 4, 6]
    assert [cue.sound for cue in cues if cue.sound in ("swap.chain", "swap.win")] == [
        "swap.chain",
        "swap.win",
    ]
