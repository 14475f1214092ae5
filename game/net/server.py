"""A relay on a port. It stands on the sans-I/O layer of `websockets`, to count what comes in before parsing it."""

import asyncio
import ipaddress
import json
import logging
import os
import socket
from collections import Counter
from http import HTTPStatus
from typing import cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from game.engine.errors import BadInput
from game.net import limits
from game.net.address import room_in
from game.net.limits import Allowance
from game.net.messages import PROTOCOL
from game.net.relay import Relay

HEALTH = "/health"
TEND_SECONDS = 0.05
LINGER_SECONDS = 1
"""For the last words to be read before the socket is dropped."""
SLICE = 1024

unheard = logging.Logger("websockets", logging.CRITICAL + 1)
"""Strangers' bad handshakes are nothing to log, least of all with a traceback."""


def listen(host: str, port: int) -> socket.socket:
    """A socket that is ready for `Server`. An empty host is every address of this machine."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=512)
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number).lower() if number > 0 else "there is no such address"
        raise BadInput(f"cannot listen on port {port}: {cause}", source=host) from None


class Server:
    """Serves a relay until `run` is cancelled."""

    def __init__(self, relay: Relay, listening: socket.socket) -> None:
        self.relay, self.port = relay, listening.getsockname()[1]
        self.connections: set[_Connection] = set()
        self.by_address = Counter[str]()
        self.farewell = "the relay has been shut down"
        self._socket = listening

    async def run(self) -> None:
        """When cancelled, it tells everybody why before it hangs up."""
        loop = asyncio.get_running_loop()
        listener = await loop.create_server(lambda: _Connection(self), sock=self._socket, backlog=512)
        try:
            while True:
                await asyncio.sleep(TEND_SECONDS)
                self.relay.tend()
        finally:
            listener.close()
            self.relay.shut_down(self.farewell)
            for connection in list(self.connections):
                connection.close()
            deadline = loop.time() + 2 * LINGER_SECONDS
            while self.connections and loop.time() < deadline:
                await asyncio.sleep(0.01)

    def health(self) -> str:
        """What the health address says."""
        rooms = self.relay.rooms.values()
        counts = {"rooms": len(rooms), "matches": sum(room.is_playing for room in rooms)}
        return json.dumps({"ok": True, "protocol": PROTOCOL, **counts, "connections": len(self.connections)})


class _Connection(asyncio.Protocol):
    """One socket, as a `Peer` of the relay."""

    def __init__(self, server: Server) -> None:
        self._server, self._relay = server, server.relay
        self._websocket = ServerProtocol(max_size=limits.LARGEST_TO_RELAY, logger=unheard)
        now = self._relay.clock()
        self._messages = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE, now)
        self._bytes = Allowance(limits.BYTES_A_SECOND, limits.BYTES_AT_ONCE, now)
        self._room, self._is_closing = "", False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport, server, allowed = (
            cast(asyncio.Transport, transport),
            self._server,
            self._relay.limits,
        )
        self._address = (transport.get_extra_info("peername") or ("0.0.0.0",))[0]
        if sock := transport.get_extra_info("socket"):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        server.connections.add(self)
        server.by_address[self._address] += 1
        self._timer = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, self._expect_hello)
        # Behind a proxy on this machine everybody has one address, and it is for the proxy to tell them apart.
        is_greedy = server.by_address[self._address] > allowed.per_address
        is_greedy = is_greedy and not ipaddress.ip_address(self._address).is_loopback
        if is_greedy or len(server.connections) > allowed.connections:
            self._answer(HTTPStatus.SERVICE_UNAVAILABLE, "the relay has too many connections")

    def connection_lost(self, error: Exception | None) -> None:
        self._timer.cancel()
        self._server.connections.discard(self)
        self._server.by_address[self._address] -= 1
        if not self._server.by_address[self._address]:
            del self._server.by_address[self._address]
        self._relay.lose(self)

    def data_received(self, data: bytes) -> None:
        now = self._relay.clock()
        # By slices, so that a flood is cut off before all of it has been parsed.
        for start in range(0, len(data), SLICE):
            if self._is_closing:
                break
            piece = data[start : start + SLICE]
            if not self._bytes.take(len(piece), now):
                return self._relay.refuse(self, f"the limit is {limits.BYTES_A_SECOND >> 10} KB a second")
            self._websocket.receive_data(piece)
            for event in self._websocket.events_received():
                if isinstance(event, Request):
                    self._greet(event)
                elif isinstance(event, Frame) and not self._is_closing:
                    self._take(event, now)
            self._flush()
        if self._is_closing and not self._bytes.take(len(data), now):
            self._transport.pause_reading()
        return None

    def send(self, data: bytes) -> None:
        if self._websocket.state is State.OPEN and not self._transport.is_closing():
            self._websocket.send_binary(data)
            self._flush()
            if self._transport.get_write_buffer_size() > limits.LARGEST_UNREAD:
                self._transport.abort()

    def close(self) -> None:
        if self._websocket.state is State.OPEN:
            self._websocket.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()
        self._linger()

    def _greet(self, request: Request) -> None:
        if "Upgrade" not in request.headers:
            if request.path.partition("?")[0] == HEALTH:
                return self._answer(HTTPStatus.OK, self._server.health())
            return self._answer(HTTPStatus.UPGRADE_REQUIRED, "this is a Block Drop relay; use blockdrop join")
        try:
            self._room = room_in(request.path.partition("?")[0])
        except BadInput as error:
            return self._answer(HTTPStatus.NOT_FOUND, str(error))
        return self._websocket.send_response(self._websocket.accept(request))

    def _answer(self, status: HTTPStatus, text: str) -> None:
        self._websocket.send_response(self._websocket.reject(status, text + "\n"))
        self._flush()

    def _take(self, frame: Frame, now: float) -> None:
        if not self._messages.take(1, now):
            self._relay.refuse(self, f"the limit is {limits.MESSAGES_A_SECOND} messages a second")
        elif frame.opcode is Opcode.BINARY and frame.fin:
            self._relay.receive(self, self._room, bytes(frame.data))
        elif frame.opcode not in (Opcode.PING, Opcode.PONG, Opcode.CLOSE):
            self._relay.refuse(self, "a message is one binary frame")

    def _flush(self) -> None:
        for data in self._websocket.data_to_send():
            if not data:
                self._linger()
            elif not (self._is_closing or self._transport.is_closing()):
                self._transport.write(data)

    def _linger(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._transport.abort)
            try:
                self._transport.write_eof()
            except OSError:  # The other end has gone already.
                self._transport.abort()

    def _expect_hello(self) -> None:
        if not self._relay.knows(self):
            self._relay.refuse(self, f"hello is said within {limits.HELLO_SECONDS} seconds")
