"""Versus as a person meets it, with no window."""

import re
import shlex
import sys
import time

import pytest

from game.api import ActivePiece, Progress, Rounds, tap
from game.engine import replay, sound_bank
from game.solvers.drop.bot import levels
from game.ui.games.drop.versus import art, history
from game.ui.games.drop.versus.cast import LOOKS
from game.ui.games.drop.versus.lobby import Lobby
from tests.support.driver import Driver

VERSUS = {"game": "drop", "mode": "versus", "seed": 1}


def wait(driver, frames):
    """Lets time pass without drawing."""
    for _ in range(frames):
        driver.app.update(1 / 60)
    return driver


def fight(driver, name, **more):
    driver.app.play({**VERSUS, "name": name, "countdown": 0, **more})
    return driver.session


def pieces(session):
    return [world.one(Progress).pieces for world in session.timeline.match.worlds]


def lose(driver, session):
    while not session.over:
        driver.keys("SPACE")
    wait(driver, 130)


def test_every_level_has_a_character_with_a_whole_portrait():
    assert list(LOOKS) == [*(level.name for level in levels()), "guest"]
    assert {len(row) for rows in art.HEADS.values() for row in (rows, *rows)} == {art.PORTRAIT_PIXELS}


def test_the_lobby_starts_the_chosen_match_and_remembers_it(driver):
    driver.app.settings.set("handling.das", 90)
    driver.app.start(VERSUS)
    driver.keys("RIGHT", "RIGHT", "RIGHT", "RIGHT", "DOWN", "RIGHT", "UP", "ENTER")
    scenario = driver.timeline.blueprint.scenario
    assert (scenario.name, scenario.rules, driver.world.scenario.handling.das) == (
        "YOU vs HARD",
        {"first_to": 3},
        90,
    )
    lobby = Lobby(driver.app, VERSUS)
    assert (lobby.shown.bot, lobby.first_to) == ("hard", 3)


def test_keys_move_the_person_and_the_bot_plays_the_other_seat_unheard(driver):
    session = fight(driver, "YOU vs HARD")
    wait(driver, 110)
    assert pieces(session) == [0, 4]
    lock = sound_bank.recipe(driver.app.registry, "drop.lock")
    assert lock not in driver.app.host.heard
    driver.keys("SPACE")
    assert (pieces(session)[0], lock in driver.app.host.heard) == (1, True)


def test_a_lost_match_is_counted_stored_and_offered_again(driver):
    session = fight(driver, "YOU vs BEGINNER")
    lose(driver, session)
    assert driver.shows("BEGINNER WINS")
    assert history.read(driver.app).lost == {"BEGINNER": 1}
    assert replay.played(replay.read(session.outcome.run.replay), driver.app.registry).match.worlds[1].won
    assert not driver.keys("ENTER").session.over and driver.view.player(1).bot == "beginner"


def test_the_result_leads_to_the_analysis_and_to_the_lobby(driver):
    lose(driver, fight(driver, "YOU vs BEGINNER"))
    wait(driver.keys("RIGHT", "ENTER"), 60)
    assert driver.shows("RETRY FROM HERE")
    driver.keys("ESCAPE", "RIGHT", "ENTER")
    assert isinstance(driver.top, Lobby)


def test_a_match_that_was_left_continues_against_the_same_bot(driver):
    fight(driver, "YOU vs STRONG")
    wait(driver, 100).app.back_to()
    session = driver.choose(("continue", "drop")).session
    before = pieces(session)[1]
    wait(driver.keys("P").counted_in(), 90)
    assert pieces(session)[1] == before + 2


def test_two_people_share_a_keyboard_and_a_stray_r_restarts_nothing(driver):
    session = fight(driver, "PLAYER 1 vs PLAYER 2")
    driver.keys("W", "UP", "UP", "R", "SPACE")
    assert pieces(session) == [1, 2]


@pytest.mark.parametrize(("pads", "expected"), [((0, 1), [1, 2]), ((1,), [0, 2]), ((0, 1, 2), [1, 2])])
def test_each_controller_has_a_seat(driver, pads, expected):
    driver.app.pads = dict.fromkeys(pads, "pad")
    session = fight(driver, "PLAYER 1 vs PLAYER 2")
    for pad in (0, 1, 1, 2):
        driver.buttons("dpup", pad=pad)
    assert pieces(session) == expected


