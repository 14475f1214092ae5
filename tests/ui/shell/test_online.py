"""The online pages and a match behind them, with no window, on a network of make-believe."""

from functools import partial
from types import SimpleNamespace

import pytest

from game.api import ActivePiece, Rounds, Target
from game.engine import replay
from game.net.address import parse
from game.net.link import Link
from game.net.nearby import Found, Notice
from game.session.inputs import Input
from game.ui.shell.online import visit
from game.ui.shell.online.menu import OnlinePage
from tests.support.driver import Driver
from tests.support.network import FRAME, Network, setup
from tests.support.relays import until

ROOM = "127.0.0.1/room"
QUICK = {"countdown": 1, "rules": {"height": 8, "first_to": 1}}


@pytest.fixture
def network(driver, monkeypatch):
    """Its time is the program's too. `delay` is that of the program's next line."""
    network = Network()
    network.delay = 0

    def dial(link, where):
        network.line = network.connect(link, where.room, network.delay)
        return SimpleNamespace(wait=lambda _: None, stop=lambda: None)

    monkeypatch.setattr(visit, "dial", dial)
    monkeypatch.setattr(visit, "Link", partial(Link, clock=lambda: network.now))
    network.machines.append(SimpleNamespace(frame=driver.app.update))
    return network


def enter(driver, network, rules=None, **details):
    driver.choose("online").top.join(parse(ROOM), name="Ann", setup=rules, **details)
    network.run(1, 0.05)
    driver.app.compose()
    return driver.top


def fight(driver, network, seats=2, **changes):
    enter(driver, network, setup(seats, **QUICK | changes))
    others = [network.join(name, delay=network.delay) for name in ("Bob", "Cy")[: seats - 1]]
    driver.keys("ENTER")
    network.until(lambda: all(each.live and each.live.timeline.now > 5 for each in others), 9)
    return others


def type_in(driver, text):
    driver.top.on_text(text)
    return driver.keys("ENTER")


def top_out(driver, network):
    world = driver.view.world
    network.until(lambda: world.over or world.one(Rounds).fallen or not driver.keys("SPACE"), 5, 3 * FRAME)


def test_hosting_starts_a_relay_where_the_host_sets_rules_and_seats_a_bot(driver):
    room = driver.choose("online").choose("host").top
    until(lambda: room.client.blueprint, driver.frames)
    driver.choose(("seat", 1)).choose("easy")
    room.focus = "seats"
    driver.keys("RIGHT")
    until(lambda: room.client.setup.bots == ["", "easy", ""], driver.frames)
    assert driver.shows("Waiting for 1 more player") and driver.choose("copy").app.paste().endswith("/player")
    again = driver.keys("ESCAPE").choose("host").top
    assert again is not room and again.visit.plan.setup.bots == ["", "easy", ""]


def test_a_listed_room_is_joined_with_one_press(driver, network):
    network.join("Bob")
    page = driver.choose("online").top
    page._search = SimpleNamespace(rooms=[Found(parse(ROOM), Notice("Bob"), True)], problem="", close=list)
    driver.frames().keys("ENTER")
    network.run(0.5)
    assert [each.name for each in driver.top.client.roster.people] == ["Bob", "Player"]


def test_an_address_is_pasted_and_a_password_is_asked_for_until_it_is_right(driver, network):
    network.join("Bob", password="sesame")
    driver.app.copy("no room")
    assert driver.choose("online").keys("V", ctrl=True).toasts
    driver.app.copy(f" ws://{ROOM}\n")
    driver.keys("V", ctrl=True)
    for says, guess in (("The room needs a password", "barley"), ("The password is wrong", "sesame")):
        network.run(0.5)
        assert driver.shows(says)
        type_in(driver, guess)
    network.run(0.5)
    assert driver.shows("I'M READY")


