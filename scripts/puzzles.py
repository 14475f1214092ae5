"""Makes the course of puzzles. Positions come from our bot's games and from carving; the solver proves each."""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, NamedTuple

from game.engine.course import HIGHEST_GRADE, Aim
from game.engine.rng import Rng
from game.solvers.drop.bot import Bot, find_level
from game.solvers.drop.position import Position, play
from game.solvers.drop.ruleset import FULL, Placement, guideline
from game.solvers.drop.school import exercises, shapes
from game.solvers.drop.school.aims import feats_of, search
from game.solvers.drop.school.notation import text_of
from game.solvers.drop.school.openers import book
from game.solvers.slices import finish

RULES = guideline()
GRID, KINDS = RULES.grid, sorted(RULES.pieces)
BUDGET, HIGHEST_STACK = 60_000, 9
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


class Draft(NamedTuple):
    """A position that may make a puzzle."""

    board: int
    queue: str
    do: dict[str, int]


class Kind(NamedTuple):
    """Puzzles of one sort: one for each of `lengths`, which count pieces."""

    section: str
    name: str
    task: str
    source: Callable[[Rng, int], Iterator[Draft]]
    lengths: tuple[int, ...]
    needs_tuck: bool = False


def course() -> dict[str, Any]:
    """The same course every time, while the bot is the same."""
    seen: set[int] = set()
    lessons = [lesson for kind in SORTS for lesson in _puzzles(kind, seen)]
    sections = list(dict.fromkeys(kind.section for kind in SORTS))
    return {
        "version": 1,
        "title": "Puzzles",
        "blurb": "Set boards and set pieces. Each can be won, and the bars show how hard it is.",
        "scenario": {"mode": "lesson"},
        "lessons": sorted(lessons, key=lambda each: (sections.index(each["section"]), each["grade"])),
    }


def _puzzles(kind: Kind, seen: set[int]) -> Iterator[dict[str, Any]]:
    made = []
    for number, length in enumerate(kind.lengths):
        for draft in kind.source(Rng(number, kind.name), length):
            moves = () if draft.board in seen else _proven(draft, length)
            if moves and (not kind.needs_tuck or _tucks(draft, moves)) and not _is_given(draft):
                seen.add(draft.board)
                print(f"{kind.name} in {length}, {time.process_time():.0f} s of CPU so far", file=sys.stderr)
                made.append((_grade(draft, moves), draft, moves))
                break
    for number, (grade, draft, moves) in enumerate(sorted(made, key=lambda each: each[0]), 1):
        pieces = f"{NUMBERS[len(moves)]} piece" + "s" * (len(moves) > 1)
        spare = " One piece is spare." * (len(draft.queue) > len(moves))
        aim = {"do": draft.do, **({"within": {"piece": len(moves)}} if spare else {})}
        task = kind.task.format(**{name: NUMBERS[least] for name, least in draft.do.items()})
        task = task.replace("all two", "both")
        yield {
            "id": f"{kind.name.lower().replace(' ', '-')}-{number}",
            "section": kind.section,
            "title": f"{kind.name} {number}",
            "text": f"{task} with {pieces}.{spare}",
            "hints": _hints(draft, moves),
            "grade": grade,
            "shown_first": False,
            "scenario": {
                "board": GRID.draw(draft.board),
                "queue": draft.queue,
                "rules": {"aim": aim, "plan": [text_of(RULES, move) for move in moves]},
            },
        }


def _solution(draft: Draft, most: int, *never: str) -> tuple[tuple[Placement, ...], bool]:
    aim = Aim(draft.do, {"piece": most}, never)
    return finish(search(RULES, aim, Position(draft.board, draft.queue), draft.board, budget=BUDGET))


def _proven(draft: Draft, length: int) -> tuple[Placement, ...]:
    """A way with just so many pieces, if fewer cannot do and none has to stop in mid-air."""
    moves, _ = _solution(draft, length)
    is_gentle = all(shapes.ways_to(RULES, now.board, move) for now, move in _steps(draft, moves))
    return moves if len(moves) == length and is_gentle else ()


def _is_given(draft: Draft) -> bool:
    """Whether dropping each piece where it appears would do."""
    now, counts = Position(draft.board, draft.queue), dict[str, int]()
    for kind in draft.queue:
        cells = RULES.pieces[kind].shapes[0].cells << RULES.pieces[kind].spawn
        while not (cells & GRID.row or cells >> GRID.stride & now.board):
            cells >>= GRID.stride
        for name, more in feats_of(GRID, now.board, now.board, Placement(kind, cells), 0, False).items():
            counts[name] = counts.get(name, 0) + more
        now = play(RULES, now, Placement(kind, cells)).position
    return all(counts.get(name, 0) >= least for name, least in draft.do.items())


