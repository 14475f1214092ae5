"""The player's settings, kept in a TOML file that a person may also edit."""

import difflib
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from game.engine import reader
from game.engine.bindings import DEVICES, Device, checked_names
from game.engine.commands import Action
from game.engine.errors import BadInput, unknown
from game.engine.folders import user_folder
from game.engine.registry import Registry
from game.engine.schema import NOTE_KEY_STARTS, fold
from game.engine.setting import Setting
from game.storage import toml_text
from game.storage.files import reason, write_atomically
from game.storage.problems import Problems, aside_path, set_aside

SETTINGS_VERSION = 1
FILE_NAME = "settings.toml"
MAX_SETTINGS_BYTES = reader.MEGABYTE // 16
SECOND_PLAYER = "_2"
"""Ends the name of a table that holds what the second person at one machine has otherwise."""
_FILE_HEADING = (
    "# Block Drop settings. Edit freely: your comments stay, and a bad value falls back to its default alone."
)
_FILE_ENDING = """
# Bindings go in a table for each game, such as [keys.drop] with left = ["LEFT", "J"],
# or [buttons.drop] with hard = ["dpup"].
# Handling goes in [handling], such as das = "6f", arr = "16ms" and sdf = "instant".
"""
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

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.revision = 0
        self.declared = {each.key: each for each in _GENERAL}
        self._problems = Problems()
        self._unsaved: dict[tuple[str, ...], object] = {}
        self._data: dict[str, Any] = {}
        self._given: dict[str, Any] = {}
        self._bindings: dict[tuple[str, ...], tuple[str, ...] | None] = {}

    @classmethod
    def load(cls, folder: Path | None = None) -> "Settings":
        """The settings in the user's folder. Reading never changes the disk."""
        settings = cls(path := (folder or user_folder()) / FILE_NAME)
        try:
            parsed = _read(path)
        except BadInput as error:
            settings._report(error, "using the defaults")
        else:
            settings._data = parsed.data
            for fault in parsed.left_out:
                settings._report(fault, "the line is ignored")
        settings._refresh()
        for device in DEVICES:
            for game in settings._table(device):
                for action in settings._table(device, game):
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
        self._change({tuple(key.split(".")): self.declared[key].checked(value)})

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
        self._refresh()

    def keys(self, game: str, action: Action) -> tuple[str, ...]:
        """The keys bound to an action."""
        return self.bound("keys", game, action)

    def buttons(self, game: str, action: Action) -> tuple[str, ...]:
        """The controller buttons bound to an action."""
        return self.bound("buttons", game, action)

    def bound(self, device: Device, game: str, action: Action) -> tuple[str, ...]:
        """The keys or the buttons bound to an action."""
        chosen = self._rebound(device, game, action.name)
        return chosen if chosen is not None else action.keys if device == "keys" else action.buttons

    def rebind(self, device: Device, game: str, action: Action, names: Sequence[str]) -> None:
        """Binds exactly these keys or buttons to an action."""
        self._change({(device, game, action.name): checked_names(device, list(names))})

    def reset_bindings(self, device: Device, game: str) -> None:
        """Goes back to a game's default keys or buttons."""
        self._change({(device, game): None})

    def check_actions(self, game: str, known: Iterable[str]) -> None:
        """Reports a binding for an action that a game lacks, which is usually a slip of spelling."""
        names = list(known)
        for device in DEVICES:
            for action in self._table(device, game):
                if fold(action) not in map(fold, names):
                    self._report(BadInput(unknown("action", action, names), place=f"{device}.{game}"))

    def has_bindings(self) -> bool:
        """Whether any key or button has been rebound."""
        return any(map(self._table, DEVICES))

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
        tables = dict.fromkeys([*(each.table for each in self.declared.values() if each.table), *DEVICES])
        known = {fold(name): name for name in tables}
        for key, value in self._data.items():
            if fold(key) in known:
                continue
            if not isinstance(value, dict):
                self._take("", {key: value})
            elif difflib.get_close_matches(fold(key), known, cutoff=0.8):
                self._report(BadInput(unknown("table", key, tables)))
        for table in tables.keys() - {*DEVICES}:
            self._take(table, self._table(table))
        vars(self).update(self.table(""))  # Views read some for every cell, and an attribute is the quickest.
        if self.version > SETTINGS_VERSION:
            self._report(
                BadInput("is from a newer Block Drop"), "it is left untouched, so changes are not saved"
            )

    def _take(self, table: str, given: Mapping[str, Any]) -> None:
        """Keeps each good value of a table, and reports the others."""
        known = {fold(each.name): each for each in self.declared.values() if each.table == table}
        for name, value in given.items():
            if setting := known.get(fold(name)):
                try:
                    self._given[setting.key] = setting.checked(value)
                except BadInput as error:
                    self._report(error.within(place=table), "using the default")
            elif not name.startswith(NOTE_KEY_STARTS):
                self._report(
                    BadInput(unknown("key", name, (each.name for each in known.values())), place=table)
                )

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

    def _change(self, changes: Mapping[tuple[str, ...], object]) -> None:
        for path, value in changes.items():
            plain = msgspec.json.decode(msgspec.json.encode(value))
            _put(self._data, path, plain)
            self._unsaved.pop(path, None)
            self._unsaved[path] = plain
        try:
            if self.path:
                self._save(self.path)
        except OSError as error:
            self._report(BadInput(f"cannot be saved: {reason(error)}"), "changes last until you quit")
        self._refresh()

    def _save(self, file: Path) -> None:
        """Edits the file as it is now, so that edits by a person or by another running copy are kept."""
        try:
            parsed = _read(file)
        except BadInput as error:
            if error.cause.startswith("cannot be read"):
                raise OSError(error.cause) from None
            self._report(BadInput(f"is damaged; it is kept as {set_aside(file).name}"))
            parsed = toml_text.parse(NEW_FILE)
        version = next((value for key, value in parsed.data.items() if fold(key) == "version"), None)
        if isinstance(version, int) and version > SETTINGS_VERSION:
            return
        if parsed.left_out:
            write_atomically(aside := aside_path(file), file.read_bytes())
            self._report(BadInput(f"its bad lines are now comments; the original is kept as {aside.name}"))
        text = parsed.text
        for path, value in self._unsaved.items():
            try:
                text = toml_text.edited(text, path, value)
            except Exception as error:  # tomlkit refuses some rare layouts, with errors of many kinds.
                raise OSError(f"its layout is too unusual to edit ({error})") from None
        write_atomically(file, text)
        self._unsaved.clear()

    def _report(self, error: BadInput, outcome: str = "") -> None:
        cause = error.cause.partition(" Known:")[0].rstrip(".") + (f" ({outcome})" if outcome else "")
        self._problems.add(BadInput(cause, source=FILE_NAME, place=error.place))


def _line_of(setting: Setting[Any]) -> str:
    note = setting.help + (" From {} to {}.".format(*setting.limits) if setting.limits else "")
    return f"{setting.name} = {json.dumps(setting.default)}" + (f"  # {note}" if note else "")


_GENERAL: list[Setting[Any]] = [each for each in vars(Settings).values() if isinstance(each, Setting)]
NEW_FILE = "\n".join([_FILE_HEADING, *map(_line_of, _GENERAL), _FILE_ENDING])


def _read(path: Path) -> toml_text.Parsed:
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return toml_text.parse(NEW_FILE)
    except OSError:
        pass  # The reader has the words for it.
    return toml_text.parse(reader.decode(reader.read_bytes(path, MAX_SETTINGS_BYTES)))


def _put(table: dict[str, Any], path: Sequence[str], value: object) -> None:
    """Sets a value in nested tables, in the place of any other spelling of its key."""
    old = [table.pop(key) for key in list(table) if fold(key) == fold(path[0])]
    if len(path) > 1:
        table[path[0]] = old[0] if old and isinstance(old[0], dict) else {}
        _put(table[path[0]], path[1:], value)
    elif value is not None:
        table[path[0]] = value
