import json

import pytest

from game.engine.errors import BadInput
from game.rules.coffee.cars import import_layouts
from game.testing import rig

HARDEST = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"
EASY = "ooooooooooBoAAooBoooooooxooooooooooo"
ROWS = [EASY[at : at + 6] for at in range(0, 36, 6)]
SPELT_OUT = {
    "game": "coffee",
    "board": ["......", "....B.", "AA..B.", "......", "#.....", "......"],
    "colors": {"A": "red"},
    "gates": [{"color": "red", "side": "E", "start": 2, "length": 1}],
    "axis": {"A": "across", "B": "down"},
}


def test_the_hardest_published_layout_takes_its_51_moves(blockdrop):
    found = blockdrop("solve", "-", stdin={"game": "coffee", "board": HARDEST}).results[0]
    game = rig(game="coffee", board=HARDEST, script=found["script"])
    assert (found["moves"], game.moves, game.won) == (51, 51, True)


@pytest.mark.parametrize(
    "board",
    [EASY, EASY.replace("o", "."), EASY.replace("o", "_"), [EASY], ROWS, "\n".join(ROWS), f"2 {EASY} 16"],
)
def test_a_board_may_be_a_layout(board):
    assert rig(game="coffee", board=board).world.scenario == rig(**SPELT_OUT).world.scenario


def test_a_scenarios_own_keys_go_over_a_layouts():
    game = rig(game="coffee", board=EASY, axis={"b": None}, ice={"A": 1})
    assert game.play("drag:B:5:0 drag:A:1:2").board[:3] == [".....B", ".....B", "AA...."]


@pytest.mark.parametrize(
    "text",
    [
        f"{EASY}\n{EASY}",
        f"02 {EASY} 16\n\n2\t{EASY}\t16\n",
        f"# Two of them\n{EASY}  // easy\n  {EASY}  \n",
        f"2,{EASY},16\n2;{EASY};16",
        json.dumps([EASY, EASY], indent=1),
        json.dumps([EASY, EASY]),
        f"{EASY.lower()}\n2 {EASY.lower()} 16",
        "\n".join([*ROWS, "", *ROWS]),
        "\n".join([*map(" ".join, ROWS), EASY]),
    ],
)
def test_a_text_holds_layouts_as_people_list_them(text):
    assert import_layouts(text) == ([SPELT_OUT] * 2, [])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "coffee",
        "a-long-name-of-a-file-of-levels.json",
        "[]",
        '{"game": "coffee"}',
        "v115@vhAAgH",
        f'[{{"name":\n"{EASY}"}}]',
    ],
)
def test_any_other_text_is_left_alone(text):
    assert import_layouts(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{EASY}\n{EASY[1:]}", "line 2: a sliding-car layout has 36 letters, not 35"),
        (EASY + "o", "line 1: a sliding-car layout has 36 letters, not 37"),
        ("\n".join(ROWS[:5]), "line 1: a sliding-car layout has 36 letters, not 30"),
        ("\n".join([*ROWS[:3], "ooooo", *ROWS[4:]]), "line 4: a row of a layout has 6 letters, not 5"),
        ("?" + EASY[1:], "line 1: letter 1 is '?'"),
        ("B" + EASY[1:], "line 1: car B must be one straight line"),
        ("C" + EASY[1:], "line 1: car C must be one straight line of two cells or more"),
        (EASY.upper(), "an empty cell is 'o'"),
        (EASY.replace("A", "C"), "there must be one, lying across"),
        (EASY.replace("A", "C").replace("B", "A"), "there must be one, lying across"),
        ("ooooAA" + "o" * 30, "car A is already at the east wall"),
    ],
)
def test_a_faulty_layout_is_named_by_its_line(text, message):
    with pytest.raises(BadInput) as raised:
        import_layouts(text)
    assert message in str(raised.value)


def test_commands_read_a_file_of_layouts(blockdrop, tmp_path):
    (tmp_path / "cars.txt").write_text(f"51 {HARDEST} 4780\r\n2 {EASY} 16\r\n", encoding="utf-16", newline="")
    assert [each["moves"] for each in blockdrop("solve", tmp_path / "cars.txt").results] == [51, 2]
    assert blockdrop("sim", EASY).results[0]["board"] == SPELT_OUT["board"]


@pytest.mark.parametrize("header", ["moves,board,cluster size", '"Moves";"Board"', "moves\tboard"])
def test_a_spreadsheets_header_is_skipped_and_still_counts_as_a_line(header):
    assert import_layouts(f"{header}\r\n2,{EASY},14\r\n") == ([SPELT_OUT], [])
    with pytest.raises(BadInput, match="line 3"):
        import_layouts(f"{header}\n2,{EASY},14\n2,{EASY[1:]},14")
