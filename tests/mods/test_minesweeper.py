"""The minesweeper example: each system alone, its view through the rig, and the arcade around it."""

import random

import pytest

from game.api import BadInput, Cue
from game.testing import rig
from tests.support.display import count
from tests.support.driver import Driver

CELL = 48


def sweeper(*systems, **scenario):
    return rig(*systems, game="minesweeper", mods="minesweeper", **scenario)


def squares(world):
    return next(
        [square for _, square in world.all(kind)] for kind in world._holders if kind.__name__ == "Square"
    )


def mines(world):
    return [(each.col, each.row) for each in squares(world) if each.mined]


def with_mines(*places, systems=("flag", "dig", "judge")):
    """A field of 5 by 4."""
    game = sweeper(*systems, rules={"cols": 5, "rows": 4, "mines": len(places)})
    for each in squares(game.world):
        each.mined = (each.col, each.row) in places
        each.near = sum(max(abs(each.col - col), abs(each.row - row)) == 1 for col, row in places)
    return game


def middle(col, row):
    return (col + 0.5) * CELL, (row + 0.5) * CELL


@pytest.mark.parametrize(("mode", "count"), [("small", 10), ("medium", 40), ("large", 99)])
def test_the_mines_are_laid_once_and_clear_of_the_first_dig(mode, count):
    for seed in range(8):
        col, row = random.Random(seed).choices(range(9), k=2)
        game = sweeper("lay", mode=mode, seed=seed).play(f"dig:-1:0 dig:{col}:{row} dig:0:0")
        assert len(mines(game.world)) == count
        assert all(max(abs(col - x), abs(row - y)) > 1 for x, y in mines(game.world))


def test_a_flag_comes_and_goes_and_guards_its_square():
    game = with_mines((0, 0)).play("flag:0:0 flag:1:0 flag:1:0 dig:0:0")
    assert (game.board[0], game.over) == ("F####", False)


def test_open_ground_spreads_up_to_the_numbers():
    assert with_mines((2, 0), (2, 3), systems=["dig"]).play("dig:0:0").board == [".1###"] * 4


@pytest.mark.parametrize(
    ("flag", "rows"), [("", ["###", "#1#"]), ("flag:0:0", ["F1.", "11."]), ("flag:1:0", ["*F.", "11."])]
)
def test_a_number_with_its_flags_in_place_digs_around_itself(flag, rows):
    game = with_mines((0, 0), (4, 3), (4, 1)).play(f"dig:1:1 {flag} dig:1:1")
    assert [row[:3] for row in game.board[:2]] == rows


@pytest.mark.parametrize(
    ("dig", "won", "sound"), [("dig:0:0", False, "mines.blast"), ("dig:4:3", True, "mines.clear")]
)
def test_a_mine_loses_and_the_last_free_square_wins(dig, won, sound):
    game = with_mines((0, 0)).play(dig)
    assert (game.over, game.won, game.events(Cue)) == (True, won, [Cue(sound)])


def test_the_clock_starts_at_the_first_dig():
    assert sweeper().play("wait:300 dig:4:4 wait:89").seconds == 1.5


def test_a_field_too_full_for_a_safe_first_dig_is_refused():
    with pytest.raises(BadInput, match="nine squares free"):
        sweeper(rules={"mines": 73})


def test_the_pointer_digs_where_it_lets_go_and_flags_with_the_other_button():
    game = with_mines((2, 0), (2, 3))
    before = game.picture()
    game.click(*middle(2, 0), secondary=True).drag(middle(2, 3), middle(1, 1)).drag(middle(2, 3), (-9, 0))
    assert game.board == ["##F##", "#1###", "#####", "#####"]
    assert before.size == (240, 192) and count(before, "#e85060", tolerance=30) == 0
    assert count(game.picture(), "#e85060", (96, 0, 144, 48), tolerance=30) > 20


@pytest.mark.parametrize(("is_on", "script"), [(True, "flag:4:4"), (False, "dig:4:4")])
def test_a_long_press_flags_unless_the_setting_is_off(is_on, script):
    driver = Driver(mods=("minesweeper",)).play(game="minesweeper")
    driver.app.settings.set("minesweeper.hold_to_flag", is_on)
    x, y, _, _ = driver.top.scene.fits(driver.app.size)[0].pixels((*middle(4, 4), 0, 0))
    driver.pointer("press", x, y).frames(30).pointer("release", x, y)
    assert [word for word in driver.timeline.as_script().split() if "wait" not in word] == [script]


def test_a_controller_clears_a_field_for_a_record_and_saved_progress():
    driver = Driver(mods=("minesweeper",)).play(game="minesweeper", seed=2).buttons("dpup", "a")
    for square in squares(driver.world):
        if not (square.mined or square.open):
            driver.view.cursor = (square.col, square.row)
            driver.buttons("a")
    assert driver.frames(15, 0.1).shows("CLEARED! ★ NEW BEST ★")
    again = Driver(mods=("minesweeper",)).choose("records").keys("TAB", shift=True)
    assert again.shows(str(driver.result["seconds"])) and again.keys("END").shows(
        "SMALL FIELDS CLEARED 1 / 10"
    )


def test_an_idle_field_is_drawn_again_only_when_its_clock_moves_on():
    driver, redraws = Driver(mods=("minesweeper",)).play(game="minesweeper", script="dig:4:4").keys("P"), 0
    driver.counted_in().frames()
    for _ in range(120):
        driver.app.dirty = False
        driver.app.update(1 / 60)
        redraws += driver.app.dirty
    assert redraws == 2
