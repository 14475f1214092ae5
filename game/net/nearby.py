"""Rooms on the local network: hosting one, and finding those of others, by multicast DNS."""

import asyncio
import ipaddress
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import ifaddr
import zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.engine.errors import BadInput
from game.net import address, server
from game.net.address import LOOPBACK, ONLY_ON, Address
from game.net.background import Background
from game.net.limits import Limits
from game.net.messages import PROTOCOL, plain
from game.net.relay import Relay

SERVICE = "_blockdrop._tcp.local."
MOST_ROOMS = 64
LOOKUP_MILLISECONDS = 3000
REFRESH_SECONDS = 0.5
LONGEST_TEXT = 200
"""In bytes. A TXT record takes 255 for a key with its value."""

Interface = ipaddress.IPv4Interface
_FAILURES = (OSError, RuntimeError, zeroconf.Error)


class Notice(NamedTuple):
    """What a list of rooms says of one, all as text."""

    host: str = ""
    title: str = ""
    seats: str = ""
    state: str = ""
    locked: str = ""


class Found(NamedTuple):
    """A room on this network. One that is not `is_current` speaks another version of the protocol."""

    address: Address
    notice: Notice
    is_current: bool


def interfaces() -> list[Interface]:
    """This machine's addresses, the likeliest to be on a home network first."""
    found = [
        Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and os.environ.get(ONLY_ON, ip.ip) == ip.ip
    ]
    if not found:
        raise BadInput("is not an address of this machine", source=ONLY_ON)
    return sorted(
        found, key=lambda each: (each.is_loopback, each.is_link_local, each.packed[0] not in (192, 10))
    )


class Hosting:
    """A relay for one room inside this program, announced for as long as it has a `notice`."""

    def __init__(self, room: str, on: Sequence[Interface]) -> None:
        host = str(on[0].ip) if len(on) == 1 else ""
        try:
            listening = server.listen(host, address.PORT)
        except BadInput:
            listening = server.listen(host, 0)
        self._server = server.Server(Relay(Limits(connections=100), only=room), listening)
        self._server.farewell = "the host has closed the room"
        self.notice: Notice | None = None
        self.address = Address(address.relay_at(str(on[0].ip), self._server.port), room)
        """What the others join."""
        self.own_address = Address(address.relay_at(host or LOOPBACK, self._server.port), room)
        self._work = [Background(self._server.run())]
        if not address.is_confined():
            self._work.append(Background(self._announce(on)))

    def close(self) -> None:
        """Tells everybody, and stops."""
        for work in self._work:
            work.stop(0.5)

    async def _announce(self, on: Sequence[Interface]) -> None:
        name, told = f"blockdrop-{secrets.token_hex(4)}", None
        reachable = [each.packed for each in on if not each.is_loopback] or [on[0].packed]
        with suppress(*_FAILURES):  # The room can still be joined by its address.
            async with AsyncZeroconf([str(each.ip) for each in on]) as dns:
                while True:
                    if (notice := self.notice) and notice != told:
                        facts = {"protocol": str(PROTOCOL), "room": self.address.room, **notice._asdict()}
                        info = AsyncServiceInfo(
                            SERVICE,
                            f"{name}.{SERVICE}",
                            self._server.port,
                            properties={key: text.encode()[:LONGEST_TEXT] for key, text in facts.items()},
                            server=f"{name}.local.",
                            addresses=reachable,
                        )
                        await (await (dns.async_update_service if told else dns.async_register_service)(info))
                        told = notice
                    await asyncio.sleep(REFRESH_SECONDS / 5)


class Search:
    """Keeps `rooms` up to date until it is closed. `problem` says why it cannot, if it cannot."""

    def __init__(self, on: Sequence[Interface]) -> None:
        self.rooms: list[Found] = []
        self.problem = ""
        self._on = on
        self._names: set[str] = set()
        self._work = Background(self._browse())

    def close(self) -> None:
        """Stops looking."""
        self._work.stop()

    async def _browse(self) -> None:
        if address.is_confined():
            self.problem = f"{ONLY_ON} keeps play to this machine."
            return
        try:
            async with (
                AsyncZeroconf([str(each.ip) for each in self._on]) as dns,
                AsyncServiceBrowser(dns.zeroconf, SERVICE, [self._note]),
            ):
                while True:
                    found = await asyncio.gather(*(self._look_up(dns, name) for name in sorted(self._names)))
                    self.rooms = sorted(
                        filter(None, found), key=lambda each: (each.notice.host, each.address)
                    )
                    await asyncio.sleep(REFRESH_SECONDS)
        except _FAILURES as error:
            self.problem = plain(getattr(error, "strerror", None) or str(error), 120)

    def _note(self, name: str, state_change: zeroconf.ServiceStateChange, **_: Any) -> None:
        if state_change is zeroconf.ServiceStateChange.Removed:
            self._names.discard(name)
        elif len(self._names) < MOST_ROOMS:
            self._names.add(name)

    async def _look_up(self, dns: AsyncZeroconf, name: str) -> Found | None:
        with suppress(BadInput, zeroconf.Error):  # Anybody on the network can announce anything.
            info = AsyncServiceInfo(SERVICE, name)
            await info.async_request(dns.zeroconf, LOOKUP_MILLISECONDS)
            facts = {key: value or "" for key, value in info.decoded_properties.items()}
            # Only on our own networks, and on a bridge that each machine has for itself only if nothing else.
            hosts = info.ip_addresses_by_version(zeroconf.IPVersion.V4Only)
            near = [(host == own.ip, host) for own in self._on for host in hosts if host in own.network]
            if near and info.port:
                host = min(near, key=lambda each: each[0])[1]
                where = Address(
                    address.relay_at(str(host), info.port), address.room_in(facts.get("room", ""))
                )
                notice = Notice(*(plain(facts.get(key, ""), 80) for key in Notice._fields))
                return Found(where, notice, facts.get("protocol") == str(PROTOCOL))
        return None
