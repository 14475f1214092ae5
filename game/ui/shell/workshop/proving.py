"""Finding out, a little in each frame, whether a puzzle can be won. Only a win through the real systems counts."""

from collections.abc import Generator, Iterator
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from game.engine import script
from game.engine.errors import BadInput, counted
from game.engine.faults import ModFault
from game.engine.registry import Blueprint
from game.engine.timeline import LONGEST_WAIT_WORD, Timeline
from game.engine.world import World
from game.session.chores import work_for
from game.storage.shelves import Entry
from game.ui.kit import theme
from game.ui.kit.shell import Request
from game.ui.kit.workbench import Proof
from game.ui.shell.workshop.easel import Easel

T = TypeVar("T")
Steps = Generator[object, None, T]
State = Literal["searching", "won", "lost", "unknown", "unready"]

SLICE_SECONDS = 0.006
TICKS_AT_ONCE = 10
HEADLINES: dict[State, tuple[str, str]] = {
    "searching": ("NOT KNOWN YET", theme.GOLD),
    "unknown": ("NOT KNOWN YET", theme.GOLD),
    "won": ("WON", theme.GOOD),
    "lost": ("CANNOT BE WON", theme.DANGER),
    "unready": ("NOT READY", theme.LABEL),
}
WIN_IT = "The solver cannot tell. Win it yourself, and that is the proof."


class Finding(NamedTuple):
    """How a puzzle stands. `solution` has the scenario keys that win it; it `is_played` if a person's they are."""

    state: State
    note: str = ""
    moves: int = 0
    solution: Request | None = None
    is_played: bool = False
    keys: Request | None = None

    def headline(self, move_word: str) -> tuple[str, str]:
        """Its few words, and their colour."""
        words, color = HEADLINES[self.state]
        return f"{words} IN {counted(self.moves, move_word).upper()}" if self.moves else words, color


SEARCHING = Finding("searching", "The solver is at work.")


class Task(Generic[T]):
    """A search that is run a slice at a time."""

    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps
        self.is_done = False
        self.result: T | None = None

    def work(self, seconds: float = SLICE_SECONDS) -> bool:
        """Carries on for about this long. True when done."""
        return self.is_done or work_for(seconds, self._step)

    def _step(self) -> bool:
        self.is_done = True  # One that raises is not tried again.
        try:
            next(self._steps)
            self.is_done = False
        except StopIteration as end:
            self.result = end.value
        return self.is_done


