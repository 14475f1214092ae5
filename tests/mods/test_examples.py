import ast
import sys

import pytest

from game.api import ActivePiece, Award, Banner, Cue, Icon, LockedCell, Panel, Tile, Tint
from game.engine import mods
from game.testing import rig

EXAMPLES = mods.in_folder(mods.EXAMPLES, "example")
both_rules = pytest.mark.parametrize("mode", ["classic", "marathon"])


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_an_example_uses_only_the_public_api(example):
    files = (file for file in example.files() if file.suffix == ".py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    others = {name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names}
    assert "game.api" in others
    assert others <= {"esper", "msgspec", "PIL", "game.api", "game.toolkit", "game.view"}


@both_rules
def test_a_cleared_bomb_blows_a_hole_on_both_sides(mode):
    starts = (
        rig(mods="bombs", mode=mode, seed=seed, queue="OT", board=["XXXX..XXXX", ".XXXXXXXXX"])
        for seed in range(99)
    )
    game = next(game for game in starts if game.step().all(Icon))
    game.play("hard")
    assert game.board == [".XX....XXX"]
    assert game.events(Award) == [Award(6 * 25)]
    assert Cue("boom") in game.events(Cue)


@both_rules
def test_the_stack_fades_and_a_peek_costs_points(mode):
    game = rig(mods="invisible", mode=mode, queue="OO", script="hard hard wait:130")
    assert [tint.opacity for tint in game.all(Tint)] == [0] * 8
    score = game.score
    game.play("peek")
    assert [tint.opacity for tint in game.all(Tint)] == [1] * 8
    assert game.step().score == score - 50


@both_rules
def test_a_cascade_fills_the_row_below_and_chains(mode):
    game = rig(
        mods="cascade",
        mode=mode,
        queue="OT",
        board=["J.........", "XXXX..XXXX", ".XXXXXXXXX"],
        script="hard wait:1",
    )
    assert (game.lines, game.board) == (2, ["....OO...."])
    assert "CHAIN x2" in [banner.text for banner in game.all(Banner)]


@pytest.mark.parametrize("mode", ["pentominoes", "pentathlon"])
def test_pentominoes_fall_on_a_wider_board_and_clear_five_rows(mode):
    game = rig(mods="pentominoes", mode=mode, queue="IK", board=["XXXXXX.XXXXXX"] * 5 + [".XXXXXXXXXXXX"])
    assert len(game.one(ActivePiece).cells) == 5
    assert game.play("cw hard").lines == 5
    assert len(game.all(LockedCell)) == 12


@both_rules
def test_the_floor_rises_between_pieces_once_its_time_is_up(mode):
    game = rig(mods="rising_floor", mode=mode, queue="OT", script="wait:240")
    assert game.one(Panel) == Panel("FLOOR", "4.0s", 0.5)
    assert game.step(250).board == []
    assert game.play("hard").board[:2] == ["....OO...."] * 2
    assert game.board[2].count("X") == 9


def test_the_snake_eats_grows_and_can_bite_itself():
    game = rig(game="snake", mods="snake").step(9 * 8)
    assert (game.score, game.length, len(game.all(Tile))) == (10, 6, 7)
    assert not game.play("left wait:8").over
    assert game.play("up left down wait:24").over
