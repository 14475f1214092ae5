"""Text that a person gives, as scenarios: our JSON, or whatever some game imports."""

from typing import Any

from game.engine.reader import parse_json
from game.engine.registry import Registry

Imported = tuple[Any, list[str]]
"""A scenario or a list of them, not yet checked, and any warnings."""


def scenario_data(text: str, registry: Registry) -> Imported:
    """What some text holds, or `BadInput`."""
    if found := from_other_notation(text, registry):
        return found
    data = parse_json(text)
    return registry.imported(data) or (data, [])


def from_other_notation(text: str, registry: Registry) -> Imported | None:
    """What the first game that knows the text's notation makes of it."""
    attempts = (game.text_importer(text) for game in registry.games.values() if game.text_importer)
    return next((found for found in attempts if found is not None), None)
