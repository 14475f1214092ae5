"""`blockdrop chance`: for how many of a pattern's queues a board has a perfect clear."""

import argparse
import json
import os
import time
from collections.abc import Callable, Generator
from contextlib import closing
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from tqdm import tqdm

from game.cli.common import print_json, reporting, warn, within
from game.engine import reader
from game.engine.errors import BadInput, counted, quote
from game.engine.importing import scenario_data
from game.engine.world import World
from game.rules import fumen
from game.rules.drop.field import TALLEST, is_field, read_field
from game.rules.drop.patterns import Pattern, size_text
from game.rules.drop.pieces import EMPTY
from game.rules.drop.scenario import (
    DEFAULT_HEIGHT,
    PERFECT_CLEAR_MODE,
    DropScenario,
    checked_board,
    checked_hold,
)
from game.solvers.drop.clears import Clears
from game.solvers.drop.fumen_pages import scenario_keys
from game.solvers.drop.reading import is_modern, rules_of
from game.solvers.drop.ruleset import guideline
from game.solvers.drop.script import UNUSED_ACTIONS
from game.solvers.slices import finish
from game.solvers.workers import cores, shared_out, unwind_when_terminated
from game.titles import built_in

MOST_QUEUES = 1_000_000
# Most counts are over before other processes could have started.
SECONDS_ALONE = 1.0
SMALLEST_BATCH, LARGEST_BATCH, USUAL_BATCHES = 8, 64, 500

_games = cache(built_in)


class Start(NamedTuple):
    """A board to count for. `rules` is JSON for a scenario that has its rules, or empty for the published ones."""

    rules: str
    board: int
    hold: str
    height: int


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    add = parser.add_argument
    add("file", metavar="FILE", help="a scenario, a fumen or a solution-finder field; - for standard input")
    add("pattern", metavar="PATTERN", help="such as 'I,*p4' or '[SZ]!,[^T]p2'; put it in quotes")
    add(
        "--height",
        type=within(int, 1, TALLEST),
        metavar="N",
        help="rows to stay within, in place of the file's",
    )
    add("--page", type=within(int, 1, 10**6), default=1, metavar="N", help="of a fumen (default: the first)")
    add("--failed", action="store_true", help="also list the queues that have no perfect clear")
    add("--jobs", type=within(int, 1, 256), metavar="N", help="processes to use (default: one for each core)")


