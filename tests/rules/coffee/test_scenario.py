import pytest
from hypothesis import given

from game.engine.schema import convert
from game.rules.coffee.scenario import CoffeeScenario, read_level, write_level
from tests.rules.coffee.drawn import drawn, keys, small_levels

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
        (keys(["AB.", "..."], green="A S 0 2", lime="B S 1 1"), "gates[1]: the two green gates overlap"),
        (keys(["AA.", "..."], red="A S 0 1 S 1 1"), "crate A needs 2, and it fits no other"),
        (keys(["A..", "..."], red="A S 0 1 W 0 1"), "board: crate A starts on its own gate"),
        ({**FINE, "axis": {"A": "acros"}}, "axis.A: unknown axis 'acros'; did you mean 'across'?"),
        ({**FINE, "axis": {"A": 1}}, "axis.A: unknown axis '1'"),
        ({**FINE, "axis": {"Z": "down"}}, "axis: unknown crate 'Z'"),
        ({**FINE, "axis": {"A": "down", "a": "across"}}, "axis: crate A is given twice"),
        ({**FINE, "axis": ["A"]}, "axis: expected an object"),
        ({**FINE, "ice": {"B": -1}}, "ice.B: expected a whole number >= 0"),
        ({**FINE, "ice": {"B": 1.5}}, "ice.B: expected a whole number"),
        ({**FINE, "ice": {"B": True}}, "ice.B: expected a whole number"),
        ({**FINE, "ice": {"#": 1}}, "ice: unknown crate '#'"),
        ({**FINE, "keys": {"B": "Z"}}, "keys.B: unknown crate 'Z'"),
        ({**FINE, "keys": {"Z": "A"}}, "keys: unknown crate 'Z'"),
        ({**FINE, "keys": {"B": ["A"]}}, "keys.B: give the letter of the one crate"),
        ({**FINE, "keys": {"A": "A"}}, "keys.A: crate A cannot carry its own key"),
        ({"game": "coffee", "level": 3, "ice": {"A": 1}}, "ice: it needs a 'board'"),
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
        ({"game": "coffee", "level": 73}, "they run from 1 to 72"),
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


def test_restraints_are_read_as_people_write_them():
    written = {"axis": {"a": " Vertical", "1": None}, "ice": {"A": "2", "1": 0}, "keys": {"A": 1}}
    one, a = drawn(["A1", ".."], red="A1 S 0 2", **written).crates
    assert [(a.axis, a.ice, a.key), (one.axis, one.ice, one.key)] == [("down", 2, "1"), (None, 0, None)]


@given(small_levels)
def test_a_level_reads_back_as_it_was_written(level):
    assert read_level(convert({"game": "coffee", **write_level(level)}, CoffeeScenario)) == level


def test_an_underscore_is_an_empty_cell(blockdrop):
    level = {**keys(["A.."], red="A E 0 1"), "board": ["A_."], "floor": ["__."], "script": "drag:A:1:0"}
    assert blockdrop("sim", "-", stdin=level).results[0]["board"] == [".A."]
