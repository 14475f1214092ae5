"""`blockdrop art`: exports the built-in Panel Pals art, and checks a pack."""

import argparse
import os
import sys
from pathlib import Path

from game.engine.errors import BadInput, counted, printable
from game.ui.games.swap.art.export import export_pack
from game.ui.games.swap.art.manifest import MANIFEST_FILE, pack_folder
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
    written = export_pack(folder, overwrite=args.force)
    print(f"Wrote {len(written)} files to {folder}")
    move = f", copy the files to {pack_folder()}," if folder != pack_folder() else ""
    print(f"Paint over them{move} and press F5 in Panel Pals.")


def _check(args: argparse.Namespace) -> None:
    manifest = args.pack
    if manifest and os.path.isdir(manifest):  # noqa: PTH112 (Path.is_dir can raise)
        manifest /= MANIFEST_FILE
    pack = ArtPack(manifest)
    pack.check_backgrounds()
    for problem in pack.problems:
        print(f"blockdrop: {problem}", file=sys.stderr)
    if count := len(pack.problems):
        raise BadInput(f"{counted(count, 'fault')} in the pack; the game would use its own art there")
    for kind, entry in pack.entries.items():
        print(f"{kind:12} {printable(entry.path or 'built-in')}")
    print("The pack is sound.")
