import json
import random
import re
from pathlib import Path

import pytest

from game.engine.errors import BadInput
from game.rules.coffee import drawing
from game.rules.coffee.faults import faults
from game.rules.coffee.scenario import write_level
from game.storage.shelves import Entry
from game.ui.kit.canvas import Canvas
from game.ui.shell.workshop.draft import ERASE, MOVE, Draft
from game.ui.shell.workshop.layout import STAGE
from tests.support.author import Author

MANUAL = (Path(__file__).parents[2] / "docs" / "api" / "workshop.md").read_text(encoding="utf-8")
LAMPS = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1]


@pytest.mark.parametrize("game", ["drop", "coffee", "swap"])
def test_any_scribble_is_well_formed_and_can_be_undone(author, game):
    dice, desk = random.Random(game), author.app.desk
    easel, entry = desk.easel(game), desk.draft(game)
    bench, draft, blank = easel.bench, Draft(easel.bench, entry), entry.scenario
    for number in range(150):
        cells = list(bench.cells(entry.scenario))
        if dice.random() < 0.15:
            draft.change(dice.choice(bench.knobs(entry.scenario)).turn(dice.choice([-1, 1])))
        else:
            draft.press(dice.choice([*bench.brushes, MOVE, MOVE, ERASE]), first := dice.choice(cells))
            near = [cell for cell in cells if abs(cell[0] - first[0]) + abs(cell[1] - first[1]) < 3]
            for cell in dice.choices(near if dice.random() < 0.8 else cells, k=dice.randrange(4)):
                draft.reach(cell)
            draft.lift()
        if game == "coffee":
            level = drawing.level_of(entry.scenario)
            assert not [
                cause for _, cause in faults(level) if re.search("split|overlap|runs off|own key", cause)
            ]
            assert all(level.crate(crate.key) for crate in level.crates if crate.key)
        elif number % 5 == 0 and game == "swap":
            again = desk.draft(game, bench.world_of(entry.scenario))
            assert again.scenario == entry.scenario
        if number % 30 == 0:
            easel.draw(Canvas((960, 680)), STAGE, entry.scenario)
    while draft.can_undo:
        draft.undo()
    assert entry.scenario == blank


def level(*rows, **keys):
    return drawing.level_of({"board": list(rows), **keys})


def test_a_crate_grows_only_over_free_floor_that_joins_it():
    start = level("A.#.", colors={"A": "red"})
    grown = drawing.painted(start, "blue", [(0, 0), (1, 0), (2, 0), (3, 0)])
    assert (grown.rows(), grown.crates[0].color) == (["AA#."], "blue")


def test_erasing_the_middle_of_a_crate_makes_two_and_erasing_a_key_opens_its_lock():
    start = level("AAAB", colors={"A": "red", "B": "red"}, ice={"A": 1}, keys={"A": "B"})
    assert write_level(drawing.erased(start, [(1, 0), (3, 0)])) == {
        "board": ["A.C."],
        "colors": {"A": "red", "C": "red"},
        "gates": [],
        "ice": {"A": 1, "C": 1},
    }


def test_a_gate_is_drawn_moved_round_a_corner_and_cut_by_a_smaller_floor():
    gated = drawing.painted(level("....", "....", "...."), "red", [(3, -1), (2, -1), (2, 0)])
    assert [(gate.side, gate.start, gate.length) for gate in gated.gates] == [("N", 2, 2)]
    assert [(gate.side, gate.start) for gate in drawing.moved(gated, (2, -1), (-1, 2)).gates] == [("W", 1)]
    assert [gate.length for gate in drawing.resized(gated, 3, 3).gates] == [1]


def test_a_crate_is_moved_only_to_where_it_fits():
    assert drawing.moved(level("AAB.."), (1, 0), (4, 0)).rows() == ["..BAA"]
    with pytest.raises(BadInput, match="no room"):
        drawing.moved(level("AAB.."), (1, 0), (3, 0))


