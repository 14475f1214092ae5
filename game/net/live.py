"""A match as one machine plays it: its own seats at once, and the others as their commands arrive."""

import time
from collections.abc import Callable, Iterator

from game.engine.apart import Apart
from game.engine.bots import Bot
from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.commands import Command, timed
from game.engine.errors import quote
from game.engine.registry import Blueprint
from game.engine.scenario import LONGEST_TRAVEL
from game.engine.timeline import ONLINE
from game.net.audit import Audit
from game.net.limits import batch_ticks
from game.net.link import Link
from game.net.messages import MOST_PRESSES, Check, Done, Entry, Moves, Press, Start
from game.net.presses import Presses
from game.session.pacer import MOST_TICKS_PER_FRAME, Pacer

LEAD_SECONDS, LEAD_WITHOUT_COUNTDOWN = 0.5, 2
LONGEST_FRAME = 0.1
"""Of a longer stall, the rest is made up little by little."""
NOTICEABLE_SECONDS = 0.25
SMOOTHING_TICKS = 10
"""Another's board is shown up to this much later than it could be, so that it moves evenly."""
LEVEL_TICKS, FAR_BEHIND_TICKS = 2, 2 * TICKS_PER_SECOND
CATCH_UP_TICKS = 20
"""Each tick of play makes up one part in this many of any lag."""
RUSH_SECONDS = 0.008
"""A late spectator spends this on the past in each frame, or on a slow machine half of the frame."""


