from itertools import pairwise

import esper
import pytest

from game.api import ActivePiece, PieceLocked, Progress, RowsCleared, Well

GAP = ["XXX....XXX", "X.X.X.X.X."]
LOCKED = PieceLocked("T", (), (), 0)


@pytest.mark.parametrize(("mode", "goal"), [("marathon", 150), ("sprint", 40)])
def test_the_line_goal_wins(modern, mode, goal):
    game = modern("goal", mode=mode)
    game.one(Progress).lines = goal - 1
    assert not game.step().over
    game.one(Progress).lines = goal
    assert game.step().won


@pytest.mark.parametrize("endless", [{"lines": 149, "rules": {"goal_lines": 0}}, {"lines": 150}])
def test_marathon_is_endless_with_no_goal_or_from_past_it(modern, endless):
    game = modern(queue="I", board=GAP, script="hard", **endless)
    assert (game.locks[0]["lines"], game.over) == (1, False)


def test_ultra_lasts_exactly_two_minutes_after_its_countdown(modern):
    game = modern("goal", mode="ultra", countdown=10).step(10 + 7199)
    assert not game.over
    assert (game.step().won, game.world.elapsed) == (True, 7200)


def test_sprint_keeps_its_speed(modern):
    assert modern(mode="sprint", lines=30).step(59).piece == modern().piece


@pytest.mark.parametrize("seed", range(5))
def test_dig_starts_with_ten_rows_whose_holes_never_line_up(modern, seed):
    game = modern("dig", mode="dig", seed=seed)
    holes = [row.index(".") for row in game.board]
    assert [row.count("X") for row in game.board] == [9] * 10
    assert all(upper != lower for upper, lower in pairwise(holes))
    assert (game.garbage, game.next) == (18, modern(seed=seed).next)


def test_new_garbage_waits_until_a_piece_clears_nothing(modern):
    top = modern(mode="dig", rules={"height": 8}).board[0].index(".")
    game = modern(
        mode="dig", queue="IO", rules={"height": 8}, script="cw " + "left " * 5 + "right " * top + "hard"
    )
    assert (game.garbage, sum("X" in row for row in game.board)) == (17, 3)
    assert sum("X" in row for row in game.play("hard").board) == 4


def test_dig_is_won_when_the_last_garbage_row_goes(modern):
    game = modern(mode="dig", queue="II", board=["XXX....XXX"] * 2, script="hard")
    assert (game.garbage, game.over) == (1, False)
    assert game.play("hard").won


def test_an_emptied_well_is_refilled_even_during_a_combo(modern):
    game = modern("dig", mode="dig")
    with game.world.active():
        well = game.one(Well)
        for cell, _ in list(well.board.occupied_cells()):
            well.remove(cell)
        for entity, _ in game.world.all(ActivePiece):
            esper.delete_entity(entity, immediate=True)
    game.emit(LOCKED, RowsCleared((19,))).step()
    assert (len(game.board), game.garbage, game.over) == (8, 8, False)
