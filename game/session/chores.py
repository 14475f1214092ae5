"""Long work done a little in each frame, so that the window never freezes."""

import time
from collections.abc import Callable, Iterable


def work_for(seconds: float, step: Callable[[], bool]) -> bool:
    """Calls `step`, at least once, until it says that the work is done or the time is up. True when done."""
    deadline = time.perf_counter() + seconds
    while not step():
        if time.perf_counter() > deadline:
            return False
    return True


class Chore:
    """Work that is written as a generator of how far it has got. `reached` is the last such figure."""

    def __init__(self, steps: Iterable[int]) -> None:
        self._steps = iter(steps)
        self.reached = 0

    def work_for(self, seconds: float) -> bool:
        """Carries on for about this long. True when done."""
        return work_for(seconds, self._step)

    def _step(self) -> bool:
        reached = next(self._steps, None)
        if reached is not None:
            self.reached = reached
        return reached is None
