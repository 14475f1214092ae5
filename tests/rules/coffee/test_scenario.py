import pytest

from tests.rules.coffee.drawn import drawn, keys

FINE = keys(["A..", "...", "..B"], red="A S 0 1")


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        (keys(["A.A", "..."], red="A S 0 3"), "board: crate A is split"),
        (keys(["A..", ".A.", "..."], red="A S 0 3"), "board: crate A is split"),
        (keys(["AB.", "..."], red="A S 0 2", blue="B S 1 2"), "gates[1]: the red and blue gates overlap"),
        (keys(["AA.", "..."], red="A S 0 1"), "gates[0]: the red gate is too narrow"),
        (keys(["A..", "..."], red="A N 0 2"), "board: crate A starts on its own gate"),
        (keys(["A..", "..."], red="A S 2 2"), "gates[0]: the red gate runs off the board"),
        (keys(["AB.", "..."], green="A S 0 1", lime="B S 2 1"), "gates[1]: there are two green gates"),
        (keys(["A..", "..."], red="- S 0 1"), "colors: no crate has a colour"),
        (keys(["A..", ".."], red="A S 0 1"), "board[1]: this row is 2 wide"),
        (keys(["A.?", "..."], red="A S 0 1"), "board[0]: '?' in column 2"),
        (keys(["A" + "." * 12] * 2, red="A E 0 2"), "board: the board is 13 by 2"),
        (keys([], red="A S 0 1"), "board: the board is empty"),
        (keys(["A..", "..."], red="Z S 0 1"), "colors: unknown crate 'Z'"),
        (keys(["A..", "..."], reed="A S 0 1"), "colors.A: unknown colour 'reed'; did you mean 'red'?"),
        (keys(["A..", "..."], red="A Q 0 1"), "gates[0].side: unknown side 'Q'"),
        (keys(["A..", "..."], red="A S 0 0"), "gates[0].length"),
        (keys(["A..", "..."], red="A S -1 2"), "gates[0].start"),
        ({**FINE, "colors": {"A": "red", "B": "blue"}}, "gates: crate B is blue, but there is no blue gate"),
        ({**FINE, "level": 3}, "level: give either"),
        ({"game": "coffee", "level": 0}, "level: there is no level '0'"),
        ({"game": "coffee", "level": 49}, "they run from 1 to 48"),
        ({"game": "coffee", "date": "2026-02-30"}, "date: "),
    ],
)
@pytest.mark.parametrize("command", ["sim", "solve"])
def test_a_faulty_level_gets_a_message(blockdrop, command, scenario, message):
    outcome = blockdrop(command, "-", stdin=scenario)
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.startswith("blockdrop: standard input: ")
    assert message in outcome.err


def test_lime_is_green_and_navy_is_blue():
    level = drawn(["AB", ".."], lime="A S 0 1", Navy="B south 1 1")
    assert [crate.color for crate in level.crates] == ["green", "blue"]
    assert [(gate.color, gate.side) for gate in level.gates] == [("green", "S"), ("blue", "S")]


def test_a_board_reads_back_as_it_was_drawn():
    board = [".A#.", "AAb.", ".1b."]
    assert drawn(board, red="A E 0 2").rows() == board
