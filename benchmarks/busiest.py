"""Frame times in each game's busiest play, in the real window on the software renderer. Linux only."""

from benchmarks.window import medians, quiet_desktop
from scripts.scenes import BUSIEST

TARGETS = {"median": "", "99th": "1", "worst": "2", "opening": "3"}


def main() -> None:
    with quiet_desktop():
        ours, example = medians([("busiest", "ours"), ("frames", "example")], 5)
    print(
        f"ms of CPU, and times the {example['ms']:.1f} ms of a frame of arcade's example; medians of five runs"
    )
    print(" " * 42 + "".join(f"{f'{name} {most}':>14}" for name, most in TARGETS.items()))
    for scene in BUSIEST:
        figures = (ours[f"{scene} {name}"] for name in TARGETS)
        print(f"{scene:42}" + "".join(f"{ms:9.1f}{ms / example['ms']:5.1f}" for ms in figures))


if __name__ == "__main__":
    main()
