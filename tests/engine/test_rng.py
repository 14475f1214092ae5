from collections import Counter

from game.api import Rng


def test_it_is_splitmix64():
    # The first outputs of the reference algorithm from a state of zero. Stored replays depend on them.
    rng = Rng(0)
    assert [rng.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_seeds_and_streams_give_different_numbers():
    firsts = [
        Rng(seed, stream).below(1 << 32) for seed in (-1, 0, 1, 2) for stream in ("", "pieces", "garbage")
    ]
    assert len(set(firsts)) == len(firsts)


def test_shuffles_are_even():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        rng.shuffle(items := [1, 2, 3])
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