class Live:
    """Never takes a tick back. A seat here waits only while another's commands are over `travel` ticks old."""

    def __init__(self, start: Start, blueprint: Blueprint, link: Link) -> None:
        self.start, self.timeline = start, Apart(blueprint)
        self.timeline.marks.add(ONLINE)
        self.people = [seat for seat in start.yours if not blueprint.seats[seat].bot]
        self.pending: list[Command] = []
        """What the person here has pressed, for the next tick."""
        self.time_press: Callable[[Command], Command] = lambda command: command
        """Says how long before its tick a press came, from where the `pacer` stands."""
        self.stopped = ""
        """Why the match was broken off, if it was."""
        self.notices: list[str] = []
        self.waiting_for: list[int] = []
        self.waited = 0.0
        """Seconds since the match last moved for this machine."""
        self.ticks_lost = 0
        """How many times a seat here could not play a tick when it was due."""
        self.rushes = 0
        self._link, self._worlds = link, self.timeline.match.worlds
        self._presses, self._audit, self.pacer = Presses(blueprint), Audit(self.timeline), Pacer()
        self._own = sorted(set(start.yours))
        self._others = [seat for seat in range(len(self._worlds)) if seat not in self._own]
        self._unsent: dict[int, list[Press]] = {seat: [] for seat in self._own}
        self._send_after = (batch_ticks(len(self._worlds)) - 0.5) / TICKS_PER_SECOND
        self._sent = dict.fromkeys(self._own, 0)
        self._checks_sent, self._unsent_for, self._lag_owed, self._is_reported = 0, 0.0, 0.0, False
        # The news of the start took half a round trip to come, so all clocks start at about the same moment.
        lead = LEAD_SECONDS if blueprint.scenario.countdown else LEAD_WITHOUT_COUNTDOWN
        self.clock = min(link.delay / 2000 - lead, 0) if self._own else 0.0
        """Seconds since the first tick was due."""
        bots = {seat: blueprint.seats[seat].bot for seat in self._own if seat not in self.people}
        self.bots = {seat: Bot(self._worlds[seat], name) for seat, name in bots.items()}

    @property
    def over(self) -> bool:
        """Whether the match has ended or been broken off."""
        return bool(self.stopped) or self.timeline.match.over

    @property
    def is_confirmed(self) -> bool:
        """Whether every other machine that played to the end has said how it ended."""
        entrants = self.start.entrants
        heard = {entrants[seat].owner for seat in (*self._audit.reports, *self._own)}
        return all(entrants[world.seat].owner in heard or world.left for world in self._worlds)

    @property
    def behind(self) -> int:
        """How many ticks have arrived and are still to be played."""
        known = self.timeline.known
        return max((known[world.seat] - world.ticks for world in self._worlds if not world.over), default=0)

    def name_of(self, seat: int) -> str:
        """Who sits in a seat."""
        name, bot = self.timeline.blueprint.seats[seat][:2]
        return name or bot.title()

    def hear(self, entry: Entry) -> None:
        """Takes another seat's entry."""
        timeline, seat = self.timeline, entry.seat
        if seat not in self._others or self.stopped:
            return
        if not isinstance(entry, Moves):
            self._audit.hear(entry)
        elif seat not in timeline.closed:
            batches = self._presses.unpacked(entry) if entry.start == timeline.known[seat] else None
            if batches is not None:
                timeline.feed(seat, batches, entry.start + entry.count)
            else:  # Every machine sees the same fault in the same place, so all agree.
                self.notices.append(
                    f"{self.name_of(seat)} sent moves that this game does not have, and forfeits"
                )
            if batches is None or entry.last:
                timeline.close(seat)

    def advance(self, seconds: float) -> Iterator[None]:
        """Plays what is due. It yields after each step, in which no world has moved by more than a tick."""
        self.clock += seconds
        self._unsent_for += seconds
        if not self.over:
            try:
                yield from self._play(min(seconds, self.clock, LONGEST_FRAME))
            except Exception as error:  # Whatever another machine sends, it must not bring this one down.
                self.stop(f"The game failed after tick {self.timeline.now}: {error}")
        if not self.stopped and (found := self._audit.mismatch()):
            tick, seat, how = found
            where = f"at tick {tick} ({clock_text(tick)})"
            self.stop(f"The game here and at {quote(self.name_of(seat))} differ {where}: {how}", tick)
        elif not self.stopped and (self.over or (self._unsent_for >= self._send_after and self._link.is_up)):
            self._send()
            if self.over:
                self._report([world.seat for world in self._worlds if world.won])

    def give_up(self, seat: int) -> None:
        """Leaves one of the seats here. The match goes on without it."""
        if seat in self._sent and not self.stopped:
            self.timeline.close(seat)
            self._send()

    def stop(self, cause: str, differs_at: int | None = None) -> None:
        """Breaks the match off, leaving a timeline that can be recorded."""
        self.stopped = cause
        for seat in self._own:
            self.timeline.close(seat)
        self._send()
        if not self.timeline.match.over:
            self.timeline.gather(self.timeline.now if differs_at is None else differs_at)
        if differs_at is not None:
            self._report([])
        self._dismiss_bots()

    def _play(self, seconds: float) -> Iterator[None]:
        timeline, before = self.timeline, self._progress()
        if self.clock < 0 or self.waited > NOTICEABLE_SECONDS:
            self._forget_taps()
        if self.behind > FAR_BEHIND_TICKS and not self._playing():
            self._rush(max(RUSH_SECONDS, seconds / 2))
        due = self._due(seconds)
        self.pending = list(map(self.time_press, self.pending))
        for _ in range(due):
            playing = self._playing()
            while playing and self._step(timeline.waits_for(playing[0])):
                yield
            if playing and timeline.waits_for(playing[0]):
                self.ticks_lost += 1
                playing = []
            for seat in playing:
                self._feed(seat)
            if self._step(range(len(self._worlds))):
                yield
            late = [
                seat
                for seat in self._others
                if timeline.known[seat] - self._worlds[seat].ticks > SMOOTHING_TICKS
            ]
            if self._step(late):
                yield
        self.waited = self.waited + seconds if self._progress() == before and self.clock > 0 else 0
        self.waiting_for = []
        if self.waited > NOTICEABLE_SECONDS:
            self.waiting_for = [world.seat for world in self._worlds if self._is_awaited(world.seat)]

    def _is_awaited(self, seat: int) -> bool:
        return (
            seat in self._others
            and not self._worlds[seat].over
            and self.timeline.known[seat] <= self.timeline.now
        )

    def _playing(self) -> list[int]:
        """The seats here that are still in the match. They are all at one tick."""
        return [
            seat for seat in self._sent if not self._worlds[seat].over and seat not in self.timeline.closed
        ]

    def _progress(self) -> int:
        return next((self._worlds[seat].ticks for seat in self._playing()), self.timeline.now)

    def _due(self, seconds: float) -> int:
        """The ticks to play now: those of the clock, and a few more while the others are ahead."""
        due = 0
        while seconds > 0:
            share = min(seconds, MOST_TICKS_PER_FRAME / TICKS_PER_SECOND)
            due += self.pacer.ticks(share, urgent=bool(self.pending))
            seconds -= share
        if self._playing() and (lag := self._present() - self._progress() - due) > LEVEL_TICKS:
            self._lag_owed += due * min(lag / CATCH_UP_TICKS, 1)
            extra, self._lag_owed = divmod(self._lag_owed, 1)
            due += int(extra)
        return due

    def _present(self) -> float:
        """The tick that the foremost of the others has probably reached, within reason, since they could be lying."""
        link, entrants = self._link, self.start.entrants
        reached = (
            self.timeline.known[seat]
            + (link.delay + link.delays.get(entrants[seat].owner, 0)) * TICKS_PER_SECOND / 2000
            for seat in self._others
            if seat not in self.timeline.closed
        )
        return min(max(reached, default=0), self.clock * TICKS_PER_SECOND + LONGEST_TRAVEL)

    def _step(self, seats: range | list[int]) -> bool:
        """Plays a tick in each of some worlds that can. Returns whether any could."""
        timeline = self.timeline
        ready = [seat for seat in seats if timeline.can_step(seat)]
        for world in self._worlds if ready else ():
            world.emitted = []
        for seat in ready:
            timeline.step_seat(seat)
        return bool(ready)

    def _rush(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while (
            self.behind > SMOOTHING_TICKS
            and time.perf_counter() < deadline
            and self._step(range(len(self._worlds)))
        ):
            pass
        self.rushes += 1

    def _feed(self, seat: int) -> None:
        most, tick = self._presses.most, self._worlds[seat].ticks
        if seat in self.bots:
            commands = self.bots[seat].commands()[:most]
        else:
            commands, self.pending = self.pending[:most], self.pending[most:]
        allowed = filter(self._presses.allows, commands)
        batch = tuple(timed(each._replace(seat=seat), each.early * each.pressed) for each in allowed)
        if len(self._unsent[seat]) + len(batch) > MOST_PRESSES:
            self._send()
        self._unsent[seat] += [self._presses.packed(each, tick - self._sent[seat]) for each in batch]
        self.timeline.feed(seat, {tick: batch} if batch else {}, tick + 1)

    def _forget_taps(self) -> None:
        """What was tapped at a board that stood still must not all land at once. What is held still counts."""
        held = self._worlds[self.people[0]].held if self.people else ()
        latest = {command.action: command for command in self.pending}
        self.pending = [each for each in latest.values() if each.pressed != (each.action in held)]

    def _send(self) -> None:
        timeline, entries = self.timeline, list[Entry]()
        for seat, sent in list(self._sent.items()):
            is_last = self._worlds[seat].over or seat in timeline.closed
            count = timeline.closed.get(seat, timeline.known[seat]) - sent
            if count or is_last:
                entries.append(Moves(seat, sent, count, tuple(self._unsent[seat]), is_last))
                self._sent[seat], self._unsent[seat] = sent + count, []
            if is_last:
                del self._sent[seat]
        if self._own and not self._is_reported:
            entries += [Check(self._own[0], each) for each in timeline.checksums[self._checks_sent :]]
        self._checks_sent, self._unsent_for = len(timeline.checksums), 0.0
        if entries:
            self._link.post(*entries)

    def _report(self, winners: list[int]) -> None:
        if self._own and not self._is_reported:
            self._link.post(Done(self._own[0], self.timeline.now, self.timeline.match.checksum(), winners))
        self._is_reported = True
        self._dismiss_bots()

    def _dismiss_bots(self) -> None:
        while self.bots:
            self.bots.popitem()[1].close()