def test_with_one_controller_the_first_player_keeps_the_usual_keys(driver):
    driver.app.pads = {0: "pad"}
    session = fight(driver, "PLAYER 1 vs PLAYER 2")
    driver.keys("SPACE")
    assert pieces(session) == [1, 0]


def test_waiting_garbage_and_the_next_round_are_shown(driver):
    session = fight(
        driver,
        "PLAYER 1 vs PLAYER 2",
        rules={"first_to": 2},
        queue="I",
        board=["X........."] + ["XXXXX.XXXX"] * 4,
    )
    assert driver.keys("G", "W").frames(2).shows("+4")
    while not session.timeline.world.one(Rounds).verdict:
        driver.keys("UP")
    assert driver.shows("K.O.")
    assert wait(driver, 130).shows("ROUND 2")
    assert wait(driver, 120).world.first(ActivePiece)


def test_the_on_screen_buttons_play_the_first_seat():
    driver = Driver(touch=True)
    session = fight(driver, "YOU vs BEGINNER")
    button = driver.frames().view.touch.buttons["hard"]
    assert button.y > driver.view.sides[0].well.box.bottom
    driver.click(button.cx, button.cy)
    assert pieces(session) == [1, 0]
    driver.app.close()


def test_a_bot_and_its_twin_do_not_mirror_each_other(driver):
    session = fight(driver, "HARD vs HARD")
    wait(driver, 250)
    assert pieces(session) == [10, 9]


def until(driver, is_done):
    deadline = time.monotonic() + 30
    while not is_done():
        assert time.monotonic() < deadline
        wait(driver, 1)
        time.sleep(0.01)


def test_an_outside_bot_is_the_rival_under_its_own_name():
    driver = Driver(bot=shlex.join([sys.executable, "-m", "game", "tbp", "--nodes", "50"]))
    session = fight(driver, "YOU vs GUEST", rules={"gravity": "none"})
    until(driver, lambda: pieces(session)[1] >= 3)
    assert driver.shows("BLOCK DROP") and not session.bots[1].forfeit
    driver.app.close()


def test_an_outside_bot_that_dies_forfeits_with_a_message_and_the_win_is_not_counted():
    driver = Driver(bot=shlex.join([sys.executable, "-S", "-c", "raise SystemExit(3)"]))
    session = fight(driver, "YOU vs GUEST", rules={"first_to": 3, "gravity": "none"})
    until(driver, lambda: session.over)
    assert wait(driver, 100).shows("YOU WIN!") and driver.shows("exit code 3")
    assert history.read(driver.app).won == {}
    driver.app.close()


def test_a_scenario_alone_never_starts_an_outside_program(driver):
    session = fight(driver, "YOU vs GUEST")
    assert session.bots[1].name.lower() == "hard" and driver.frames().shows("stands in")


def test_bots_play_behind_an_idle_home_screen(driver):
    home = driver.top
    driver.frames(21, seconds=1)
    wait(driver, 120)
    assert all(world.one(Progress).pieces for world in home.demo.session.match.worlds)
    assert driver.shows("STRONG") and not driver.app.host.heard
    assert driver.keys("LEFT").top.demo is None


def test_a_crowd_ends_in_standings_from_which_each_seat_is_analysed(driver):
    session = fight(driver, "Crowd", seats=[{"name": name} for name in ("Ann", "Bob", "Cy", "Di")])
    for seat in (3, 0, 2):
        while not (session.over or session.match.worlds[seat].one(Rounds).fallen):
            session.send(*tap("hard", seat=seat))
            wait(driver, 2)
    wait(driver, 130)
    assert driver.shows("BOB WINS") and re.search("BOB.*CY.*ANN.*DI", driver.text().rpartition("WINS")[2])
    viewer = driver.keys("A").top
    while not viewer.playback.is_loaded:
        driver.frames()
    assert driver.frames(2).keys("TAB", "TAB").shows("NEXT PLAYER")
    assert viewer.scene.view.featured.world.seat == 2
