"""The table that benchmarks print, and the reading of memory that several share."""

import os
from pathlib import Path


def resident_megabytes() -> float:
    """This process's memory now. Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def header() -> None:
    print(f"{'':46}{'ours':>10}{'peer':>10}{'ratio':>8}  target")


def row(figure: str, ours: float, peer: float | None = None, target: str = "") -> None:
    against = f"{_number(peer):>10}{ours / peer:8.2f}" if peer else " " * 18
    print(f"{figure:46}{_number(ours):>10}{against}  {target}", flush=True)


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or isinstance(value, int) else f"{value:.2f}"
