"""Puts the Online pages on a network of make-believe, so that a script may press anything in them."""

from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from game.net.address import parse
from game.net.link import Link
from game.net.nearby import Found, Notice
from game.ui.shell.online import menu, visit
from tests.support.network import Network

ROOM, OWN_ROOM = parse("127.0.0.1/room"), parse("127.0.0.1/own")


@contextmanager
def make_believe():
    """No socket is opened. Yields a holder whose `network` may be replaced; `ROOM` is always listed on it."""
    holder = SimpleNamespace(network=Network())
    rooms = [Found(ROOM, Notice("Bartholomew", "Block Drop: Versus", "1/2"), True)]

    def dial(link, where):
        holder.network.connect(link, where.room, 0.02)
        return SimpleNamespace(wait=lambda _: None, stop=lambda: None)

    with (
        patch.multiple(visit, dial=dial, Link=partial(Link, clock=lambda: holder.network.now)),
        patch.multiple(
            menu,
            Search=lambda _: SimpleNamespace(rooms=rooms, problem="", close=list),
            Hosting=lambda *_: SimpleNamespace(address=OWN_ROOM, own_address=OWN_ROOM, close=list),
        ),
    ):
        yield holder
