"""Copies of whatever a move can change in the active world, once a mod has furnished it, for a bomb to put back."""

import copy

import esper

from game.components.coffee.state import (
    Axis,
    Crate,
    Floor,
    FloorTile,
    Gate,
    Ice,
    Kept,
    Lock,
    Par,
    Position,
    Refereed,
    Undoable,
)
from game.rules.coffee.level import StepRule

FITTINGS = (Crate, Floor, Gate)
FURNISHINGS = (FloorTile, StepRule, Undoable)
FLAT = frozenset({*FITTINGS, *FURNISHINGS, Position, Par, Axis, Ice, Lock})
"""These hold nothing that changes in place, and a deep copy would take ten times as long."""


def is_furnished() -> bool:
    """Whether a move may change more than where its crate is."""
    return any(esper.get_component(kind) for kind in (Refereed, *FURNISHINGS))


def keep() -> Kept | None:
    """The board's entities as they are now, with all that mods have put on them."""
    if not is_furnished():
        return None
    entities = sorted(_holders(*FITTINGS, *FURNISHINGS))
    return {entity: tuple(map(_copied, esper.components_for_entity(entity))) for entity in entities}


def put_back(kept: Kept | None) -> dict[int, int]:
    """Returns the board to a kept moment. An entity deleted since comes back under a new number, which it gives."""
    extras = (
        _holders(*FURNISHINGS) - _holders(*FITTINGS) if kept is None else _holders(*FITTINGS, *FURNISHINGS)
    )
    for entity in sorted(extras.difference(kept or ())):
        esper.delete_entity(entity, immediate=True)
    renumbered = {}
    for entity, components in (kept or {}).items():
        if not esper.entity_exists(entity):
            renumbered[entity] = esper.create_entity(*components)
            continue
        for kind in {*map(type, esper.components_for_entity(entity))} - {*map(type, components)}:
            esper.remove_component(entity, kind)
        for component in components:
            esper.add_component(entity, component)
    return renumbered


def _holders(*kinds: type) -> set[int]:
    """An entity whose deletion is waiting for the end of the tick counts as gone."""
    return {
        entity for kind in kinds for entity, _ in esper.get_component(kind) if esper.entity_exists(entity)
    }


def _copied(component: object) -> object:
    return copy.copy(component) if type(component) in FLAT else copy.deepcopy(component)