class Inquiry:
    """Looks into one puzzle. `finding` is the best that is known so far."""

    def __init__(self, easel: Easel, entry: Entry) -> None:
        self.easel, self.entry, self.scenario = easel, entry, entry.scenario
        self.finding = SEARCHING
        self.start: Request = entry.scenario
        """What is played: the scenario, less a script that wins it."""
        self.world: World | None = None
        """How it starts, once that is known."""
        self._task = Task(self._look())

    @property
    def is_done(self) -> bool:
        """Whether nothing more will be found."""
        return self._task.is_done

    def work(self, seconds: float = SLICE_SECONDS) -> bool:
        """Carries on for about this long. Returns whether the finding has changed."""
        before = self.finding
        try:
            self._task.work(seconds)
        except BadInput as error:
            is_mods = isinstance(error, ModFault)
            self.finding = Finding("unready", str(error) if is_mods else sentence(error.cause))
        finally:
            if self.is_done and self.finding is SEARCHING:
                self.finding = Finding("unknown", WIN_IT)
        return self.finding != before

    def wait_for_start(self) -> Request:
        """What is played, worked out at once. It raises `BadInput` if the puzzle cannot be."""
        while self.world is None and not self.is_done:
            self.work(0)
        if self.world is None:
            raise BadInput(self.finding.note)
        return self.start

    def _look(self) -> Steps[None]:
        easel, given = self.easel, self.scenario
        blueprint = easel.blueprint(given)
        opened = yield from replayed(blueprint)
        if blueprint.scenario.script and opened.match.over:
            own = {"script", "expect", *personal_keys(blueprint)}
            self.start = {key: value for key, value in given.items() if key.lower() not in own}
            self._count(opened, {key: given[key] for key in given.keys() - self.start.keys()}, "Its author")
            opened = yield from replayed(easel.blueprint(self.start))
        self.world = opened.world
        if win := self.entry.win:
            self._count((yield from self._tried(win.keys)), win.keys, "You")
        yield None
        mine = yield from replayed(easel.blueprint(self.start))
        proof = yield from easel.bench.prove(mine.world)
        yield from self._weigh(proof, blueprint)

    def _weigh(self, proof: Proof, blueprint: Blueprint) -> Steps[None]:
        if proof.solvable:
            keys = {"script": f"{self.start.get('script', '')} {proof.script}".strip()}
            played = yield from self._tried(keys)
            if not (played and played.world.won):
                return
            if not proof.moves:
                self.finding = Finding("unready", "It is won before any move is made.")
            elif proof.moves <= (self.finding.moves or proof.moves):
                note = proof.note or "Proven. There is no shorter way."
                self.finding = Finding("won", note, proof.moves, keys, keys=proof.keys)
        elif self.finding is SEARCHING:
            # Another's mod may open a way that the game's solver cannot see.
            is_modded = any(mod.name != blueprint.game.owner for mod in blueprint.mods)
            if proof.solvable is False and not is_modded:
                self.finding = Finding("lost", sentence(proof.note or "the solver has tried every way"))
            else:
                self.finding = Finding("unknown", sentence(proof.note or WIN_IT))

    def _tried(self, keys: Request) -> Steps[Timeline | None]:
        """None if the keys mean nothing under the present mods."""
        try:
            return (yield from replayed(self.easel.blueprint({**self.start, **keys})))
        except BadInput:
            return None

    def _count(self, played: Timeline | None, keys: Request, who: str) -> None:
        """Takes a person's win as the proof, if it is one and the shortest so far."""
        if played and played.world.won:
            moves = self.easel.bench.moves_made(played.world)
            if self.finding is SEARCHING or moves < self.finding.moves:
                note = f"{who} won it, and that is the proof. There may be a shorter way."
                self.finding = Finding("won", note, moves, keys, is_played=True)


def replayed(blueprint: Blueprint, pause: int = 0) -> Steps[Timeline]:
    """`Timeline.played`, a few ticks at a time. It waits for `pause` ticks before each press."""
    timeline = Timeline(blueprint)
    for step in script.parse(blueprint.scenario.script, blueprint):
        for part in _parts_of(step, timeline, pause):
            timeline.play([part])
            yield None
    return timeline


def _parts_of(step: script.Step, timeline: Timeline, pause: int) -> Iterator[script.Step]:
    if isinstance(step, script.Wait):
        end = timeline.now + step.ticks
        while left := end - timeline.now:
            yield script.Wait(left if timeline.match.over else min(left, TICKS_AT_ONCE))
    elif isinstance(step, script.WaitUntil):
        is_met = timeline.blueprint.game.waits[step.word]
        for _ in range(LONGEST_WAIT_WORD):
            with timeline.world.active():
                if timeline.match.over or is_met(timeline.world):
                    return
            yield script.Wait(1)
    else:
        yield from [script.Wait(pause)] * bool(pause and isinstance(step, script.Press))
        yield step


def personal_keys(blueprint: Blueprint) -> dict[str, Any]:
    """The keys of a scenario that are each person's own, such as the handling that its script was played with."""
    return {
        part.name: getattr(blueprint.scenario, part.name)
        for part in blueprint.game.parts_of("personal", blueprint.mode)
    }


def sentence(cause: str) -> str:
    """A cause, to stand by itself."""
    return cause[:1].upper() + cause[1:].rstrip(".") + "."
