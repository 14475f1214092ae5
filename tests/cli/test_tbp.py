import io
import json
import sys

import pytest

from game.cli import main
from game.solvers.drop import tbp
from game.solvers.drop.ruleset import guideline

SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]
SUGGEST = {"type": "suggest"}


def start(rows, queue, hold=None):
    board = [[None if mark == "." else "G" for mark in row] for row in reversed(rows)]
    board += [[None] * 10] * (40 - len(rows))
    return {
        "type": "start",
        "board": board,
        "queue": list(queue),
        "hold": hold,
        "combo": 0,
        "back_to_back": False,
    }


def played(piece, x, y, orientation="north"):
    location = {"type": piece, "orientation": orientation, "x": x, "y": y}
    return {"type": "play", "move": {"location": location, "spin": "none"}}


@pytest.fixture
def talk(monkeypatch, capsys):
    def run(*messages):
        lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages]
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        assert main(["tbp", "--nodes", "200"]) == 0
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()], err

    return run


def test_it_greets_gets_ready_and_suggests_a_t_spin(talk):
    (info, ready, suggestion), _ = talk(
        {"type": "rules", "randomizer": "seven_bag"}, start(SLOT, "T"), SUGGEST
    )
    assert set(info) == {"type", "name", "version", "author", "features"}
    assert ready == {"type": "ready"}
    assert suggestion["moves"][0] == {
        "location": {"type": "T", "orientation": "south", "x": 4, "y": 1},
        "spin": "full",
    }


def test_it_follows_the_game_through_a_first_hold(talk):
    new_pieces = [{"type": "new_piece", "piece": piece} for piece in "IS"]
    answers, _ = talk(start(["XXXXXX....", "XXXX......"][1:], "ZO"), played("O", 4, 0), *new_pieces, SUGGEST)
    assert {move["location"]["type"] for move in answers[-1]["moves"]} <= {"I", "Z"}
    assert answers[-1]["moves"]


def test_nothing_is_read_after_quit(talk):
    answers, _ = talk({"type": "quit"}, {"type": "rules"})
    assert len(answers) == 1


def test_unknown_messages_and_fields_are_ignored_in_silence(talk):
    answers, warnings = talk({"type": "weather"}, b"", {**start([], "T"), "mood": 1}, SUGGEST)
    assert (answers[-1]["type"], warnings) == ("suggestion", "")


@pytest.mark.parametrize(
    "bad",
    [
        b"{nope",
        b"[1]",
        b"\xff\xfe",
        b"[" * 100_000,
        b"x" * 600_000,
        {"type": "new_piece", "piece": "Q"},
        {"type": "play"},
        played("I", 4, 5),
        played("T", 40, 0),
        played("T", 1, 0),
    ],
    ids=range(10),
)
def test_a_bad_line_is_reported_and_play_goes_on(talk, bad):
    answers, warnings = talk(start(SLOT, "T"), bad, SUGGEST)
    assert "standard input: line 2" in warnings
    assert answers[-1]["moves"][0]["spin"] == "full"


def test_a_question_outside_a_game_gets_no_answer(talk):
    answers, warnings = talk(start([], "T"), {"type": "stop"}, SUGGEST)
    assert len(answers) == 1
    assert "before 'start'" in warnings


@pytest.mark.parametrize(
    ("piece", "offsets"),
    [("I", [(1, 2), (2, 2), (2, 1), (1, 1)]), ("O", [(0, 0), (0, 1), (1, 1), (1, 0)])]
    + [(piece, [(1, 1)] * 4) for piece in "JLSTZ"],
)
def test_positions_are_where_the_protocol_puts_them_in_the_box(piece, offsets):
    rules = guideline()
    size = {"I": 4, "O": 2}.get(piece, 3)
    for state, (x, y) in enumerate(offsets):
        move = played(piece, 3 + x, 5 + y, tbp.ORIENTATIONS[state])["move"]
        placement = tbp.to_placement(rules, tbp.fields_of(move, tbp.Move))
        pose = rules.pose(piece, 3, rules.rows - 5 - size, state)
        assert placement.cells == rules.pieces[piece].shapes[pose.state].cells << pose.place
        assert tbp.to_move(rules, placement, state) == move
