"""From keys and buttons to a game's actions."""

from collections.abc import Iterable

from game.engine.commands import Action
from game.engine.registry import Blueprint
from game.storage.settings import Settings
from game.ui import inputs
from game.ui.inputs import Input

ARCADE = "arcade"
"""The name under which settings keep the bindings of the actions below, which every game has."""
PAUSE = Action("pause", "Pause", keys=("P",))
RESTART = Action("restart", "Restart", keys=("R",))
UNDO = Action("undo", "Undo in practice", keys=("BACKSPACE",), buttons=("back",))
ARCADE_ACTIONS = (PAUSE, RESTART, UNDO)


def actions_for(settings: Settings, game: str, actions: Iterable[Action], event: Input) -> list[str]:
    """The names of the actions that a key or button is bound to."""
    bound = settings.keys if event.pad is None else settings.buttons
    return [action.name for action in actions if event.name in bound(game, action)]


def key_label(settings: Settings, game: str, action: Action) -> str:
    """An action's first key, as a legend shows it."""
    return next(map(inputs.label, settings.keys(game, action)), "-")


def mod_legend(settings: Settings, blueprint: Blueprint) -> list[tuple[str, str]]:
    """The keys of the actions that mods have added, with what they do."""
    game = blueprint.game.name
    added = (action for action in blueprint.actions.values() if action.owner and settings.keys(game, action))
    return [(key_label(settings, game, action), action.label.upper()) for action in added]
