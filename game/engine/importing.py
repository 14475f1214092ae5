"""Text that a person gives, as scenarios: our JSON, share codes, or whatever some game imports."""

from typing import Any

from game.engine import codes, script
from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.reader import parse_json
from game.engine.registry import Registry

Imported = tuple[Any, list[str]]
"""A scenario or a list of them, not yet checked, and any warnings."""


def scenario_data(text: str, registry: Registry, *, is_chat: bool = False) -> Imported:
    """What some text holds, or `BadInput`."""
    if found := from_other_notation(text, registry, is_chat=is_chat):
        return found
    data = parse_json(text)
    return registry.imported(data) or (data, [])


def from_other_notation(text: str, registry: Registry, *, is_chat: bool = False) -> Imported | None:
    """What the share codes in some text hold, or else what the first game that knows its notation makes of it.

    In chat, a damaged code among whole ones is only a warning.
    """
    if codes.has_code(text):
        held, warnings = codes.salvage(text) if is_chat else (codes.decode(text), [])
        return (held[0] if len(held) == 1 else [each for data in held for each in _listed(data)]), warnings
    attempts = (game.text_importer(text) for game in registry.games.values() if game.text_importer)
    return next((found for found in attempts if found is not None), None)


def checked_scenarios(data: object, registry: Registry) -> list[dict[str, Any]]:
    """One scenario or several as a list, each as it was written, once it is known that they all can be started."""
    if not (listed := _listed(data)):
        raise BadInput("holds no scenario")
    for number, each in enumerate(listed, 1):
        try:
            blueprint = registry.blueprint(registry.scenario(each))
            script.parse(blueprint.scenario.script, blueprint)
            Match(blueprint)
        except BadInput as error:
            raise error.within(place=f"scenario {number}" * isinstance(data, list)) from None
    return listed


def _listed(data: object) -> list[Any]:
    return data if isinstance(data, list) else [data]
