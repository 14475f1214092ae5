"""Real relays and bots, on loopback."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

from game.net import server
from game.net.background import Background
from game.net.relay import Relay

SHORT_MATCH = {
    "game": "drop",
    "mode": "versus",
    "countdown": 0,
    "seats": [{}, {"board": ["XXXXXXXXX."] * 19}],
}


@contextmanager
def relay_here(limits=None):
    """A `Server` on a thread of this process, with its `address`."""
    serving = server.Server(Relay(limits), server.listen("127.0.0.1", 0))
    serving.address, serving.work = f"ws://127.0.0.1:{serving.port}", Background(serving.run())
    try:
        yield serving
    finally:
        serving.work.stop(5)


@contextmanager
def running(*arguments, before=(), **options):
    """`blockdrop`, in a process of its own."""
    command = [*before, sys.executable, "-m", "game", *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def scenario_file(folder, **changes):
    (path := folder / "room.json").write_text(json.dumps(SHORT_MATCH | changes), encoding="utf-8")
    return path


def until(condition, each_time=lambda: None, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        each_time()
        time.sleep(0.02)
    return found
