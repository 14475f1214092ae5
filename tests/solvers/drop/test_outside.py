"""The frontend's end of the protocol, against small programs that misbehave."""

import json
import shlex
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from game.engine.errors import BadInput
from game.solvers.drop import tbp
from game.solvers.drop.arena import play_game
from game.solvers.drop.bot import Bot, Forfeit, levels
from game.solvers.drop.outside import OutsideBot
from game.solvers.drop.position import Position, play
from game.solvers.drop.reading import position_of, rules_of
from game.solvers.drop.ruleset import NONE, Ruleset, guideline
from game.solvers.slices import Job, finish
from game.testing import rig

RULES = guideline()
PROGRAM = """
import json, os, subprocess, sys, time
def say(type, **fields): print(json.dumps(dict(type=type, **fields)), flush=True)
def move(piece, x, y, spin="none"):
    return dict(location=dict(type=piece, orientation="north", x=x, y=y), spin=spin)
helper = subprocess.Popen(["sleep", "60"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
open(sys.argv[0] + ".pids", "w").write(f"{os.getpid()} {helper.pid}")
say("info", name="Mock", version="1", author="", features=[])
log, asked = open(sys.argv[0] + ".log", "w", buffering=1), 0
for line in sys.stdin:
    log.write(line)
    if json.loads(line)["type"] == "rules": READY
    if json.loads(line)["type"] == "suggest": asked += 1; SUGGEST
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc to see which processes live")


@pytest.fixture
def mock(tmp_path):
    def start(suggest, ready='say("ready")', rules=RULES, **options):
        path = tmp_path / "a bot.py"
        path.write_text(PROGRAM.replace("READY", ready).replace("SUGGEST", suggest))
        command = shlex.join([sys.executable, "-S", str(path)])
        return closing(OutsideBot(rules, command, **{"blocking": True, **options}))

    return start


def survivors(folder):
    def is_alive(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False

    pids = (folder / "a bot.py.pids").read_text().split()
    deadline = time.monotonic() + 5
    while any(map(is_alive, pids)) and time.monotonic() < deadline:
        time.sleep(0.01)
    return [*filter(is_alive, pids)]


@pytest.mark.parametrize(
    ("suggest", "message"),
    [
        ('sys.exit("out of memory")', "stopped without sending 'suggestion' .exit code .+: 'out of memory'"),
        ('[say("chatter") for _ in range(10**6)]', "flooded"),
        ('print("x" * 10**7, flush=True)', "longer than the limit"),
        ('print("\\x1b[2Jhello", flush=True)', r"not JSON: '\\x1b\[2Jhello'"),
        ('say("suggestion", moves=[move("O", 4, 5), move("I", 4, 0), move("O", 9, 0), 7])', "no legal move"),
    ],
    ids=["dies", "floods", "endless line", "not json", "illegal"],
)
def test_a_bad_bot_forfeits_and_leaves_no_process(mock, tmp_path, suggest, message):
    with mock(suggest) as bot:
        with pytest.raises(Forfeit, match=message):
            finish(bot.think(Position(queue="OT")))
        assert survivors(tmp_path) == []


def test_a_bot_that_hangs_forfeits_without_ever_blocking_its_caller(mock, tmp_path):
    with mock("time.sleep(60)", timeout=1, blocking=False) as bot:
        job, slices = Job(bot.think(Position(queue="OT"))), 0
        with pytest.raises(Forfeit, match="sent no"):
            while not job.advance(100):
                slices += 1
                time.sleep(0.005)
        assert slices > 10
        assert survivors(tmp_path) == []


def test_an_empty_suggestion_is_asked_for_again_until_the_time_out(mock, tmp_path):
    with mock('say("suggestion", moves=[move("O", 0, 0)] * (asked == 4))', timeout=1) as bot:
        assert finish(bot.think(Position(queue="OT"))).piece == "O"
        with pytest.raises(Forfeit, match="suggested no move within 1 s"):
            finish(bot.think(Position(queue="OT")))
    assert survivors(tmp_path) == []


@pytest.mark.parametrize(
    ("randomizer", "name"),
    [("bag", "seven_bag"), ("double bag", "general_bag"), ("uniform", "uniform"), ("history", "unknown")],
)
def test_it_is_told_the_randomizer(mock, tmp_path, randomizer, name):
    world = rig(mode="custom", rules={"randomizer": randomizer}).world
    rules = rules_of(world)
    with mock('say("suggestion", moves=[move(p, 4, 0) for p in "IOTSZJL"])', rules=rules) as bot:
        finish(bot.think(position_of(world, rules)))
    told, start = map(json.loads, (tmp_path / "a bot.py.log").read_text().splitlines()[:2])
    assert (told["randomizer"], start["randomizer"]["type"]) == (name, name)
    if name == "general_bag":
        left = {kind: 2 - start["queue"].count(kind) for kind in "IOTSZJL"}
        assert start["randomizer"]["current_bag"] == left
        assert start["randomizer"]["filled_bag"] == dict.fromkeys("IOTSZJL", 2)


def test_the_bag_state_is_just_the_pieces_that_come_next():
    class Watched(Bot):
        def think(self, position):
            seen.append(position)
            return super().think(position)

    seen, game = [], rig(mode="custom", rules={"height": 60})
    play_game(RULES, [Watched(RULES, levels()[1])], 1, 30)
    for _ in range(30):
        seen.append(position_of(game.world, RULES))
        game.play("hold hard" if len(seen) == 35 else "hard")
    for positions in (seen[:30], seen[30:]):
        for before, after in pairwise(positions):
            state = json.loads(tbp.start_message(RULES, before))["randomizer"]["bag_state"]
            if bool(before.hold) == bool(after.hold):
                assert sorted(after.bag + after.queue[-1]) == sorted(state)
    assert position_of(rig(mode="custom", queue="O" * 20).world, RULES).bag is None


def test_a_bot_may_refuse_the_rules(mock):
    with (
        mock("pass", ready='say("error", reason="unsupported_rules")') as bot,
        pytest.raises(Forfeit, match="unsupported_rules"),
    ):
        finish(bot.think(Position(queue="O")))


def test_the_first_legal_move_is_played_with_its_spin_corrected(mock):
    moves = '[move("O", 4, 9), move("T", 1, 0, "full")]'
    with mock(f'say("news"); say("suggestion", moves={moves}, extra=1)') as bot:
        placement = finish(bot.think(Position(queue="OT")))
        assert (bot.name, placement.spin, RULES.grid.draw(placement.cells)) == (
            "Mock",
            NONE,
            [".X........", "XXX......."],
        )


def test_it_hears_of_new_pieces_and_is_restarted_after_garbage(mock, tmp_path):
    with mock('say("suggestion", moves=[move("O", 2 * asked, y) for y in (0, 1)])') as bot:
        position = Position(queue="TOO")
        position = play(RULES, position, finish(bot.think(position))).position._replace(queue="OOS")
        position = play(RULES, position, finish(bot.think(position))).position
        finish(bot.think(position._replace(board=RULES.grid.raised(position.board, 1, 0))))
    heard = [json.loads(line) for line in (tmp_path / "a bot.py.log").read_text().splitlines()]
    order = "rules start suggest play new_piece new_piece suggest play stop start suggest"
    assert [message["type"] for message in heard][:11] == order.split()
    assert (heard[9]["hold"], heard[9]["board"][0][:2], len(heard[9]["board"])) == ("T", [None, "G"], 40)
    assert survivors(tmp_path) == []


def test_rules_that_the_protocol_cannot_describe_are_refused(mock):
    with mock("pass", rules=Ruleset(width=8)) as bot, pytest.raises(Forfeit, match="ten columns"):
        finish(bot.think(Position(queue="O")))


@pytest.mark.parametrize("command", ["", "no-such-program --fast", 'an "open quote', "x" * 5000, "a\0b"])
def test_a_command_that_names_no_program_is_bad_input(command):
    with pytest.raises(BadInput, match="bot command"):
        OutsideBot(RULES, command)
