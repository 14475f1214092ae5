"""What to practise next, by the last few weeks' figures."""

from collections import Counter
from typing import NamedTuple

from game.solvers.drop.faults import KINDS
from game.ui.games.drop.training import history

FEWEST_PIECES = 50
# Each of these counts as a need of 1, so that unlike figures can be ranked.
WASTEFUL_IN_100, MISTAKES_IN_100 = 20, 4
GOOD_ATTACK_IN_100 = 40
SMALLEST_NEED = 0.25


class Remedy(NamedTuple):
    """A `lesson` of the school or else a `mode`, and why."""

    title: str
    why: str
    lesson: str = ""
    mode: str = ""


FOR_KINDS = {
    "holes": Remedy("Stack flat", "make a hole", "basics/flat"),
    "digging": Remedy("Digging", "keep a hole covered", "basics/digging"),
    "height": Remedy("A dig race", "stack too high", mode="dig"),
    "spins": Remedy("T-spin doubles", "miss a T-spin", "basics/tsd"),
    "clears": Remedy("Keep a well", "waste a big clear", "basics/well"),
    "surface": Remedy("Stack flat", "spoil the surface", "basics/flat"),
}
WITH_NO_NEED = (
    Remedy("A sprint", "Your play is clean, so push the pace.", mode="sprint"),
    Remedy("Perfect clears", "Learn to see them coming.", mode="clear_drill"),
)
AT_FIRST = (
    Remedy("A sprint", "Finish a game or two, for figures to go by.", mode="sprint"),
    Remedy("The course", "From a first line to T-spins.", "basics"),
)


def remedies(counts: Counter[str]) -> list[Remedy]:
    """Two, the more needed first."""
    if counts["pieces"] < FEWEST_PIECES:
        return list(AT_FIRST)
    needs: list[tuple[float, Remedy]] = []
    if (clean := history.finesse(counts)) is not None:
        why = f"{100 - clean:.0f} of 100 pieces take a press too many."
        needs.append(((100 - clean) / WASTEFUL_IN_100, Remedy("Finesse drill", why, mode="finesse_drill")))
    if (sent := history.power(counts)) is not None:
        why = f"100 pieces send only {sent:.0f} rows."
        needs.append((1 - sent / GOOD_ATTACK_IN_100, Remedy("Openers", why, "openers")))
    for kind in KINDS:
        rate, remedy = history.mistakes(counts, [kind]) or 0, FOR_KINDS[kind]
        needs.append((rate / MISTAKES_IN_100, remedy._replace(why=f"{rate:.1f} of 100 pieces {remedy.why}.")))
    found: dict[str, Remedy] = {}
    for remedy in (
        *(each for need, each in sorted(needs, reverse=True) if need >= SMALLEST_NEED),
        *WITH_NO_NEED,
    ):
        found.setdefault(remedy.title, remedy)
    return list(found.values())[:2]
