from game.ui.kit.choices import cycled


def test_stepping_goes_round_both_ends():
    assert [cycled("abc", "c", 1), cycled("abc", "a", -1), cycled("abc", "a", 1)] == ["a", "c", "b"]


def test_a_value_that_is_no_longer_offered_gives_the_first():
    assert cycled([10, 20], 15, -1) == 10
