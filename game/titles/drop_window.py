"""Block Drop in the window. Views and pages are named, not imported, so that headless commands never load them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.api import BadInput, ModApi, World
from game.engine.folders import RESOURCES
from game.rules.drop.player_handling import PlayerHandling, plain_value
from game.titles import drop_menu

UI = "game.ui.games.drop"
SCHOOL_PRACTICES = ("master_practice", "retro_practice")
SHARED_KEYBOARD = {
    "left": ("A", "LEFT"),
    "right": ("D", "RIGHT"),
    "soft": ("S", "DOWN"),
    "hard": ("W", "UP"),
    "ccw": ("F", "COMMA"),
    "cw": ("G", "PERIOD"),
    "flip": ("H", "SLASH"),
    "hold": ("Q", "M"),
}


def register(api: ModApi, bot_command: str = "") -> None:
    """Adds the card, pages, keys and tools. `bot_command` starts the outside bot that sits as `guest`."""
    drop = api.game("drop")
    drop.card(f"{UI}.card:draw_card", preview=f"{UI}.card:draw_sample")
    drop.danger(f"{UI}.danger:is_in_danger")
    drop.tool(f"{UI}.modern.export:FumenTool")
    drop.tool(f"{UI}.coach.analyse:AnalyseTool")

    setting = partial(drop.setting, listed=False)
    setting("skin", "joined", label="Blocks", help="A built-in skin, or a PNG sheet in the folder skins.")
    setting("skin_in_classic", False, label="In Classic too", help="Classic keeps its own blocks otherwise.")
    setting("scenery", True, help="A landscape behind the well, which changes with the level.")
    drop.page(f"{UI}.wardrobe:Wardrobe", title="Skins", place="settings")

    drop.personal("handling", PlayerHandling, tidy=plain_value, modes="modern")
    drop.page(f"{UI}.modern.handling:HandlingScreen", title="Handling", place="settings")
    drop.page(f"{UI}.modern.custom:lobby", place="lobby", modes="custom")
    drop.page(f"{UI}.modern.zen:lobby", place="lobby", modes="zen")
    drop_menu.register(drop)

    drop.layer(f"{UI}.modern.practice:Practice", modes="practice")
    shortcut = partial(drop.shortcut, group="Practice", modes="practice")
    shortcut("coach", keys="G", buttons="leftstick", modes=["practice", *SCHOOL_PRACTICES])
    shortcut("queue", label="Set the queue", keys="Q")
    shortcut("previous_page", keys="PAGEUP", buttons="lefttrigger")
    shortcut("next_page", keys="PAGEDOWN", buttons="righttrigger")

    for school in ("master", "retro"):
        api.sounds(RESOURCES / "sounds" / f"{school}.json")
    drop.page(f"{UI}.schools.lobby:LevelPicker", place="lobby", modes=SCHOOL_PRACTICES)
    drop.layer(f"{UI}.schools.view:Coaching", modes=SCHOOL_PRACTICES)

    drop.page(f"{UI}.versus.lobby:Lobby", place="lobby", modes="versus")
    drop.split_keyboard("versus", SHARED_KEYBOARD, modes="versus")
    drop.bot("guest", partial(_guest, bot_command), blurb="The outside bot that was named with --bot.")
    rivals = [{"bot": "strong"}, {"bot": "hard"}]
    drop.demo({"mode": "versus", "seats": rivals, "rules": {"first_to": 2}}, seconds=300)
    drop.demo({"mode": "classic", "seats": rivals[1:]}, seconds=45)


def _guest(command: str, world: World) -> Iterator[Any]:
    from game.solvers.drop.seated import outside_bot  # Most commands never need it.

    if not command:
        raise BadInput("This match was against an outside bot, and none was named with --bot")
    return outside_bot(command, world)
