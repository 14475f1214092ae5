import pytest

from game.rules.drop.attack import Batch, GarbageQueue, attack, is_difficult


@pytest.mark.parametrize(
    ("spin", "sent"), [("none", [0, 0, 1, 2, 4]), ("mini", [0, 0, 1]), ("full", [0, 2, 4, 6])]
)
def test_each_clear_sends_its_rows(spin, sent):
    assert [attack(lines, spin) for lines in range(len(sent))] == sent


def test_a_combo_adds_more_as_it_grows_up_to_five():
    assert [attack(1, combo=combo) for combo in range(15)] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5]


def test_bonuses_add_up():
    assert attack(4, back_to_back=True, combo=2, perfect=True) == 4 + 1 + 1 + 10


def test_a_lock_without_lines_sends_nothing():
    assert attack(0, "full", back_to_back=True, combo=5) == 0


def test_a_mods_larger_clears_send_more_than_a_quad():
    assert attack(5) == 5


def test_quads_and_spins_that_clear_are_difficult():
    assert is_difficult(4, "none") and is_difficult(1, "mini")
    assert not is_difficult(3, "none") and not is_difficult(0, "full")


def test_rows_come_off_the_oldest_attack_first():
    queue = GarbageQueue([Batch(2, hole=7, due=10), Batch(4, hole=1, due=20), Batch(1, hole=0, due=30)])
    assert (queue.cancel(3), queue.rise(lines=1, now=29)) == (0, [])
    assert queue.rise(lines=0, now=29) == [1, 1, 1]
    assert (queue.rows, queue.cancel(3)) == (1, 2)
