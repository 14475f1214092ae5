import pytest

from game.api import BadInput, CrateMoved, FloorTile, Icon, MoveRefused, Tint
from game.components.coffee import position, tile_looks
from game.solvers.coffee.adviser import DEAD_END, Adviser
from game.testing import rig
from tests.rules.coffee.drawn import keys
from tests.solvers.coffee.test_modded import ask, follow_hints

SPILL = {**keys(["A..B."], red="A N 2 1", blue="B E 0 1"), "floor": [".~~.."], "tiles": {"~": "milk"}}
PARS = [2, 4, 4, 6]


def milk_bar(level, **more):
    return rig(game="coffee", mode="milk_bar", mods="spilt_milk", level=level, **more)


def test_a_crate_slides_over_milk_and_a_bomb_brings_it_back():
    game = milk_bar(1).play("drag:A:1:1")
    assert game.board == [".....", "....A", "....B"]
    assert game.play("undo").board[0] == "A...."


def test_a_crate_rests_on_milk_if_some_way_there_ends_against_a_wall():
    game = milk_bar(1).play("drag:A:1:0")
    assert game.events(CrateMoved)[0].path == ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0))


def test_a_mat_cannot_be_crossed_the_wrong_way():
    game = rig(mods="spilt_milk", **{**SPILL, "floor": [".<..."], "tiles": {"<": "Mat West"}})
    assert game.play("drag:A:2:0").moves == 0
    assert [each.reason for each in game.events(MoveRefused)] == ["Mats only go the way they point"]


def test_each_level_is_solved_and_hinted_at_par(blockdrop):
    levels = [{"game": "coffee", "mode": "milk_bar", "level": number} for number in range(1, len(PARS) + 1)]
    solutions = blockdrop("solve", "-", "--mod", "spilt_milk", stdin=levels).results
    for number, (found, par) in enumerate(zip(solutions, PARS, strict=True), 1):
        for game in (milk_bar(number, script=found["script"]), follow_hints(milk_bar(number))):
            assert (game.moves, game.par, game.stars) == (par, par, 3)


def test_the_hinter_says_when_the_backstop_has_gone():
    adviser = Adviser(rig(mods="spilt_milk", **SPILL).play("drag:B:4:0").world)
    assert (ask(adviser), adviser.excuse) == (None, DEAD_END)


def test_a_written_par_is_not_trusted_over_tiles():
    assert rig(mods="spilt_milk", **SPILL, par=9).play("drag:A:1:0 drag:B:4:0").par == 2


def test_the_mod_has_a_hand_only_in_levels_that_name_its_tiles():
    assert rig(game="coffee", mods="spilt_milk").world.blueprint.mods == ()
    assert [mod.name for mod in rig(mods="spilt_milk", **SPILL).world.blueprint.mods] == ["spilt_milk"]


def test_a_level_with_tiles_replays_with_the_mod_and_names_what_it_lacks_without(blockdrop, tmp_path):
    level, path = {**SPILL, "script": "drag:A:1:0 undo wait:70 rewind:71 drag:B:4:0"}, tmp_path / "run.json"
    played = blockdrop("sim", "-", "--mod", "spilt_milk", "--record", path, stdin=level)
    assert played.results[0]["stars"] == 3
    assert blockdrop("replay", "verify", path, "--mod", "spilt_milk").results == played.results
    assert "needs the mod 'spilt_milk'" in blockdrop("replay", "verify", path).err
    refused = blockdrop("sim", "-", stdin=level)
    assert refused.status == 2 and "tiles.~: unknown tile 'milk'" in refused.err and "--mod" in refused.err


def test_a_tile_has_its_kinds_look_unless_its_entity_has_another():
    game = rig(mods="spilt_milk", **SPILL)
    milk = game.all(FloorTile)[0].kind
    game.create(FloorTile((2, 0), milk), Tint("#ff0000", 0.5), Icon("star"))
    game.create(FloorTile((9, 9), milk))
    assert tile_looks(game.world) == [((1, 0), "#f4fbff", "~", 1.0), ((2, 0), "#ff0000", "star", 0.5)]


def test_a_floor_may_be_a_copy_of_the_board():
    copied = rig(mods="spilt_milk", **{**SPILL, "floor": [" A~~B. "]})
    assert position(copied.world.all) == position(rig(mods="spilt_milk", **SPILL).world.all)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tiles": {"~": "mlik"}}, "tiles.~: unknown tile 'mlik'; did you mean 'milk'"),
        ({"tiles": {"~~": "milk"}}, "'~~' cannot mark a tile"),
        ({"tiles": {}}, r"floor\[0\]: '~' in column 1 is neither"),
        ({"floor": None}, "tiles: give a 'floor' too"),
        ({"floor": [".~~."]}, r"floor\[0\]: this row is 4 wide and the board is 5"),
        ({"floor": [".~~..", "....."]}, "floor: it has 2 rows and the board has 1"),
        ({"board": ["A#.B."]}, "the tile in column 1 is under a wall"),
        ({"board": None, "colors": {}, "gates": []}, "floor: tiles need a board"),
        ({"rules": {"tiles": "milk"}}, "tiles"),
    ],
)
def test_a_faulty_floor_is_named(change, message):
    with pytest.raises(BadInput, match=message):
        rig(mods="spilt_milk", **{**SPILL, **change})


def test_a_mode_has_only_its_own_levels():
    with pytest.raises(BadInput, match="there is no level 5; they run from 1 to 4"):
        milk_bar(5)
