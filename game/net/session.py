"""A match that is played with other machines, as the play screen and the views see it."""

import math
from collections.abc import Collection, Iterator

from game.engine.commands import Command
from game.engine.registry import Blueprint, Registry
from game.net import limits
from game.net.client import Client
from game.net.live import FAR_BEHIND_TICKS, Live
from game.session.inputs import Input
from game.session.session import Session
from game.session.takebacks import Takebacks
from game.storage.saves import Saves
from game.storage.settings import Settings

COUNT_FROM_SECONDS = 2
"""A shorter wait is not worth counting down."""


class OnlineSession(Session):
    """It cannot be paused or taken back, and it goes on whether it is shown or not."""

    is_online = True

    def __init__(
        self, client: Client, live: Live, settings: Settings, saves: Saves | None, pads: Collection[int] = ()
    ) -> None:
        self.live, self._client, self._watched = live, client, 0
        self.is_shown = self.wants_rematch = False
        super().__init__(live.timeline, client.registry, settings, saves, pads)
        self._share_clock()

    @property
    def seat(self) -> int:
        return self.people[0] if self.people else self._watched

    @property
    def over(self) -> bool:
        return self.live.over

    def follow(self, live: Live) -> None:
        """Takes up the same match from its start, as after a forfeit."""
        self.live, self._watched = live, self.seat
        self._adopt(Takebacks(live.timeline))
        self._share_clock()

    def send(self, *commands: Command) -> None:
        self.live.pending += commands * bool(self.people)

    def on_input(self, event: Input) -> bool:
        """A spectator chooses whom to watch."""
        step = {"left": -1, "right": 1}.get(event.nav or "", 0)
        if self.people or self.over or not step:
            return False
        self._watched = (self._watched + step) % len(self.match.worlds)
        return True

    def advance(self, seconds: float) -> Iterator[None]:
        live, rushes = self.live, self.live.rushes
        yield from live.advance(seconds)
        self.jumps += live.rushes - rushes
        self.notices += live.notices
        live.notices.clear()
        self.status = self._status()
        self.store()

    def store(self) -> None:
        """Keeps the replay of a match that has ended or been broken off, once."""
        if self.over and not self._is_stored:
            self._finish()

    def fail(self, error: Exception) -> None:
        super().fail(error)
        self._give_up()

    def pause(self) -> None:
        """Only lets go of the keys, whose releases may now go unseen."""
        for seat in self.people:
            down = self.match.worlds[seat].held | {each.action for each in self.live.pending}
            self.send(*(Command(action, False, (), seat) for action in sorted(down)))

    def resume(self) -> None:
        """It has never stopped."""

    def restart(self, **changes: object) -> None:
        """Asks for a rematch, once the match is over."""
        self.wants_rematch = self.over

    def undo(self) -> bool:
        """Only a game's own `undo`, which is a move like any other."""
        return super().undo() if self._has_own("undo") else False

    def redo(self) -> bool:
        return super().redo() if self._has_own("redo") else False

    def reload(self, registry: Registry) -> None:
        """The match keeps the code that it began with."""

    def close(self) -> None:
        """Whoever leaves the screen in the middle of a match gives up their seat."""
        self.is_shown = False
        self._give_up()

    def _share_clock(self) -> None:
        self._pacer, self.live.time_press = self.live.pacer, self._timed

    def _give_up(self) -> None:
        for seat in () if self.over else self.people:
            self.live.give_up(seat)
            self.people, self._watched = [], seat

    def _people_of(self, blueprint: Blueprint) -> list[int]:
        return list(self.live.people)

    def _seat_bots(self) -> None:
        """The match has seated them."""

    def _status(self) -> str:
        live = self.live
        left = math.ceil(limits.AWAY_SECONDS - live.waited)
        count = f"  {left}" * (live.waited > COUNT_FROM_SECONDS and left > 0)
        if self.over or (self._client.ended and live.waiting_for):
            return ""
        if not self._client.link.is_up and live.waiting_for:
            return f"RECONNECTING{count}"
        if live.clock < 0 or (self.timeline.now == 0 and not count):
            return "GET READY"
        if live.waiting_for:
            return f"WAITING FOR {', '.join(map(live.name_of, live.waiting_for)).upper()}{count}"
        if live.behind > FAR_BEHIND_TICKS:
            return f"CATCHING UP  {100 * self.timeline.now // (self.timeline.now + live.behind)}%"
        return "" if self.people else f"← WATCHING {live.name_of(self.seat).upper()} →"
