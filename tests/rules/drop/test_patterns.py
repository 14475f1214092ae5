import pytest

from game.engine.errors import BadInput
from game.engine.rng import Rng
from game.rules.drop.patterns import Pattern, size_text


@pytest.mark.parametrize(
    ("text", "size", "length"),
    [("T", 1, 1), ("*", 7, 1), ("[SZ]", 2, 1), ("[^T]", 6, 1), ("*p4", 840, 4), ("*!", 5040, 7), ("T!", 1, 1),
     ("Tp1", 1, 1), ("[^TI]p2,[SZO]!", 120, 5), (" i , [s, z]P2 ,", 2, 3), ("TI*p2", 42, 4), ("'*,*'", 49, 2)],
)  # fmt: skip
def test_sizes_are_known_without_listing(text, size, length):
    pattern = Pattern.read(text)
    queues = list(pattern.queues())
    assert (pattern.size, len(set(queues)), {len(queue) for queue in queues}) == (size, size, {length})
    assert pattern.pick(Rng(3)) in queues
    assert set(Pattern.read(pattern.spelled()).queues()) == set(queues)


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "is empty"), ("T,Q", "part 2: 'Q' is not a piece"), ("*p8", "from 1 to 7"), ("*p0", "from 1 to 7"),
     ("Tp2", "from 1 to 1"), ("[SZ", "in pairs"), ("[]", "no piece"), ("[^IOTSZJL]", "no piece"), ("[SS]", "twice"),
     ("*4", "as in *p4"), ("*p", "as in *p4"), ("*p2!", "'!' is not"), ("*p" + "9" * 5000, "from 1 to 7"),
     ("*" * 100_000, "limit of 1000")],
    ids=lambda text: text[:12],
)  # fmt: skip
def test_a_bad_pattern_names_its_fault(text, words):
    with pytest.raises(BadInput) as caught:
        Pattern.read(text)
    assert words in str(caught.value)


def test_its_beginning_and_its_rest_agree_with_its_queues():
    pattern = Pattern.read("I,[SZO]!,[^T]p2")
    queues = list(pattern.queues())
    for cut in range(7):
        assert set(pattern.first(cut).queues()) == {queue[:cut] for queue in queues}
        dealt = queues[77][:cut]
        assert set(pattern.after(dealt).queues()) == {
            queue[cut:] for queue in queues if queue.startswith(dealt)
        }


def test_a_vast_size_is_rounded():
    assert size_text(Pattern.read("*" * 1000).size) == "about 10^845"
