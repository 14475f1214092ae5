"""The scenario keys and rule values of Panel Pals, and the start that the two describe together."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.engine.errors import BadInput
from game.engine.scenario import Scenario
from game.rules.swap.formats import Moves, checked_board
from game.rules.swap.panels import COLUMNS, FLOOR, Cell
from game.rules.swap.puzzles import shipped_puzzles
from game.rules.swap.story import ColorCount, Goal, Speed, shipped_story
from game.rules.swap.tables import CURSOR_START, DEFAULT_DIFFICULTY, DIFFICULTIES, Difficulty, Timing

_Ticks = Annotated[int, Meta(ge=0, le=600)]
_SomeTicks = Annotated[int, Meta(ge=1, le=600)]
_Number = Annotated[int, Meta(ge=1)]


@dataclass(frozen=True)
class SwapRules:
    """Rule values of `swap`, as `tick.rules`.

    `colors` of None leaves the number to the difficulty. A `staged` mode takes its speed and colours
    from the stage. A mode that is not `rising` has no new rows and starts from a puzzle. A `one_chain`
    puzzle is lost if the board comes to rest after a match.
    """

    difficulty: Difficulty = DIFFICULTIES[DEFAULT_DIFFICULTY]
    speed: Speed = 1
    colors: ColorCount | None = None
    time_limit: Annotated[int, Meta(ge=0)] = 0
    rising: bool = True
    staged: bool = False
    one_chain: bool = False


class TimingKeys(Struct, frozen=True, omit_defaults=True):
    """Timings that replace the difficulty's."""

    hover: _SomeTicks | None = None
    flash: _Ticks | None = None
    face: _Ticks | None = None
    pop: _SomeTicks | None = None


class SwapScenario(Scenario, kw_only=True, frozen=True, omit_defaults=True):
    """`stage` and `puzzle` number the shipped ones. `goal` and `board` replace what they give."""

    board: tuple[str, ...] | None = None
    moves: Moves | None = None
    timing: TimingKeys = TimingKeys()
    cursor: Cell = CURSOR_START
    stage: _Number = 1
    goal: Goal | None = None
    puzzle: _Number = 1

    def __post_init__(self) -> None:
        checked_board(self.board or ())
        check_cursor(self.cursor, "cursor")
        if self.board is not None and not self.mode.strip():
            structs.force_setattr(self, "mode", "puzzle")


@dataclass(frozen=True, slots=True)
class Opening:
    """How a game starts. With no `board` the stack is dealt at random."""

    board: tuple[str, ...] | None
    moves: int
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
        puzzle = puzzles[_index(scenario.puzzle, len(puzzles), "puzzle")]
        board, moves = puzzle.board, puzzle.moves if moves is None else moves
    goal = Goal(rules.speed, 0, rules.difficulty.endless_colors)
    if rules.staged:
        stages = shipped_story().stages
        goal = scenario.goal or stages[_index(scenario.stage, len(stages), "stage")].goal
    given = {name: ticks for name, ticks in structs.asdict(scenario.timing).items() if ticks is not None}
    return Opening(
        board=None if board is None else checked_board(board),
        moves=moves or 0,
        timing=replace(rules.difficulty.timing, **given),
        speed=goal.speed,
        colors=rules.colors or goal.colors,
        line=goal.line,
    )


def _index(number: int, count: int, key: str) -> int:
    if number > count:
        raise BadInput(f"there is no {key} {number}; they run from 1 to {count}", place=key)
    return number - 1
