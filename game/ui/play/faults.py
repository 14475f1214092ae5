"""What the player is offered when a mod fails during play."""

from typing import TYPE_CHECKING

from game.engine.faults import ModFault
from game.engine.registry import Blueprint
from game.ui import theme
from game.ui.widgets import Item, Menu

if TYPE_CHECKING:
    from game.ui.app import App


def fault_menu(app: "App", blueprint: Blueprint, fault: ModFault) -> Menu:
    """Names the fault. Play can go on without the mod, unless the game or the mode is its own."""

    def drop_mod() -> None:
        app.mods.dropped.add(fault.mod)
        app.reload_mods()

    game = blueprint.game
    owners = {game.owner, *(game.modes[name].owner for name in blueprint.mode.lineage)}
    carry_on: list[Item] = [] if fault.mod in owners else [("GO ON WITHOUT IT", drop_mod)]
    return Menu(app, "A MOD FAILED", [*carry_on, ("HOME", app.go_home)], str(fault), theme.DANGER)
