"""The computer rival of Panel Pals: five levels of one player, who looks, thinks and presses one key at a time."""

from collections.abc import Generator, Iterator
from functools import partial

from game.components.swap.stack import Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import Cursor, Rise, Swaps
from game.engine.world import World
from game.rules.swap.panels import COLUMNS, EMPTY, GARBAGE, ROWS, TOP, Cell
from game.solvers.slices import Job, Work
from game.solvers.swap.rival.forecast import forecast
from game.solvers.swap.rival.plans import heights, piles
from game.solvers.swap.rival.sight import Sight, cell_at, look
from game.solvers.swap.rival.thinking import Choice, Skill, think

# How much it thinks in one tick, in pieces of about a twentieth of a millisecond.
WORK_PER_TICK = 8
FEWEST_PANELS = 20
SKILLS = {
    "beginner": Skill(24, 100, breadth=1, longest_line=3, longest_chain=1, foresight=0, care=0, stack=2),
    "easy": Skill(16, 40, breadth=5, longest_line=3, longest_chain=1, foresight=0, care=0, stack=4),
    "medium": Skill(12, 24, breadth=10, longest_line=4, longest_chain=3, foresight=0, care=4, stack=6),
    "strong": Skill(9, 16, breadth=14, longest_line=5, longest_chain=5, foresight=1, care=6, stack=7),
    "hard": Skill(6, 6, breadth=20, longest_line=5, longest_chain=99, foresight=2, care=10, stack=8),
}
# Plans as deeply as the best, for hands as slow as a learner's.
COACH = Skill(14, 30, breadth=20, longest_line=5, longest_chain=99, foresight=0, care=10, stack=0)

Keys = Iterator[str | None]


class Route:
    """A plan's swaps as places on the real board, which follow the stack as it rises."""

    def __init__(self, sight: Sight, choice: Choice, rows_risen: int) -> None:
        cells, self._rows_risen = list(sight.cells), rows_risen
        self._steps: list[tuple[Cell, str]] = []
        for at in choice.plan.swaps:
            self._steps.append((cell_at(at), cells[at] + cells[at + 1]))
            cells[at], cells[at + 1] = cells[at + 1], cells[at]

    def __len__(self) -> int:
        return len(self._steps)

    def next_swap(self, world: World) -> Cell | None:
        """The left cell of the next swap. None once it is done, or the panels are no longer where it thought."""
        if not self._steps:
            return None
        (column, row), expected = self._steps[0]
        row -= world.one(Rise).rows - self._rows_risen
        if row < TOP + bool(world.one(Rise).steps):
            return None
        return (
            (column, row)
            if _letter(world, column, row) + _letter(world, column + 1, row) == expected
            else None
        )

    def advance(self) -> None:
        """That swap has been made."""
        del self._steps[0]


def play(skill: Skill, world: World) -> Keys:
    """The keys of one game, a tick at a time."""
    while True:
        while world.elapsed < 0 or world.one(Swaps).barred:
            yield None
        sight, rows_risen = look(world), world.one(Rise).rows
        if _wants_more_panels(world, sight, skill):
            yield "raise"
            while world.one(Rise).by_hand and not world.one(Rise).locked:
                yield None
            yield from [None] * skill.pace
            continue
        choice = yield from _decide(sight, skill)
        if choice:
            yield from _follow(world, Route(sight, choice, rows_risen), skill.pace)


def advice(world: World, skill: Skill) -> Work[tuple[Route | None, str]]:
    """What it would do in a player's place, and why."""
    sight, rows_risen = look(world), world.one(Rise).rows
    choice = None if _wants_more_panels(world, sight, skill) else (yield from think(sight, skill))
    if choice is None:
        return None, "Wait for it..." if sight.clears or sight.flagged else "Raise the stack for more panels."
    future, as_it_is = choice.future, forecast(sight, sight.cells)
    reasons = (
        (future.links > as_it_is.links, "This makes a chain!"),
        (future.hit > as_it_is.hit, "This hits the garbage!"),
        (future.sent > as_it_is.sent, "This makes a combo!"),
        (future.popped > as_it_is.popped, "This makes a match."),
    )
    words = next((words for is_so, words in reasons if is_so), "This levels the stack.")
    return Route(sight, choice, rows_risen), words


def _wants_more_panels(world: World, sight: Sight, skill: Skill) -> bool:
    if "raise" not in world.actions or not world.rules.rising or world.one(Rise).locked:
        return False
    top, panels = max(heights(sight.cells)), sum(piles(sight.cells))
    if panels < FEWEST_PANELS:
        return top < ROWS - 1
    return panels < COLUMNS * skill.stack - 3 and top < ROWS - 2 and not (sight.slabs or sight.incoming > 3)


def _decide(sight: Sight, skill: Skill) -> Generator[None, None, Choice | None]:
    job, ticks = Job(think(sight, skill)), 1
    while not job.advance(WORK_PER_TICK) or ticks < skill.reaction:
        ticks += 1
        yield None
    yield None
    return job.result


def _follow(world: World, route: Route, pace: int) -> Keys:
    while cell := route.next_swap(world):
        cursor = world.one(Cursor)
        if cell[1] != cursor.row:
            yield "up" if cell[1] < cursor.row else "down"
        elif cell[0] != cursor.column:
            yield "left" if cell[0] < cursor.column else "right"
        else:
            route.advance()
            yield "swap"
        # The last swap needs only to have begun, since thinking takes longer than a press.
        yield from [None] * (pace - 1 if route else 1)


def _letter(world: World, column: int, row: int) -> str:
    """What a player could swap in a cell."""
    entity = world.one(Stack).at(column, row)
    motion, panel = world.get(entity, Motion), world.get(entity, SwapPanel)
    is_clearing = world.get(entity, Clearing) is not None
    if is_clearing or entity in world.one(Stack).blocks or (motion and motion.state is State.HOVERING):
        return GARBAGE
    return panel.color if panel else EMPTY


beginner, easy, medium, strong, hard = (partial(play, skill) for skill in SKILLS.values())
