"""Opens the pages behind the home screen. Each is imported on first use, which keeps the launch quick."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def open_modes(app: "App", game_name: str) -> None:
    """A game's modes."""
    from game.ui.menus.modes import ModesScreen

    app.push(ModesScreen(app, game_name))


def open_records(app: "App") -> None:
    """The best runs."""
    from game.ui.menus.records import RecordsScreen

    app.push(RecordsScreen(app))


def open_replays(app: "App") -> None:
    """The kept replays."""
    from game.ui.menus.replays import ReplaysScreen

    app.push(ReplaysScreen(app))


def open_mods(app: "App") -> None:
    """The mods and their switches."""
    from game.ui.menus.mods import ModsScreen

    app.push(ModsScreen(app))


def open_settings(app: "App") -> None:
    """The settings."""
    from game.ui.menus.settings import SettingsScreen

    app.push(SettingsScreen(app))
