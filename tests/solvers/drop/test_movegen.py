"""The bit-parallel generator against published counts, and against a plain search that moves one piece."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.rng import Rng
from game.rules.drop.pieces import TETROMINOES, PieceSet
from game.rules.drop.rotation import CLASSIC, SRS, SRS_PLUS, RotationSystem
from game.solvers.drop.movegen import placements, spawn_pose
from game.solvers.drop.paths import key_path
from game.solvers.drop.perft import perft
from game.solvers.drop.ruleset import FULL, MINI, NONE, Placement, Ruleset, classic, guideline, perft_rules
from game.toolkit import FallingBlockPiece

ALL_KEYS = ("cw", "ccw", "flip", "hold", "floor")
ODD_PIECES = PieceSet({"1": ["#"], "V": ["#.", "##"], "U": ["#.#", "###", "..."], "5": [".....", "#####"]})
WILD_KICKS = RotationSystem(default=((0, 0), (5, 1), (-4, -2), (0, 3)))
SETUPS = [
    (TETROMINOES, SRS, {}),
    (TETROMINOES, SRS_PLUS, {"actions": ALL_KEYS}),
    (TETROMINOES, SRS, {"width": 4, "rows": 12}),
    (TETROMINOES, CLASSIC, {"actions": ("cw",), "high_spawn": False, "spins": False}),
    (TETROMINOES, WILD_KICKS, {"width": 7, "rows": 12}),
    (ODD_PIECES, SRS, {"width": 13, "rows": 12, "actions": ALL_KEYS}),
]
RULESETS = [(pieces, kicks, Ruleset(pieces, kicks, **options)) for pieces, kicks, options in SETUPS]


def ragged_board(rules, seed):
    rng = Rng(seed)
    height, fill = rng.below(rules.rows + 1), rng.between(25, 70)
    cells = [(x, y) for y in range(height) for x in range(rules.grid.width) if rng.chance(fill, 100)]
    return rules.grid.clear(rules.grid.mask(cells))[0]


def plain_search(pieces, kicks, rules, board, kind):
    filled = set(rules.coords(board))
    start = spawn_pose(rules, board, kind)
    if start is None:
        return set()

    def fits(piece):
        return all(
            0 <= col < rules.grid.width and -12 < row < rules.rows and (col, row) not in filled
            for col, row in piece.cells()
        )

    origins = ((col, row) for col in range(rules.grid.width) for row in range(-8, 2))
    seen = {
        FallingBlockPiece(pieces.specs[kind], next(at for at in origins if rules.pose(kind, *at, 0) == start))
    }
    waiting = list(seen)
    for piece in waiting:
        nearby = [piece.translated(-1), piece.translated(1), piece.translated(0, 1)]
        for action, turns in (("cw", 1), ("ccw", -1), ("flip", 2)):
            turned = piece.rotated(turns)
            tries = (turned.translated(*kick) for kick in kicks.kicks(kind, piece.rotation, turned.rotation))
            nearby += [*filter(fits, tries)][: action in rules.actions]
        fresh = {each for each in nearby if each not in seen and fits(each)}
        seen |= fresh
        waiting += fresh
    return {rules.board(piece.cells()) for piece in seen if not fits(piece.translated(0, 1))}


@pytest.mark.parametrize(
    ("queue", "counts"), [("IOLJ", [17, 153, 5266, 188374]), ("TIOL", [34, 600, 5578, 201082])]
)
def test_perft_matches_the_published_counts(queue, counts):
    assert [perft(perft_rules(), queue[:depth]) for depth in range(1, 5)] == counts


@settings(max_examples=120)
@given(st.sampled_from(RULESETS), st.integers(0, 10**6))
def test_it_finds_exactly_what_a_plain_search_finds(setup, seed):
    pieces, kicks, rules = setup
    board, kind = ragged_board(rules, seed), Rng(seed, "kind").choice(pieces.kinds)
    found = [placement.cells for placement in placements(rules, board, kind)]
    assert sorted(found) == sorted(plain_search(pieces, kicks, rules, board, kind))


@given(st.sampled_from([*RULESETS, (None, None, Ruleset(instant=True))]), st.integers(0, 10**6))
def test_every_placement_has_a_path_and_none_has_a_path_to_a_better_spin(setup, seed):
    rules = setup[2]
    board, kind = ragged_board(rules, seed), "T" if "T" in rules.pieces else "U"
    for placement in placements(rules, board, kind)[::3]:
        assert key_path(rules, board, placement)[-1] == "hard"
        assert key_path(rules, board, placement._replace(spin=placement.spin + 1)) is None


@pytest.mark.parametrize(
    ("picture", "spin"),
    [
        ("X..XXXXXXX/XTTTXXXXXX/XXTXXXXXXX", FULL),
        ("XXXXX...../XXXX....../XXXXTXXXXX/XXXXTTXXXX/XXXXTXXXXX", FULL),
        ("XXXXXX..../XXXX....../XXXXT...../XXXXTTXXXX/XXXXTXXXXX", FULL),
        ("...XXXXXXX/.....XXXXX/...TXXXXXX/XXTTXXXXXX/XXXTXXXXXX", MINI),
        (".........T/........TT/XXXXXXXXXT", MINI),
        ("....T...../...TTT....", NONE),
    ],
    ids=["double", "triple", "fin", "neo", "wall", "flat"],
)
def test_spins_are_labelled(picture, spin):
    rules = guideline()
    board = rules.grid.parse(picture.replace("T", ".").split("/"))
    cells = rules.grid.parse(picture.replace("X", ".").split("/"))
    assert Placement("T", cells, spin) in placements(rules, board, "T")


def test_a_tuck_is_spelled_with_soft_drops_where_there_is_no_floor_key():
    for rules, keys in ((guideline(), ["floor"]), (classic(), ["soft"] * 18)):
        board = rules.grid.parse(["XXXX......", "XXX.......", "XXX......."])
        tucked = Placement("O", rules.grid.parse(["...OO.....", "...OO....."]))
        assert key_path(rules, board, tucked) == [*keys, "left", "hard"]


def test_a_sealed_cave_is_not_reached():
    rules = guideline()
    board = rules.grid.parse(["XXXXXXXXX.", "..XXXXXXXX", "..XXXXXXXX"])
    cave = Placement("O", rules.grid.parse(["OO", "OO"]))
    assert cave not in placements(rules, board, "O")
    assert key_path(rules, board, cave) is None


def test_instant_gravity_cannot_cross_a_wall():
    rules = Ruleset(instant=True)
    board = rules.grid.parse(["..X......."] * 3)
    assert all(x > 2 for each in placements(rules, board, "O") for x, _ in rules.grid.cells(each.cells))


def test_only_under_the_published_rules_can_a_piece_cross_a_tower_as_tall_as_the_board():
    tower = guideline().grid.parse(["X........."] * 20)
    on_top = Placement("I", guideline().grid.mask((x, 20) for x in range(4)))
    assert key_path(perft_rules(), tower, on_top) == ["left", "left", "left", "hard"]
    assert key_path(guideline(), tower, on_top) != ["left", "left", "left", "hard"]


def test_a_blocked_spawn_has_no_placements():
    rules = guideline()
    assert placements(rules, rules.grid.parse(["....X....."] * 21), "T") == []
