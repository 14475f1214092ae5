"""The editor's frames while its proof is at work, against its frames at rest; and the length of share codes.

python -m benchmarks.workshop
"""

import gc
import json
import os
import statistics
import tempfile
import time
import zlib
from collections.abc import Callable
from typing import Any

from game.engine import codes
from game.engine.folders import RESOURCES
from game.session.options import Options
from game.ui.platform.launch import new_app
from game.ui.shell.app import App
from game.ui.shell.workshop.editor import EditorScreen

FRAME, MOST_FRAMES = 1 / 60, 900
LEVELS = json.loads((RESOURCES / "coffee" / "levels.json").read_text(encoding="utf-8"))
PUZZLES: dict[str, dict[str, Any]] = {
    "Coffee, level 48": {"game": "coffee", "level": 48},
    "Coffee, made harder": {"game": "coffee", "level": 30},
    "Pals, a whole stack": {"game": "swap", "mode": "endless", "seed": 2},
    "Pals, puzzle 20": {"game": "swap", "puzzle": 20},
    "Drop, all clear in 10": {"game": "drop", "queue": "IOTSZJLTIOJ", "height": 4},
    "Drop, two T-spin doubles": {
        "game": "drop",
        "mode": "lesson",
        "queue": "LOISZJTJLSOT",
        "rules": {"aim": {"do": {"tsd": 2}}},
    },
}


def frame_times(app: App, goes_on: Callable[[int], bool]) -> list[float]:
    """Milliseconds of CPU to update and compose each frame. The slices end by that clock too."""
    times: list[float] = []
    while goes_on(len(times)) and len(times) < MOST_FRAMES:
        started = time.process_time()
        app.update(FRAME)
        app.compose()
        times.append((time.process_time() - started) * 1000)
    return sorted(times)


def report(app: App, name: str, puzzle: dict[str, Any]) -> None:
    editor = EditorScreen(app, app.desk.draft(puzzle["game"], app.try_out(puzzle).world))
    app.push(editor)
    app.compose()
    busy = frame_times(app, lambda _: editor.is_busy)
    if "harder" in name:
        editor.harden()
        busy = frame_times(app, lambda _: editor.is_busy)
    found = editor.inquiry.finding.headline(editor.easel.bench.move_word)[0]
    if editor.is_busy:
        editor.clear()
        editor.follow()
    frame_times(app, lambda _: editor.is_busy)
    rest = statistics.median(frame_times(app, lambda count: count < 30))
    figures = (statistics.median(busy), busy[len(busy) * 99 // 100], busy[-1])
    print(f"{name:26}{found:20}{len(busy):7}{rest:7.1f}", *(f"{each:6.1f}" for each in figures))
    app.pop()


def main() -> None:
    time.perf_counter = time.process_time  # So that a busy machine does not shorten the slices.
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLOCKDROP_HOME"] = home
        app = new_app(Options(no_mods=True))
        gc.freeze()  # As the window does.
        print(f"{'ms of CPU a frame':46} frames   rest median    99%  worst")
        for name, puzzle in PUZZLES.items():
            report(app, name, puzzle)
        app.close()
    levels = [
        {key: value for key, value in level.items() if key not in ("script", "note")} for level in LEVELS
    ]
    ours = [len(codes.encode(level)) for level in levels]
    zipped = [
        len(zlib.compress(json.dumps(level, separators=(",", ":")).encode(), 9)) * 4 / 3 for level in levels
    ]
    for name, lengths in (("codes", ours), ("zlib and base64", zipped)):
        print(
            f"Coffee's levels, {name}: median {statistics.median(lengths):.0f}, longest {max(lengths):.0f} characters"
        )


if __name__ == "__main__":
    main()
