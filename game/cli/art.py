"""`blockdrop art`: exports the built-in Panel Pals art, and checks a pack."""

import argparse
import sys
from pathlib import Path

from game.engine.errors import BadInput, counted, printable
from game.rules.swap.artwork import pack_folder
from game.storage.files import unwritable
from game.ui.games.swap.art.export import pack_files
from game.ui.games.swap.art.pack import ArtPack


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    jobs = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    default = "by default the folder that the game reads"
    export = jobs.add_parser("export", help="write the built-in art as sheets to paint over, with a manifest")
    export.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help=default)
    export.add_argument("--force", action="store_true", help="replace files that are there already")
    export.set_defaults(job=_export)
    check = jobs.add_parser("check", help="name every fault in a pack")
    check.add_argument(
        "pack", nargs="?", type=Path, metavar="PACK", help=f"a manifest or its folder; {default}"
    )
    check.set_defaults(job=_check)


def run(args: argparse.Namespace) -> int:
    """Runs the chosen action."""
    args.job(args)
    return 0


def _export(args: argparse.Namespace) -> None:
    folder = args.folder or pack_folder()
    files = {folder / name: make for name, make in pack_files()}
    try:
        if not args.force and (taken := next((path for path in files if path.exists()), None)):
            raise BadInput("is there already; choose another folder, or add --force", source=str(taken))
        folder.mkdir(parents=True, exist_ok=True)
        for path, make in files.items():
            path.write_bytes(make())
    except OSError as error:
        raise unwritable(error.filename or folder, error) from None
    print(f"Wrote {len(files)} files to {folder}")
    move = f", copy the files to {pack_folder()}," if folder != pack_folder() else ""
    print(f"Paint over them{move} and press F5 in Panel Pals.")


def _check(args: argparse.Namespace) -> None:
    pack = ArtPack(args.pack)
    painted = pack.check_backgrounds()
    for problem in pack.problems:
        print(f"blockdrop: {problem}", file=sys.stderr)
    if count := len(pack.problems):
        raise BadInput(f"{counted(count, 'fault')} in the pack; the game would use its own art there")
    for kind, entry in pack.entries.items():
        share = (
            f" ({painted} of {len(pack.story.stages)} painted)" if kind == "backgrounds" and painted else ""
        )
        print(f"{kind:12} {printable(entry.path or 'built-in')}{share}")
    print(f"{'story':12} {printable(str(pack.story_file or 'built-in'))}")
    print("The pack is sound.")
