"""The artwork manifest: for each kind of art, a file or null for the built-in."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.engine import reader
from game.engine.errors import BadInput, unknown
from game.engine.folders import RESOURCES, user_folder
from game.engine.schema import NOTE_KEY_STARTS, convert, fold
from game.rules.swap.formats import Version

MANIFEST_FILE = "artwork.json"
BACKGROUND_NAME = "background-{characterId}-r{1..5}.png"
MAX_FILE_BYTES = 32 * reader.MEGABYTE
SHIPPED = RESOURCES / "swap"
KINDS = ("panels", "characters", "portraits", "backgrounds", "font")

_FrameSide = Annotated[int, Meta(ge=8, le=1024)]


class Entry(Struct, frozen=True, rename="camel"):
    """One kind of art. Sheets use the frame size; `size` is the pixel size at which a font is crisp.

    Backgrounds that `extend_sky` keep their sides in a tall window, as the built-in ones do.
    """

    path: str | None = None
    frame_width: _FrameSide = 48
    frame_height: _FrameSide = 48
    size: Annotated[int, Meta(ge=4, le=96)] = 16
    extend_sky: bool = False


@dataclass(slots=True)
class Manifest:
    """The entries in force, their paths made absolute, and what was wrong with the files they came from."""

    entries: dict[str, Entry] = field(default_factory=lambda: dict.fromkeys(KINDS, Entry()))
    problems: list[str] = field(default_factory=list)


def pack_folder() -> Path:
    """Where the player's own manifest, art, story and puzzles go."""
    return user_folder() / "swap"


def load_manifest(override: Path | None = None) -> Manifest:
    """The shipped manifest with `override` on top; by default the player's, if there is one."""
    manifest = Manifest()
    _overlay(manifest, SHIPPED / MANIFEST_FILE)
    if override or os.path.exists(pack_folder() / MANIFEST_FILE):  # noqa: PTH110 (Path.exists can raise)
        _overlay(manifest, override or pack_folder() / MANIFEST_FILE)
    return manifest


def background_path(pattern: str, character_id: str, stage: int) -> Path:
    """The file for one stage. The manifest gives a name with blanks to fill, or just a folder."""
    if "{" not in Path(pattern).name and not Path(pattern).suffix:
        pattern = str(Path(pattern) / BACKGROUND_NAME)
    for blank, value in (("{characterId}", character_id), ("{1..5}", str(stage)), ("{stage}", str(stage))):
        pattern = pattern.replace(blank, value)
    return Path(pattern)


def read_art(path: Path) -> bytes:
    """The contents of an image or a font."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
        raise BadInput("is missing", source=str(path))
    return reader.read_bytes(path, MAX_FILE_BYTES)


def _overlay(manifest: Manifest, path: Path) -> None:
    try:
        data = reader.load(path, dict[str, Any])
    except BadInput as error:
        manifest.problems.append(str(error))
        return
    for key, value in data.items():
        kind = fold(key)
        try:
            if kind == "version":
                convert(value, Version, place=key)
            elif kind in KINDS:
                manifest.entries[kind] = _entry(manifest.entries[kind], value, path.parent, key)
            elif not key.startswith(NOTE_KEY_STARTS):
                raise BadInput(unknown("key", key, KINDS))
        except BadInput as error:
            manifest.problems.append(str(error.within(str(path))))


def _entry(under: Entry, value: Any, folder: Path, place: str) -> Entry:
    given = value if isinstance(value, dict) else {"path": value}
    named = {fold(key) for key in given}
    kept = {key: old for key, old in msgspec.to_builtins(under).items() if fold(key) not in named}
    entry = convert(kept | given, Entry, place=place)
    written = (entry.path or "").strip().replace("\\", "/")
    # Unlike Path.expanduser, this leaves an unknown `~name` alone instead of raising.
    path = str(folder.absolute() / os.path.expanduser(written)) if written else None  # noqa: PTH111
    return msgspec.structs.replace(entry, path=path)
