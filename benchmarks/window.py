"""The cost of the window, beside arcade's own falling-block example and an empty arcade window. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from benchmarks import report
from tests.support.display import virtual_display


@contextmanager
def quiet_desktop() -> Iterator[None]:
    """A display of our own, no sound, and an empty user folder."""
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, BLOCKDROP_HOME=home, PYGLET_AUDIO="silent")
        yield


def measure(what: str, who: str) -> dict[str, float]:
    started = time.time()
    output = subprocess.run(
        [sys.executable, "-m", "benchmarks.subjects", what, who], stdout=subprocess.PIPE, check=True
    )
    result = json.loads(output.stdout)
    return {**result, "launch_ms": (result.get("at", started) - started) * 1000}


def medians(subjects: list[tuple[str, str]], rounds: int) -> list[dict[str, float]]:
    """The median of each figure, with the subjects taking turns so that they share any disturbance."""
    runs = [[measure(what, who) for what, who in subjects] for _ in range(rounds)]
    return [{key: median(run[key] for run in each) for key in each[0]} for each in zip(*runs, strict=True)]


def main() -> None:
    report.header()
    with quiet_desktop():
        ours, calm, example = medians([("frames", who) for who in ("ours", "calm", "example")], 5)
        report.row("CPU ms a frame, half-full board", ours["ms"], example["ms"], "0.33 or less")
        report.row("The same with effects off", calm["ms"], example["ms"])
        report.row(
            "Draw calls, half-full board", ours["draw_calls"], example["draw_calls"], "6 calls or fewer"
        )
        report.row(
            "Draw calls, 18 rows full", measure("frames", "full")["draw_calls"], target="6 calls or fewer"
        )
        ours, example = medians([("latency", "ours"), ("latency", "example")], 5)
        report.row("ms from a key to the frame that shows it", ours["ms"], example["ms"], "0.33 or less")
        falling, calm, paused, example = medians(
            [("loop", who) for who in ("ours", "calm", "paused", "example")], 5
        )
        report.row(
            "% of a core, piece falling, no input", falling["percent"], example["percent"], "0.15 or less"
        )
        report.row("The same with effects off", calm["percent"], example["percent"])
        report.row("% of a core, paused", paused["percent"], example["percent"], "near 0")
        ours, empty = medians([("launch", "ours"), ("launch", "empty")], 5)
        report.row(
            "ms to the first frame, and an empty window", ours["launch_ms"], empty["launch_ms"], "1.2 or less"
        )
        report.row(
            "MB resident then, and an empty window", ours["megabytes"], empty["megabytes"], "1.5 or less"
        )


if __name__ == "__main__":
    main()