def run(args: argparse.Namespace) -> int:
    """Prints a line of JSON for each board in the file."""
    is_given = fumen.has_prefix(args.file) and not os.path.lexists(args.file)
    source = "the fumen" if is_given else reader.name_of(args.file)
    with reporting(source):
        boards = _scenarios(args.file if is_given else reader.read_text(args.file), args.page)
    questions = []
    for number, data in enumerate(boards, 1):
        place = f"board {number}" * (len(boards) > 1)
        with reporting(source, place):
            start = _start(data, args.height, partial(_note, source, place))
        with reporting(f"pattern {quote(args.pattern)}"):
            pattern = _pattern(args.pattern, start)
            if pattern.size > MOST_QUEUES:
                raise BadInput(f"has {size_text(pattern.size)} queues; the limit is {MOST_QUEUES}")
        questions.append((place, start, pattern))
    unwind_when_terminated()
    for place, start, pattern in questions:
        if why := _why_none(start, pattern):
            _note(source, place, why)
        # Pieces that come too late to be placed change nothing.
        useful = pattern.first(_clears(start.rules).reach(start.board, start.height) - len(start.hold))
        failed = _count(start, useful, args.jobs)
        solved = (useful.size - len(failed)) * (pattern.size // useful.size)
        listed = (
            [queue for queue in pattern.queues() if queue[: useful.length] in failed] if args.failed else []
        )
        print_json({"solved": solved, "of": pattern.size, **({"failed": listed} if args.failed else {})})
    return 0


def _note(source: str, place: str, words: str) -> None:
    warn(BadInput(words, source=source, place=place))


def _pattern(text: str, start: Start) -> Pattern:
    """solution-finder keeps its patterns in a file, so its users may name one."""
    try:
        return Pattern.read(text, list(_clears(start.rules).rules.pieces))
    except BadInput:
        if os.path.isfile(text):  # noqa: PTH113
            raise BadInput("is a file; give the pattern itself, in quotes, such as '*p7'") from None
        raise


def _scenarios(text: str, page: int) -> list[Any]:
    """Whatever the text holds, as scenarios."""
    if is_field(text):
        return [_scenario(*read_field(text))]
    if not fumen.has_prefix(text) or _has_json(text):
        data, _ = scenario_data(text, _games())
        return data if isinstance(data, list) else [data]
    found = []
    for pages in fumen.decode_lines(text):
        if page > len(pages):
            raise BadInput(f"has {counted(len(pages), 'page')}, so there is no page {page}")
        keys = scenario_keys(pages[page - 1])
        found.append(
            _scenario(keys["board"], min(max(len(keys["board"]), DEFAULT_HEIGHT), TALLEST), keys["hold"])
        )
    return found


def _has_json(text: str) -> bool:
    """A scenario may quote a fumen in its name, or in a comment."""
    return any(line.lstrip().startswith(("{", "[")) for line in text.splitlines())


def _scenario(board: list[str], height: int, hold: str = "") -> dict[str, Any]:
    """A full row counts towards the height of a field or a fumen, though it goes before the first piece."""
    rows = [row for row in board if EMPTY in row]
    left = max(height - len(board) + len(rows), 1)
    return {"game": "drop", "mode": "classic", "board": rows, "height": left, "hold": hold}


def _start(data: object, height: int | None, note: Callable[[str], None]) -> Start:
    """Classic has no hold, so it is counted as the published rates are. Other modes keep their own rules."""
    blueprint = _games().blueprint(_games().scenario(data))
    scenario = blueprint.scenario
    if not isinstance(scenario, DropScenario):
        raise BadInput(f"perfect clears belong to drop, not to {scenario.game}", place="game")
    mode = scenario.mode if is_modern(World(blueprint)) else PERFECT_CLEAR_MODE
    is_usual = mode == PERFECT_CLEAR_MODE and not scenario.rules
    rules = "" if is_usual else json.dumps({"game": scenario.game, "mode": mode, "rules": scenario.rules})
    ruleset = _clears(rules).rules
    board, _ = ruleset.grid.clear(ruleset.grid.parse(checked_board(scenario, blueprint.rules)))
    hold = checked_hold(scenario, blueprint.rules) if "hold" in ruleset.actions else None
    if scenario.queue:
        note("its queue is not counted; to keep those pieces, begin the pattern with them")
    return Start(rules, board, hold or "", height or scenario.height or DEFAULT_HEIGHT)


@lru_cache(maxsize=2)
def _clears(rules: str) -> Clears:
    """Each process keeps one search, and with it all that earlier queues have taught."""
    if not rules:
        return Clears(guideline())
    return Clears(rules_of(World(_games().blueprint(json.loads(rules))), without=UNUSED_ACTIONS, spins=False))


def _why_none(start: Start, pattern: Pattern) -> str:
    """Why counting cells alone shows the answer to be 0, which is seldom what was meant."""
    clears = _clears(start.rules)
    if (top := clears.rules.grid.top(start.board)) > start.height:
        return f"the stack has {top} rows, but the height is {start.height}; raise it with --height"
    fewest = clears.fewest(start.board, start.height)
    if fewest is None:
        return f"no number of pieces fills the empty cells within {counted(start.height, 'row')}"
    given = pattern.length + len(start.hold)
    return f"a perfect clear needs {fewest} pieces, but there are only {given}" * (given < fewest)


def _count(start: Start, pattern: Pattern, jobs: int | None) -> set[str]:
    """The queues that fail."""
    queues, failed = list(pattern.queues()), set[str]()
    size = min(max(len(queues) // USUAL_BATCHES, SMALLEST_BATCH), LARGEST_BATCH)
    batches = [queues[at : at + size] for at in range(0, len(queues), size)]
    bar = tqdm(total=len(queues), unit="queue", delay=0.5, leave=False, disable=None)
    with bar, closing(_results(start, batches, jobs)) as results:
        for found, batch in zip(results, batches, strict=True):
            failed.update(found)
            bar.update(len(batch))
    return failed


def _results(start: Start, batches: list[list[str]], jobs: int | None) -> Generator[list[str], None, None]:
    alone_until, waiting = time.monotonic() + (-1 if jobs else SECONDS_ALONE), iter(batches)
    jobs = jobs or cores()
    for batch in waiting:
        yield _failures(start, batch)
        if jobs > 1 and time.monotonic() > alone_until and (rest := list(waiting)):
            yield from shared_out(partial(_failures, start), rest, jobs)


def _failures(start: Start, queues: list[str]) -> list[str]:
    exists = _clears(start.rules).exists
    return [queue for queue in queues if not finish(exists(start.board, queue, start.hold, start.height))]
