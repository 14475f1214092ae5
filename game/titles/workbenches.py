"""What each game lends to the workshop. It comes last, so that a puzzle's own card lies over the game's."""

from typing import Any

from game.api import ModApi
from game.rules import fumen
from game.solvers.drop.fumen_pages import scenario_keys

UI = "game.ui.games"


def register(api: ModApi) -> None:
    """Adds the three workbenches, and fumens as a way of writing scenarios."""
    api.game("drop").workbench(f"{UI}.drop.workbench:DropBench")
    api.game("coffee").workbench(f"{UI}.coffee.workbench:CoffeeBench")
    api.game("swap").workbench(f"{UI}.swap.workbench:PalsBench")
    api.game("drop").text_importer(import_fumens)


def import_fumens(text: str) -> tuple[list[dict[str, Any]], list[str]] | None:
    """A position to practise for each page. JSON that merely mentions a fumen is left alone."""
    if '"game"' in text.lower() or not fumen.has_prefix(text):
        return None
    pages = [page for each in fumen.decode_lines(text) for page in each]
    names = [f"Page {number}" for number in range(1, len(pages) + 1)] if len(pages) > 1 else ["Fumen"]
    start = {"game": "drop", "mode": "practice"}
    return [
        {**start, "name": name, **scenario_keys(page)} for name, page in zip(names, pages, strict=True)
    ], []
