"""Who holds each name, and what happens when two want one.

A mod cannot know which names a later release will add. So a built-in keeps a name against a mod only if the
first release had it, as `resources/first-names.json` lists them; any newer one steps aside.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from game.engine import reader
from game.engine.definition import Game
from game.engine.errors import BadInput, quote
from game.engine.folders import RESOURCES
from game.engine.registry import Change, Registry
from game.engine.schedule import BUILT_IN, Modes, applies

ASIDE = "core:"
"""What a built-in slot or tag that has stepped aside is called, before its old name."""
LATER_WINS = "'{later}' loads later and wins"
_NAME = re.compile(r"[A-Za-z][\w-]*")
# These go in one table of keys, or one script, so they share their names.
_INPUTS = ("action", "script word", "shortcut")


def check_name(kind: str, name: str) -> None:
    """Refuses a name that a script or a file could not hold."""
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        raise BadInput(f"the {kind} name {quote(name)} must be a letter followed by letters, digits, _ or -")


def is_from_first_release(game: str, kind: str, name: str) -> bool:
    """Whether a built-in name is as old as modding, so that no working mod can have added it."""
    listed = _first_names()
    return any(name in each.get(kind, ()) for each in (listed["*"], listed.get(game, listed["a mod's game"])))


def take(registry: Registry, game: str, kind: str, name: str, holder: str, owner: str) -> None:
    """Lets `owner` have a name that `holder` has, with a warning, or refuses."""
    if holder == BUILT_IN and owner != BUILT_IN and not is_from_first_release(game, kind, name):
        where = "" if kind == "game" else f" of {game}"
        warning = (
            f"mod '{owner}' takes the name of the built-in {kind} '{name}'{where}; rename it to have both"
        )
        registry.warnings += [warning] * (warning not in registry.warnings)
    else:
        raise taken(kind, name, holder, owner)


def taken(kind: str, name: str, holder: str, owner: str) -> BadInput:
    """The refusal of a name that is in use."""
    advice = "; use replace to change it" if kind == "system" else ""
    by = "" if holder in (BUILT_IN, owner) else f" by the mod '{holder}'"
    return BadInput(f"the {kind} name {quote(name)} is taken{by}{advice}")


def claim(registry: Registry, game: Game, kind: str, name: str, owner: str) -> None:
    """Makes a name in a game `owner`'s."""
    for held_as in _INPUTS if kind in _INPUTS else (kind,):
        if (held_as, name) in game.holders:
            take(registry, game.name, held_as, name, game.holders.pop((held_as, name)), owner)
            _STEP_ASIDE[held_as](game, name)
    game.holders[kind, name] = owner


def claim_label(registry: Registry, game: Game, name: str, owner: str) -> None:
    """Keeps what is meant for a newer built-in mode or tag from reaching a mod's mode of that name or tag."""
    is_built_in = any(name in mode.labels for mode in game.modes.values() if mode.owner == BUILT_IN)
    if owner == BUILT_IN or not is_built_in:
        return
    if not any(is_from_first_release(game.name, kind, name) for kind in ("mode", "tag")):
        take(registry, game.name, "mode" if name in game.modes else "tag", name, BUILT_IN, owner)
        _relabel(game, name)


def claim_option(registry: Registry, game: Game, rule: str, name: str, owner: str) -> None:
    """A mod may redefine any option, but the modes that use a newer built-in one keep its value."""
    held = game.options.get((rule, name))
    if not held or held.owner != BUILT_IN or owner == BUILT_IN:
        return
    if not is_from_first_release(game.name, "option", f"{rule} {name}"):
        take(registry, game.name, "option", f"{rule} {name}", BUILT_IN, owner)
        for mode in game.modes.values():
            if mode.rules.get(rule) == name:
                game.modes[mode.name] = replace(mode, rules={**mode.rules, rule: held.value})


def contest(registry: Registry, change: Change, game: Game | None = None, outcome: str = LATER_WINS) -> None:
    """Notes a mod's change, and warns if another mod has made it in one of the same modes."""
    if change.owner == BUILT_IN:
        return
    labels = [mode.labels for mode in game.modes.values()] if game else [frozenset[str]()]
    reached = [each for each in labels if applies(change.modes, each)]
    for earlier in registry.changes:
        is_rival = earlier.what == change.what and earlier.owner != change.owner
        if is_rival and any(applies(earlier.modes, each) for each in reached):
            warning = f"mods '{earlier.owner}' and '{change.owner}' both {change.what}; "
            warning += outcome.format(later=change.owner)
            registry.warnings += [warning] * (warning not in registry.warnings)
    registry.changes.append(change)


@cache
def _first_names() -> dict[str, dict[str, list[str]]]:
    return reader.load(RESOURCES / "first-names.json", dict[str, dict[str, list[str]]])


def _relabel(game: Game, name: str) -> None:
    def moved(modes: Modes) -> Modes:
        return modes and frozenset(ASIDE + label if label == name else label for label in modes)

    game.modes = {
        key: replace(mode, labels=moved(mode.labels) or mode.labels) for key, mode in game.modes.items()
    }
    game.schedule.slots = [replace(each, modes=moved(each.modes)) for each in game.schedule.slots]
    game.schedule.overrides = [replace(each, modes=moved(each.modes)) for each in game.schedule.overrides]
    game.parts = [replace(each, modes=moved(each.modes)) for each in game.parts]
    game.offers = [each._replace(modes=moved(each.modes)) for each in game.offers]
    game.hands = [each._replace(modes=moved(each.modes)) for each in game.hands]
    game.rule_edits = [each._replace(modes=moved(each.modes)) for each in game.rule_edits]


def _drop_bot(game: Game, name: str) -> None:
    game.parts = [each for each in game.parts if (each.kind, each.name) != ("bot", name)]


def _drop_shortcut(game: Game, name: str) -> None:
    game.parts = [each for each in game.parts if each.kind != "shortcut" or each.target.name != name]


_STEP_ASIDE: dict[str, Callable[[Game, str], object]] = {
    "system": lambda game, name: game.schedule.rename(name, ASIDE + name),
    "mode": lambda game, name: game.modes.pop(name),
    # Its offer stays, so it lives on in the modes that the mod's action does not reach.
    "action": lambda game, name: game.actions.pop(name),
    "script word": lambda game, name: game.waits.pop(name),
    "shortcut": _drop_shortcut,
    "bot": _drop_bot,
}