def test_coffees_mechanics_are_drawn_and_proven(author):
    author.new("coffee").draw_coffee().brush("axis").stroke((0, 1)).brush("ice").stroke((3, 2))
    author.brush("lock").stroke((3, 2), (0, 1))
    assert [author.puzzle[key] for key in ("axis", "ice", "keys")] == [{"A": "across"}, {"B": 1}, {"B": "A"}]
    assert author.finding.moves == 2
    assert author.stroke((0, 1), (3, 2)).finding[:2] == ("lost", "A and B wait for each other's keys.")


def test_blockers_alone_are_not_taken_for_sliding_cars(author):
    assert (
        "No crate has a colour" in author.new("coffee").brush("blocker").stroke((0, 2), (1, 2)).finding.note
    )


def test_garbage_and_what_it_opens_into_are_drawn_and_proven(author):
    author.new("swap").draw_swap().brush("#").stroke((0, 10), (2, 10)).brush("G").stroke((7, 0), (7, 2))
    assert author.puzzle["garbage"] == [{"column": 0, "row": 10, "width": 3}]
    assert (author.puzzle["reveal"], author.finding.moves) == ("GGG", 1)
    author.editor.focus = ("knob", "Swaps allowed")
    assert author.keys("RIGHT").stroke((7, 1), secondary=True).finding.state == "lost"


def test_block_drops_queue_hold_and_goal(author):
    author.new("drop").draw_drop().brush("O").stroke((-3, 5)).brush("move").stroke((-3, 1), (-3, 0))
    assert (author.puzzle["queue"], author.finding.solution["script"].split()[0]) == ("OI", "hold")
    author.editor.focus = ("knob", "Hold")
    assert author.keys("RIGHT").finding.state == "lost"
    author.editor.focus = ("knob", "Goal")
    assert author.keys("RIGHT").finding.moves == 2 and author.puzzle["rules"]["aim"] == {"do": {"line": 1}}


@pytest.fixture
def modder(tmp_path):
    started = []

    def start(code=LAMPS):
        (tmp_path / "lamps.py").write_text(code)
        started.append(Author(mods=(str(tmp_path / "lamps.py"),)))
        return started[-1]

    yield start
    for each in started:
        each.app.close()


def test_a_mods_game_gets_the_whole_workshop(modder):
    author = modder().new("lamps").stroke((1, 1), (1, 2)).brush("move").stroke((1, 2), (3, 3))
    assert author.puzzle["board"] == ["....", ".*..", "....", "...*"] and author.finding.moves == 2
    box = author.editor.stage.cells[1, 1]
    red, green, blue, *_ = author.picture().getpixel((box.cx, box.cy))
    assert min(red, green) > 2 * blue
    author.paste(author.keys("C", ctrl=True).app.paste())
    assert author.finding.moves == 2 and author.keys("ENTER").win("snuff:1 snuff:3").card.stars == 3


def test_a_solvers_word_is_not_enough(modder):
    author = modder(LAMPS.replace('f"snuff:{row}"', '"snuff:0"')).new("lamps").stroke((1, 1))
    assert author.finding.state == "unknown"


def test_a_mods_solver_that_fails_is_named_and_the_draft_is_kept(modder, home):
    author = modder(LAMPS.replace("        yield\n", "        yield 1 / (1 - len(rows))\n")).new("lamps")
    assert author.stroke((1, 1)).finding.state == "unknown" and "lamps" in author.toasts[-1]
    author.keys("ESCAPE")
    assert len(json.loads((home / "shelves" / "own.json").read_text())["puzzles"]) == 1


def test_a_search_is_sliced(author):
    hard = Entry({"game": "coffee", "board": "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"})
    inquiry, slices = author.app.desk.inquiry(hard), 0
    while not inquiry.is_done:
        inquiry.work(0)
        slices += 1
    assert inquiry.finding.moves == 51 and slices > 60


def test_a_rising_puzzle_may_have_garbage_on_its_floor(author):
    author.new("swap").editor.focus = ("knob", "Goal")
    assert author.keys("LEFT").puzzle["mode"] == "clear" and author.finding.state == "unready"