def _steps(draft: Draft, moves: tuple[Placement, ...]) -> Iterator[tuple[Position, Placement]]:
    now = Position(draft.board, draft.queue)
    for move in moves:
        yield now, move
        now = play(RULES, now, move).position


def _tucks(draft: Draft, moves: tuple[Placement, ...]) -> int:
    return sum(bool(move.cells & GRID.skyline(now.board)) for now, move in _steps(draft, moves))


def _grade(draft: Draft, moves: tuple[Placement, ...]) -> int:
    """Length counts most; then a need for hold, each tuck or spin, and a row that clears before the end."""
    needs_hold = not _solution(draft, len(moves), "hold")[0]
    shifts = "combo" not in draft.do and any(
        play(RULES, *step).lines for step in [*_steps(draft, moves)][:-1]
    )
    length = len(moves) * (3 if "combo" in draft.do else 4) // 2
    points = length + 2 * needs_hold + _tucks(draft, moves) + shifts
    return max(min((points - 1) // 2, HIGHEST_GRADE), 1)


def _hints(draft: Draft, moves: tuple[Placement, ...]) -> list[str]:
    order = [move.piece for move in moves]
    start = "Start with {hold}, to get" if order[0] != draft.queue[0] else "Start with"
    hints = [f"{start} the {order[0]}."] * (len(draft.queue) > 1)
    for now, move in _steps(draft, moves):
        if move.cells & GRID.skyline(now.board) and move.spin != FULL:
            hints.append(f"The {move.piece} goes under a roof: lower it with {{soft}} first.")
            break
    return hints + [f"One way is {', '.join(order)}."] * (len(order) > 2)


def _queue(order: str, rng: Rng) -> str:
    """The pieces as they are needed, or mixed up with a spare one."""
    spares = [kind for kind in KINDS if kind not in order] or KINDS
    return exercises.dealt(order, rng.choice(spares), rng) if len(order) > 1 and rng.chance(2, 3) else order


def _bag(rng: Rng, length: int) -> str:
    bag = KINDS[:]
    rng.shuffle(bag)
    return "".join(bag[:length])


def _bot_game() -> Iterator[tuple[Position, Placement]]:
    rng, now, bot = Rng(1, "puzzles"), Position(), Bot(RULES, find_level("strong"))
    while True:
        now = now._replace(queue=now.queue + _bag(rng, len(KINDS)) * (len(now.queue) < 6))
        move = finish(bot.think(now._replace(queue=now.queue[:6])))
        assert move
        yield now, move
        now = play(RULES, now, move).position


_GAME, _PLAYED = _bot_game(), list[tuple[Position, Placement]]()


def from_play(**do: int) -> Callable[[Rng, int], Iterator[Draft]]:
    """The moments at which the bot was some pieces away from doing that. No two are close together."""
    starts = count(7)

    def source(rng: Rng, length: int) -> Iterator[Draft]:
        for start in starts:
            while len(_PLAYED) < start + length:
                _PLAYED.append(next(_GAME))
            steps = _PLAYED[start : start + length]
            feats = [feats_of(GRID, now.board, 0, move, 0, False) for now, move in steps]
            is_done = all(sum(each.get(name, 0) for each in feats) >= least for name, least in do.items())
            if is_done and do.keys() & feats[-1].keys() and GRID.top(steps[0][0].board) <= HIGHEST_STACK:
                for _ in range(length + 4):
                    next(starts)
                yield Draft(steps[0][0].board, _queue("".join(move.piece for _, move in steps), rng), do)

    return source


def triples(rng: Rng, length: int) -> Iterator[Draft]:
    """The second bag of an opener, some pieces before its T-spin triple."""
    while True:
        rows = rng.choice([each.second for each in book().openers if each.second])
        shape = shapes.shape_of(RULES, shapes.mirrored(rows) if rng.chance(1, 2) else rows)
        hold = "".join(kind for kind in KINDS if sum(each.piece == kind for each in shape.left) > 1)
        moves = shapes.order_for(RULES, shape, shapes.bag_for(RULES, shape, hold, rng), hold) or ()
        last = next(place for place, move in enumerate(moves, 1) if move.spin == FULL)
        board = shape.board | sum(move.cells for move in moves[: last - length])
        yield Draft(
            board, _queue("".join(move.piece for move in moves[last - length : last]), rng), {"tst": 1}
        )


def clears(rng: Rng, length: int) -> Iterator[Draft]:
    """Pieces lifted out of full rows."""
    while True:
        board, moves = exercises.clearable(RULES, length, rng)
        yield Draft(board, _queue("".join(move.piece for move in moves), rng), {"perfect": 1})


def cavities(rng: Rng, length: int) -> Iterator[Draft]:
    """Pieces cut from anywhere in full rows, so that some lie under a roof."""
    while True:
        rows = rng.between(2, 3 if length < 3 else 4)
        order, board = _bag(rng, length), GRID.below(rows)
        for kind in order:
            gap = GRID.below(rows) ^ board
            near = gap << 1 | gap >> 1 | gap << GRID.stride | gap >> GRID.stride or board
            spots = [
                each.cells << y * GRID.stride
                for each in exercises.floor_spots(RULES, kind)
                for y in range(rows)
            ]
            board ^= rng.choice([cells for cells in spots if cells & board == cells and cells & near] or [0])
        is_whole = board.bit_count() == rows * GRID.width - 4 * length and not shapes.full_rows(GRID, board)
        draft = Draft(board, _queue(order, rng), {"line": rows})
        if is_whole and "T" not in order[:1] and not _solution(draft, length, "tuck")[0]:
            yield draft


def tight_clears(rng: Rng, length: int) -> Iterator[Draft]:
    """The same cavities, with nothing allowed to be left."""
    return (draft._replace(do={"perfect": 1}) for draft in cavities(rng, length))


def cheese(rng: Rng, length: int) -> Iterator[Draft]:
    """Garbage rows under a ragged top."""
    while True:
        rows, board, hole = length + rng.between(0, 1), 0, -1
        for _ in range(rows - 1):
            hole = hole if hole >= 0 and rng.chance(1, 3) else rng.below(GRID.width)
            board = GRID.raised(board, 1, hole)
        width = rng.between(2, 3)
        board |= (GRID.row ^ (1 << width) - 1 << rng.below(GRID.width - width)) << (rows - 1) * GRID.stride
        yield Draft(board, _bag(rng, length + rng.between(0, 1)), {"garbage": rows})


def shafts(rng: Rng, length: int) -> Iterator[Draft]:
    """A shaft two to four wide, with a few cells in it."""
    while True:
        width = rng.between(2 if length < 5 else 3, 4)
        shaft = GRID.first_column * ((1 << width) - 1 << rng.below(GRID.width - width + 1))
        board = GRID.below(length + 1 + (4 - width) * length // 2) & ~shaft
        for _ in range(width - 1):
            drops = (shaft & ~board & (board << GRID.stride | GRID.row)) & GRID.below(2)
            board |= GRID.mask([rng.choice(list(GRID.cells(drops)))])
        yield Draft(board, _bag(rng, min(length + rng.between(0, 1), len(KINDS))), {"combo": length})


SORTS = (
    Kind("Lines", "Quad", "Clear four lines at once,", from_play(quad=1), (2, 2, 3, 3, 3, 4, 4)),
    Kind("Lines", "Dig", "Clear all {garbage} grey rows", cheese, (2, 2, 2, 3, 3, 3, 3, 4, 4, 4)),
    Kind(
        "Kicks",
        "Squeeze",
        "Clear all {line} rows",
        cavities,
        (1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4),
        True,
    ),
    Kind("T-spins", "Single", "Make a T-spin single", from_play(tss=1), (2, 2, 3)),
    Kind("T-spins", "Double", "Make a T-spin double", from_play(tsd=1), (1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4)),
    Kind("T-spins", "Triple", "Make a T-spin triple", triples, (1, 2, 2, 3, 3, 4)),
    Kind(
        "Chains", "Combo", "Clear lines {combo} times running,", shafts, (2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7)
    ),
    Kind(
        "Chains",
        "Spin and quad",
        "Make a T-spin double and a quad,",
        from_play(tsd=1, quad=1),
        (2, 3, 3, 4, 4),
    ),
    Kind("Chains", "Two spins", "Clear lines with two T-spins,", from_play(spin=2), (3, 4, 4)),
    Kind(
        "Clears",
        "Perfect clear",
        "Empty the well",
        clears,
        (2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6),
    ),
    Kind("Clears", "Tight clear", "Empty the well", tight_clears, (3, 3, 4, 4, 4, 5, 5), True),
)
