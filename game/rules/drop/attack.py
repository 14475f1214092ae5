"""How many garbage rows a clear sends, and how they cancel."""

from collections.abc import Sequence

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


def take_oldest(waiting: Sequence[int], rows: int) -> list[int]:
    """How many of `rows` come off each waiting attack, oldest first."""
    taken = []
    for size in waiting:
        taken.append(min(size, rows))
        rows -= taken[-1]
    return taken