def test_at_a_round_trip_of_300_ms_a_key_is_drawn_in_the_next_frame_as_it_is_offline(driver, network):
    def frames_until_drawn(key, turn):
        world, frames = driver.view.world, 0
        before = world.one(ActivePiece).cells
        driver.app.compose()
        for pressed in (True, False):
            driver.app.input(Input(key, pressed))
        while world.one(ActivePiece).cells == before and frames < 9:
            frames += 1
            turn()
        assert driver.app.dirty
        return frames

    still, keys = {"gravity": "none"}, ["LEFT", "RIGHT"] * 10
    driver.play(game="drop", mode="versus", countdown=0, rules=still, seats=[{}, {"bot": "beginner"}]).frames(
        5
    )
    offline = [frames_until_drawn(key, partial(driver.app.update, FRAME)) for key in keys]
    driver.app.back_to()
    network.delay = 0.15
    fight(driver, network, rules=still)
    assert [frames_until_drawn(key, network.turn) for key in keys] == offline == [1] * 20
    assert driver.session.live.ticks_lost == 0 and network.line.link.delay >= 300


def test_a_press_is_timed_within_its_tick_on_every_machine(driver, network):
    (bob,) = fight(driver, network)
    driver.app.input(Input("LEFT", True))
    network.turn(FRAME / 4)
    network.run(1)
    (ours,), (theirs,) = (next(iter(each.batches.values())) for each in (driver.timeline, bob.live.timeline))
    assert ours.early == theirs.early > 0


def test_a_match_goes_on_behind_its_menu_is_stored_analysed_and_played_again(driver, network):
    bob = network.join("Bob", setup(**QUICK))
    room = enter(driver, network)
    driver.keys("ENTER")
    network.until(lambda: bob.live and bob.live.timeline.now > 5)
    driver.keys("P", "R", "ESCAPE")
    network.run(1)
    assert driver.shows("LEAVE THE MATCH") and bob.live.timeline.now > 60
    top_out(driver.keys("ESCAPE"), network)
    network.run(3, 0.05)
    assert driver.shows("BOB WINS") and driver.session.outcome.marks == ("online",)
    assert replay.record(driver.timeline) == bob.replay
    viewer = driver.keys("A").top
    until(lambda: driver.shows("ANALYSIS"), driver.frames)
    assert viewer.scene.view.featured.world.seat == 1
    driver.app.pop()
    driver.keys("ENTER")
    network.run(0.2)
    assert driver.top is room and [each.wins for each in room.client.roster.people] == [1, 0]
    bob.client.set_ready(True)
    network.run(0.2)
    assert driver.session.live.start.number == 2


def test_in_a_crowd_a_player_picks_a_target_and_watches_on_when_out(driver, network):
    fight(driver, network, 3)
    driver.keys("TAB")
    network.run(0.1)
    assert driver.view.world.one(Target).seat == 2
    top_out(driver, network)
    network.run(2, 0.05)
    assert driver.view.featured.world.seat != 0 and not driver.session.over


def test_a_spectator_comes_in_mid_game_and_chooses_whom_to_watch(driver, network):
    _, bob = (network.join(name, setup(countdown=0)) for name in ("Cy", "Bob"))
    network.run(8, 0.05)
    enter(driver, network)
    network.until(lambda: driver.session.status == "← WATCHING CY →")
    driver.keys("RIGHT", "SPACE")
    network.run(2, 0.05)
    assert driver.shows("WATCHING BOB") and driver.timeline.now > bob.live.timeline.now - 60 > 300
    assert not driver.timeline.batches


DUEL = """
import esper
from game.api import Award, Score

class Draw(esper.Processor):
    def process(self, tick):
        if tick.pressed("fire"):
            tick.one(Score).points += 7
            tick.send(Award(0))
            tick.end(won=False)
        if tick.events(Award):
            tick.end(won=True)
        assert not tick.pressed("jam")

def register(api):
    game = api.add_game("duel", setup=lambda tick: esper.create_entity(Score()))
    game.mode("noon", seats=2, countdown=1)
    game.action("fire", keys="SPACE")
    game.action("jam", keys="J")
    game.add("draw", Draw)
"""


