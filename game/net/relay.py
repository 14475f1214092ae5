"""A relay's rooms, and the way from a connection to one of them. It does no input or output itself."""

import time

from game.engine.errors import counted, quote
from game.net import limits
from game.net.limits import Limits
from game.net.messages import Hello, Refusal, bye, read_at_relay
from game.net.room import Clock, Member, Peer, Room


class Relay:
    """Passes each seat's commands to the rest of its room. It knows no game."""

    def __init__(self, allowed: Limits | None = None, clock: Clock = time.monotonic, only: str = "") -> None:
        self.limits, self.clock = allowed or Limits(), clock
        self._only = only
        """The name of the one room that a player hosts."""
        self.rooms: dict[str, Room] = {}
        self._places: dict[Peer, tuple[Room, Member]] = {}

    def receive(self, peer: Peer, room_name: str, data: bytes) -> None:
        """Takes one message from a connection. A bad one ends it."""
        try:
            message = read_at_relay(data)
            if place := self._place_of(peer):
                place[0].receive(place[1], message)
            elif isinstance(message, Hello):
                self._admit(peer, room_name, message)
            else:
                raise Refusal("say hello first")
        except Refusal as refusal:
            self.refuse(peer, refusal)

    def refuse(self, peer: Peer, cause: object) -> None:
        """Ends a connection for good, and with it any place and seat that it has."""
        if place := self._place_of(peer):
            place[0].remove(place[1], cause)
        else:
            peer.send(bye(cause))
            peer.close()

    def lose(self, peer: Peer) -> None:
        """Notes that a connection has ended."""
        if place := self._place_of(peer):
            place[0].lose(place[1])
        self._places.pop(peer, None)

    def knows(self, peer: Peer) -> bool:
        """Whether a connection has a place in a room."""
        return self._place_of(peer) is not None

    def tend(self) -> None:
        """Does what is due. Call it several times a second."""
        for name, room in list(self.rooms.items()):
            room.tend()
            # One whom the network has let down may yet come back for the end of the match.
            last_heard = max((each.heard for each in room.absent), default=float("-inf"))
            if not room.members and self.clock() - last_heard > 2 * limits.AWAY_SECONDS:
                del self.rooms[name]

    def shut_down(self, cause: str) -> None:
        """Tells everybody, and hangs up."""
        for room in self.rooms.values():
            for member in room.members:
                member.hang_up(cause)
        self.rooms.clear()

    def _place_of(self, peer: Peer) -> tuple[Room, Member] | None:
        place = self._places.get(peer)
        return place if place and place[1].peer is peer else None

    def _admit(self, peer: Peer, name: str, hello: Hello) -> None:
        if self._only and name != self._only:
            raise Refusal(f"there is no room {quote(name)} there; check what follows the slash")
        room = self.rooms.get(name)
        if room is None or not (room.members or room.holder(hello.ticket)):
            if hello.is_back:
                raise Refusal("the relay no longer has this room")
            if hello.setup is None:
                raise Refusal("there is no such room")
            if room is None and len(self.rooms) >= self.limits.rooms:
                raise Refusal(f"the relay is full: it takes {counted(self.limits.rooms, 'room')}")
            room = self.rooms[name] = Room(name, hello.setup, hello.password, self.limits, self.clock)
        self._places[peer] = room, room.admit(hello, peer)
