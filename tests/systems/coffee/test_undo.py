from dataclasses import dataclass, field

import esper

from game.api import Award, Crate, CrateMoved, Floor, FloorTile, HouseRule, Icon, Position, TileKind, Undoable
from game.components.coffee import TakeBack, ToolRefused, position
from game.testing import rig
from tests.rules.coffee.drawn import MILK
from tests.systems.coffee.cafes import CAFE, A


def test_undo_restores_board_score_and_moves_but_not_the_bomb():
    game = rig(**CAFE).play("drag:C:1:2 drag:B:1:0 undo")
    assert (game.board, game.score, game.moves, game.bombs) == (["A..#", "A.BB", ".C.."], 0, 1, 2)


def test_undo_with_nothing_to_take_back_is_free():
    game = rig("undo", **CAFE).emit(TakeBack()).step()
    assert game.bombs == 3
    assert game.events(ToolRefused) == [ToolRefused("bomb", spent=False)]


def test_there_are_three_bombs():
    game = rig(**CAFE).play("drag:C:1:2 undo " * 4)
    assert (game.moves, game.bombs) == (1, 0)
    assert game.events(ToolRefused) == [ToolRefused("bomb", spent=True)]


def test_a_win_cannot_be_undone():
    game = rig(**CAFE).play("drag:B:1:0 drag:A:3:1,undo undo")
    assert (game.won, game.moves, game.score) == (True, 2, 80)


@dataclass
class Visits:
    spots: list = field(default_factory=list)


class Havoc(HouseRule):
    """Changes everything that a move can. It stands before `slide`, so it hears of each move a tick late."""

    def start(self, tick):
        esper.create_entity(FloorTile((1, 0), TileKind("coin")), Visits())
        esper.create_entity(FloorTile((2, 0), TileKind("coin")), Icon("star"))
        esper.create_entity(Undoable(), Visits())

    def process(self, tick):
        for moved in tick.events(CrateMoved):
            for _, visits in esper.get_component(Visits):
                visits.spots.append(moved.path[-1])
            esper.delete_entity(esper.get_component(FloorTile)[-1][0])
            esper.create_entity(FloorTile(moved.path[0], MILK))
            esper.add_component(moved.entity, Icon("heart"))
            tick.one(Floor).walls |= {(moved.path[0][0], 0)}
            if esper.entity_exists(A):
                esper.delete_entity(A, immediate=True)


def everything(game):
    world = game.world
    icons = {crate.name: world.get(entity, Icon) for entity, crate in world.all(Crate)}
    tiles = sorted((tile.cell, tile.kind.name) for tile in game.all(FloorTile))
    return position(world.all), tiles, icons, [list(each.spots) for each in game.all(Visits)], game.moves


def test_undo_takes_back_all_that_a_house_rule_did():
    game = rig(mods=lambda api: api.game("coffee").add("havoc", Havoc, before="slide"), **CAFE)
    start = everything(game)
    first = everything(game.play("drag:C:1:2 wait:1"))
    assert start != first != everything(game.play("drag:C:2:2 wait:1"))
    assert everything(game.play("undo")) == first
    assert everything(game.play("undo")) == start
    assert everything(game.play("drag:C:1:2 undo wait:1")) == start
    assert game.all(Position) and game.play("drag:B:1:0").score == 40


def test_undo_takes_back_a_tile_that_a_plain_system_laid_and_its_award():
    class Crumbs(esper.Processor):
        def process(self, tick):
            for moved in tick.events(CrateMoved):
                esper.create_entity(FloorTile(moved.path[0], TileKind("crumbs")))
                tick.emit(Award(1))

    game = rig(mods=lambda api: api.game("coffee").add("crumbs", Crumbs, after="slide"), **CAFE)
    game.play("drag:C:1:2 drag:C:2:2 undo")
    assert ([tile.cell for tile in game.all(FloorTile)], game.score) == ([(0, 2)], 1)
    assert (game.play("undo").all(FloorTile), game.score) == ([], 0)
