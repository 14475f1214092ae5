"""Which keys and controllers belong to which of two people."""

from collections.abc import Collection

from game.engine.commands import Action, Command
from game.engine.registry import Blueprint
from game.storage.settings import Settings
from game.ui.inputs import Input
from game.ui.play import controls

BINDINGS = "versus"
"""The name under which settings keep the keys of a shared keyboard."""
_HALVES = {
    "left": ("Move left", "A", "LEFT"),
    "right": ("Move right", "D", "RIGHT"),
    "soft": ("Soft drop", "S", "DOWN"),
    "hard": ("Hard drop", "W", "UP"),
    "ccw": ("Turn left", "F", "COMMA"),
    "cw": ("Turn right", "G", "PERIOD"),
    "flip": ("Turn 180", "H", "SLASH"),
    "hold": ("Hold", "Q", "M"),
}
HALVES = tuple(
    {
        name: Action(f"{name}_{seat + 1}", f"Player {seat + 1}: {does.lower()}", keys=(keys[seat],))
        for name, (does, *keys) in _HALVES.items()
    }
    for seat in range(2)
)
SHARED_KEYBOARD = tuple(action for half in HALVES for action in half.values())


def pad_seats(pads: Collection[int]) -> dict[int, int]:
    """The seat of each controller. A lone one is the second player's, which leaves the first the keyboard."""
    return dict(zip(sorted(pads), (1,) if len(pads) == 1 else (0, 1), strict=False))


def shares_keyboard(pads: Collection[int]) -> bool:
    """Whether the keyboard is split in two. If not, the first player has their usual keys."""
    return len(pads) != 1


def commands_of_two(
    settings: Settings, blueprint: Blueprint, pads: Collection[int], event: Input
) -> list[Command]:
    """What a key or button means when two people play."""
    if event.pad is None and shares_keyboard(pads):
        return [
            Command(name, event.pressed, (), seat)
            for seat, half in enumerate(HALVES)
            for name, action in half.items()
            if event.name in settings.keys(BINDINGS, action)
        ]
    seat = 0 if event.pad is None else pad_seats(pads).get(event.pad)
    names = controls.actions_for(settings, blueprint.game.name, blueprint.actions.values(), event)
    return [] if seat is None else [Command(name, event.pressed, (), seat) for name in names]
