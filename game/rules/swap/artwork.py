"""The artwork manifest: for each kind of art, a file or null for the built-in. And where a pack keeps its files.

Ours has `artwork.json` and `stages.json` beside the pictures. The web layout has `data/NAME-artwork.json`, the story
in `data/NAME.json`, paths that start at the folder above `data`, and backgrounds that are found by their names.
"""

import os
from contextlib import suppress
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
from game.rules.swap.story import STORY_FILE

MANIFEST_FILE = "artwork.json"
BACKGROUND_NAME = "background-{characterId}-r{1..5}.png"
MAX_FILE_BYTES = 32 * reader.MEGABYTE
SHIPPED = RESOURCES / "swap"
KINDS = ("panels", "characters", "portraits", "garbage", "backgrounds", "font")
WEB_FOLDER, WEB_ENDING = "data", "-artwork.json"
_OTHER_NAMES = {
    "panel": "panels",
    "character": "characters",
    "opponents": "portraits",
    "background": "backgrounds",
}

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
    """The entries in force, their paths made absolute, any story, and what was wrong with the files they came from."""

    entries: dict[str, Entry] = field(default_factory=lambda: dict.fromkeys(KINDS, Entry()))
    problems: list[str] = field(default_factory=list)
    story: Path | None = None


def pack_folder() -> Path:
    """Where the player's own manifest, art, story and puzzles go."""
    return user_folder() / "swap"


def load_manifest(pack: Path | None = None) -> Manifest:
    """The shipped manifest with a pack's on top. `pack` is a manifest or a folder; by default the player's folder."""
    manifest, place = Manifest(), (pack or pack_folder()).absolute()
    is_folder = os.path.isdir(place) or not pack  # noqa: PTH112 (Path.is_dir can raise)
    root = place if is_folder else place.parent
    is_in_data = root.name == WEB_FOLDER and (
        place.name.endswith(WEB_ENDING) or _files(place, f"*{WEB_ENDING}")
    )
    root = root.parent if is_in_data else root
    is_web = place.name.endswith(WEB_ENDING)
    web = _files(root, f"{WEB_FOLDER}/*{WEB_ENDING}")[:1] if is_folder else [place] * is_web
    ours = _files(root, MANIFEST_FILE) if is_folder else [place] * (not is_web)
    _overlay(manifest, SHIPPED / MANIFEST_FILE, SHIPPED)
    for path in web:
        _overlay(manifest, path, root, is_web=True)
    if not manifest.entries["backgrounds"].path and (folder := _background_folder(manifest, root)):
        manifest.entries["backgrounds"] = Entry(str(folder / BACKGROUND_NAME))
    for path in ours:
        _overlay(manifest, path, root)
    named = [path.with_name(path.name.removesuffix(WEB_ENDING) + ".json") for path in web]
    stories = filter(_is_a_story, [*named, *_files(root, f"{WEB_FOLDER}/*.json")])
    manifest.story = next(iter(_files(root, STORY_FILE)), None) or next(stories, None)
    if pack and not (web or ours or manifest.story or manifest.entries["backgrounds"].path):
        cause = f"has no {MANIFEST_FILE}, and no {WEB_FOLDER}/NAME{WEB_ENDING}"
        manifest.problems.append(str(BadInput(cause, source=str(pack))))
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


def _files(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(folder.glob(pattern))
    return []


def _is_a_story(path: Path) -> bool:
    with suppress(BadInput):
        return "stageclear" in fold(reader.read_text(path))
    return False


def _background_folder(manifest: Manifest, root: Path) -> Path | None:
    """Where the web layout has backgrounds: beside a sheet, or else among its images."""
    sheets = [Path(entry.path).parent for entry in manifest.entries.values() if entry.path]
    folders = [*sheets, *_files(root, "assets/images/*")]
    return next((folder for folder in folders if _files(folder, "background-*-r?.png")), None)


def _overlay(manifest: Manifest, path: Path, root: Path, *, is_web: bool = False) -> None:
    try:
        data = reader.load(path, dict[str, Any])
    except BadInput as error:
        manifest.problems.append(str(error))
        return
    for key, value in data.items():
        kind = fold(key).removesuffix("sheet")
        kind = _OTHER_NAMES.get(kind, kind)
        try:
            if kind == "version":
                convert(value, Version, place=key)
            elif kind in KINDS:
                entry = _entry(manifest.entries[kind], value, key, is_web=is_web)
                if written := (entry.path or "").strip().replace("\\", "/"):
                    found = _located(written, [root, path.parent], is_web=is_web)
                    manifest.entries[kind] = msgspec.structs.replace(entry, path=found)
                elif not manifest.entries[kind].path:
                    manifest.entries[kind] = msgspec.structs.replace(entry, path=None)
            elif not key.startswith(NOTE_KEY_STARTS):
                raise BadInput(unknown("key", key, KINDS))
        except BadInput as error:
            manifest.problems.append(str(error.within(str(path))))


def _entry(under: Entry, value: Any, place: str, *, is_web: bool) -> Entry:
    given = value if isinstance(value, dict) else {"path": value}
    named = {fold(key) for key in given}
    kept = {key: old for key, old in msgspec.to_builtins(under).items() if fold(key) not in named}
    return convert(kept | given, Entry, place=place, ignore_unknown=is_web)


def _located(written: str, folders: list[Path], *, is_web: bool) -> str:
    """A path from the first folder that has it. On the web, a leading slash means the top of the pack."""
    # Unlike Path.expanduser, this leaves an unknown `~name` alone instead of raising.
    names = [written.lstrip("/")] * is_web + [os.path.expanduser(written)]  # noqa: PTH111
    paths = [str(folder / name) for name in names for folder in folders]
    return next(filter(os.path.exists, paths), paths[0])
