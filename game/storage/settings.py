"""The player's settings, kept in a TOML file that a person may also edit."""

import difflib
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from game.engine import reader
from game.engine.bindings import DEVICES, Device, checked_names
from game.engine.commands import Action
from game.engine.errors import BadInput, unknown
from game.engine.folders import user_folder
from game.engine.schema import convert, fold
from game.rules.drop.handling import Handling
from game.storage import toml_text
from game.storage.files import reason, write_atomically
from game.storage.handling import HANDLING, PlayerHandling, plain_value
from game.storage.problems import Problems, aside_path, set_aside

S = TypeVar("S", bound=msgspec.Struct)
Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]
Tidy = Callable[[str, object], object]
"""Takes a key and its value as a person wrote it, and gives the plain value."""

SETTINGS_VERSION = 1
FILE_NAME = "settings.toml"
MAX_SETTINGS_BYTES = reader.MEGABYTE // 16
NEW_FILE = f"""\
# Block Drop settings. Edit freely: your comments stay, and a bad value falls back to its default alone.
version = {SETTINGS_VERSION}

# Volumes run from 0 to 100.
music_volume = 50
effects_volume = 80

fullscreen = false
touch_buttons = false  # On-screen buttons.
ghost = true  # Shows where a piece will land.
reduced_motion = false
reduced_flashing = false
color_blind = false  # A palette that does not rely on red against green.
patterns = false  # A mark of its own on each kind of piece.

disabled_mods = []

# Bindings go in a table for each game, such as [keys.drop] with left = ["LEFT", "J"],
# or [buttons.drop] with hard = ["dpup"].
# Handling goes in [handling], such as das = "6f", arr = "16ms" and sdf = "instant".
"""


class General(msgspec.Struct, frozen=True):
    """The values at the top of the file, with their defaults."""

    version: int = SETTINGS_VERSION
    music_volume: Volume = 50
    effects_volume: Volume = 80
    touch_buttons: bool = False
    fullscreen: bool = False
    ghost: bool = True
    reduced_motion: bool = False
    reduced_flashing: bool = False
    color_blind: bool = False
    patterns: bool = False
    disabled_mods: tuple[str, ...] = ()


