"""`blockdrop doctor`: the facts about this installation that a bug report needs."""

import argparse
import os
import platform
import sqlite3
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from functools import partial
from importlib import metadata
from pathlib import Path

from game import __version__
from game.cli.common import print_json
from game.engine import mods
from game.engine.errors import printable
from game.engine.faults import ModFault
from game.engine.folders import RESOURCES, user_folder
from game.engine.registry import Registry
from game.storage import database, saves, unfinished
from game.storage.settings import Settings
from game.titles import built_in

Rows = Iterator[tuple[str, str]]

LIBRARIES = ("arcade", "pyglet", "esper", "pillow", "msgspec", "tomlkit")


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("--json", action="store_true", help="print the report as one line of JSON")


def run(args: argparse.Namespace) -> int:
    """Prints the report. It needs no display and changes no file."""
    settings = Settings.load()
    sources = mods.distinct([*mods.installed(), *mods.in_folder(mods.mods_folder(), "folder")])
    with redirect_stdout(sys.stderr):
        registry, faults = mods.load(built_in(), [s for s in sources if s.name not in settings.disabled_mods])
    sections: dict[str, Callable[[], Rows]] = {
        "Versions": _versions,
        "Devices": _devices,
        "Folders": partial(_folders, settings, registry),
        "Mods": partial(_mods, settings, sources, faults, registry),
    }
    with redirect_stdout(sys.stderr):
        report = {title: dict(rows()) for title, rows in sections.items()}
    if args.json:
        print_json(report)
        return 0
    for title, facts in report.items():
        print(title)
        for name, value in facts.items():
            print(f"  {printable(name):<14} {printable(value)}")
    return 0


def _versions() -> Rows:
    yield "Block Drop", __version__
    yield "Python", f"{platform.python_version()} ({sys.executable})"
    yield "System", platform.platform()
    for library in LIBRARIES:
        try:
            yield library, metadata.version(library)
        except metadata.PackageNotFoundError:
            yield library, "bundled" if getattr(sys, "frozen", False) else "not installed"
    yield "SQLite", sqlite3.sqlite_version


def _devices() -> Rows:
    try:
        from game.ui.platform import probe  # It loads the graphics libraries, which may be what is broken.

        yield from probe.describe().items()
    except Exception as error:
        for device in ("OpenGL", "Sound", "Controllers"):
            yield device, f"unavailable: {error}"


def _folders(settings: Settings, registry: Registry) -> Rows:
    home = user_folder()
    with suppress(ImportError):  # A broken drawing library is reported under Devices.
        from game.ui.shell.binding_groups import check_bindings

        settings.declare(registry)
        check_bindings(registry, settings)
    yield "Data", f"{home} ({_writability(home)})"
    problems = settings.take_problems()
    yield (
        "Settings",
        f"{settings.path} ({_presence(settings.path or Path(), 'has problems' if problems else 'fine')})",
    )
    for number, problem in enumerate(problems, 1):
        yield f"  problem {number}", problem
    path = home / saves.FILE_NAME
    yield "Saves", f"{path} ({_presence(path, database.condition(path))})"
    for title, folder, files in (
        ("Unfinished", home / unfinished.FOLDER, "*.jsonl"),
        ("Replays", home / saves.REPLAY_FOLDER, "*.json"),
    ):
        count = len(list(folder.glob(files))) if os.access(folder, os.R_OK) else 0
        yield title, f"{folder} ({_presence(folder, f'{count} kept')})"
    yield "Mods", f"{mods.mods_folder()} ({_presence(mods.mods_folder(), 'present')})"
    yield "Resources", str(RESOURCES)


def _mods(
    settings: Settings, sources: Sequence[mods.ModSource], faults: Sequence[ModFault], registry: Registry
) -> Rows:
    failures = {fault.mod: str(fault) for fault in faults}
    for source in sources:
        state = "off" if source.name in settings.disabled_mods else "on"
        yield source.name, failures.get(source.name, f"{state}, {source.path}")
    for number, warning in enumerate(registry.warnings, 1):
        yield f"  warning {number}", warning
    if not sources:
        yield "none", "`blockdrop mod new NAME` starts one"


def _presence(path: Path, state: str) -> str:
    return state if os.path.lexists(path) else "not made yet"


def _writability(folder: Path) -> str:
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(path))
    if not (os.access(nearest, os.W_OK | os.X_OK) and nearest.is_dir()):
        return "cannot be written, so nothing is saved"
    return _presence(folder, "writable")
