"""Everything that can be rebound, and which bindings clash."""

from typing import NamedTuple

from game.engine import bindings
from game.engine.bindings import ARCADE, Device
from game.engine.commands import Action
from game.engine.registry import Registry
from game.engine.schedule import applies
from game.session.controls import ARCADE_SHORTCUTS
from game.storage.settings import Settings

Clashes = dict[tuple[str, str], list[str]]


class BindingGroup(NamedTuple):
    """Actions that the player can rebind, kept in the settings under `name`."""

    name: str
    title: str
    actions: list[Action]
    game: str = ""
    """The game whose own actions are live at the same time, and so can clash with these."""
    keys_only: bool = False


EVERY_GAME = BindingGroup(ARCADE, "Every game", list(ARCADE_SHORTCUTS))
WINDOW_KEYS = {"F2": "saving a moment", "F3": "the inspector", "F4": "the inspector", "F11": "full screen"}


def binding_groups(registry: Registry) -> list[BindingGroup]:
    """Each game's actions, then any groups of its shortcuts, and last the keys that every game has."""
    groups: dict[str, BindingGroup] = {}
    for game in registry.games.values():
        actions = [action for action in game.actions.values() if action.works_bare]
        groups[game.name] = BindingGroup(game.name, game.title, actions, game.name)
        for part in game.parts_of("shortcut"):
            groups.setdefault(part.name, BindingGroup(part.name, part.title, [], game.name)).actions.append(
                part.target
            )
        for part in game.parts_of("split"):
            halves = [action for half in part.target for action in half.values()]
            groups[part.name] = BindingGroup(part.name, part.title, halves, keys_only=True)
    return [*(group for group in groups.values() if group.actions), EVERY_GAME]


def by_game(registry: Registry) -> dict[str, list[BindingGroup]]:
    """Each game's groups under its title, and last the keys that every game has."""
    groups = binding_groups(registry)
    found = {}
    for game in registry.games.values():
        splits = [part.name for part in game.parts_of("split")]
        found[game.title] = [group for group in groups if group.game == game.name or group.name in splits]
    return {title: own for title, own in found.items() if own} | {EVERY_GAME.title: [EVERY_GAME]}


def check_bindings(registry: Registry, settings: Settings) -> None:
    """Has the settings report each table, key and action in their file that does not exist."""
    actions = {game.name: list(game.actions) for game in registry.games.values()}
    for group in binding_groups(registry):
        actions[group.name] = list(
            dict.fromkeys([*actions.get(group.name, ()), *(each.name for each in group.actions)])
        )
    settings.check_names(registry, actions)


def clashes(registry: Registry, settings: Settings, shown: BindingGroup, device: Device) -> Clashes:
    """For each action of one group and name bound to it, the labels of what else that name does."""
    groups = binding_groups(registry)
    actions = {f"{group.name} {action.name}": (group, action) for group in groups for action in group.actions}
    live_together = [
        [key for key, (group, _) in actions.items() if group in (alone, EVERY_GAME)]
        for alone in groups
        if not alone.game
    ]
    for game in registry.games.values():
        own = {
            key: action
            for key, (group, action) in actions.items()
            if group.game == game.name or group is EVERY_GAME
        }
        live_together += [
            [key for key in own if applies(own[key].modes, mode.labels)] for mode in game.modes.values()
        ]
    bound = {key: settings.bound(device, group.name, action) for key, (group, action) in actions.items()}
    found: Clashes = {}
    for (key, name), others in bindings.conflicts(bound, live_together).items():
        rivals = [
            actions[other] for other in others if not _is_meant(name, device, actions[key], actions[other])
        ]
        if rivals and actions[key][0].name == shown.name:
            found[actions[key][1].name, name] = list(dict.fromkeys(action.label for _, action in rivals))
    for action in shown.actions if device == "keys" else ():
        for name in sorted(WINDOW_KEYS.keys() & settings.keys(shown.name, action)):
            found.setdefault((action.name, name), []).append(WINDOW_KEYS[name])
    return found


def _is_meant(name: str, device: Device, *pair: tuple[BindingGroup, Action]) -> bool:
    """Whether a built-in game takes a key or button from the arcade by default, as it may."""
    are_defaults = all(name in getattr(action, device) and not action.owner for _, action in pair)
    return are_defaults and any(group is EVERY_GAME for group, _ in pair)
