"""Where a room is, as people type and paste it."""

import os
from typing import NamedTuple
from urllib.parse import quote as escaped
from urllib.parse import unquote, urlsplit

from game.engine.errors import BadInput, quote
from game.net.limits import LONGEST_ROOM_NAME

PORT = 7667
"""Where a relay listens unless it is told otherwise."""
SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
EXAMPLE = f"ws://192.168.1.20:{PORT}/friday"
ONLY_ON = "BLOCKDROP_INTERFACE"
"""Names the one address of this machine on which to host and to look, in place of all."""
LOOPBACK = "127.0.0.1"


class Address(NamedTuple):
    """A relay, as `ws://HOST:PORT` and any folders, and a room on it."""

    relay: str
    room: str

    def __str__(self) -> str:
        # One spelling for each room, since a proxy picks the relay by a hash of the path.
        return f"{self.relay}/{escaped(self.room, safe='')}"


def is_confined() -> bool:
    """Whether play is kept to this machine, so that nothing is announced, looked for or called elsewhere."""
    return os.environ.get(ONLY_ON) == LOOPBACK


def relay_at(host: str, port: int) -> str:
    """The address of a relay without TLS."""
    return f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"


def room_in(path: str) -> str:
    """The room that a path ends with. Letter case makes no difference."""
    room = unquote(path.rstrip("/").rpartition("/")[2]).strip().lower()
    if not room:
        raise BadInput(f"names no room; add one at the end, as in {EXAMPLE}")
    if len(room) > LONGEST_ROOM_NAME:
        raise BadInput(f"the room's name is longer than the limit of {LONGEST_ROOM_NAME} characters")
    if not room.isprintable() or "/" in room or not room.strip("."):
        raise BadInput(f"{quote(room)} cannot be the name of a room")
    return room


def parse(text: str) -> Address:
    """Reads `ws://HOST:PORT/ROOM`. Without the scheme, the port may be left out too."""
    typed = text.strip().strip("<>\"'")
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        if parts.scheme and parts.scheme not in SCHEMES:
            raise BadInput("an address begins with ws:// or wss://")
        if not parts.hostname or not parts.netloc.isprintable() or any(c in parts.netloc for c in "@ \\"):
            raise ValueError
        parts.hostname.encode("idna")
        port = f":{PORT}" * (parts.port is None and not parts.scheme)
        folders = escaped(parts.path.rstrip("/").rpartition("/")[0], safe="/%")
        return Address(
            f"{SCHEMES.get(parts.scheme, 'ws')}://{parts.netloc}{port}{folders}", room_in(parts.path)
        )
    except BadInput as error:
        raise error.within(quote(text)) from None
    except ValueError:
        raise BadInput(f"is not an address such as {EXAMPLE}", source=quote(text)) from None
