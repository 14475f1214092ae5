"""The scenario keys of Panel Pals, and the start that they and the rule values describe together."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from game.engine.errors import BadInput
from game.engine.scenario import Scenario
from game.rules.swap.formats import (
    MOST_BLOCKS,
    Allowance,
    Block,
    Letters,
    Moves,
    Waiting,
    check_garbage,
    checked_board,
    checked_letters,
)
from game.rules.swap.panels import COLUMNS, FLOOR, Cell
from game.rules.swap.puzzles import shipped_puzzles
from game.rules.swap.story import Goal, Name, shipped_story
from game.rules.swap.tables import CURSOR_START, LEVELS, Difficulty, Level, Timing
from game.rules.swap.values import LevelNumber, SwapRules

_Ticks = Annotated[int, Meta(ge=0, le=600)]
_SomeTicks = Annotated[int, Meta(ge=1, le=600)]
_Number = Annotated[int, Meta(ge=1)]
Start = Literal["now", "input", "swap"]


class _Unsaid(int):
    """A default that can be told from the same number written out."""


_FIRST = _Unsaid(1)


class TimingKeys(Struct, frozen=True, omit_defaults=True):
    """Timings that replace the difficulty's."""

    hover: _SomeTicks | None = None
    flash: _Ticks | None = None
    face: _Ticks | None = None
    pop: _SomeTicks | None = None
    garbage_hover: _SomeTicks | None = None


class Pal(Struct, frozen=True, omit_defaults=True):
    """Whom a seat plays as, by `characterId`, and its level, unless the rules set one for all."""

    friend: Name = ""
    level: LevelNumber = 0


class SwapScenario(Scenario, kw_only=True, frozen=True, omit_defaults=True):
    """`stage` and `puzzle` number the shipped ones. `goal` and `board` replace what they give."""

    board: tuple[str, ...] | None = None
    moves: Moves | None = None
    timing: TimingKeys = TimingKeys()
    cursor: Cell = CURSOR_START
    stage: _Number = _FIRST
    goal: Goal | None = None
    puzzle: _Number = _FIRST
    garbage: Annotated[tuple[Block, ...], Meta(max_length=MOST_BLOCKS)] = ()
    reveal: Letters = ""
    incoming: Annotated[tuple[Waiting, ...], Meta(max_length=MOST_BLOCKS)] = ()
    rows: Letters = ""
    start: Start = "now"
    stop: Allowance = 0
    shake: Allowance = 0
    solution: str = ""
    pal: Pal = Pal()

    def __post_init__(self) -> None:
        check_garbage(checked_board(self.board or ()), self.garbage)
        checked_letters(self.reveal, "reveal")
        checked_letters(self.rows, "rows")
        check_cursor(self.cursor, "cursor")
        if not self.mode.strip():
            structs.force_setattr(self, "mode", self._implied_mode())
        for key in ("stage", "puzzle"):
            if getattr(self, key) == _FIRST:  # So that it is left out of a stored scenario, as a default is.
                structs.force_setattr(self, key, _FIRST)

    def _implied_mode(self) -> str:
        if self.board is not None or self.puzzle is not _FIRST:
            return "puzzle"
        return "stage" if self.stage is not _FIRST or self.goal else ""


@dataclass(frozen=True, slots=True)
class Opening:
    """How a game starts. With no `board` the stack is dealt at random."""

    board: tuple[str, ...] | None
    moves: int
    difficulty: Difficulty
    timing: Timing
    speed: int
    colors: int
    line: int


def check_cursor(cell: Cell, place: str = "") -> None:
    """Refuses a cell that cannot be the cursor's left one."""
    column, row = cell
    if not (0 <= column < COLUMNS - 1 and 0 <= row <= FLOOR):
        cause = f"the cursor's left cell needs a column from 0 to {COLUMNS - 2} and a row from 0 to {FLOOR}"
        raise BadInput(f"{cause}, not {column}:{row}", place=place)


def opening(scenario: SwapScenario, rules: SwapRules) -> Opening:
    """The scenario's own values where it has them, else the stage's, the puzzle's or the mode's."""
    board, moves = scenario.board, scenario.moves
    if board is None and not rules.rising:
        puzzles = shipped_puzzles().puzzles
        puzzle = puzzles[index_of(scenario.puzzle, len(puzzles), "puzzle")]
        board, moves = puzzle.board, puzzle.moves if moves is None else moves
    difficulty = LEVELS.get(rules.level or scenario.pal.level, rules.difficulty)
    least_speed = difficulty.speed if isinstance(difficulty, Level) else 1
    goal = Goal(max(rules.speed, least_speed), 0, difficulty.endless_colors)
    if rules.staged:
        stages = shipped_story().stages
        goal = scenario.goal or stages[index_of(scenario.stage, len(stages), "stage")].goal
    given = {name: ticks for name, ticks in structs.asdict(scenario.timing).items() if ticks is not None}
    return Opening(
        board=None if board is None else checked_board(board),
        moves=moves or 0,
        difficulty=difficulty,
        timing=replace(difficulty.timing, **given),
        speed=goal.speed,
        colors=rules.colors or goal.colors,
        line=goal.line,
    )


def index_of(number: int, count: int, key: str) -> int:
    """Where the shipped one with that number is, or `BadInput`."""
    if number > count:
        raise BadInput(f"there is no {key} {number}; they run from 1 to {count}", place=key)
    return number - 1
