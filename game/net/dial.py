"""Keeps a link connected to its relay over WebSocket."""

import asyncio
import os
import ssl
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import InvalidStatus, WebSocketException

from game.net import limits
from game.net.address import LOOPBACK, ONLY_ON, Address, is_confined
from game.net.background import Background
from game.net.link import SILENT_SECONDS, Link
from game.net.server import unheard

RETRY_SECONDS = 0.25
FIRST_CALL_SECONDS = 10


class _Call(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """None is followed: a password goes only to the address that the player gave."""
        return exc


def dial(link: Link, address: Address) -> Background:
    """Connects in the background, and again after each drop, until the link has ended."""
    background = Background(_keep_up(link, address))
    link.on_post = partial(background.call, link.flush)
    return background


async def _keep_up(link: Link, address: Address) -> None:
    has_got_through = False
    if is_confined() and urlsplit(address.relay).hostname not in (LOOPBACK, "localhost"):
        link.end(f"{ONLY_ON} keeps play to this machine")
    while not link.ended:
        try:
            async with _Call(
                str(address),
                compression=None,
                proxy=None,
                ping_interval=None,
                open_timeout=SILENT_SECONDS + link.delay / 250 if has_got_through else FIRST_CALL_SECONDS,
                close_timeout=0.2,
                max_size=limits.LARGEST_FROM_RELAY,
                logger=unheard,
            ) as connection:
                has_got_through = True
                await _converse(link, connection)
        except (OSError, EOFError, ValueError, WebSocketException) as error:
            if not has_got_through:
                link.end(_explain(error))
        link.dropped()
        await asyncio.sleep(0 if link.ended else RETRY_SECONDS)


async def _converse(link: Link, connection: ClientConnection) -> None:
    link.opened(partial(broadcast, [connection]))  # Unlike `send`, it does not wait.
    while link.tend():
        with suppress(TimeoutError):
            async with asyncio.timeout(RETRY_SECONDS):
                data = await connection.recv(decode=False)
            link.received(data)


def _explain(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted: {error.verify_message}"
    if isinstance(error, ssl.SSLError):
        return "it does not speak TLS; try ws:// instead of wss://"
    if isinstance(error, InvalidStatus):
        response = error.response
        is_ours = response.headers.get_all("Content-Type")[:1] == ["text/plain; charset=utf-8"]
        said = bytes(response.body[:200]).decode(errors="replace") * is_ours
        return said or f"it is not a relay, or its relay is down: it answered {response.status_code}"
    if isinstance(error, TimeoutError):
        return f"there was no answer in {FIRST_CALL_SECONDS} seconds"
    if isinstance(error, OSError):
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        return f"no relay can be reached there: {(cause or 'connection refused').lower()}"
    return "what answers there is not a relay"
