"""Stage Clear as data: the friends, what they say, and how hard each stage is."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.engine import reader
from game.engine.folders import RESOURCES
from game.rules.swap.formats import Version
from game.rules.swap.panels import COLORS
from game.rules.swap.tables import MAX_SPEED

STORY_FILE = "stages.json"
STAGES_PER_ROUND = 5
MAX_ROUNDS = 24
MAX_LINE_ROWS = 999
FEWEST_COLORS = 3

Speed = Annotated[int, Meta(ge=1, le=MAX_SPEED)]
LineRows = Annotated[int, Meta(ge=1, le=MAX_LINE_ROWS)]
ColorCount = Annotated[int, Meta(ge=FEWEST_COLORS, le=len(COLORS))]
Name = Annotated[str, Meta(max_length=40)]
Lines = tuple[Annotated[str, Meta(max_length=240)], ...]


class Goal(Struct, frozen=True):
    """A stage's starting speed, the number of new rows above its clear line, and its colours."""

    speed: Speed
    line: LineRows
    colors: ColorCount = len(COLORS)


class Round(Struct, frozen=True, rename="camel"):
    """One friend. `character_id` becomes part of a file name, so it is kept to plain characters."""

    character_id: Annotated[str, Meta(pattern=r"\A[\w -]{1,40}\Z")]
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

    @property
    def title(self) -> str:
        """What the screens call this friend."""
        return self.name or self.character_id.title()


class _StageClear(Struct, frozen=True):
    rounds: Annotated[tuple[Round, ...], Meta(min_length=1, max_length=MAX_ROUNDS)]
    # Apart from the rounds, so that re-ordering the friends leaves the difficulty curve alone.
    stages: tuple[Goal, ...] = ()


class _StoryFile(Struct, frozen=True, rename="camel"):
    stage_clear: _StageClear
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


def load_story(path: Path) -> Story:
    """Reads a story file. Stages that it gives no figures for follow the shipped curve."""
    data = reader.load(path, _StoryFile).stage_clear
    goals = list(data.stages)
    count = len(data.rounds) * STAGES_PER_ROUND
    if len(goals) < count:
        shipped = shipped_story().stages
        goals += [shipped[min(index, len(shipped) - 1)].goal for index in range(len(goals), count)]
    places = (divmod(index, STAGES_PER_ROUND) for index in range(count))
    stages = (
        Stage(index + 1, turn, step + 1, data.rounds[turn], goals[index])
        for index, (turn, step) in enumerate(places)
    )
    return Story(data.rounds, tuple(stages))


@cache
def shipped_story() -> Story:
    """The six friends and thirty stages that come with the game."""
    return load_story(RESOURCES / "swap" / STORY_FILE)
