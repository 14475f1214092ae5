from game.api import Descend, Landed, Rotate, Rotated, Shift, Shifted


def bottom(game):
    return max(row for _, row in game.piece)


def test_a_shift_stops_at_the_wall(modern):
    assert modern("collision").emit(Shift(-9), Shift(-1)).step().events(Shifted) == [Shifted(-3)]


def test_only_a_hard_drop_lands_a_piece_and_nothing_moves_it_after(modern):
    game = modern("collision").emit(Descend(99, "soft"), Descend(1), Descend(1, "soft")).step()
    assert (bottom(game), game.events(Landed)) == (19, [])
    game.emit(Descend(99, "hard"), Shift(1)).step()
    assert (game.events(Landed), game.events(Shifted)) == ([Landed("hard")], [])


def test_a_turn_with_no_room_changes_nothing(modern):
    game = modern("collision", queue="I", board=["XXXXXXXXX."] * 8)
    game.emit(Rotate(1), Shift(9), Descend(99), Rotate(1), Rotate(-1)).step()
    assert game.events(Rotated) == [Rotated(1, 0)]


def test_a_fresh_i_can_turn(modern):
    game = modern(queue="I", script="cw")
    assert (sorted(game.piece), game.over) == ([[5, -1], [5, 0], [5, 1], [5, 2]], False)


def test_a_kick_that_leaves_the_piece_in_the_air_keeps_it_there_for_the_tick(modern):
    game = modern(queue="I", lines=190, board=["...X......"], script="wait:1 cw")
    assert game.piece != game.ghost
    assert game.step().piece == game.ghost


def test_the_floor_kick_works_under_instant_soft_drop(modern):
    game = modern(queue="I", handling={"sdf": 0}, script="+soft wait:3 cw")
    assert len({col for col, _ in game.piece}) == 1


def test_srs_plus_kicks_the_i_piece_the_same_both_ways(modern):
    def landing(rotation, turn):
        return {
            col for col, _ in modern(queue="I", rules={"rotation": rotation}, script=f"floor {turn}").piece
        }

    assert (landing("srs+", "cw"), landing("srs+", "ccw")) == ({6}, {3})


def test_a_half_turn_on_the_floor_kicks_up(modern):
    assert modern(script="floor flip hard").board == ["...TTT....", "....T....."]
