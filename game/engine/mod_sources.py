"""Finding mods: files, folders, zips and installed packages. Nothing of theirs is run."""

import hashlib
import importlib.util
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from game.engine import mod_about
from game.engine.errors import BadInput
from game.engine.folders import RESOURCES, user_folder
from game.engine.mod_about import Reading, Requirement

ENTRY_POINT_GROUP = "blockdrop.mods"
EXAMPLES = RESOURCES / "mods"
NOT_A_MOD = re.compile(r"[._].*|test_.*|.*_test|tests|conftest")
ART = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".json", ".toml", ".ttf", ".otf", ".wav", ".ogg")
MOST_WATCHED = 2000


@dataclass(frozen=True)
class ModSource:
    """Where a mod is: a `.py` file, a folder or a zip. An installed one also has its `module:function`.

    Its properties follow the files as they are now, and are blank where those cannot be read.
    """

    name: str
    path: Path
    origin: str
    entry: str = ""

    @property
    def version(self) -> str:
        """Its version, if it declares one."""
        return self.reading().about.version

    @property
    def summary(self) -> str:
        """What it says that it does: by default the first paragraph of its docstring."""
        return self.reading().about.summary

    @property
    def requires(self) -> list[Requirement]:
        """The mods that must load before it."""
        return self.reading().about.requirements()

    @property
    def cosmetic(self) -> bool:
        """Whether it changes only looks and sounds."""
        return self.reading().about.cosmetic

    @property
    def is_zip(self) -> bool:
        """Whether it has to be unpacked."""
        return self.path.suffix.lower() == ".zip" and self.path.is_file()

    def folder(self) -> Path:
        """Its path, or for a zip the folder that it is unpacked in."""
        if not self.is_zip:
            return self.path
        from game.engine.mod_zips import unpacked  # Slow to import, and most runs have no zip.

        return unpacked(self.path)

    def code(self) -> Path:
        """Its `.py` file or its package folder."""
        return self.path if self.entry else _code_in(self.folder(), self.path.stem)

    def reading(self) -> Reading:
        """What its main file says."""
        with suppress(BadInput, OSError):
            return mod_about.read(main_file(self.code()))
        return Reading()

    def digest(self) -> str:
        """The SHA-256 by which replays know it. It covers the code alone, however that is named or packed."""
        code = self.code()
        files = sorted(code.rglob("*.py")) if code.is_dir() else [code]
        texts = (file.read_bytes().replace(b"\r\n", b"\n") for file in files if file.is_file())
        return hashlib.sha256(b"\0".join(texts)).hexdigest()

    def files(self) -> list[Path]:
        """The files to watch: its code and its art. A lone file's art is what it names in its own folder."""
        if self.path.is_dir():
            return _files_in(self.path, (".py", *ART))
        if self.is_zip:
            return [self.path]
        texts = self.reading().texts
        starts = {re.split(r"[/\\]", text.removeprefix("./"))[0] for text in texts}
        endings = tuple(text for text in texts if text.lower().endswith(ART))  # As in f"tile_{n}.png".
        found = [self.path]
        with suppress(OSError):
            for path in sorted(self.path.parent.iterdir()) if endings else ():
                if path.name in starts and path.is_dir():
                    found += _files_in(path, ART)
                elif path.name.endswith(endings):
                    found.append(path)
        return found[:MOST_WATCHED]


def main_file(code: Path) -> Path:
    """The file that runs first in a mod's code."""
    return code / "__init__.py" if code.is_dir() else code


def mods_folder() -> Path:
    """The folder whose mods load by themselves."""
    return user_folder() / "mods"


def in_folder(folder: Path, origin: str) -> list[ModSource]:
    """The mods in a folder, by name. Test files are not mods, and a zip gives way to its unpacked twin."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
        wanted = [path for path in paths if _is_mod(path) or _is_wrapped_mod(path)]
    except OSError:
        return []
    sources = [_source(path.resolve(), origin, path.stem) for path in wanted]
    unpacked = {source.name for source in sources if not source.is_zip}
    return [source for source in sources if not (source.is_zip and source.name in unpacked)]


def installed() -> list[ModSource]:
    """The mods that installed packages declare, by name."""
    from importlib.metadata import entry_points  # Slow to import, and headless commands do not need it.

    sources = []
    for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name):
        spec = importlib.util.find_spec(point.module.partition(".")[0])
        origin = Path(spec.origin if spec and spec.origin else point.module)
        path = origin.parent if origin.name == "__init__.py" else origin
        sources.append(_source(path, "installed", point.name, point.value))
    return sources


def named(text: str | Path) -> ModSource:
    """The mod that `--mod` means: a file, a folder, a zip, or the name of a shipped example."""
    cause = "no such mod file"
    try:
        path = Path(text).expanduser().resolve()
        if not path.exists():
            path = next((each for end in (".py", ".zip") if (each := Path(f"{path}{end}")).is_file()), path)
        if path.name == "__init__.py":
            path = path.parent
        if path.is_file() or (path / "__init__.py").is_file() or _is_wrapped_mod(path):
            return _source(path, "--mod", path.stem)
        if path.is_dir():
            cause = f"is a folder without an __init__.py or a {path.stem}.py"
    except OSError as error:
        cause = f"cannot be read: {(error.strerror or str(error)).lower()}"
    examples = {source.name: source for source in in_folder(EXAMPLES, "example")}
    if str(text) in examples:
        return examples[str(text)]
    raise BadInput(f"{cause}. The examples are: {', '.join(examples)}", source=str(text))


def _source(path: Path, origin: str, name: str, entry: str = "") -> ModSource:
    """A mod under the name that it declares, or else its file's. That has to be text that a save can hold."""
    source = ModSource(name, path, origin, entry)
    with suppress(BadInput, OSError):
        if source.is_zip and source.code() != source.folder():
            name = source.code().stem
    return replace(source, name=source.reading().about.name or os.fsencode(name).decode(errors="replace"))


def _is_mod(path: Path) -> bool:
    is_file = path.suffix == ".py" or path.suffix.lower() == ".zip"
    return not NOT_A_MOD.fullmatch(path.stem) and (is_file or os.path.isfile(path / "__init__.py"))  # noqa: PTH113


def _is_wrapped_mod(path: Path) -> bool:
    """Whether it is a folder such as `mine/` that holds `mine.py` and its art."""
    return not NOT_A_MOD.fullmatch(path.stem) and os.path.isfile(path / f"{path.stem}.py")  # noqa: PTH113


def _code_in(path: Path, name: str) -> Path:
    """Looks through any wrapping folders for a package, or for the one mod file."""
    while path.is_dir() and not (path / "__init__.py").is_file():
        inside = sorted(each for each in path.iterdir() if not NOT_A_MOD.fullmatch(each.stem))
        mods = [each for each in inside if _is_mod(each) and each.suffix.lower() != ".zip"]
        found = [each for each in mods if each.stem in (name, path.stem)][:1] or mods
        found = found or [each for each in inside if each.is_dir() and any(each.rglob("*.py"))]
        if len(found) != 1:
            listed = ", ".join(each.name for each in found[:5])
            raise BadInput(
                f"it holds several mods ({listed}); make them one package with an __init__.py, or ship each alone"
                if found
                else "it holds no .py file"
            )
        path = found[0]
    return path


def _files_in(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    def walk(path: Path) -> Iterator[Path]:
        for parent, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__pycache__")))
            yield from (
                Path(parent, name)
                for name in sorted(names)
                if name[0] != "." and name.lower().endswith(endings)
            )

    return sorted(islice(walk(folder), MOST_WATCHED))
