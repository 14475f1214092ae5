import pytest

from game.api import Descend

# Milliseconds per row, by level.
CURVE = {1: 1000, 2: 793, 5: 355.20, 9: 93.88, 12: 28.22, 13: 18.15, 15: 7.06, 17: 2.52, 18: 1.46}


def rows_asked(game):
    return sum(request.rows for request in game.events(Descend))


def test_the_first_row_takes_exactly_a_second(modern):
    game = modern("gravity").step(59)
    assert rows_asked(game) == 0
    assert rows_asked(game.step()) == 1


@pytest.mark.parametrize(("level", "milliseconds"), CURVE.items())
def test_ten_seconds_of_falling_follow_the_curve(modern, level, milliseconds):
    game = modern("gravity", lines=10 * (level - 1)).step(600)
    assert rows_asked(game) == pytest.approx(10_000 // milliseconds, rel=0.003)


@pytest.mark.parametrize("lines", [180, 190, 5000])
def test_from_level_19_a_piece_is_on_the_floor_in_one_tick_however_deep(modern, lines):
    game = modern(lines=lines, rules={"height": 60}).step()
    assert game.piece == game.ghost
    assert not game.over


def test_at_instant_gravity_a_shift_comes_before_the_first_fall(modern):
    game = modern(queue="O", lines=190, board=["...X......"] * 5, script="left")
    assert max(row for _, row in game.piece) == 14


def test_soft_drop_moves_a_row_at_once_then_multiplies_gravity(modern):
    game = modern("input", "gravity", lines=80, handling={"sdf": 10}, script="+soft")
    assert rows_asked(game) == 1
    assert rows_asked(game.step(60)) == 1 + 10_000 // CURVE[9]


def test_soft_drop_works_with_no_gravity(modern):
    assert rows_asked(modern("input", "gravity", mode="practice", script="+soft wait:60")) == 1 + 18


def test_instant_soft_drop_reaches_the_floor_without_locking_and_pays_by_the_row(modern):
    game = modern(handling={"sdf": 0}, script="+soft wait:20")
    assert (game.piece, game.locks, game.score) == (game.ghost, [], 19)


def test_time_at_rest_does_not_count_towards_the_next_row(modern):
    game = modern(queue="O", board=["....X....."], lines=40, script="floor wait:20 right wait:19")
    assert game.piece != game.ghost
    assert game.step(2).piece == game.ghost