class Settings:
    """Settings in force. A change takes effect even if the disk refuses it; `take_problems` then says so.

    `revision` goes up with every change, for whoever caches something made from them.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.revision = 0
        self._problems = Problems()
        self._unsaved: dict[tuple[str, ...], object] = {}
        self._data: dict[str, Any] = {}
        self._cache: dict[tuple[object, ...], Any] = {}
        self._general = General()

    @classmethod
    def load(cls, folder: Path | None = None) -> "Settings":
        """The settings in the user's folder. Reading never changes the disk."""
        settings = cls((folder or user_folder()) / FILE_NAME)
        try:
            parsed = settings._read()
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
        settings.handling()
        return settings

    @property
    def music_volume(self) -> int:
        """From 0 to 100."""
        return self._general.music_volume

    @property
    def effects_volume(self) -> int:
        """From 0 to 100."""
        return self._general.effects_volume

    @property
    def touch_buttons(self) -> bool:
        """Whether to draw on-screen buttons."""
        return self._general.touch_buttons

    @property
    def fullscreen(self) -> bool:
        """Whether the window fills the screen."""
        return self._general.fullscreen

    @property
    def ghost(self) -> bool:
        """Whether to show where a piece will land."""
        return self._general.ghost

    @property
    def reduced_motion(self) -> bool:
        """Whether to leave out shakes, slides and drifting decoration."""
        return self._general.reduced_motion

    @property
    def reduced_flashing(self) -> bool:
        """Whether to leave out blinks and flashes."""
        return self._general.reduced_flashing

    @property
    def color_blind(self) -> bool:
        """Whether to use the colour-blind palette."""
        return self._general.color_blind

    @property
    def patterns(self) -> bool:
        """Whether each kind of piece carries a mark of its own."""
        return self._general.patterns

    @property
    def disabled_mods(self) -> tuple[str, ...]:
        """The names of mods that are switched off."""
        return self._general.disabled_mods

    def set(self, name: str, value: object) -> None:
        """Changes and saves one of the values above."""
        self._change({(name,): getattr(convert({name: value}, General), name)})

    def handling(self) -> Handling:
        """How the player's held keys behave in the modern modes."""
        return Handling(*msgspec.structs.astuple(self.section(HANDLING, PlayerHandling, plain_value)))

    def section(self, name: str, shape: type[S], tidy: Tidy | None = None) -> S:
        """A game's own table. Every field of `shape` needs a default, which stands in for a bad value."""
        if (name, shape) not in self._cache:
            self._cache[name, shape] = self._checked(self._table(name), shape, name, tidy)
        found: S = self._cache[name, shape]
        return found

    def set_in(self, name: str, key: str, value: object) -> None:
        """Changes and saves one value of a game's own table. `None` goes back to the default."""
        self._change({(name, key): value})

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
        if not os.path.lexists(self.path):
            with suppress(OSError):
                write_atomically(self.path, NEW_FILE)

    def take_problems(self) -> list[str]:
        """What has gone wrong since the last call, in short messages."""
        return self._problems.take()

    def _read(self) -> toml_text.Parsed:
        try:
            self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return toml_text.parse(NEW_FILE)
        except OSError:
            pass  # The reader has the words for it.
        return toml_text.parse(reader.decode(reader.read_bytes(self.path, MAX_SETTINGS_BYTES)))

    def _refresh(self) -> None:
        self.revision += 1
        self._cache.clear()
        values = {
            key: value
            for key, value in self._data.items()
            if not (isinstance(value, dict) or fold(key) in DEVICES)
        }
        self._general = self._checked(values, General, "")
        if self._general.version > SETTINGS_VERSION:
            self._report(
                BadInput("is from a newer Block Drop"), "it is left untouched, so changes are not saved"
            )

    def _table(self, *path: str) -> dict[str, Any]:
        table = self._data
        tables = {fold(key): key for key, value in table.items() if isinstance(value, dict)}
        if fold(path[0]) not in tables:
            for near in difflib.get_close_matches(fold(path[0]), tables, n=1, cutoff=0.8):
                self._report(BadInput(unknown("table", tables[near], path[:1])))
        for depth, name in enumerate(path, 1):
            given = [value for key, value in table.items() if fold(key) == fold(name)]
            table = max(given, key=lambda value: isinstance(value, dict), default={})
            if not isinstance(table, dict):
                self._report(BadInput("must be a table", place=".".join(path[:depth])), "using the defaults")
                return {}
        return table

    def _checked(self, table: Mapping[str, Any], shape: type[S], place: str, tidy: Tidy | None = None) -> S:
        good: dict[str, Any] = {}
        for key, value in table.items():
            try:
                tried = {**good, key: tidy(key, value) if tidy else value}
                convert(tried, shape)
            except BadInput as error:
                outcome = "" if error.cause.startswith("unknown key") else "using the default"
                self._report(error.within(place=place), outcome)
            else:
                good = tried
        return convert(good, shape)

    def _rebound(self, device: Device, game: str, action: str) -> tuple[str, ...] | None:
        if (device, game, action) not in self._cache:
            names = None
            for key, value in self._table(device, game).items():
                try:
                    names = checked_names(device, value) if fold(key) == fold(action) else names
                except BadInput as error:
                    self._report(error.within(place=f"{device}.{game}.{key}"), "using the default")
            self._cache[device, game, action] = names
        found: tuple[str, ...] | None = self._cache[device, game, action]
        return found

    def _change(self, changes: Mapping[tuple[str, ...], object]) -> None:
        for path, value in changes.items():
            plain = msgspec.json.decode(msgspec.json.encode(value))
            _put(self._data, path, plain)
            self._unsaved.pop(path, None)
            self._unsaved[path] = plain
        try:
            self._save()
        except OSError as error:
            self._report(BadInput(f"cannot be saved: {reason(error)}"), "changes last until you quit")
        self._refresh()

    def _save(self) -> None:
        """Edits the file as it is now, so that edits by a person or by another running copy are kept."""
        try:
            parsed = self._read()
        except BadInput as error:
            if error.cause.startswith("cannot be read"):
                raise OSError(error.cause) from None
            self._report(BadInput(f"is damaged; it is kept as {set_aside(self.path).name}"))
            parsed = toml_text.parse(NEW_FILE)
        version = next((value for key, value in parsed.data.items() if fold(key) == "version"), None)
        if isinstance(version, int) and version > SETTINGS_VERSION:
            return
        if parsed.left_out:
            write_atomically(aside := aside_path(self.path), self.path.read_bytes())
            self._report(BadInput(f"its bad lines are now comments; the original is kept as {aside.name}"))
        text = parsed.text
        for path, value in self._unsaved.items():
            try:
                text = toml_text.edited(text, path, value)
            except Exception as error:  # tomlkit refuses some rare layouts, with errors of many kinds.
                raise OSError(f"its layout is too unusual to edit ({error})") from None
        write_atomically(self.path, text)
        self._unsaved.clear()

    def _report(self, error: BadInput, outcome: str = "") -> None:
        cause = error.cause.partition(" Known:")[0].rstrip(".") + (f" ({outcome})" if outcome else "")
        self._problems.add(BadInput(cause, source=FILE_NAME, place=error.place))


def _put(table: dict[str, Any], path: Sequence[str], value: object) -> None:
    """Sets a value in nested tables, in the place of any other spelling of its key."""
    old = [table.pop(key) for key in list(table) if fold(key) == fold(path[0])]
    if len(path) > 1:
        table[path[0]] = old[0] if old and isinstance(old[0], dict) else {}
        _put(table[path[0]], path[1:], value)
    elif value is not None:
        table[path[0]] = value
