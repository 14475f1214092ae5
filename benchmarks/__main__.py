"""`python -m benchmarks [NAME]...` runs the named benchmarks, or all that take under a few minutes."""

import subprocess
import sys

QUICK = ("headless", "window", "busiest", "seek", "autosave", "swap", "chance", "workshop")
SLOW = ("bots", "coffee", "relay", "schools", "swap_rival")


def main(names: list[str]) -> int:
    if unknown := set(names) - {*QUICK, *SLOW}:
        sys.exit(f"No benchmark is named {', '.join(sorted(unknown))}. There are: {', '.join(QUICK + SLOW)}")
    status = 0
    for name in names or QUICK:
        print(f"\n== {name}", flush=True)
        status |= subprocess.call([sys.executable, "-m", f"benchmarks.{name}"])
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
