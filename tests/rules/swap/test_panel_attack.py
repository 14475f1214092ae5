from pathlib import Path

import pytest

from game.api import BadInput
from game.components.swap.garbage import GarbageBlock
from game.components.swap.state import Pace
from game.engine.reader import parse_json
from game.rules.swap.panel_attack import import_puzzles
from game.rules.swap.shelf import read_puzzles
from game.rules.swap.tables import DIFFICULTIES, LEVELS
from game.solvers.slices import Job
from game.solvers.swap.search import search
from game.testing import rig

MANUAL = Path(__file__).parents[3] / "docs" / "formats" / "swap.md"
VERSION_3 = """{
  "Version": 3,
  "Puzzle Sets": [{
    "Set Name": "puzzle_set_name_first_steps", "Description": "Nested",
    "Puzzle Sets": [
      {"Set Name": "Inner", "Puzzles": [
        {"Puzzle Type": "Moves", "Moves": "2", "StartTiming": "countdown", "Help Description": "Look
            left", "CursorStartLeft": {"Row": 1, "Column": 2}, "Solution": "A45E6Q1",
         "Stack": "000000
\t\t 123456
\t\t 789000",},
        {"Puzzle Type": "chain", "Moves": 0, "Stack": "111"},
        {"Puzzle Type": "clear", "Stack": "[====]111222"},
        {"Stack": "[=]111"},
        {"Stack": "12a"},
        {"Stack": 10110},
      ]},
      {"Set Name": "Empty"},
    ],
    "Puzzles": [{"Stack": "1101", "Moves": 1}],
  },],
}"""


def imported(text):
    return import_puzzles(parse_json(text), "mine.txt")


def test_version_1():
    found = imported('{"Mine": [["002000 011210", 3], ["1101", 1],], "More": [["22", 0]]}')
    assert [each.name for each in found.sets] == ["Mine", "More"]
    assert (found.puzzles[0].board, found.puzzles[0].moves) == (("..G...", ".RRGR."), 3)


def test_version_2():
    text = '{"Version": 2, "Puzzle Sets": [{"Set Name": "A", "Puzzles": [{"Do Countdown": true, "Moves": 1, "Stack": "4044"}]}]}'  # noqa: E501
    assert imported(text).puzzles[0].board == ("..Y.YY",)


def test_version_3_as_loosely_as_people_write_it():
    found = imported(VERSION_3)
    assert [(each.name, len(each.puzzles)) for each in found.sets] == [("First steps", 1), ("Inner", 5)]
    puzzle = found.puzzles[1]
    assert (puzzle.board, puzzle.moves, puzzle.keys["cursor"], puzzle.tip) == (
        ("RGCYPB", "O!X..."),
        2,
        [1, 11],
        "Look left",
    )
    assert [each.one_chain for each in found.puzzles] == [False, False, True, False, False, False]
    assert found.notes == [
        "skipped set 'Inner', puzzle 5, Stack: 'a' is not a panel; use the digits 0 to 9",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[1]", "not a Panel Attack puzzle file"),
        ('{"Version": 4, "Puzzle Sets": []}', "version '4' is newer"),
        ('{"Puzzle Sets": 7}', "no puzzle that can be played"),
        ('{"Puzzle Sets": [{"Puzzles": [{"Puzzle Type": "dig", "Stack": "1"}]}]}', "skipped 1 'dig'"),
        ('{"A": [["' + "1" * 73 + '", 1]]}', "taller than 12 rows"),
        ('{"A": [["999", 1], [], null, ["111", -1]]}', "no panel to clear"),
    ],
)
def test_a_file_with_nothing_to_play_says_why(text, message):
    with pytest.raises(BadInput, match=f"mine.txt: .*{message}"):
        imported(text)


def test_the_commands_open_it_and_report_what_they_skip(blockdrop):
    outcome = blockdrop("solve", "-", stdin=VERSION_3)
    assert [result["solvable"] for result in outcome.results] == [True, False, True, True, True, True]
    assert "skipped set 'Inner', puzzle 5" in outcome.err


