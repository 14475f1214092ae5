import msgspec
import pytest

from game.rules.drop.pieces import PieceSet
from game.solvers.drop.arena import play_game
from game.solvers.drop.bot import Bot, find_level, levels, weights_for
from game.solvers.drop.contest import Contest, standing, wilson_interval
from game.solvers.drop.position import Position, play
from game.solvers.drop.ruleset import FULL, Ruleset, classic, guideline
from game.solvers.drop.search import Searcher
from game.solvers.drop.simplified import Features, features
from game.solvers.drop.weights import style
from game.solvers.slices import finish

RULES = guideline()
QUICK = msgspec.structs.replace(levels()[-1], nodes=300, depth=3)


def outcome(rows, queue, **more):
    position = Position(RULES.grid.parse(rows), queue, **more)
    placement = finish(Bot(RULES).think(position))
    return placement, play(RULES, position, placement)


def test_it_takes_a_t_spin_double_from_hold():
    placement, after = outcome(["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "S", hold="T")
    assert (placement.spin, after.lines) == (FULL, 2)


def test_it_keeps_back_to_back_when_safe_and_digs_when_not():
    rows = ["XXXXXXXX..", "XXXXXXXXX."]
    assert outcome(rows, "L", back_to_back=True)[1].lines == 0
    assert outcome(rows + ["XX.XXXXXXX"] * 15, "L", back_to_back=True)[1].lines > 0


def test_garbage_on_its_way_counts_as_danger():
    assert outcome(["XXXXXXXX..", "XXXXXXXXX."], "L", back_to_back=True, incoming=16)[1].lines > 0


def test_the_search_keeps_to_its_budget_and_yields_often():
    position = Position(queue="TSZLJO")
    slices = list(Searcher(RULES, style("fighter")).search(position, 2000, 6))
    assert 1900 < sum(slices) < 2200
    assert max(slices) < 100


def test_what_it_remembers_never_changes_its_answer():
    position = Position(RULES.grid.parse(["XX..XXX..X"]), "JLOSTZ")
    used = Searcher(RULES, style("fighter"))
    finish(used.search(position._replace(queue="LJOTSZ", incoming=9), 900, 4))
    fresh = Searcher(RULES, style("fighter"))
    assert finish(used.search(position, 900, 4)) == finish(fresh.search(position, 900, 4))


def test_alone_it_survives_and_attacks():
    [tally] = play_game(RULES, [Bot(RULES, QUICK)], seed=1, most_pieces=300)
    assert not tally.lost
    assert tally.attack / tally.pieces > 0.5


@pytest.mark.parametrize(
    "rules",
    [classic(), Ruleset(width=6), Ruleset(width=16), Ruleset(PieceSet({"V": ["#.", "##"], "I": ["###"]}))],
)
def test_it_survives_under_other_rules(rules):
    [tally] = play_game(rules, [Bot(rules, QUICK)], seed=1, most_pieces=120)
    assert not tally.lost


def test_it_builds_for_spins_only_if_a_piece_can_earn_one():
    assert weights_for(RULES) == style("fighter")
    assert weights_for(Ruleset(PieceSet({"T": ["###", ".#.", ".#."]}))) == style("steady")


def test_it_has_no_move_when_the_spawn_is_blocked():
    assert finish(Bot(RULES).think(Position(RULES.grid.parse(["XXXXXXXXX."] * 22), "TI"))) is None


def test_levels_are_found_by_name_or_number():
    assert len(levels()) == 5
    assert find_level(" Hard") is find_level("5") is levels()[-1]
    assert find_level("6") is None


def test_a_contest_repeats_exactly_and_the_higher_level_wins():
    contest = Contest(("medium", "beginner"), seed=3)
    games = list(contest.games(4))
    assert games == list(contest.games(4))
    assert (standing(games, 0).wins, standing(games, 1).wins) == (4, 0)


def test_a_game_that_reaches_its_limit_is_half_a_win():
    games = list(Contest(("easy", "easy"), most_pieces=5).games(2))
    assert standing(games, 0)[:4] == (0, 2, 0, 0.5)


def test_the_wilson_interval():
    assert wilson_interval(0.7, 100) == pytest.approx((0.604, 0.781), abs=0.001)
    assert wilson_interval(1.0, 10) == pytest.approx((0.722, 1.0), abs=0.001)


def test_the_published_controllers_features():
    grid = Ruleset(width=4, rows=5).grid
    board = grid.parse(["X...", "X.X.", "..X.", "XXX."])
    after, found = features(grid, 5, board, grid.parse(["...X"] * 4))
    assert grid.draw(after) == ["X..X", "X.XX", "..XX"]
    assert Features(*found) == Features(
        landing_height=1.5,
        eroded_cells=1,
        row_transitions=10,
        column_transitions=6,
        holes=1,
        wells=2,
        hole_depth=2,
        rows_with_holes=1,
    )
