import pytest

from game.api import ActivePiece, PieceLocked, RowsCleared, ToppedOut

COLUMNS = {"I": {3, 4, 5, 6}, "O": {4, 5}, **dict.fromkeys("TSZJL", {3, 4, 5})}  # noqa: RUF024


def state(game):
    piece = game.one(ActivePiece)
    return piece.kind, piece.pose.rotation


@pytest.mark.parametrize(("kind", "columns"), COLUMNS.items())
def test_a_piece_enters_centred_with_its_lowest_cells_in_the_top_row(modern, kind, columns):
    piece = modern("spawn", queue=kind).piece
    assert ({col for col, _ in piece}, max(row for _, row in piece)) == (columns, 0)


def test_it_stays_above_a_full_height_stack_and_is_blocked_out_by_a_higher_one(modern):
    assert max(row for _, row in modern("spawn", board=["....X....."] * 20).piece) == -1
    assert modern(board=["....X....."] * 21).over


def test_the_height_is_a_rule(modern):
    assert max(row for _, row in modern("spawn", rules={"spawn_height": 1}).piece) == -1


@pytest.mark.parametrize("seed", range(5))
def test_pieces_come_in_bags_of_seven_with_five_previews(modern, seed):
    game, dealt = modern(queue="", seed=seed, mode="practice"), ""
    for _ in range(28):
        dealt += state(game)[0]
        assert len(game.play("hard wipe").next) == 5
    assert all(sorted(dealt[at : at + 7]) == sorted("IOTSZJL") for at in range(0, 28, 7))


def test_entry_and_clear_delays_add_up(modern):
    rules = {"entry_delay": 100, "clear_delay": 200}
    assert modern(rules=rules, script="hard wait:5").piece is None
    assert modern(rules=rules, script="hard wait:6").piece
    clearing = modern(rules=rules, board=["XXX...XXXX"], script="hard wait:17")
    assert clearing.piece is None
    assert clearing.step().piece


@pytest.mark.parametrize(("early", "expected"), [("off", ("I", 0)), ("tap", ("O", 1)), ("hold", ("I", 0))])
def test_a_turn_and_a_hold_tapped_during_the_delay(modern, early, expected):
    game = modern(queue="TIOS", rules={"entry_delay": 100}, handling={"irs": early, "ihs": early})
    assert state(game.play("hard cw hold wait:9")) == expected
    assert state(game.play("hard wait:9"))[1] == 0


@pytest.mark.parametrize(("early", "expected"), [("tap", ("I", 0)), ("hold", ("I", 3))])
def test_a_turn_held_down_as_a_piece_enters(modern, early, expected):
    assert state(modern(queue="TI", handling={"irs": early}, script="+ccw hard wait:2")) == expected
    assert state(modern(queue="TI", handling={"irs": early}, script="+ccw hold wait:2")) == expected


def test_hold_held_down_swaps_each_piece_as_it_enters(modern):
    game = modern(queue="TIOS", handling={"ihs": "hold"}, script="+hold hard")
    assert (state(game), game.hold) == (("T", 0), "O")


def test_keys_held_through_the_countdown_apply_to_the_first_piece(modern):
    game = modern(queue="TJ", countdown=10, script="+hold +cw flip wait:8")
    assert (state(game), game.hold) == (("J", 1), "T")


def test_an_early_turn_comes_before_the_block_out_test(modern):
    position = {"queue": "OI", "board": ["......X..."] * 21, "script": "+cw hard"}
    assert modern(**position).over
    assert not modern(handling={"irs": "hold"}, **position).over


def locked_in_rows(*rows):
    return PieceLocked("I", tuple((0, row) for row in rows), (), 0)


def test_lock_out_needs_every_cell_above_the_visible_rows_and_no_clear(modern):
    assert modern("lock_out").emit(locked_in_rows(-2, -1)).step().events(ToppedOut)
    assert not modern("lock_out").emit(locked_in_rows(-1, 0)).step().events(ToppedOut)
    assert not modern("lock_out").emit(locked_in_rows(-1), RowsCleared((-1,))).step().events(ToppedOut)


def test_lock_out_is_a_rule_and_hidden_cells_stay_in_the_well(modern):
    position = {"queue": "OO", "board": ["XXXXXX...."] * 20, "script": "left left left left hard"}
    assert modern(**position).over
    game = modern(rules={"lock_out": False}, **position)
    assert (game.over, game.board[:2]) == (False, ["OO........"] * 2)
