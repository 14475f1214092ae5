"""Stage Clear as data: the friends, what they say, and how hard each stage is."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

from msgspec import Meta, Struct

from game.engine import reader
from game.engine.errors import BadInput, quote
from game.engine.folders import RESOURCES
from game.engine.schema import convert, fold
from game.rules.swap.formats import Version
from game.rules.swap.panels import COLORS
from game.rules.swap.tables import MAX_SPEED

STORY_FILE = "stages.json"
STAGES_PER_ROUND = 5
MAX_ROUNDS = 24
MAX_LINE_ROWS = 999
FEWEST_COLORS = 3
LONGEST_NAME, LONGEST_LINE, MOST_LINES = 40, 240, 200

_PLAYED_IN_ORDER = ("introlines", "challengelines")

T = TypeVar("T")
Note = Callable[[BadInput], object]

Speed = Annotated[int, Meta(ge=1, le=MAX_SPEED)]
LineRows = Annotated[int, Meta(ge=1, le=MAX_LINE_ROWS)]
ColorCount = Annotated[int, Meta(ge=FEWEST_COLORS, le=len(COLORS))]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Lines = tuple[str, ...]


class Goal(Struct, frozen=True):
    """A stage's starting speed, the number of new rows above its clear line, and its colours."""

    speed: Speed
    line: LineRows
    colors: ColorCount = len(COLORS)


class Round(Struct, frozen=True, rename="camel"):
    """One friend. `character_id` becomes part of a file name, so it is kept to plain characters."""

    character_id: str
    name: Name = ""
    place: Name = ""
    sprite_index: Annotated[int, Meta(ge=0)] = 0
    intro_lines: Lines = ()
    win_lines: Lines = ()
    lose_lines: Lines = ()
    cheer_lines: Lines = ()
    worry_lines: Lines = ()
    # Said after a puzzle, where nothing rises and nobody is dug out.
    solved_lines: Lines = ("You solved it!",)
    stuck_lines: Lines = ("Not quite. Undo a swap and try another.",)
    # Said as a rival: before the match, on sending garbage and on taking it, and after winning and losing.
    challenge_lines: Lines = ()
    taunt_lines: Lines = ()
    ouch_lines: Lines = ()
    gloat_lines: Lines = ("I win this one!",)
    beaten_lines: Lines = ("Well played!",)

    @property
    def title(self) -> str:
        """What the screens call this friend."""
        return self.name or self.character_id.title()


class _StageClear(Struct, frozen=True):
    rounds: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=MAX_ROUNDS)]
    # Apart from the rounds, so that re-ordering the friends leaves the difficulty curve alone.
    stages: tuple[Any, ...] = ()


class _StoryFile(Struct, frozen=True, rename="camel"):
    stage_clear: dict[str, Any]
    version: Version = 1


@dataclass(frozen=True, slots=True)
class Stage:
    """`number` runs through the whole story from 1. `round` counts from 0 and `step` from 1."""

    number: int
    round: int
    step: int
    friend: Round
    goal: Goal

    @property
    def label(self) -> str:
        """Such as `2-5`."""
        return f"{self.round + 1}-{self.step}"

    @property
    def has_intro(self) -> bool:
        """Whether a cutscene comes before it."""
        return self.step == 1 and bool(self.friend.intro_lines)


@dataclass(frozen=True, slots=True)
class Story:
    """The friends in order, and five stages for each."""

    rounds: tuple[Round, ...]
    stages: tuple[Stage, ...]


def _refuse(error: BadInput) -> NoReturn:
    raise error


def load_story(path: Path, note: Note = _refuse, *, ignore_unknown: bool = False) -> Story:
    """Reads a story file. A fault in one line, value or stage is given to `note`, and costs only itself.

    Stages that it gives no figures for follow the shipped curve.
    """
    salvage = _Salvage(str(path), note, ignore_unknown)
    whole = salvage.struct(reader.load(path, dict[str, Any]), _StoryFile, "", "stageClear", "version")
    data = salvage.struct(whole.stage_clear, _StageClear, "stageClear", "rounds")
    rounds = tuple(salvage.friend(each, f"stageClear.rounds[{at}]") for at, each in enumerate(data.rounds))
    count, goals = len(rounds) * STAGES_PER_ROUND, []
    for index in range(count):
        given = (
            salvage.value(data.stages[index], Goal, f"stageClear.stages[{index}]")
            if data.stages[index:]
            else None
        )
        goals.append(given or shipped_story().stages[: index + 1][-1].goal)
    places = (divmod(index, STAGES_PER_ROUND) for index in range(count))
    stages = (
        Stage(index + 1, turn, step + 1, rounds[turn], goals[index])
        for index, (turn, step) in enumerate(places)
    )
    return Story(rounds, tuple(stages))


@dataclass(frozen=True, slots=True)
class _Salvage:
    """Takes all that is sound from a file, and notes the rest."""

    source: str
    note: Note
    ignore_unknown: bool

    def value(self, data: Any, shape: type[T], place: str) -> T | None:
        try:
            return convert(data, shape, source=self.source, place=place, ignore_unknown=self.ignore_unknown)
        except BadInput as error:
            self.note(error)
            return None

    def struct(self, data: dict[str, Any], shape: type[T], place: str, *vital: str) -> T:
        """A fault in a `vital` key is raised."""
        kept = {key: value for key, value in data.items() if fold(key) in map(fold, vital)}
        found = convert(kept, shape, source=self.source, place=place)
        for key in [key for key in data if key not in kept]:
            if (fuller := self.value(kept | {key: data[key]}, shape, place)) is not None:
                found, kept[key] = fuller, data[key]
        return found

    def friend(self, data: dict[str, Any], place: str) -> Round:
        given = next((value for key, value in data.items() if fold(key) == "characterid"), "")
        plain = re.sub(r"[^\w -]", "", str(given))[:LONGEST_NAME].strip() or "friend"
        if plain != given:
            cause = f"{quote(given)} goes into file names, so use up to {LONGEST_NAME} letters, digits, spaces, - and _"
            cause = f'{cause if given else "is missing"}; write "characterId": "{plain}"'
            self.note(BadInput(cause, source=self.source, place=f"{place}.characterId"))
        tidy: dict[str, Any] = {"characterId": plain}
        for key, value in data.items():
            if fold(key).endswith("lines") and value is not None:
                tidy[key] = self._lines(value, f"{place}.{key}", in_order=fold(key) in _PLAYED_IN_ORDER)
            elif fold(key) != "characterid":
                tidy[key] = value
        return self.struct(tidy, Round, place, "characterId")

    def _lines(self, given: Any, place: str, *, in_order: bool) -> list[str]:
        """A long line is spoken over several presses where lines are played in order, and is otherwise cut."""
        lines: list[str] = []
        for at, each in enumerate(given if isinstance(given, list) else [given]):
            line = self.value(each, str, f"{place}[{at}]") or ""
            if len(line) <= LONGEST_LINE:
                lines += [line] * bool(line)
            elif in_order:
                lines += textwrap.wrap(line[: MOST_LINES * LONGEST_LINE], LONGEST_LINE)
            else:
                cause = f"has {len(line):,} characters, and is cut to the {LONGEST_LINE} that fit; shorten it"
                self.note(BadInput(cause, source=self.source, place=f"{place}[{at}]"))
                lines.append(line[: LONGEST_LINE - 1] + "…")
        return lines


@cache
def shipped_story() -> Story:
    """The six friends and thirty stages that come with the game."""
    return load_story(RESOURCES / "swap" / STORY_FILE)
