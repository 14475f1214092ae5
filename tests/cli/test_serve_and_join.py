"""`serve` and `join --bot`, as processes on loopback."""

import json
import re
import socket
import subprocess
import sys

import pytest

from game.net import address
from game.net.client import Client
from game.net.dial import dial
from game.net.link import Link
from tests.support.network import Machine, registry
from tests.support.relays import relay_here, running, scenario_file, until

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")


@pytest.fixture
def closed_port():
    """One of ours, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@posix
def test_two_bots_play_through_a_relay_and_print_what_their_one_replay_verifies_to(blockdrop, tmp_path):
    records, rules = [tmp_path / "a.json", tmp_path / "b.json"], scenario_file(tmp_path)
    with running("serve", "--port", 0) as relay:
        room = re.search(r"ws://127\.0\.0\.1:\d+$", relay.stdout.readline())[0] + "/friday"
        with running(
            "join", room, "--bot", "hard", "--name", "Ann", "--scenario", rules, "--record", records[0]
        ) as ann:
            assert relay.stderr.readline() == "room 'friday': 'Ann' came in\n"
            (result,) = blockdrop("join", room, "--bot", "2", "--record", records[1]).results
            assert (json.loads(ann.communicate(timeout=60)[0]), ann.returncode) == (result, 0)
        relay.terminate()
        assert relay.wait(30) == 0
    assert records[0].read_bytes() == records[1].read_bytes()
    assert blockdrop("replay", "verify", records[0]).results == [result] and result["over"]


def test_a_relay_that_goes_away_leaves_a_message_and_a_replay(blockdrop, tmp_path, home):
    rules = scenario_file(tmp_path, seats=[{}, {}])
    with (
        relay_here() as relay,
        running("join", f"{relay.address}/a", "--bot", "easy", "--scenario", rules) as bot,
    ):
        room = until(lambda: relay.relay.rooms.get("a"))
        dial(link := Link("Bob"), address.parse(f"{relay.address}/a"))
        bob = Machine(Client(link, registry()), None)
        until(lambda: room.record and min(room.record.open.values()) > 40, lambda: bob.frame(0.03))
        relay.work.stop(5)
        out, err = bot.communicate(timeout=60)
    (saved,) = (home / "replays").iterdir()
    assert (bot.returncode, out) == (1, "") and "the relay has been shut down" in err and str(saved) in err
    assert sys.platform == "win32" or str(bot.pid) in saved.name
    assert blockdrop("replay", "verify", saved).results[0]["ticks"] > 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "no relay can be reached there"),
        (["--seats", "9"], "--seats"),
        (["--bot", "best"], "there is no bot 'best'. Known: beginner"),
        (["--name", "n" * 41], "limit of 40"),
        (["--record", "."], "cannot be written"),
        (["--scenario", "-"], "drop classic cannot be played with others"),
    ],
)
def test_join_explains_bad_input(blockdrop, closed_port, arguments, cause):
    outcome = blockdrop(
        "join", f"127.0.0.1:{closed_port}/a", "--bot", "1", *arguments, stdin={"game": "drop"}
    )
    assert (outcome.status, outcome.out) == (2, "") and cause in outcome.err


def test_serve_explains_a_port_that_is_taken(blockdrop):
    with relay_here() as relay:
        outcome = blockdrop("serve", "--port", relay.port)
    assert outcome.status == 2 and f"cannot listen on port {relay.port}" in outcome.err


def test_nothing_that_can_reach_a_network_is_loaded_until_online_is_opened():
    code = (
        "import sys; from tests.support.driver import Driver; driver = Driver().frames(2)\n"
        "loaded = lambda: print(*{'game.net', 'websockets', 'zeroconf'} & sys.modules.keys() or '-', sep='')\n"
        "driver.choose('records').keys('ESCAPE').play(game='drop', mode='versus').app.back_to(); loaded()\n"
        "driver.choose('online'); print('game.net' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["-", "True"]
