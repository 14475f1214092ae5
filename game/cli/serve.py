"""`blockdrop serve`: a relay, with no window and no game."""

import argparse
import asyncio
import logging
import os
import queue
import signal
import sys
import threading
from contextlib import suppress

from game.cli.common import within
from game.net import address, server
from game.net.limits import Limits
from game.net.relay import Relay
from game.net.room import log

MOST_LINES_WAITING = 1000
SPARE_FILES = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on; 0.0.0.0 for all")
    parser.add_argument(
        "--port", metavar="N", type=within(int, 0, 65535), default=address.PORT, help="0 takes a free one"
    )
    for name, least, most, meaning in (
        ("rooms", 1, 100_000, "the most rooms"),
        ("spectators", 0, 500, "the most spectators in a room"),
        ("connections", 1, 1_000_000, "the most connections"),
        ("per_address", 1, 1_000_000, "the most connections from one address that is not loopback"),
        ("idle_minutes", 1, 10_000, "close a room in which nothing has happened for so long"),
    ):
        flag, default = "--" + name.replace("_", "-"), getattr(Limits, name)
        kind = within(int, least, most)
        parser.add_argument(flag, metavar="N", type=kind, default=default, help=f"{meaning} ({default})")


def run(args: argparse.Namespace) -> int:
    """Serves until it is interrupted or terminated."""
    allowed = Limits(args.rooms, args.spectators, args.connections, args.per_address, args.idle_minutes)
    _allow_files(allowed.connections + SPARE_FILES)
    relay = server.Server(Relay(allowed), server.listen(args.host.strip("[]"), args.port))
    log.addHandler(_Unblocking())
    log.setLevel(logging.INFO)
    with suppress(asyncio.CancelledError):
        asyncio.run(_serve(relay, address.relay_at(args.host.strip("[]") or "0.0.0.0", relay.port)))
    return 0


async def _serve(relay: server.Server, where: str) -> None:
    loop, serving = asyncio.get_running_loop(), asyncio.ensure_future(relay.run())
    await asyncio.sleep(0)
    for name in ("SIGINT", "SIGTERM"):
        signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(serving.cancel))
    print(f"Block Drop relay at {where}", flush=True)
    await serving


def _allow_files(count: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = count if hard == resource.RLIM_INFINITY else min(count, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


class _Unblocking(logging.Handler):
    """Writes to standard error from a thread, and drops lines sooner than let a full pipe stop the matches."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str] = queue.Queue(MOST_LINES_WAITING)
        threading.Thread(target=self._write, daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(record.getMessage())

    def _write(self) -> None:
        with suppress(OSError):
            while True:
                os.write(2, f"{self._lines.get()}\n".encode(errors="backslashreplace"))
