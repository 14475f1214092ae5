import pytest

from game.api import ActivePiece, Hold
from game.components.drop.state import Queue
from game.engine.timeline import Timeline
from game.titles import built_in

FULL_ROW = " ".join(f"paint:{col}:19:X" for col in range(10))


@pytest.fixture
def practice(modern):
    return lambda *systems, **scenario: modern(*systems, mode="practice", **scenario)


def test_practice_has_no_gravity(practice):
    assert practice().step(2000).piece == practice().piece


def test_cells_are_painted_repainted_and_erased(practice):
    game = practice("editor", script="paint:0:19:X paint:1:19:s paint:2:19:X paint:0:19:T paint:2:19:.")
    assert game.board == ["TS........"]
    assert game.play("wipe").board == []


@pytest.mark.parametrize("stroke", ["paint:-1:19:X", "paint:0:20:X", "paint:4:0:X", "paint:0:19:Q"])
def test_paint_that_cannot_go_anywhere_is_passed_over(practice, stroke):
    assert practice("editor", script=stroke).board == []


def test_a_drawn_full_row_waits_for_the_next_lock(practice):
    game = practice(script=f"hard {FULL_ROW} wait:5")
    assert game.lines == 0
    assert game.play("hard").lines == 1


def test_the_queue_and_hold_can_be_set(practice):
    game = practice(script="hold deal:iosZJL keep:z hold")
    assert (game.one(ActivePiece).kind, game.next, game.hold) == ("Z", "OSZJL", "I")
    assert game.play("keep:.").hold is None


def test_undo_takes_back_a_piece_or_a_whole_stroke():
    script = "+paint:0:19:X +paint:1:19:X -paint wait:9 left hard +paint:9:19:X +paint:8:19:X -paint"
    timeline = Timeline.played(
        built_in().blueprint({"game": "drop", "mode": "practice", "queue": "I", "script": script})
    )
    boards = []
    while (tick := timeline.last_move()) is not None:
        timeline.rewind(timeline.now - tick)
        boards.append(timeline.match.result()["board"])
    assert boards == [["XXIIII...."], ["XX........"], []]


def test_a_mirror_turns_the_stack_the_hold_and_the_queue_round(practice):
    game = practice("editor", board=["S.........", "JJJX....TZ"], queue="LSOZ", hold="J", script="mirror:all")
    assert game.board == [".........Z", "ST....XLLL"]
    assert (game.one(Hold).kind, game.one(Queue).upcoming[:4]) == ("L", [*"JZOS"])
