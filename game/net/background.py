"""Network work on a thread of its own, so that it neither holds up a frame nor waits for one."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any


class Background:
    """Runs a coroutine until it ends or is stopped. It must never touch a world."""

    def __init__(self, work: Coroutine[Any, Any, None]) -> None:
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(work)
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        """Has the thread call a function, unless it has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    def wait(self, seconds: float) -> None:
        """Waits a while for it to end."""
        self._thread.join(seconds)

    def stop(self, seconds: float = 0) -> None:
        """Cancels the coroutine, and waits a while for it to tidy up."""
        self.call(self._task.cancel)
        self.wait(seconds)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