def test_the_stock_file_opens(vectors, vectors_folder):
    found = read_puzzles(vectors_folder / "panel-attack" / "stock-v2.json")
    assert (len(found.puzzles), found.notes) == (74, [])
    for puzzle, case in zip(found.puzzles, vectors("swap-puzzles.json"), strict=False):
        assert list(puzzle.board) == case["scenario"]["board"], case["name"]


def test_the_manuals_example_opens_and_can_be_solved():
    section = MANUAL.read_text(encoding="utf-8").split("## Panel Attack puzzle files")[1]
    found = import_puzzles(parse_json(section.split("```text")[1].split("```")[0]))
    assert ([puzzle.name for puzzle in found.puzzles], found.notes) == (["Warm-ups 1", "Warm-ups 2"], [])
    for puzzle in found.puzzles:
        job = Job(
            search(puzzle.board, puzzle.moves, DIFFICULTIES["normal"].timing, 999, one_chain=puzzle.one_chain)
        )
        while job.result is None:
            job.advance(100)
        assert len(job.result.swaps) == 1


def test_the_manuals_digits_are_the_readers():
    row = next(
        line for line in MANUAL.read_text(encoding="utf-8").splitlines() if line.startswith("| In a `board`")
    )
    (puzzle,) = import_puzzles({"Set": [["110123456789", 0]]}).puzzles
    assert "".join(puzzle.board)[2:] == "".join(row.split("`")[3::2])


def only(version=3, **keys):
    (puzzle,) = import_puzzles({"Version": version, "Puzzle Sets": [{"Puzzles": [keys]}]}).puzzles
    return puzzle.scenario()


def test_garbage_is_read_with_its_size_and_kind():
    scenario = only(Stack="[==========] {=}000 110100", GarbagePanelBuffer="123456")
    game = rig(**scenario)
    assert game.board == ["######", "######", "###...", "RR.R.."]
    assert {(b.column, b.row, b.width, b.height, b.shock) for b in game.all(GarbageBlock)} == {
        (0, 8, 6, 2, False),
        (0, 10, 3, 1, True),
    }
    assert scenario["reveal"] == "RGCYPB"


@pytest.mark.parametrize(("version", "timing"), [(2, DIFFICULTIES["normal"].timing), (3, LEVELS[10].timing)])
def test_a_puzzle_has_the_timing_that_its_version_was_made_for(version, timing):
    assert rig(**only(version, Stack="1101")).one(Pace).timing == timing


def test_a_stored_solution_is_played_key_for_key():
    scenario = only(Stack="110100", Moves=1, Solution="A3E1A1E1A1E1A1E1A1E1A1E1A1Q1A9")
    assert rig(**scenario, script=scenario["solution"]).won


@pytest.mark.parametrize(("start", "waits_after_a_move"), [("firstSwap", True), ("firstInput", False)])
def test_a_board_that_would_clear_by_itself_waits_for_its_player(start, waits_after_a_move):
    game = rig(**only(PuzzleType="chain", StartTiming=start, Stack="003000 444303")).step(300)
    assert (game.matches, game.over) == ([], False)
    assert (not game.play("left wait:5").matches) == waits_after_a_move


def test_a_win_that_needs_a_swap_during_a_clear_is_found(blockdrop):
    scenario = {"game": "swap", "rules": {"one_chain": True}, "board": ["..C...", "YYYC.C"]}
    (answer,) = blockdrop("solve", "-", stdin=scenario).results
    assert rig(**scenario, script=answer["script"]).won


def test_a_clear_puzzle_is_solved_and_won(blockdrop):
    scenario = only(PuzzleType="clear", Stop=60, Stack="[====] 220200 999999")
    (answer,) = blockdrop("solve", "-", stdin=scenario).results
    assert (answer["moves"], rig(**scenario, script=answer["script"]).won) == (1, True)
