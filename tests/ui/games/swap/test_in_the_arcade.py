"""Panel Pals together with what every game shares: the pause, the result, replays and mods."""

import esper
import pytest

from game.api import Icon, Stack, Tint
from game.components.swap.state import ClearLine
from game.rules.swap.story import shipped_story
from game.ui.games.swap import progress
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.board import WELL
from game.ui.games.swap.layout import WIDE
from game.ui.games.swap.puzzles import PuzzleSelect
from game.ui.games.swap.stages import StageSelect
from tests.support.driver import Driver

ONE_SWAP = {"board": ["RR.R.."], "moves": 1, "cursor": [2, 11]}
QUICK = 1 / 15


@pytest.fixture
def modded(home):
    """Starts the program with a mod whose `register` has these lines, and `swap` at hand."""
    started = []

    def start(*lines, above=""):
        (home / "mods").mkdir(parents=True)
        body = "\n    ".join(("swap = api.game('swap')", *lines))
        (home / "mods" / "mine.py").write_text(f"{above}\n\ndef register(api):\n    {body}\n")
        started.append(Driver())
        assert started[0].toasts == []
        return started[0]

    yield start
    started[0].app.close()


def test_a_pause_looks_the_same_wherever_the_cursor_is(driver, play):
    def paused(cursor):
        play(mode="endless", seed=1, cursor=cursor)
        return driver.keys("P").picture().crop((WELL.x - 20, 0, WELL.right + 20, WELL.bottom + 20))

    assert paused([0, 0]) == paused([4, 11]) == paused([2, 5])


@pytest.mark.parametrize(("board", "is_feted"), [(["RGRGRG"], False), (["RRRGXX"], True)])
def test_only_a_time_attack_with_points_is_celebrated(driver, play, board, is_feted):
    session = play(mode="time", board=board, rules={"time_limit": 100})
    driver.frames(45, seconds=QUICK)
    assert session.world.won
    assert (len(driver.view.effects), driver.view.friend.pose is Pose.HAPPY) == (is_feted, is_feted)


@pytest.mark.parametrize(
    ("page", "label"), [(StageSelect, "BACK TO STAGES"), (PuzzleSelect, "BACK TO PUZZLES")]
)
def test_the_menu_leads_back_to_where_the_game_was_chosen(driver, page, label):
    progress.record_stage(driver.app, 1, 2)
    driver.app.push(page(driver.app))
    assert driver.frames().buttons("a", "start").shows(label)
    assert isinstance(driver.buttons("dpdown", "a").top, page)


def test_the_legend_follows_the_device(driver, play):
    play(mode="puzzle")
    assert driver.shows("ARROWS MOVE SPACE SWAP H HINT BKSP UNDO ESC MENU")
    assert driver.buttons("dpup").shows("D-PAD MOVE A SWAP Y HINT BACK UNDO START MENU")


def test_a_mods_tint_and_icon_show_on_a_panel_at_rest(driver, play):
    world = play(board=["RG...."]).world
    seen = [driver.picture().tobytes()]
    for component in (Tint("#0000ff"), Icon("Q")):
        with world.active():
            esper.add_component(world.one(Stack).at(0, 11), component)
        seen.append(driver.picture().tobytes())
    assert len(set(seen)) == 3


def test_f5_works_under_the_menu(driver, play):
    play(mode="endless")
    assert driver.keys("ESCAPE", "F5").toasts == ["Art reloaded"]


def test_a_replay_shows_the_game_without_its_controls(driver, play):
    play(**ONE_SWAP)
    driver.keys("SPACE").frames(50, seconds=QUICK).keys("W").frames(5)
    assert driver.shows("SWAPS 0 LEFT")
    assert not any(map(driver.shows, ("HINT", "SOLVED", "ESC MENU")))
    driver.keys("END")
    assert any(map(driver.shows, shipped_story().rounds[0].solved_lines))


def test_a_stage_from_a_set_position_opens_nothing(driver):
    driver.play(custom=True, game="swap", mode="stage", board=["RRR..."], goal={"speed": 1, "line": 1})
    driver.world.one(ClearLine).beneath = 0
    driver.frames(50, seconds=QUICK)
    assert (driver.card.title, driver.card.items[0].label) == ("CLEAR!", "PLAY AGAIN")
    assert progress.load(driver.app).stages == {}


@pytest.mark.parametrize("mode", ["endless", "stage", "puzzle"])
def test_a_mods_hud_row_and_layer_show(modded, mode):
    layer = "from game.view import Layer\nclass Mine(Layer):\n  def draw(self, canvas): self.pen.text('OVER', 9, 9)"
    driver = modded("swap.hud('LUCK', lambda world: 77)", "swap.layer(Mine)", above=layer)
    assert driver.play(game="swap", mode=mode).shows("LUCK 77")
    assert driver.shows("OVER")


def test_actions_that_a_mod_takes_away_lose_their_controls(modded, centre):
    driver = modded("swap.forbid('raise')", "swap.forbid('point')")
    driver.play(game="swap", mode="endless", countdown=0, board=["RGBYCP"])
    driver.click(WIDE.raise_button.cx, WIDE.raise_button.cy).click(*centre(0, 11))
    assert (driver.shows("RAISE"), driver.toasts, driver.session.timeline.batches) == (False, [], {})


def test_a_puzzle_is_saved_under_a_mods_own_view(modded):
    driver = modded("swap.view('tiles')").play(game="swap", **ONE_SWAP)
    assert driver.keys("H", "SPACE").frames(50, seconds=QUICK).shows("SOLVED!")
    assert progress.load(driver.app).puzzle_stars(ONE_SWAP["board"], 1) == progress.UNAIDED
