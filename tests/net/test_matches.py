"""Whole matches, over a network that delays and cuts."""

from itertools import pairwise

import esper
import pytest

from game.api import ActivePiece, Rounds, Score, tap
from game.engine import replay
from game.engine.registration import ModApi
from game.net.limits import AWAY_SECONDS
from game.net.messages import Moves, Press, Status
from tests.support.network import SLOW, Network, finish, pair, registry, setup, started, troubled_match


@pytest.mark.parametrize("seed", range(6))
def test_under_any_delay_jitter_and_cuts_every_seat_and_spectator_ends_with_the_same_replay(seed):
    timeline = troubled_match(seed)
    assert timeline.match.over and timeline.batches and timeline.marks == {"online"}


def test_at_a_round_trip_of_300_ms_no_board_waits_and_a_key_shows_in_its_own_frame():
    network = Network()
    ann, bob = pair(network, delay=0.15, rules={"gravity": "none"})
    ann.line.jitter = bob.line.jitter = 0.04
    for turn in range(600):
        machine, action = (ann, bob)[turn % 2], ("left", "right")[turn // 2 % 2]
        world = machine.live.timeline.match.worlds[turn % 2]
        before, machine.live.pending = world.one(ActivePiece).cells, list(tap(action))
        network.turn()
        assert world.one(ActivePiece).cells != before
    assert (ann.live.ticks_lost, bob.live.ticks_lost, ann.link.delay >= 300) == (0, 0, True)
    assert ann.live.timeline.blueprint.travel <= 33


def test_past_the_travel_time_it_waits_says_for_whom_and_forgets_what_was_tapped_meanwhile():
    network = Network()
    ann, bob = pair(network)
    bob.line.cut(5)
    network.run(2, SLOW)
    ann.live.pending += [*tap("hard"), *tap("hard"), tap("left")[0]]
    network.run(1, SLOW)
    assert (ann.live.waiting_for, bob.live.waiting_for, bob.link.is_up) == ([1], [0], False)
    network.run(4, SLOW)
    world = ann.live.timeline.world
    assert (ann.live.waiting_for, ann.live.timeline.match.result()["pieces"], world.held) == ([], 0, {"left"})


def test_one_who_is_behind_catches_up_a_little_in_each_frame():
    network = Network()
    ann, bob = pair(network)
    bob.is_frozen = True
    network.run(1)
    bob.is_frozen, lost = False, ann.live.ticks_lost
    network.turn()
    ticks = [bob.live.timeline.match.worlds[1].ticks]
    for _ in range(90):
        network.turn()
        ticks.append(bob.live.timeline.match.worlds[1].ticks)
    assert {later - earlier for earlier, later in pairwise(ticks)} == {1, 2}
    assert ann.live.timeline.world.ticks - ticks[-1] <= 4 and ann.live.ticks_lost - lost <= 2


def test_after_15_seconds_away_the_seat_forfeits_and_whoever_comes_back_still_gets_the_replay():
    network = Network()
    ann, bob = pair(network)
    bob.line.cut(AWAY_SECONDS + 1)
    network.run(AWAY_SECONDS - 1.1, SLOW)
    assert not ann.live.over
    network.until(lambda: bob.live.notices, step=SLOW)
    assert bob.live.notices == ["You held the match up for 15 seconds, and have forfeited"]
    first, second = finish(network, ann, bob).match.worlds
    assert (first.won, second.left, "2/!quit" in ann.replay.commands) == (True, True, True)
    assert [(each.name, each.wins) for each in ann.client.roster.people] == [("Ann", 1), ("Bob", 0)]


def test_so_does_one_who_answers_but_does_not_play():
    network = Network()
    ann, bob = pair(network)
    bob.is_frozen = True
    assert finish(network, ann).world.won and network.now < 1022


def test_moves_that_the_game_does_not_have_forfeit_on_every_machine():
    network = Network()
    rules = setup(3, countdown=0)
    ann, bob, eve = started(network, *(network.join(name, rules) for name in ("Ann", "Bob", "Eve")))
    eve.is_frozen = True
    network.run(0.1)
    eve.link.post(Moves(2, network.relay.rooms["room"].record.open[2], 1, (Press(0, 1, ("a b",)),)))
    ann.mash(1)
    assert [world.left for world in finish(network, ann, bob).match.worlds] == [False, False, True]


def test_a_relay_that_dies_leaves_a_message_and_a_replay_that_verifies():
    network = Network()
    ann, _ = pair(network, rules={"first_to": 9})
    ann.mash(1)
    network.run(11, SLOW)
    ann.line.cut(1000)
    network.until(lambda: ann.live.over, step=0.25)
    assert ann.live.stopped == "The match was broken off: the relay has not answered for 18 seconds"
    assert replay.played(ann.replay, registry()).now > 640


def tampered(from_tick):
    class Tamper(esper.Processor):
        def process(self, tick):
            tick.one(Score).points += tick.number == from_tick

    changed = registry().copy()
    ModApi(changed, "").game("drop").add("tamper", Tamper)
    return changed


@pytest.mark.parametrize(("from_tick", "named"), [(100, "tick 120 (0:02.00)"), (181, "tick 2")])
def test_a_mismatch_stops_the_match_names_the_tick_and_keeps_both_records(from_tick, named):
    network, other = Network(), tampered(from_tick)
    ann, bob = started(network, network.join("Ann", setup(countdown=0)), network.join("Bob", within=other))
    network.until(lambda: ann.live.timeline.world.ticks >= 190 or ann.live.over)
    ann.live.pending += tap("forfeit", "bored")
    network.until(lambda: ann.live.stopped and bob.live.stopped)
    assert f"here and at 'Bob' differ at {named}" in ann.live.stopped and named in bob.live.stopped
    assert ann.replay.commands == bob.replay.commands and ann.replay.checksums != bob.replay.checksums
    assert replay.played(ann.replay, registry()).now == replay.played(bob.replay, other).now


def test_everybody_keeps_their_own_handling_and_can_bring_nothing_else():
    network = Network()
    ann = network.join("Ann", setup(3), habits={"handling": {"das": 50}}.get)
    network.join("Bob", habits={"handling": {"das": -5}}.get)
    eve = network.join("Eve")
    eve.is_eager = False
    network.until(lambda: eve.client.blueprint)
    eve.link.post(
        Status(1, True, True, "", '{"rules": {"width": 4}, "queue": "IIII", "handling": {"arr": 0}}', "")
    )
    started(network, ann)
    assert ann.live.timeline.blueprint.scenario.seats == [
        {"handling": {"das": 50}, "name": "Ann"},
        {"name": "Bob"},
        {"handling": {"arr": 0}, "name": "Eve"},
    ]
    assert ann.live.notices[0].startswith("Bob plays with the usual settings: handling")


def test_the_host_plays_the_bots_and_a_rematch_adds_to_the_score_with_other_pieces():
    network = Network()
    rules = setup(None, seats=[{"bot": "beginner"}, {}, {}], countdown=0, seed=7)
    ann, bob = started(network, network.join("Ann", rules), network.join("Bob"))
    assert (ann.live.start.yours, ann.live.people, bob.live.people) == ([0, 1], [1], [2])
    for number in (1, 2):
        network.until(lambda: bob.live.start.number == number and bob.live.timeline.now > 150)  # noqa: B023
        ann.live.give_up(1)
        network.run(1)
        assert bob.live.timeline.match.worlds[2].one(Rounds).standing == [0, 2]
        bob.live.give_up(2)
        timeline = finish(network, ann, bob)
        assert (timeline.blueprint.scenario.seed, ann.client.roster.bot_wins) == (6 + number, [number, 0, 0])
        assert timeline.match.result()["pieces"] > 0
        for each in (ann, bob):
            each.client.set_ready(True)


def test_two_seats_take_well_under_2_kb_a_second():
    network = Network()
    ann, bob = pair(network, rules={"first_to": 99})
    ann.mash(1), bob.mash(2)
    before = ann.line.bytes_up + ann.line.bytes_down
    network.run(5)
    assert ann.line.bytes_up + ann.line.bytes_down - before < 5 * 1024
