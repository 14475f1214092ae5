"""What saving costs a frame, in a game of a usual length and in one ten times as long; and what Continue costs.

Run it with `python -m benchmarks.autosave`. One recorded game of classic is played through a session with real saves.
Times are the CPU time of the thread that draws, since the disk is another's business.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.report import header, row
from benchmarks.seek import record_long_game
from game.engine import replay
from game.engine.clock import TICKS_PER_SECOND
from game.engine.timeline import Timeline
from game.session.continuing import Continuing
from game.session.session import Session
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.titles import built_in

MINUTE = 60 * TICKS_PER_SECOND
USUAL_MINUTES, LONG_MINUTES = 3, 30
FRAME_MS = 1000 / TICKS_PER_SECOND


def milliseconds(work: Callable[[], object]) -> float:
    """This thread's CPU time for one call."""
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


def play_to(session: Session, recorded: Timeline, tick: int) -> list[float]:
    """Plays on, saving once a second. Returns what each save of the last minute took."""
    costs = []
    while session.timeline.now < tick:
        session.send(*recorded.batches.get(session.timeline.now, ()))
        session.step()
        if session.timeline.now % TICKS_PER_SECOND == 0:
            costs.append(milliseconds(session._save))
    return costs[-60:]


def main() -> int:
    """Prints the figures. The peer is saving the whole replay each time."""
    registry, settings = built_in(), Settings()
    settings.declare(registry)
    recorded = replay.cue_up(record_long_game(LONG_MINUTES * MINUTE), registry)
    header()
    with tempfile.TemporaryDirectory() as folder:
        saves = Saves(Path(folder))
        session, medians = Session(Timeline(recorded.blueprint), registry, settings, saves), []
        for minutes in (USUAL_MINUTES, LONG_MINUTES):
            costs = play_to(session, recorded, minutes * MINUTE)
            whole = [milliseconds(lambda: replay.record(session.timeline).dumps()) for _ in range(5)]
            medians.append(statistics.median(costs))
            row(f"a save at {minutes} minutes, median ms", medians[-1], statistics.median(whole))
            row("  the worst of that minute's 60, ms", max(costs), target=f"a frame is {FRAME_MS:.1f}")
        row("a save at ten times the length, against one", medians[1], medians[0], "about 1")
        session.close()
        (journal,) = saves.unfinished.games()
        row(f"the file at {LONG_MINUTES} minutes, KB", journal.path.stat().st_size // 1024)
        work, slices = Continuing(journal, lambda _: registry), []
        while work.reached < journal.last.end:
            slices.append(milliseconds(partial(work.work_for, 0)))
        row(f"continuing {LONG_MINUTES} minutes, s", sum(slices) / 1000)
        row("  its longest slice, ms", max(slices))
        saves.close()
    return 0


if __name__ == "__main__":
    sys.exit(main())
