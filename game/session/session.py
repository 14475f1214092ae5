"""One game being played."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from game.engine.bots import Bot
from game.engine.clock import MAX_TICKS, TICKS_PER_SECOND
from game.engine.commands import Command, tap
from game.engine.errors import BadInput
from game.engine.faults import ModFault
from game.engine.match import Match
from game.engine.registry import Blueprint, Registry
from game.engine.scenario import to_data
from game.engine.script import MOST_PER_TICK
from game.engine.timeline import REWOUND, Timeline
from game.engine.world import World
from game.session import opening
from game.session.controls import Controls
from game.session.inputs import Input
from game.session.mods import fault_in
from game.session.pacer import Pacer
from game.session.takebacks import Takebacks
from game.storage.runs import SCENARIO, Outcome, Run
from game.storage.saves import Saves
from game.storage.settings import Settings

SHORTEST_KEPT_RUN = 10 * TICKS_PER_SECOND
RESTART_COUNTDOWN = TICKS_PER_SECOND
"""Just long enough to read the board."""
# With `rewound` and `scenario`, these are the reasons why a run is not ranked.
BOT, STAND_IN, RELOADED, STEPPED = "bot", "stand-in", "reloaded", "stepped"


class Session:
    """Feeds a timeline with its seats' commands, and stores it when it ends or is left.

    A restart, or a reload of the mods, puts another `timeline` in its place. With no `saves`, nothing is stored.
    """

    is_online = False
    """Whether other machines play it too. It then has no pause, no Continue and no marks of this machine's."""
    status = ""
    """A few words to show over the game for as long as they hold."""
    outcome: Outcome | None
    """How the game compares with those before it, once it has ended and been stored."""
    fault: ModFault | None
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
    ) -> None:
        self.request = opening.request_of(timeline.blueprint)
        """What a restart starts from."""
        self.notes: dict[str, Any] = {}
        """Whatever views want to keep across a restart."""
        self.details: Callable[[], Mapping[str, Any]] = dict
        self.notices: list[str] = []
        self.bots: dict[int, Bot] = {}
        self.jumps = 0
        """How many times an undo or a redo has moved time."""
        self._news: Outcome | None = None
        self._registry, self._settings, self._saves, self._pads = registry, settings, saves, pads
        self._before_restart: Takebacks | None = None
        self._pacer = Pacer()
        self._adopt(Takebacks(timeline))
        if timeline.now or REWOUND in timeline.marks:
            self.pause()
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
        session = cls(_opened(request, registry, settings, custom), registry, settings, saves, pads)
        session.request = {key: value for key, value in request.items() if key != "expect"}
        return session

    @property
    def match(self) -> Match:
        """The world of each seat."""
        return self.timeline.match

    @property
    def world(self) -> World:
        """The first seat's world."""
        return self.timeline.world

    @property
    def seat(self) -> int:
        """The seat that is shown: that of whoever plays here, or else the first."""
        return self.people[0] if self.people else 0

    @property
    def marks(self) -> set[str]:
        """The reasons, a word each, why this run is not ranked. Add to it to give another."""
        return self.timeline.marks

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.match.over or self.timeline.now >= MAX_TICKS

    @property
    def running(self) -> bool:
        """Whether its clock is going."""
        return not (self.paused or self.over)

    @property
    def has_own_undo(self) -> bool:
        """Whether taking a move back is itself a move, the game's action `undo`, and so leaves the run ranked."""
        return self._has_own("undo")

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
        for _ in range(0 if self.paused else self._pacer.ticks(seconds, urgent=bool(self._pending))):
            if self.running and self.step():
                yield

    def step(self) -> bool:
        """Plays one tick. Returns false if a mod failed in it, which `fault` then names."""
        commands = self.take_commands()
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
        self.paused, self.fault = True, self.fault or fault

    def pause(self) -> None:
        """Stops the clock."""
        self.paused = not self.over

    def resume(self) -> None:
        """Starts the clock again. Actions that the worlds think are down are let go, as their keys came up unseen."""
        if self.fault is None:
            self.paused = False
            self._pending = [command for command in self._pending if command.args]
            for seat in self.people:
                self.send(
                    *(Command(action, False, (), seat) for action in sorted(self.match.worlds[seat].held))
                )

    def restart(self, **changes: Any) -> None:
        """Starts the same request afresh, with any scenario keys changed. On `BadInput` nothing has happened."""
        request, old = {**self.request, **changes}, self._takebacks
        if countdown := self.timeline.blueprint.scenario.countdown:
            request["countdown"] = min(countdown, RESTART_COUNTDOWN)
        timeline = _opened(request, self._registry, self._settings, SCENARIO in self.marks)
        if self._saves and self._is_worth_keeping() and self.timeline.now >= SHORTEST_KEPT_RUN:
            self._saves.finish(self.timeline)
        if changes or self.fault or (self.over and not self.world.mode.practice):
            self._before_restart = None
        elif self.timeline.last_move() is not None:
            self._before_restart = old
        self.request = request
        self._adopt(Takebacks(timeline))

    def undo(self) -> bool:
        """Takes back the last move, or else a restart, where the mode allows. Returns whether time has jumped."""
        if not (self.has_own_undo or self.world.mode.practice) or self.fault:
            return False
        if self._undo_restart():
            return True
        if self.has_own_undo:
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
        blueprint = registry.blueprint(to_data(old.scenario))
        if blueprint.loaded == old.loaded and not self.fault:
            return
        was_paused, was_stored, outcome = self.paused, self._is_stored, self.outcome
        is_same_game = blueprint.mods == old.mods and not self._is_torn
        self._before_restart = None
        self._adopt(Takebacks(self.timeline.replayed_under(blueprint)))
        if is_same_game:
            self.paused, self._is_stored, self.outcome = was_paused and not self.over, was_stored, outcome
        else:
            self.marks.add(RELOADED)
            self.pause()

    def take_news(self) -> Outcome | None:
        """The outcome of a game that has ended, only the first time that it is asked for."""
        news, self._news = self._news, None
        return news

    def close(self) -> None:
        """Keeps an unfinished game to be continued, and sends the bots away."""
        if self._saves and self._is_worth_keeping():
            self._saves.suspend(self.timeline)
        self._dismiss_bots()

    def _adopt(self, takebacks: Takebacks) -> None:
        self._takebacks, self.timeline = takebacks, takebacks.timeline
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

    def _people_of(self, blueprint: Blueprint) -> list[int]:
        return opening.people_of(blueprint)

    def _has_own(self, name: str) -> bool:
        action = self.timeline.blueprint.actions.get(name)
        return action is not None and action.works_bare and not self.world.mode.practice

    def _undo_restart(self) -> bool:
        if self._before_restart is None or self.timeline.last_move() is not None:
            return False
        self._adopt(self._before_restart)
        self._before_restart = None
        self.resume()
        return True

    def _seat_bots(self) -> None:
        self._dismiss_bots()
        seats = zip(self.match.worlds, self.timeline.blueprint.seats, strict=True)
        self.bots = {world.seat: self._bot(world, seat.bot) for world, seat in seats if seat.bot}
        if 0 in self.bots:
            self.marks.add(BOT)

    def _bot(self, world: World, name: str) -> Bot:
        """The bot of that name, or if it cannot play, the last of the game's own that can."""
        try:
            return Bot(world, name)
        except BadInput as error:
            for part in reversed(world.blueprint.game.parts_of("bot", world.mode)):
                with suppress(BadInput):
                    if part.owner == world.blueprint.game.owner:
                        bot, cause = Bot(world, part.name), str(error).partition(" Known:")[0].rstrip(".")
                        self.notices.append(f"{cause}. Our {part.title} bot stands in")
                        self.marks.add(STAND_IN)
                        return bot
            raise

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
            self.outcome = self._news = self._saves.finish(
                self.timeline, details=self._details(), seat=self.seat
            )

    def _details(self) -> Mapping[str, Any]:
        try:
            return self.details()
        except Exception as error:
            self.fail(error)  # The run is stored all the same.
            return {}

    def _is_worth_keeping(self) -> bool:
        return bool(self.timeline.batches) and not (self._is_stored or self._is_torn or self.is_online)


def _opened(request: Mapping[str, Any], registry: Registry, settings: Settings, custom: bool) -> Timeline:
    timeline = Timeline.played(opening.completed(request, registry, settings, custom=custom))
    timeline.marks |= {SCENARIO} if custom else set()
    return timeline
