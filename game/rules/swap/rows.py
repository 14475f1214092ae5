"""New rows, and the stack that a game starts with."""

from game.engine.rng import Rng
from game.rules.swap.panels import COLORS, COLUMNS, EMPTY, cells_of, rows_of

STARTING_ROWS = 7
STARTING_HOLES = 12


def new_row(rng: Rng, colors: int, above: str = EMPTY * COLUMNS, *, twins: bool = True) -> str:
    """A row with no panel like the one `above` it, and no three alike side by side; without `twins`, no two."""
    row = ""
    while len(row) < COLUMNS:
        color = COLORS[rng.below(colors)]
        if color != above[len(row)] and not row.endswith(color * (1 + twins)):
            row += color
    return row


def starting_stack(rng: Rng, colors: int, *, twins: bool = True) -> list[str]:
    """Thirty panels with a ragged top and no match, top row first."""
    rows = [new_row(rng, colors, twins=twins)]
    while len(rows) < STARTING_ROWS:
        rows.append(new_row(rng, colors, rows[-1], twins=twins))
    panels = cells_of(rows)
    for _ in range(STARTING_HOLES):
        chosen = rng.choice(sorted({column for column, _ in panels}))
        del panels[min(cell for cell in panels if cell[0] == chosen)]
    return rows_of(panels)