@pytest.fixture
def duel(driver, network, home):
    """A mod's game with no view of its own, from the second seat."""
    (home / "mods").mkdir(parents=True, exist_ok=True)
    (home / "mods" / "duel.py").write_text(DUEL, encoding="utf-8")
    driver.app = Driver().app
    network.machines[0].frame, mods = driver.app.update, driver.app.registry
    bob = network.join("Bob", setup(within=mods, game="duel", mode="noon"), within=mods)
    enter(driver, network)
    driver.keys("ENTER")
    network.until(lambda: bob.live and bob.live.timeline.now > 5, 9)
    yield bob
    driver.app.close()


def test_a_plain_card_names_the_winner_and_the_run_has_ones_own_score(driver, network, duel):
    assert not driver.shows("PAUSE")
    driver.keys("SPACE")
    network.run(2, 0.05)
    assert driver.shows("BOB WINS") and driver.shows("FOR A REMATCH") and driver.session.outcome.value == 7


def test_a_mod_that_fails_stops_the_match_on_every_machine(driver, network, duel):
    driver.keys("J")
    network.run(2, 0.05)
    assert driver.shows("MATCH STOPPED") and driver.shows("duel.py") and duel.live.over


def test_whoever_leaves_forfeits_and_keeps_the_replay(driver, network):
    (bob,) = fight(driver, network)
    session = driver.session
    driver.keys("ESCAPE").choose("back")
    network.until(lambda: bob.is_done and session.outcome)
    assert bob.live.timeline.match.worlds[1].won and replay.record(session.timeline) == bob.replay


def test_a_relay_that_dies_is_explained_and_the_match_is_kept(driver, network):
    fight(driver, network)
    session = driver.session
    network.line.cut(1000)
    network.run(3, 0.1)
    assert driver.shows("RECONNECTING")
    network.run(17, 0.1)
    assert driver.shows("MATCH STOPPED") and driver.shows("has not answered") and session.outcome.run
    assert driver.shows("The room has closed") and isinstance(driver.keys("ENTER").frames(2).top, OnlinePage)


def lost_from_the_second_seat(driver, network):
    bob = network.join("Bob", setup(**QUICK))
    room = enter(driver, network)
    driver.keys("ENTER")
    network.until(lambda: bob.live and bob.live.timeline.now > 5)
    top_out(driver, network)
    network.run(3, 0.05)
    assert driver.shows("BOB WINS")
    return bob, room


def test_whoever_takes_over_an_online_replay_gets_their_own_seat_and_a_bot_to_play(driver, network):
    lost_from_the_second_seat(driver, network)
    viewer = driver.keys("A").top
    viewer.playback.show(8)
    driver.keys("T")
    assert driver.session.people == [1] and driver.timeline.blueprint.seats[0][:2] == ("Bob", "medium")
    assert driver.timeline.match.checksum() == viewer.timeline.match.checksum()


def test_a_bots_seat_can_be_taken_over_and_two_people_at_one_keyboard_keep_theirs(driver):
    for seats, people in (([{}, {"bot": "easy"}], [1]), ([{}, {}], [0, 1])):
        driver.play(game="drop", mode="versus", countdown=0, seats=seats).frames(5)
        driver.app.take_over(driver.timeline, 1)
        assert driver.session.people == people


def test_rematch_does_not_agree_to_rules_that_have_changed_meanwhile(driver, network):
    bob, room = lost_from_the_second_seat(driver, network)
    bob.client.change(setup(**QUICK | {"rules": {"first_to": 10}}))
    network.run(1, 0.05)
    driver.keys("ENTER")
    network.run(0.5, 0.05)
    assert driver.top is room and not room.client.is_ready and driver.shows("I'M READY")
