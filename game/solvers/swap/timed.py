"""Looks for a win that needs a swap while panels are still moving, by playing the real systems."""

from copy import deepcopy
from typing import NamedTuple

from game.components.swap.events import Emptied, Matched, PanelsLanded, SwapAccepted
from game.components.swap.garbage import BlockOpened, Cracking
from game.components.swap.queries import board_text, settled
from game.components.swap.stack import Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import FirstChain, Rise, Supply, Swaps
from game.engine.commands import tap
from game.engine.definition import Solution
from game.engine.world import Snapshot, World
from game.rules.swap.panels import COLUMNS, FLOOR, ROWS, Cell
from game.solvers.slices import Work
from game.solvers.swap.bounds import NEVER
from game.solvers.swap.untimed import MOST_SWAPS, Untimed, is_within_reach

# In ticks played, so that every machine gives the same answer. Going back to a snapshot counts as several.
BUDGET = 60_000
RESTORE_COST = 8
BOARDS_PER_TICK = 10
_NEWS = (Matched, Emptied, PanelsLanded, BlockOpened)


class _Node(NamedTuple):
    snapshot: Snapshot
    script: str


class _Spent(Exception):
    """The budget has run out."""


def search(world: World, budget: int = BUDGET) -> Work[Solution]:
    """Tries the moments that usually matter, and then every tick. Only that proves that there is no way."""
    untimed = Untimed(budget * BOARDS_PER_TICK)
    if not (yield from _Search(world, budget, untimed, is_thorough=False).can_still_win()):
        return Solution(False)
    quick = yield from _Search(world, budget // 2, untimed, is_thorough=False).run()
    found = quick if quick.solvable else (yield from _Search(world, budget, untimed, is_thorough=True).run())
    # Where rows rise, waiting on a still board changes it too, and that was not tried.
    return Solution(None) if found.solvable is False and world.rules.rising else found


class _Search:
    """Breadth first by the number of swaps."""

    def __init__(self, world: World, budget: int, untimed: Untimed, *, is_thorough: bool) -> None:
        self.untimed = untimed
        self.world, self.budget, self.is_thorough = deepcopy(world), budget, is_thorough
        has_another_goal = world.rules.rising or world.blueprint.mods or hasattr(world.rules, "aim")
        self.must_clear_all = "puzzle" in world.mode.labels and not has_another_goal
        self.seen: set[object] = set()

    def run(self) -> Work[Solution]:
        world = self.world
        nodes = [_Node(world.snapshot(), "")]
        try:
            for node in nodes:
                self._go_to(node.snapshot)
                moments = yield from self._watch()
                if world.won:
                    return Solution(True, world.one(Swaps).made, f"{node.script}settle")
                nodes += yield from self._children(node, moments)
        except _Spent:
            return Solution(None)
        return Solution(False)

    def can_still_win(self, swap: Cell | None = None) -> Work[bool]:
        """False if no timing would clear the board with the swaps that are left, after this one if it is given."""
        world, swaps = self.world, self.world.one(Swaps)
        stack = world.one(Stack)
        if not self.must_clear_all or world.all(Cracking) or (stack.blocks and world.one(Supply).reveal):
            return True
        columns: list[list[tuple[str, int]]] = [[] for _ in range(COLUMNS)]
        for row in range(FLOOR, stack.highest - 1, -1):
            for column, entity in enumerate(stack.rows[row]):
                if color := self._color(entity):
                    is_swapped = swap and row == swap[1] and column - swap[0] in (0, 1)
                    columns[2 * swap[0] + 1 - column if swap and is_swapped else column].append(
                        (color, FLOOR - row)
                    )
        board = tuple(map(tuple, columns))
        left = swaps.limit - swaps.made - bool(swap) if swaps.limit else NEVER - 1
        if left > MOST_SWAPS or stack.blocks:
            return is_within_reach(board, left)
        return (yield from self.untimed.could_clear(board, left))

    def _watch(self) -> Work[dict[int, list[Cell]]]:
        """Plays on with no input until all is still. Gives each wait after which some swaps are worth pressing."""
        world, waited, was_sliding = self.world, 0, True
        moments: dict[int, list[Cell]] = {}
        while not world.over:
            was_still, was_free = settled(world), world.one(Swaps).queued is None
            if was_still and not self._is_new():
                break
            # A press is judged at the end of its tick, which it does not change, so this is the board that it meets.
            events = self._step()
            is_sliding = any(motion.state is State.SWAPPING for _, motion in world.all(Motion))
            is_news = was_still or was_sliding > is_sliding or any(isinstance(each, _NEWS) for each in events)
            is_open = was_free and world.elapsed > 0 and not (world.one(Swaps).spent or world.over)
            if is_open and (is_news or self.is_thorough):
                moments[waited] = yield from self._worth_pressing()
            if was_still:
                break
            waited, was_sliding = waited + 1, is_sliding
            yield 1
        return moments

    def _worth_pressing(self) -> Work[list[Cell]]:
        """On a frozen board that includes one press that swaps nothing, since it sets the board going."""
        stack, found, idle = self.world.one(Stack), [], []
        for row in range(ROWS):
            for column in range(COLUMNS - 1):
                pair = stack.rows[row][column : column + 2]
                first, second = map(self._color, pair)
                if not (first or second) or any(entity in stack.blocks for entity in pair):
                    idle.append((column, row))
                elif (first != second or self.is_thorough) and (yield from self.can_still_win((column, row))):
                    found.append((column, row))
        self.budget -= len(found)
        return idle[: self.world.one(Rise).frozen] + found

    def _children(self, node: _Node, moments: dict[int, list[Cell]]) -> Work[list[_Node]]:
        world, now, here = self.world, 0, node.snapshot
        children = []
        for waited, cells in moments.items():
            if not cells:
                continue
            self._go_to(here)
            for _ in range(waited - now):
                self._step()
                yield 1
            now, here, is_frozen = waited, world.snapshot(), world.one(Rise).frozen
            for column, row in cells:
                self._go_to(here)
                events = world.step(tap("swap", column, row))
                if is_frozen or any(isinstance(each, SwapAccepted) for each in events):
                    words = f"wait:{waited} " * bool(waited) + f"swap:{column}:{row} "
                    children.append(_Node(world.snapshot(), node.script + words))
                yield RESTORE_COST
        return children

    def _is_new(self) -> bool:
        """Whether this still board has not been met before, with as few swaps."""
        world = self.world
        blocks = tuple((each.column, each.row, each.width) for each in world.one(Stack).blocks.values())
        key = (
            *board_text(world),
            blocks,
            world.one(Supply).reveal,
            world.one(Rise).frozen,
            repr(world.one(FirstChain)),
        )
        is_new = key not in self.seen
        self.seen.add(key)
        return is_new

    def _color(self, entity: int) -> str:
        """That of a panel which has yet to be cleared."""
        panel = self.world.get(entity, SwapPanel)
        return panel.color if panel and not self.world.get(entity, Clearing) else ""

    def _step(self) -> list[object]:
        self.budget -= 1
        return self.world.step()

    def _go_to(self, snapshot: Snapshot) -> None:
        self.budget -= RESTORE_COST
        if self.budget < 0:
            raise _Spent
        self.world.restore(snapshot)
