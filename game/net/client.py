"""One machine's view of a room: who is in it, whether its rules can be played here, and the match."""

import json
from collections.abc import Callable
from typing import Any

from game.engine.errors import BadInput
from game.engine.registry import Blueprint, Registry
from game.net import limits, terms
from game.net.link import Link
from game.net.live import NOTICEABLE_SECONDS, Live
from game.net.messages import LONGEST_NOTE, Change, Leave, Person, Roster, Setup, Start, Status, plain


class Client:
    """Call `poll` often, and `advance` on whatever `live` is.

    `habits` gives the player's own value of a personal key. With a `bot`, that plays in their place.
    """

    def __init__(
        self, link: Link, registry: Registry, habits: Callable[[str], Any] | None = None, bot: str = ""
    ) -> None:
        self.link, self.registry = link, registry
        self.roster = Roster(0, None, [], [], False)
        self.setup: Setup | None = None
        self.blueprint: Blueprint | None = None
        """The room's rules, if they can be played here. If not, `problem` says why."""
        self.problem = ""
        self.live: Live | None = None
        self.plays, self.is_ready = link.hello.plays, False
        self._habits, self._level, self._bot = habits, bot, ""
        self._has_ended = False

    @property
    def me(self) -> Person | None:
        """This player's line of the roster."""
        return next((each for each in self.roster.people if each.id == self.link.id), None)

    @property
    def is_host(self) -> bool:
        """Whether this player sets the rules."""
        return any(each.id == self.link.id for each in self.roster.people[:1])

    @property
    def ended(self) -> str:
        """Why there is no room any more, once all that came from it has been read."""
        return self.link.ended if self._has_ended else ""

    def poll(self) -> bool:
        """Reads what has arrived. Returns whether there is news of the room."""
        has_ended, inbox, news = bool(self.link.ended), self.link.inbox, False
        for _ in range(len(inbox)):
            message = inbox.popleft()
            if isinstance(message, Roster):
                self._note(message)
            elif isinstance(message, Start):
                self._begin(message)
            elif self.live:
                self.live.hear(message)
            news |= isinstance(message, Roster | Start)
        news, self._has_ended = news or has_ended != self._has_ended, has_ended
        if has_ended and self.live and not self.live.over and self.live.waited > NOTICEABLE_SECONDS:
            self.live.stop(f"The match was broken off: {self.link.ended}")
        return news

    def set_ready(self, is_ready: bool) -> None:
        """Says whether the next match may start."""
        self.is_ready = is_ready and self.blueprint is not None and (self.live is None or self.live.over)
        self._tell()

    def set_playing(self, plays: bool) -> None:
        """Asks for a seat, or gives one up to watch."""
        self.plays = plays
        self.set_ready(False)

    def change(self, setup: Setup) -> None:
        """Gives the room other rules, as its host."""
        self.link.post(Change(setup))

    def leave(self) -> None:
        """Leaves the room, and any match."""
        if self.live and not self.live.over:
            self.live.stop("You left the room")
        self.link.post(Leave())

    def review(self) -> None:
        """Sees whether the room's rules can be played here, which is also worth doing once other mods are loaded."""
        self.blueprint, self.problem = None, ""
        try:
            blueprint = terms.checked(self.setup, self.registry) if self.setup else None
            self._bot = terms.bot_named(blueprint, self._level) if blueprint and self._level else ""
            self.blueprint = blueprint
        except BadInput as error:
            self.problem = plain(str(error), LONGEST_NOTE)
        self.set_ready(False)

    def _note(self, roster: Roster) -> None:
        is_revised, self.roster = roster.revision != self.roster.revision, roster
        if is_revised and roster.setup:
            self.setup = roster.setup
            self.review()

    def _begin(self, start: Start) -> None:
        old, self.live = self.live, None
        is_again = old is not None and old.start.number == start.number
        if old and not old.over:
            old.stop("The room has gone on without this match")
        try:
            blueprint, warnings = terms.seated(start, self.registry)
            self.live = Live(start, blueprint, self.link)
        except BadInput as error:
            self.problem = plain(str(error), LONGEST_NOTE)
            return
        if old and is_again and old.start.yours:
            warnings = [f"You held the match up for {limits.AWAY_SECONDS} seconds, and have forfeited"]
        self.live.notices += warnings

    def _tell(self) -> None:
        keys = terms.personal_keys(self.blueprint) if self.blueprint else ()
        personal = json.dumps({key: self._habits(key) for key in keys} if self._habits else {})
        personal = personal if len(personal) <= limits.LONGEST_PERSONAL else ""
        self.link.post(
            Status(self.roster.revision, self.is_ready, self.plays, self._bot, personal, self.problem)
        )
