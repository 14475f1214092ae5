"""Frame times in each game's busiest play, in the real window on the software renderer."""

import statistics
import time

from scripts.scenes import BUSIEST, real_window


def main() -> None:
    print(
        f"{'ms of CPU a frame; target: 99th under 16':42}{'median':>8}{'99th':>8}{'worst':>8}{'opening':>9}"
    )
    with real_window() as window:
        from pyglet import gl

        def frame() -> float:
            started = time.process_time()
            window.frame(1 / 60)
            gl.glFinish()
            return (time.process_time() - started) * 1000

        frame()
        for name, (begin, frames) in BUSIEST.items():
            window.app.back_to()
            begin(window.app)
            opening, times = frame(), [frame() for _ in range(frames)]
            ninety_ninth = statistics.quantiles(times, n=100)[-1]
            print(
                f"{name:42}{statistics.median(times):8.1f}{ninety_ninth:8.1f}{max(times):8.1f}{opening:9.0f}"
            )


if __name__ == "__main__":
    main()
