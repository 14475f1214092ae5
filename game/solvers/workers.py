"""Work on several cores, in processes that end with this one however it ends."""

import _thread
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

UNWIND_SECONDS = 1.0


def cores() -> int:
    """How many this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def shared_out(work: Callable[[T], R], tasks: Sequence[T], jobs: int) -> Generator[R, None, None]:
    """Each task's result, in order. Workers are spawned, as Windows must, so `work` has to be picklable."""
    with multiprocessing.get_context("spawn").Pool(min(jobs, len(tasks)), _start_worker) as pool:
        yield from pool.imap(work, tasks)
        pool.close()
        pool.join()  # A worker that is terminated on its way out may complain.


def unwind_when_terminated() -> None:
    """Makes SIGTERM and a hang-up run `finally` blocks, so that outside bots end with this process."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl+C and terminates its workers.
    unwind_when_terminated()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _thread.interrupt_main(signal.SIGTERM)
        time.sleep(UNWIND_SECONDS)
        os._exit(1)  # It was waiting for work, so there was nothing to unwind.
