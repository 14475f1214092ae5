"""The player's settings, kept in a TOML file that a person may also edit."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.engine.bindings import ARCADE, DEVICES, Device, checked_names
from game.engine.commands import Action
from game.engine.errors import BadInput, unknown
from game.engine.folders import user_folder
from game.engine.layout import Layout, as_written
from game.engine.registry import Registry
from game.engine.schema import fold
from game.engine.setting import Setting
from game.storage import settings_file
from game.storage.files import reason, write_atomically
from game.storage.problems import Problems
from game.storage.settings_file import SETTINGS_VERSION
from game.storage.strays import Names, Strays

FILE_NAME = "settings.toml"
SECOND_PLAYER = "_2"
"""Ends the name of a table that holds what the second person at one machine has otherwise."""
_FILE_HEADING = (
    "# Block Drop settings. Edit freely: your comments stay, and a bad value falls back to its default alone."
)
_FILE_ENDING = """
# Bindings go in a table for each game, such as [keys.drop] with left = ["LEFT", "J"],
# or [buttons.drop] with hard = ["dpup"]. "J" is the key that types J, and "@J" the one in its place on a US keyboard.
# Handling goes in [handling], such as das = "6f", arr = "16ms" and sdf = "instant".
"""
_SIZE = Annotated[tuple[Annotated[int, msgspec.Meta(ge=1, le=100_000)], ...], msgspec.Meta(max_length=2)]
_volume = partial(Setting[int], group="Sound", limits=(0, 100), step=5)
_display, _comfort = partial(Setting[bool], group="Display"), partial(Setting[bool], group="Comfort")


class Settings:
    """Settings in force. A change takes effect even if the disk refuses it; `take_problems` then says so.

    `revision` goes up with every change, for whoever caches something made from them. With no `path` they are
    the defaults, and are never stored.
    """

    version = Setting(SETTINGS_VERSION)
    music_volume = _volume(50, "Music", "How loud the tunes are.")
    effects_volume = _volume(80, "Effects", "How loud moves, clears and menus are.")
    fullscreen = _display(False, "Full screen", "F11 does the same anywhere.")
    ghost = _display(True, "Ghost piece", "Shows where the falling piece will land.")
    touch_buttons = _display(
        False, "On-screen buttons", "Buttons under the board, for a touch screen or a mouse."
    )
    reduced_motion = _comfort(False, "Reduce motion", "Leaves out shakes, slides and moving decoration.")
    reduced_flashing = _comfort(False, "Reduce flashing", "Leaves out blinks and flashes.")
    color_blind = _comfort(
        False, "Colour-blind palette", "Colours that do not rely on telling red from green."
    )
    patterns = _comfort(False, "Patterns on pieces", "Gives each kind of piece a mark of its own.")
    disabled_mods = Setting[tuple[str, ...]](
        (), help="The mods that are switched off.", shape=tuple[str, ...]
    )
    from_mods = Setting[tuple[str, ...]](
        (), help="Names below that belong to mods, which may be absent.", shape=tuple[str, ...]
    )
    window_size = Setting[tuple[int, ...]](
        (), help="The window's width and height, as you last left it.", shape=_SIZE
    )

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.revision = 0
        self.layout = Layout()
        self.declared = {each.key: each for each in _GENERAL}
        self._problems = Problems()
        self._unsaved: dict[tuple[str, ...], object] = {}
        self._data: dict[str, Any] = {}
        self._given: dict[str, Any] = {}
        self._bindings: dict[tuple[str, ...], tuple[str, ...] | None] = {}
        self._keys: dict[tuple[str, str, tuple[str, ...]], tuple[str, ...]] = {}
        self._together: list[set[str]] = []

    @classmethod
    def load(cls, folder: Path | None = None) -> "Settings":
        """The settings in the user's folder. Reading never changes the disk."""
        settings = cls(path := (folder or user_folder()) / FILE_NAME)
        try:
            parsed = settings_file.read(path, NEW_FILE)
        except BadInput as error:
            settings._report(error, "using the defaults")
        else:
            settings._data = parsed.data
            for fault in parsed.left_out:
                settings._report(fault)
        settings._refresh()
        for device in DEVICES:
            for game, actions in settings._table(device).items():
                for action in actions if isinstance(actions, dict) else ():
                    settings._rebound(device, game, action)
        return settings

    def __getitem__(self, key: str) -> Any:
        """A setting by its full name, such as `ghost` or `lights.big`."""
        if key not in self.declared:
            raise BadInput(unknown("setting", key, self.declared))
        return self._given.get(key, self.declared[key].default)

    def set(self, key: str, value: object) -> None:
        """Changes and saves a setting."""
        self[key]
        setting = self.declared[key]
        noted = self._noting(setting.owner, setting.table, setting.name)
        self._change({tuple(key.split(".")): setting.checked(value), **noted})

    def table(self, name: str, player: int = 0) -> dict[str, Any]:
        """Every setting of a table. The second `player` has the first one's values, but for those changed."""
        own = name + SECOND_PLAYER * bool(player)
        return {
            each.name: self._given.get(f"{own}.{each.name}", self[each.key])
            for each in self.declared.values()
            if each.table == name
        }

    def declare(self, registry: Registry) -> None:
        """Takes in the settings that games and mods have registered, and checks the file's values for them."""
        personal = {part.name for game in registry.games.values() for part in game.parts_of("personal")}
        seconds = [
            replace(each, table=each.table + SECOND_PLAYER)
            for each in registry.settings
            if each.table in personal
        ]
        self.declared = {each.key: each for each in (*_GENERAL, *registry.settings, *seconds)}
        games = registry.games.values()
        self._together = [
            {ARCADE, game.name, *(part.name for part in game.parts_of("shortcut"))} for game in games
        ]
        self._together += [{ARCADE, part.name} for game in games for part in game.parts_of("split")]
        self._refresh()

    def use_layout(self, layout: Layout) -> None:
        """Follows the desktop to another keyboard layout."""
        self.layout = layout
        self._refresh()

    def key_label(self, name: str) -> str:
        """A key or button as a hint should show it: `Z` is `Y` on a German keyboard, and `LEFT` is an arrow."""
        return self.layout.label(name)

    def keys(self, game: str, action: Action) -> tuple[str, ...]:
        """The places of the keys bound to an action."""
        if (found := self._keys.get((game, action.name, action.keys))) is None:
            if (chosen := self._rebound("keys", game, action.name)) is None:
                found = self.layout.defaults(action.keys, self._written_beside(game))
            else:
                found = tuple(dict.fromkeys(place for name in chosen for place in self.layout.places(name)))
            self._keys[game, action.name, action.keys] = found
        return found

    def buttons(self, game: str, action: Action) -> tuple[str, ...]:
        """The controller buttons bound to an action."""
        chosen = self._rebound("buttons", game, action.name)
        return action.buttons if chosen is None else chosen

    def bound(self, device: Device, game: str, action: Action) -> tuple[str, ...]:
        """The keys or the buttons bound to an action."""
        return self.keys(game, action) if device == "keys" else self.buttons(game, action)

    def written(self, device: Device, game: str, action: Action) -> tuple[str, ...]:
        """An action's keys or buttons as the file has them, or would have them."""
        chosen = self._rebound(device, game, action.name)
        return tuple(map(as_written, self.bound(device, game, action))) if chosen is None else chosen

    def rebind(self, device: Device, game: str, action: Action, names: Sequence[str]) -> None:
        """Binds exactly these keys or buttons to an action."""
        names = checked_names(device, list(names))
        self._change({(device, game, action.name): names, **self._noting(action.owner, game, action.name)})

    def reset_bindings(self, device: Device, *tables: str) -> None:
        """Goes back to the default keys or buttons of some tables."""
        self._change({(device, table): None for table in tables})

    def check_names(self, registry: Registry, actions: Names) -> None:
        """Reports each table, key and action in the file that nothing has declared. `actions` is by table."""
        tables: dict[str, list[str]] = {}
        for each in self.declared.values():
            tables.setdefault(each.table, []).append(each.name)
        for stray in Strays(registry, [*self.from_mods, *self.disabled_mods]).among(
            self._data, tables, actions
        ):
            self._report(stray)

    def create_file(self) -> None:
        """Writes the commented defaults if there is no file, so that a person finds one to edit."""
        if self.path and not os.path.lexists(self.path):
            with suppress(OSError):
                write_atomically(self.path, NEW_FILE)

    def take_problems(self) -> list[str]:
        """What has gone wrong since the last call, in short messages."""
        return self._problems.take()

    def _refresh(self) -> None:
        self.revision += 1
        self._bindings.clear()
        self._given.clear()
        self._keys.clear()
        for table in dict.fromkeys(each.table for each in self.declared.values()):
            self._take(table, self._table(table) if table else self._data)
        vars(self).update(self.table(""))  # Views read some for every cell, and an attribute is the quickest.
        if self.version > SETTINGS_VERSION:
            self._report(
                BadInput("is from a newer Block Drop"), "it is left untouched, so changes are not saved"
            )

    def _take(self, table: str, given: Mapping[str, Any]) -> None:
        """Keeps each good value of a table, and reports the bad ones."""
        known = {fold(each.name): each for each in self.declared.values() if each.table == table}
        for name, value in given.items():
            if setting := known.get(fold(name)):
                try:
                    self._given[setting.key] = setting.checked(value)
                except BadInput as error:
                    self._report(error.within(place=table), "using the default")

    def _table(self, *path: str) -> dict[str, Any]:
        table = self._data
        for depth, name in enumerate(path, 1):
            given = [value for key, value in table.items() if fold(key) == fold(name)]
            table = max(given, key=lambda value: isinstance(value, dict), default={})
            if not isinstance(table, dict):
                self._report(BadInput("must be a table", place=".".join(path[:depth])), "using the defaults")
                return {}
        return table

    def _rebound(self, device: Device, game: str, action: str) -> tuple[str, ...] | None:
        if (device, game, action) not in self._bindings:
            names = None
            for key, value in self._table(device, game).items():
                try:
                    names = checked_names(device, value) if fold(key) == fold(action) else names
                except BadInput as error:
                    self._report(error.within(place=f"{device}.{game}.{key}"), "using the default")
            self._bindings[device, game, action] = names
        return self._bindings[device, game, action]

    def _written_beside(self, game: str) -> Iterator[str]:
        """Every key that the player has bound in a table, or in one that is in use at the same time."""
        for table in {game}.union(*(tables for tables in self._together if game in tables)):
            for action in self._table("keys", table):
                yield from self._rebound("keys", table, action) or ()

    def _noting(self, owner: str, *names: str) -> dict[tuple[str, ...], object]:
        """The change that marks names as a mod's, so that they are no fault when it is absent."""
        return {("from_mods",): sorted({*self.from_mods, *names})} if owner else {}

    def _change(self, changes: Mapping[tuple[str, ...], object]) -> None:
        for path, value in changes.items():
            plain = msgspec.json.decode(msgspec.json.encode(value))
            _put(self._data, path, plain)
            self._unsaved.pop(path, None)
            self._unsaved[path] = plain
        try:
            if self.path and settings_file.save(self.path, self._unsaved, NEW_FILE, self._report):
                self._unsaved.clear()
        except OSError as error:
            self._report(BadInput(f"cannot be saved: {reason(error)}"), "changes last until you quit")
        self._refresh()

    def _report(self, error: BadInput, outcome: str = "") -> None:
        cause = error.cause.partition(" Known:")[0].rstrip(".") + (f" ({outcome})" if outcome else "")
        self._problems.add(BadInput(cause, source=FILE_NAME, place=error.place))


def _line_of(setting: Setting[Any]) -> str:
    note = setting.help + (" From {} to {}.".format(*setting.limits) if setting.limits else "")
    return f"{setting.name} = {json.dumps(setting.default)}" + (f"  # {note}" if note else "")


_GENERAL: list[Setting[Any]] = [each for each in vars(Settings).values() if isinstance(each, Setting)]
NEW_FILE = "\n".join([_FILE_HEADING, *map(_line_of, _GENERAL), _FILE_ENDING])


def _put(table: dict[str, Any], path: Sequence[str], value: object) -> None:
    """Sets a value in nested tables, in the place of any other spelling of its key."""
    old = [table.pop(key) for key in list(table) if fold(key) == fold(path[0])]
    if len(path) > 1:
        table[path[0]] = old[0] if old and isinstance(old[0], dict) else {}
        _put(table[path[0]], path[1:], value)
    elif value is not None:
        table[path[0]] = value
