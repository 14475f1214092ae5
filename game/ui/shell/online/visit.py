"""A stay in one room: the connection, the relay if it is ours, and the session of each match."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.engine.registry import Registry
from game.engine.timeline import Timeline
from game.net.address import Address
from game.net.client import Client
from game.net.dial import dial
from game.net.link import Link
from game.net.messages import Setup
from game.net.nearby import Hosting, Notice
from game.net.session import OnlineSession
from game.storage.saves import Saves
from game.ui.kit.shell import Shell

FAREWELL_SECONDS = 0.3


@dataclass(frozen=True)
class Plan:
    """How to enter a room. With a `setup`, it is made if need be. `keep` is given each match that ends."""

    address: Address
    name: str
    password: str = ""
    setup: Setup | None = None
    plays: bool = True
    keep: Callable[[Timeline], object] | None = None
    hosting: Hosting | None = field(default=None, compare=False)


class Visit:
    """Keeps a match going, and stores it, whatever page is on top."""

    def __init__(self, shell: Shell, plan: Plan, registry: Registry, saves: Saves) -> None:
        self.plan, self._shell, self._saves = plan, shell, saves
        self.link = Link(plan.name, plan.password, plan.setup, plays=plan.plays)
        self.client = Client(self.link, registry, shell.settings.table)
        self.session: OnlineSession | None = None
        self._kept: Timeline | None = None
        self._line = dial(self.link, plan.hosting.own_address if plan.hosting else plan.address)

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether there is news of the room."""
        client, session = self.client, self.session
        if news := client.poll():
            self._announce()
        if session and (live := client.live) and live is not session.live:
            if live.start.number == session.live.start.number:
                session.follow(live)
            else:
                self._put_away(session)
                session = None
        if client.live and not session:
            self.session = OnlineSession(
                client, client.live, self._shell.settings, self._saves, self._shell.pads
            )
        elif session:
            for _ in session.advance(seconds) if session.paused or not session.is_shown else ():
                pass
            self._put_away(session)
        return news

    def close(self) -> None:
        """Leaves, keeping the replay of any match so far."""
        self.client.leave()
        if self.plan.hosting:
            self.plan.hosting.close()
        self._line.wait(FAREWELL_SECONDS)
        if not self.link.is_up:  # Otherwise it ends by itself, with the relay's answer.
            self._line.stop()
        if self.session:
            self._put_away(self.session)

    def _put_away(self, session: OnlineSession) -> None:
        session.store()
        if session.over and self.plan.keep and self._kept is not session.timeline:
            self._kept = session.timeline
            self.plan.keep(session.timeline)

    def _announce(self) -> None:
        roster, setup = self.client.roster, self.client.setup
        if self.plan.hosting and setup:
            taken = sum(each.seat is not None for each in roster.people) + sum(map(bool, setup.bots))
            state = "playing" if roster.is_playing else "open" if taken < len(setup.bots) else "full"
            seats, locked = f"{taken}/{len(setup.bots)}", "yes" * bool(self.plan.password)
            self.plan.hosting.notice = Notice(self.plan.name, setup.title, seats, state, locked)
