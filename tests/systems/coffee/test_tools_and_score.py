"""History, scoring, victory, bombs, saws and sounds, each with as few other systems as it needs."""

import esper

from game.api import Award, Cue
from game.components.coffee import (
    CrateMoved,
    CrateServed,
    Hint,
    History,
    Position,
    Step,
    Suggest,
    TakeBack,
    ToolRefused,
)
from game.rules.coffee.level import Block, Move
from game.testing import rig
from tests.rules.coffee.drawn import keys

CAFE = keys(["A..#",
             "A.BB",
             "C..."], red="A E 1 2", blue="B N 1 2")  # fmt: skip
SERVED = CrateServed(4, Block("B", ((0, 0), (1, 0)), (1, 0), "blue"), beans=40)


def test_history_notes_the_origin_and_the_score_before_each_move():
    game = rig("history", **CAFE).emit(
        CrateMoved(4, ((2, 1), (1, 0))), SERVED, CrateMoved(5, ((0, 2), (1, 2)))
    )
    assert game.step().one(History).steps == [Step(4, (2, 1), 0), Step(5, (0, 2), 40)]
    assert game.moves == 2


def test_scoring_pays_beans_and_awards():
    assert rig("scoring", **CAFE).emit(SERVED, Award(7)).step().score == 47


def test_victory_waits_for_the_last_coloured_crate_but_not_for_blockers():
    game = rig("input", "slide", "serve", "victory", **CAFE)
    assert not game.play("drag:B:1:0").over
    assert game.play("drag:A:3:1").won
    assert game.board == ["...#", "....", "C..."]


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


def test_a_saw_marks_a_move_until_the_board_changes():
    game = rig("hints", **CAFE).emit(Suggest(Move("B", 1, 0))).step()
    assert (game.all(Hint), game.saws) == ([Hint((1, 0))], 2)
    assert game.emit(CrateMoved(5, ((0, 2), (1, 2)))).step().all(Hint) == []


def test_a_hint_on_show_or_an_impossible_one_costs_nothing():
    assert rig(**CAFE).play("hint:A:3:1 hint:B:1:0 hint:B:1:0").saws == 2


def test_there_are_three_saws_and_undo_returns_none():
    game = rig(**CAFE).play("hint:B:1:0 drag:C:1:2 undo " * 3 + "hint:B:1:0")
    assert (game.all(Hint), game.saws) == ([], 0)
    assert game.events(ToolRefused) == [ToolRefused("saw", spent=True)]


def test_events_have_sounds():
    game = rig("audio", **CAFE).emit(SERVED, ToolRefused("saw", spent=True)).step()
    assert game.events(Cue) == [Cue("coffee.serve"), Cue("coffee.refuse")]


def test_victory_looks_at_the_floor_only_after_a_serve():
    assert not rig("victory", **CAFE).emit(SERVED).step().over
    game = rig("victory", **CAFE)
    for entity in (3, 4):
        with game.world.active():
            esper.remove_component(entity, Position)
    assert not game.step().over
    assert game.emit(SERVED).step().won
