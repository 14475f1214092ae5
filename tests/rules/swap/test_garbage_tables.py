import pytest

from game.components.swap.state import Pace
from game.rules.swap.garbage import Parcel, Queued, earned_by, queue_order, shake_ticks
from game.rules.swap.tables import LEVELS
from game.testing import rig


def test_what_a_group_of_each_size_sends():
    widths = {
        3: [],
        4: [3],
        5: [4],
        6: [5],
        7: [6],
        8: [3, 4],
        9: [4, 4],
        10: [5, 5],
        11: [5, 6],
        12: [6] * 2,
    }
    widths |= {13: [6] * 3} | dict.fromkeys(range(14, 20), [6] * 4) | dict.fromkeys(range(20, 27), [6] * 6)
    for size, sent in (widths | dict.fromkeys(range(27, 73), [6] * 8)).items():
        assert earned_by(size, 1, 0) == [Parcel(width) for width in sent], size


def test_a_link_a_combo_and_shock_panels_add_up():
    assert earned_by(4, 5, 4) == [Parcel(6, 4, "chain"), Parcel(3), *[Parcel(6, 1, "shock")] * 2]


def test_each_levels_garbage_hover_and_shock_panels():
    levels = LEVELS.values()
    assert [each.timing.garbage_hover for each in levels] == [41, 36, 31, 26, 21, 16, 13, 10, 7, 4, 3]
    assert [each.pops_per_shock for each in levels] == [12, 14, 16, 19, 23, 26, 29, 33, 37, 41, 18]
    assert [each.most_shocks for each in levels] == [21, 18, 18, 15, 15, 12, 9, 6, 6, 3, 3]


def test_each_difficultys_garbage_hover():
    games = (rig(game="swap", rules={"difficulty": name}) for name in ("easy", "normal", "hard", "ex"))
    assert [game.one(Pace).timing.garbage_hover for game in games] == [41, 21, 16, 3]


def test_how_long_each_size_shakes():
    assert list(map(shake_ticks, range(1, 31))) == [18] * 4 + [24] + [42] * 6 + [66] * 12 + [76] * 7


def test_a_queue_has_old_chains_then_narrow_combos_then_shocks_and_else_the_newest_first():
    chain, shock = Parcel(6, 1, "chain"), Parcel(6, 1, "shock")
    order = [
        (chain, 5),
        (Parcel(6, 3, "chain"), 9),
        (Parcel(3), 8),
        (Parcel(3), 2),
        (Parcel(6), 9),
        (shock, 7),
        (shock, 1),
    ]
    assert sorted(map(Queued._make, order[::-1]), key=queue_order) == order


@pytest.mark.parametrize("arguments", [(7,), (0,), (3, 0), (3, 1, "heavy")])
def test_a_parcel_that_could_not_drop_is_refused(arguments):
    with pytest.raises(ValueError, match="Parcel"):
        Parcel(*arguments)
