"""One game being played."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from game.engine.bots import Bot
from game.engine.clock import TICKS_PER_SECOND
from game.engine.commands import Command, tap, timed
from game.engine.registry import Blueprint, Registry
from game.engine.scenario import to_data
from game.engine.script import MOST_PER_TICK
from game.engine.timeline import REWOUND, Timeline
from game.session import opening
from game.session.catching import Catching
from game.session.clocked import Clocked
from game.session.controls import Controls
from game.session.inputs import Input
from game.session.keeper import Keeper
from game.session.mods import fault_in
from game.session.seating import bot_for
from game.session.takebacks import Takebacks
from game.storage.journal import Journal
from game.storage.runs import BOT, CONTINUED, RELOADED, SCENARIO, SEEDED, STAND_IN, Outcome, Run
from game.storage.saves import Saves
from game.storage.settings import Settings

SHORTEST_UNTOUCHED_GAME = 4 * TICKS_PER_SECOND
LONGEST_GIVEN_UP = 10 * 60 * TICKS_PER_SECOND
"""A restart leaves a longer game to be continued, in case the key was a slip."""
MOST_RESTARTS_UNDONE = 20


class Session(Clocked):
    """Feeds a timeline with its seats' commands, and stores it as it goes.

    A restart, or a reload of the mods, puts another `timeline` in its place. With no `saves`, nothing is stored.
    """

    status = ""
    """A few words to show over the game for as long as they hold."""
    charges: Collection[str] = ()
    """The view's: the actions whose presses are timed within their tick."""
    outcome: Outcome | None
    """How the game compares with those before it, once it has ended and been stored."""
    _pending: list[Command]
    _is_stored: bool
    _is_torn: bool
    """Whether a tick failed halfway, which leaves nothing fit to store."""

    def __init__(
        self,
        timeline: Timeline,
        registry: Registry,
        settings: Settings,
        saves: Saves | None = None,
        pads: Collection[int] = (),
        journal: Journal | None = None,
    ) -> None:
        super().__init__()
        self.request = (journal and journal.head.request) or opening.request_of(timeline.blueprint)
        """What a restart starts from."""
        self.notes: dict[str, Any] = dict(journal.last.notes) if journal else {}
        """Whatever views want to keep across a restart."""
        self.details: Callable[[], Mapping[str, Any]] = dict
        self.bots: dict[int, Bot] = {}
        self.jumps = 0
        """How many times an undo or a redo has moved time."""
        self._news: Outcome | None = None
        self._registry, self._settings, self._saves, self._pads = registry, settings, saves, pads
        self._before_restarts: deque[Keeper] = deque(maxlen=MOST_RESTARTS_UNDONE)
        self._adopt(Takebacks(timeline), journal)
        if journal and self.over:
            self._finish()  # It was killed between its last tick and its place in the records.
        elif timeline.now or REWOUND in timeline.marks:
            timeline.marks |= {CONTINUED} if journal else set()
            self.paused = self.is_waiting = not self.over
            self.notices += opening.foreign_habits(timeline.blueprint, settings)

    @classmethod
    def start(
        cls,
        request: Mapping[str, Any],
        registry: Registry,
        settings: Settings,
        saves: Saves | None = None,
        pads: Collection[int] = (),
        *,
        custom: bool = False,
    ) -> "Session":
        """Starts a partial scenario. A `custom` one begins from a set position, and is marked `scenario`."""
        marks = {SCENARIO} if custom else {SEEDED} if "seed" in request else set()
        session = cls(opening.opened(request, registry, settings, marks), registry, settings, saves, pads)
        session.request = {key: value for key, value in request.items() if key != "expect"}
        return session

    @property
    def seat(self) -> int:
        """The seat that is shown: that of whoever plays here, or else the first."""
        return self.people[0] if self.people else 0

    def send(self, *commands: Command) -> None:
        """Queues commands for the next tick. A game's own `undo` takes back a restart, if no move has followed it."""
        if not (any(each.action == "undo" and each.pressed for each in commands) and self._undo_restart()):
            self._pending += commands

    def on_input(self, event: Input) -> bool:
        """Sees each fresh press that the views have passed over. Returns whether it was kept."""
        return False

    def take_commands(self) -> list[Command]:
        """Those queued for one tick. Half of what a replay allows in it is left for the bots, and any surplus waits."""
        commands, self._pending = self._pending[: MOST_PER_TICK // 2], self._pending[MOST_PER_TICK // 2 :]
        return commands

    def advance(self, seconds: float) -> Iterator[None]:
        """Plays the ticks that are due, yielding after each."""
        if self._keeper.is_due(seconds):
            self._save()
        due = self._ticks_due(seconds, urgent=bool(self._pending))
        if self._pending and self.running:
            self._pending = list(map(self._timed, self._pending))
        for _ in range(due):
            if self.running and self.step():
                yield

    def step(self) -> bool:
        """Plays one tick. Returns false if a mod failed in it, which `fault` then names."""
        commands = self.take_commands()
        if self.timeline.now < self._takebacks.unchanged:
            self._takebacks.unchanged = self.timeline.now
        try:
            for bot in self.bots.values():
                commands += bot.commands()[: MOST_PER_TICK // 2 // len(self.bots)]
            self._is_torn = True
            self.timeline.step(commands)
            self._is_torn = False
        except Exception as error:
            self.paused = True
            self.fail(error)
        if self.over and not self._is_torn:
            self._finish()
        return self.fault is None

    def fail(self, error: Exception) -> None:
        """Pauses for a mod's exception. Any other is raised again."""
        fault = fault_in(self.timeline.blueprint, error)
        if fault is None:
            raise error
        fault.__cause__ = fault.__cause__ or (None if fault is error else error)
        self.paused, self.count_in, self.fault = True, 0, self.fault or fault

    def pause(self) -> None:
        super().pause()
        self._save()

    def restart(self, **changes: Any) -> None:
        """Starts the same request afresh, with any scenario keys changed. On `BadInput` nothing has happened.

        With no changes, practice goes back to its last `SetUp`.
        """
        old, is_practice = self._keeper, self.world.mode.practice
        request, timeline = opening.restarted(
            self.timeline, self.request, changes, self._registry, self._settings
        )
        if is_practice and not (changes or self.fault):
            timeline = old.takebacks.back_at_the_set_up(timeline.now) or timeline
        is_left = self._is_torn or (
            self._is_worth_keeping()
            and not changes
            and self.has_clock
            and self.timeline.now >= LONGEST_GIVEN_UP
        )
        if is_left:
            self._save()
            old.put_down()
            self.notices += ["The game before the restart waits on the home screen"] * bool(old.journal)
        elif self._is_worth_keeping():
            old.archive()
        if changes or self.fault or (self.over and not is_practice):
            self._before_restarts.clear()
        elif (is_practice or self._has_own("undo")) and old.takebacks.has_moved:
            self._before_restarts.append(old)
        self.request = request
        self._adopt(Takebacks(timeline, timeline.now))
        self._go()
        if changes and old.journal and not is_left:
            self._keeper.save(request, self.notes)
            self._keeper.succeed(old)
        elif not is_left:
            old.discard()

    def undo(self) -> bool:
        """Takes back the last move, or else a restart, where the mode allows. Returns whether time has jumped."""
        if not (self._has_own("undo") or self.world.mode.practice) or self.fault:
            return False
        if self._undo_restart():
            return True
        if self._has_own("undo"):
            self.send(*tap("undo") * self.running)
            return False
        return self._takebacks.undo() and self._carry_on()

    def redo(self) -> bool:
        """Plays again the last move that was taken back. Returns whether there was one."""
        if self._has_own("redo"):
            self.send(*tap("redo") * self.running)
            return False
        return not self.fault and self._takebacks.redo() and self._carry_on()

    def reload(self, registry: Registry) -> None:
        """Plays the same input again under other code, and waits at the same tick. On `BadInput` the old code stays."""
        old, self._registry = self.timeline.blueprint, registry
        blueprint = registry.blueprint(to_data(old.scenario), old.rules_version)
        if blueprint.loaded == old.loaded and not self.fault:
            return
        was_paused, was_stored, outcome = self.paused, self._is_stored, self.outcome
        is_same_game = blueprint.mods == old.mods and not self._is_torn
        before, was_waiting = self._keeper, self.is_waiting
        self._save()
        takebacks = Takebacks(self.timeline.replayed_under(blueprint))
        self._before_restarts.clear()
        self._adopt(takebacks, before.journal if is_same_game else None)
        if is_same_game:
            self.paused, self._is_stored, self.outcome = was_paused and not self.over, was_stored, outcome
            self.is_waiting = was_waiting
        else:
            self.marks.add(RELOADED)
            self.pause()
            self.is_waiting = self.paused
            self._keeper.succeed(before)

    def take_news(self) -> Outcome | None:
        """The outcome of a game that has ended, only the first time that it is asked for."""
        news, self._news = self._news, None
        return news

    def close(self) -> None:
        """Keeps an unfinished game to be continued, and sends the bots away."""
        self._save()
        self._keeper.put_down()
        self._dismiss_bots()

    def _adopt(self, takebacks: Takebacks, journal: Journal | None = None) -> None:
        self._takebacks, self.timeline = takebacks, takebacks.timeline
        self._keeper = Keeper(self._saves, takebacks, journal)
        self.is_waiting, self.count_in = False, 0
        blueprint = self.timeline.blueprint
        self.people = self._people_of(blueprint)
        """The seats that people here play."""
        self.controls = Controls(blueprint, self._settings, self.people, self._pads)
        self.best: Run | None = self._saves.best(blueprint) if self._saves and blueprint.mode.record else None
        """The run to beat."""
        self.outcome = self.fault = None
        self.paused, self._is_stored, self._is_torn = False, self.match.over, False
        self._pending = []
        self._seat_bots()

    def _timed(self, command: Command) -> Command:
        """The window runs a frame as soon as a key goes down, so this frame's moment is that of the press."""
        is_new = command.pressed and command.action in self.charges and not command.early
        return timed(command, round(self._pacer.lead * 1000)) if is_new else command

    def _people_of(self, blueprint: Blueprint) -> list[int]:
        return opening.people_of(blueprint)

    def _has_own(self, name: str) -> bool:
        """Whether taking a move back, or playing it again, is itself a move, and so leaves the run ranked."""
        action = self.timeline.blueprint.actions.get(name)
        return action is not None and action.works_bare and not self.world.mode.practice

    def _go(self) -> None:
        """Actions that the worlds think are down are let go, as their keys came up unseen."""
        super()._go()
        self._pending = [command for command in self._pending if command.args]
        for seat in self.people:
            self.send(*(Command(action, False, (), seat) for action in sorted(self.match.worlds[seat].held)))

    def _undo_restart(self) -> bool:
        if not self._before_restarts or self._takebacks.has_moved:
            return False
        self._keeper.discard()
        before = self._before_restarts.pop()
        self._adopt(before.takebacks, before.journal)
        self._go()
        self._save()
        return True

    def _seat_bots(self) -> None:
        self._dismiss_bots()
        self.bots = {}
        for world, seat in zip(self.match.worlds, self.timeline.blueprint.seats, strict=True):
            if seat.bot:
                self.bots[world.seat], notice = bot_for(world, seat.bot)
                self.notices += [notice] * bool(notice)
                self.marks.update([STAND_IN] * bool(notice), [BOT] * (world.seat == 0))

    def _dismiss_bots(self) -> None:
        for bot in self.bots.values():
            bot.close()

    def _carry_on(self) -> bool:
        """Plays on from wherever the timeline has been moved to, even if the game had ended."""
        self.outcome, self._is_stored, self._pending = None, False, []
        self.jumps += 1
        self._seat_bots()
        self.resume()
        if self.over:
            self._finish()
        return True

    def _finish(self) -> None:
        self.paused, self._is_stored = False, True
        self._dismiss_bots()
        if self._saves:
            self.outcome = self._news = self._keeper.finish(
                self._details(), self.seat, None if self.is_online else self.request
            )

    def _details(self) -> Mapping[str, Any]:
        try:
            return self.details()
        except Exception as error:
            self.fail(error)  # The run is stored all the same.
            return {}

    def _is_worth_keeping(self) -> bool:
        is_under_way = (
            self.has_clock and not self.world.mode.practice and self.world.elapsed >= SHORTEST_UNTOUCHED_GAME
        )
        is_touched = bool(self.timeline.batches or self._keeper.journal)
        return (is_touched or is_under_way) and not (self._is_stored or self._is_torn or self.is_online)

    def _save(self) -> None:
        if self._saves and self._is_worth_keeping():
            with Catching(self.fail):  # A save takes the game's fingerprint, which may be a mod's code.
                self._keeper.save(self.request, self.notes)
