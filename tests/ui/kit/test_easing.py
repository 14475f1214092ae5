from game.ui.kit.easing import between, ease_out, swell


def test_curves_rest_before_their_start_and_after_their_end():
    shares = (-1, 0, 0.5, 1, 2)
    assert [ease_out(share) for share in shares] == [0, 0, 0.75, 1, 1]
    assert [swell(share) for share in shares] == [0, 0, 1, 0, 0]


def test_a_point_part_of_the_way():
    assert between((0, 10), (8, 2), 0.25) == (2, 8)
