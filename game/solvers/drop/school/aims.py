"""What a placement does towards an aim, and the search for placements that meet one."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.course import Aim
from game.rules.drop.attack import is_difficult
from game.rules.drop.points import QUAD
from game.rules.drop.school import BEST_OF
from game.solvers.drop.bitboard import Grid
from game.solvers.drop.movegen import placements
from game.solvers.drop.perfect import GENERATION_COST
from game.solvers.drop.position import Position, choices
from game.solvers.drop.ruleset import FULL, MINI, SPIN_NAMES, SPIN_PIECE, Placement, Ruleset
from game.solvers.drop.school.shapes import full_rows, lowered, ways_to
from game.solvers.slices import Work

CLEARS = ("single", "double", "triple", "quad")
SPINS = ("tss", "tsd", "tst")
LINES_OF = {name: lines for names in (CLEARS, SPINS) for lines, name in enumerate(names, 1)}
LINES_OF |= dict.fromkeys(("line", "spin", "garbage"), 1)
BUDGET, DEEPEST = 2_000_000, 12
Counts = Mapping[str, int]
NOTHING_YET: Counts = {}


class Found(NamedTuple):
    """`moves` is empty if no way was found; `proven` then says that there is none."""

    moves: tuple[Placement, ...] = ()
    proven: bool = True


def holes(grid: Grid, board: int) -> int:
    """How many empty cells have something above them."""
    return (grid.skyline(board) ^ board).bit_count()


def feats_of(grid: Grid, board: int, garbage: int, move: Placement, combo: int, b2b: bool) -> dict[str, int]:
    """The measures that a placement adds to. `combo` and `b2b` are the streaks before it."""
    after, lines = grid.clear(board | move.cells)
    feats = {"piece": 1, "hole": holes(grid, after) - holes(grid, board)}
    feats["tuck"] = bool(move.cells & grid.skyline(board))
    if lines:
        gone = full_rows(grid, board | move.cells)
        feats |= {"line": lines, CLEARS[min(lines, QUAD) - 1]: 1, "combo": combo + 1, "perfect": not after}
        feats["b2b"] = b2b and is_difficult(lines, SPIN_NAMES[move.spin])
        feats["garbage"] = sum(
            bool(garbage & gone & grid.row << y * grid.stride) for y in range(grid.top(gone))
        )
        feats["mini"] = move.spin == MINI
        if move.spin == FULL:
            feats |= {"spin": 1, SPINS[min(lines, len(SPINS)) - 1]: 1}
    return {name: int(count) for name, count in feats.items() if count > 0}


def search(
    rules: Ruleset,
    aim: Aim,
    position: Position,
    garbage: int = 0,
    counts: Counts = NOTHING_YET,
    budget: int = BUDGET,
) -> Work[Found]:
    """The fewest placements that meet an aim.

    Straight drops are preferred, and a piece is stopped in mid-air only if there is no other way.
    """
    pieces = len(position.queue + position.hold)
    most = min(pieces, aim.within.get("piece", pieces + counts.get("piece", 0)) - counts.get("piece", 0))
    finder = _Search(rules, aim, budget)
    for finder.is_gentle in (True, False):
        finder.dead.clear()
        for depth in range(1, min(most, DEEPEST) + 1):
            if moves := (yield from finder.within(position, garbage, counts, depth)):
                plain = _Search(rules, Aim(aim.do, aim.within, (*aim.never, "tuck")), finder.budget)
                is_plain = not aim.do.keys() & {*SPINS, "spin", "tuck"} and not counts.get("tuck")
                return Found(
                    (is_plain and (yield from plain.within(position, garbage, counts, depth))) or moves
                )
        if not finder.has_passed_over:
            break
    return Found(proven=finder.budget > 0 and most <= DEEPEST)


class _Search:
    def __init__(self, rules: Ruleset, aim: Aim, budget: int) -> None:
        self.rules, self.aim, self.budget = rules, aim, budget
        self.is_gentle, self.has_passed_over = True, False
        self.dead: set[object] = set()
        self._size = max(piece.shapes[0].cells.bit_count() for piece in rules.pieces.values())
        self._limits = {**aim.within, **dict.fromkeys(aim.never, 0)}
        self._followed = sorted({*aim.do, *self._limits})

    def within(self, now: Position, garbage: int, counts: Counts, depth: int) -> Work[tuple[Placement, ...]]:
        """A way of at most so many placements."""
        key = (now, garbage, depth, *(counts.get(name, 0) for name in self._followed))
        if self.budget <= 0 or key in self.dead:
            return ()
        rules, grid = self.rules, self.rules.grid
        for held, (kind, queue, hold) in enumerate(choices(now.queue, now.hold, now.can_hold)):
            moves = placements(rules, now.board, kind)
            self.budget -= GENERATION_COST + len(moves)
            yield GENERATION_COST + 2 * len(moves)
            for move in sorted(moves, key=lambda each: each.cells):
                board, lines = grid.clear(now.board | move.cells)
                if rules.locks_out(move.cells, lines):
                    continue
                feats = feats_of(grid, now.board, garbage, move, now.combo, now.back_to_back)
                total = _added(counts, {**feats, "hold": bool(held and now.queue)})
                if any(total.get(name, 0) > most for name, most in self._limits.items()):
                    continue
                difficult = is_difficult(lines, SPIN_NAMES[move.spin]) if lines else now.back_to_back
                after = Position(board, queue, hold, True, (now.combo + 1) * bool(lines), difficult)
                later: tuple[Placement, ...] = ()
                if any(total.get(name, 0) < least for name, least in self.aim.do.items()):
                    left = (
                        lowered(grid, garbage, full_rows(grid, now.board | move.cells)) if lines else garbage
                    )
                    if not self._is_hopeful(after, left, total, depth - 1):
                        continue
                    if not (later := (yield from self.within(after, left, total, depth - 1))):
                        continue
                if self.is_gentle and "tuck" in feats and not ways_to(rules, now.board, move):
                    self.has_passed_over = True
                    continue
                return (move, *later)
        self.dead.add(key)
        return ()

    def _is_hopeful(self, now: Position, garbage: int, counts: Counts, depth: int) -> bool:
        """False if counting shows that the aim is out of reach."""
        grid, needs = (
            self.rules.grid,
            {name: least - counts.get(name, 0) for name, least in self.aim.do.items()},
        )
        if not depth or any(counts.get(name, 0) == most for name, most in self.aim.within.items()):
            return False
        if needs.get("piece", 0) > depth:
            return False
        if needs.get("combo", 0) > 0 and now.combo + depth < self.aim.do["combo"]:
            return False
        spins = max(
            sum(max(needs.get(name, 0), 0) for name in SPINS), needs.get("spin", 0), needs.get("mini", 0)
        )
        if spins > min((now.hold + now.queue[: depth + 1]).count(SPIN_PIECE), depth):
            return False
        rows = [now.board >> y * grid.stride & grid.row for y in range(grid.top(now.board))]
        lines = max(LINES_OF.get(name, 0) * count for name, count in needs.items())
        lines = max(lines, sum(LINES_OF[name] * max(needs.get(name, 0), 0) for name in (*SPINS, "quad")))
        if needs.get("perfect", 0) > 0:
            lines = max(lines, len(rows))
        elif needs.get("garbage", 0) == lines > 0:
            rows = [row for y, row in enumerate(rows) if garbage >> y * grid.stride & grid.row]
        gaps = sorted(grid.width - row.bit_count() for row in rows) + [grid.width] * lines
        return sum(gaps[:lines]) <= depth * self._size


def _added(counts: Counts, feats: Counts) -> Counts:
    total = dict(counts)
    for name, count in feats.items():
        total[name] = max(total.get(name, 0), count) if name in BEST_OF else total.get(name, 0) + count
    return total
