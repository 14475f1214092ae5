"""How many garbage rows a clear sends, and how they cancel."""

from dataclasses import dataclass, field

# Rows sent, by spin and then by the number of lines cleared.
SENT = {"none": (0, 0, 1, 2, 4), "mini": (0, 0, 1, 2), "full": (0, 2, 4, 6)}
BACK_TO_BACK_BONUS = 1
PERFECT_CLEAR_BONUS = 10
# By combo, where the first clear of a run is combo 0. Longer runs keep the last value.
COMBO_BONUS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)

GARBAGE_DELAY_TICKS = 30
MOST_ROWS_RAISED = 8


def is_difficult(lines: int, spin: str) -> bool:
    """Whether a clear keeps a back-to-back chain going."""
    return lines >= 4 or (lines > 0 and spin != "none")


def attack(
    lines: int, spin: str = "none", *, back_to_back: bool = False, combo: int = 0, perfect: bool = False
) -> int:
    """The rows that a clear sends. `back_to_back` says that it is a difficult clear following another."""
    if not lines:
        return 0
    table = SENT[spin]
    # Larger pieces than ours clear more rows than the table lists; each is worth one more.
    rows = table[lines] if lines < len(table) else table[-1] + lines - len(table) + 1
    rows += COMBO_BONUS[min(combo, len(COMBO_BONUS) - 1)]
    return rows + back_to_back * BACK_TO_BACK_BONUS + perfect * PERFECT_CLEAR_BONUS


@dataclass(slots=True)
class Batch:
    """What is left of one attack: its rows, the column of their hole, and the tick from which they may rise."""

    rows: int
    hole: int
    due: int


@dataclass(slots=True)
class GarbageQueue:
    """The attacks that wait under a well, oldest first."""

    batches: list[Batch] = field(default_factory=list)

    @property
    def rows(self) -> int:
        """All the rows that wait."""
        return sum(batch.rows for batch in self.batches)

    def receive(self, rows: int, hole: int, now: int) -> None:
        """Queues an attack that arrives in this tick."""
        self.batches.append(Batch(rows, hole, now + GARBAGE_DELAY_TICKS))

    def cancel(self, rows: int) -> int:
        """Spends an attack on the oldest rows, and returns what is left of it."""
        return rows - len(self._take(rows))

    def rise(self, lines: int, now: int) -> list[int]:
        """Removes the rows that come up after a lock of that many lines, and returns the hole of each."""
        return [] if lines else self._take(MOST_ROWS_RAISED, due_by=now)

    def _take(self, most: int, due_by: int | None = None) -> list[int]:
        holes: list[int] = []
        while self.batches and len(holes) < most and (due_by is None or self.batches[0].due <= due_by):
            oldest = self.batches[0]
            holes.append(oldest.hole)
            oldest.rows -= 1
            if oldest.rows <= 0:
                del self.batches[0]
        return holes
