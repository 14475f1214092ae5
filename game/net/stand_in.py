"""A bot that takes a player's place in a room for one match, with no window."""

from collections.abc import Callable

from game.engine.errors import BadInput, quote
from game.net.client import Client
from game.net.live import Live
from game.net.messages import LONGEST_NOTE, plain

CONFIRM_SECONDS = 3
"""How long to wait, once the match is over, to hear that it ended the same way elsewhere."""
TELL_AFTER_SECONDS = 2


class StandIn:
    """Is ready whenever the room's rules can be played here. `tell` is given whatever is worth a line."""

    def __init__(self, client: Client, tell: Callable[[str], object]) -> None:
        self._client, self._tell = client, tell
        self._told: set[str] = set()
        self._since_the_end = 0.0

    def update(self, seconds: float) -> Live | None:
        """Lets time pass. Returns the match once nothing more can change it; raises `BadInput` if none can begin."""
        client = self._client
        is_drained, old = client.link.is_drained, client.live
        if client.poll():
            self._follow_the_room()
        if (live := client.live) is None:
            if cause := client.problem or client.ended:
                raise BadInput(cause)
            return None
        if old and old.start.number != live.start.number:
            return old
        was_over = live is old and live.over
        for _ in live.advance(seconds):
            pass
        while live.notices:
            self._tell(live.notices.pop(0))
        if live.waited > TELL_AFTER_SECONDS and not live.over:
            names = ", ".join(quote(live.name_of(seat)) for seat in live.waiting_for)
            self._tell_once(f"waiting for {names}" if client.link.is_up else "reconnecting")
        self._since_the_end = self._since_the_end + seconds if was_over else 0
        is_confirmed = live.stopped or live.is_confirmed or self._since_the_end > CONFIRM_SECONDS
        return live if was_over and (client.ended or (is_drained and is_confirmed)) else None

    def _follow_the_room(self) -> None:
        client = self._client
        if client.live is None and not client.is_ready and client.blueprint:
            client.set_ready(True)
        if (me := client.me) and me.seat is None:
            self._tell_once("the seats are taken, so this is a spectator until one is free")
        for each in client.roster.people:
            if each.problem and each is not me:
                self._tell_once(f"{quote(plain(each.name))} cannot play: {plain(each.problem, LONGEST_NOTE)}")

    def _tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._tell(text)
