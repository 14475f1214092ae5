"""`blockdrop mod`: creating and listing mods. `mod_check` has the third subcommand."""

import argparse
import keyword
import os
import re
import shlex
import sys
import textwrap
from pathlib import Path

from game.cli import mod_check
from game.cli.common import add_mod_option, print_table, reporting, warn
from game.engine import mods
from game.engine.errors import BadInput, quote
from game.engine.folders import RESOURCES
from game.session.mods import ModManager
from game.session.options import Options
from game.storage.files import write_output
from game.storage.settings import Settings
from game.titles import built_in

TEMPLATE = RESOURCES / "mod_template"
MOD_TEMPLATE, GAME_TEMPLATE = "my_mod", "my_game"
LONGEST_ABOUT = 110
# A file of one of these names would hide a module that its own test needs.
RESERVED = {
    *sys.stdlib_module_names,
    "game",
    "esper",
    "msgspec",
    "PIL",
    "platformdirs",
    "pytest",
    "conftest",
    "tests",
}


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the subcommands."""
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    new = commands.add_parser("new", help="write a mod and a test for it")
    new.add_argument("name", metavar="NAME")
    new.add_argument("--game", action="store_true", help="write a small game of its own, played by pointer")
    new.add_argument(
        "--into", metavar="FOLDER", type=Path, default=Path(), help="by default the current folder"
    )
    new.set_defaults(subcommand=_new)
    listing = commands.add_parser("list", help="show the mods that are found, in load order")
    add_mod_option(listing)
    listing.set_defaults(subcommand=_list)
    check = commands.add_parser("check", help="play a mod at random, and report what would break replays")
    mod_check.configure(check)
    check.set_defaults(subcommand=mod_check.run)


def run(args: argparse.Namespace) -> int:
    """Runs the chosen subcommand."""
    return int(args.subcommand(args))


def _new(args: argparse.Namespace) -> int:
    name, template_name = _checked_name(args.name, args.game), GAME_TEMPLATE if args.game else MOD_TEMPLATE
    files = {
        args.into / f"{prefix}{name}.py": TEMPLATE / f"{prefix}{template_name}.py" for prefix in ("", "test_")
    }
    for path in files:
        if path.exists():
            raise BadInput("already exists, and is left as it is", source=str(path))
    for path, template in files.items():
        write_output(path, template.read_text(encoding="utf-8").replace(template_name, name))
        print(f"Wrote {path.resolve()}")
    mod, test = (shlex.quote(path.as_posix()) for path in files)
    launcher = os.environ.get(
        "BLOCKDROP_LAUNCHER"
    )  # Set by run.py, whose users have neither command on their path.
    print(f"\nPlay it:  {launcher or 'blockdrop'} play {name if args.game else 'drop'} --mod {mod} --watch")
    print(
        f"Test it:  {launcher} test {test}" if launcher else f"Test it:  pytest {test}   (pip install pytest)"
    )
    print(f"To load it every time, move it to {mods.mods_folder()}")
    return 0


def _checked_name(text: str, is_game: bool) -> str:
    name = text.removesuffix(".py").replace("-", "_")
    if not re.fullmatch(r"[A-Za-z]\w{0,59}", name) or mods.NOT_A_MOD.fullmatch(name):
        raise BadInput(
            f"{quote(text)} cannot name a mod; use a letter, then letters, digits or _, and no 'test_'"
        )
    games, kind = built_in().games, "game" if is_game else "system"
    taken = {*games} if is_game else {slot.name for slot in games["drop"].schedule.slots}
    if name in RESERVED or name.lower() in taken or keyword.iskeyword(name):
        raise BadInput(f"{quote(name)} already names a Python module or a {kind}; try 'my_{name}'")
    return name


def _list(args: argparse.Namespace) -> int:
    with reporting(""):
        manager = ModManager(Options(mods=tuple(args.mod)), Settings.load(), built_in())
    failed = {fault.mod for fault in manager.faults}
    found = manager.found()
    rows = [("NAME", "VERSION", "STATE", "FROM", "PATH")]
    for source in found:
        state = "failed" if source.name in failed else "on" if manager.is_on(source) else "off"
        rows.append((source.name, source.version, state, source.origin, str(source.path)))
    if found:
        print_table(rows, ["", *map(_about, found)])
    else:
        print("No mods found.")
    examples = ", ".join(source.name for source in mods.in_folder(mods.EXAMPLES, "example"))
    print(f"\nMods folder: {mods.mods_folder()}\nExamples, for --mod NAME: {examples}\n  in {mods.EXAMPLES}")
    for problem in [*manager.registry.warnings, *manager.faults]:
        warn(problem)
    return 0


def _about(source: mods.ModSource) -> str:
    needs = ", ".join(map(str, source.requires))
    facts = ("Cosmetic." * source.cosmetic, needs and f"Needs {needs}.", source.summary)
    return textwrap.shorten(" ".join(facts), LONGEST_ABOUT, placeholder="...")
