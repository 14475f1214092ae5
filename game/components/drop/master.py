"""What Master keeps, and the tables that its grade is read from."""

from dataclasses import dataclass, field
from typing import NamedTuple

SECTION = 100
LAST_LEVEL = 999
TOP_GRADE = "GM"
# Each grade, and the least score that earns it.
GRADES = {
    "9": 0, "8": 400, "7": 800, "6": 1400, "5": 2000, "4": 3500, "3": 5500, "2": 8000, "1": 12_000,
    "S1": 16_000, "S2": 22_000, "S3": 30_000, "S4": 40_000, "S5": 52_000, "S6": 66_000, "S7": 82_000,
    "S8": 100_000, "S9": 120_000,
}  # fmt: skip


class Gate(NamedTuple):
    """The top grade needs this score, within this time, at the clear that reaches this level."""

    level: int
    score: int
    seconds: int


GATES = (Gate(300, 12_000, 255), Gate(500, 40_000, 450), Gate(LAST_LEVEL, 126_000, 810))


@dataclass(slots=True)
class Charge:
    """For each direction that is down, oldest press first, the frames that it has charged for."""

    frames: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Standing:
    """The grade; whether each gate so far was met; and by each section's number, the tick at which it ended."""

    grade: str = "9"
    gates: list[bool] = field(default_factory=list)
    section_ends: dict[int, int] = field(default_factory=dict)
    section: int = 0
