"""`blockdrop fumen`: decodes and encodes shared boards."""

import argparse
import json
from typing import Any

import msgspec

from game.cli.common import add_mod_option, print_json, registry_with, reporting
from game.engine import reader, replay
from game.engine.errors import BadInput
from game.engine.schema import convert, fold
from game.engine.timeline import Timeline
from game.rules import fumen
from game.rules.fumen.codec import check_length
from game.solvers.drop.fumen_pages import pages_of


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    verbs = parser.add_subparsers(dest="verb", metavar="VERB", required=True)
    decode = verbs.add_parser("decode", help="print each fumen's pages as a line of JSON")
    decode.add_argument(
        "strings",
        nargs="*",
        metavar="STRING",
        help="a fumen or its URL; with none, a line each from standard input",
    )
    decode.add_argument("--full", action="store_true", help="add each page's piece, garbage row and flags")
    encode = verbs.add_parser("encode", help="print the fumen of a list of pages, a replay or a scenario")
    encode.add_argument(
        "file",
        nargs="?",
        default=reader.STANDARD_INPUT,
        metavar="FILE",
        help="JSON; standard input by default",
    )
    add_mod_option(encode)


def run(args: argparse.Namespace) -> int:
    """Prints a line for each fumen, or nothing if any of them is bad."""
    if args.verb == "decode":
        for pages in _decoded(args.strings):
            print_json([_as_json(page, args.full) for page in pages])
    else:
        print(*_encoded(args.file, args.mod), sep="\n")
    return 0


def _decoded(strings: list[str]) -> list[list[fumen.Page]]:
    if strings in ([], [reader.STANDARD_INPUT]):
        with reporting(reader.name_of(reader.STANDARD_INPUT)):
            return list(fumen.decode_lines(reader.read_text(reader.STANDARD_INPUT)))
    decoded = []
    for number, text in enumerate(strings, 1):
        with reporting("", f"string {number}"):
            decoded.append(fumen.decode(text))
    return decoded


def _as_json(page: fumen.Page, full: bool) -> dict[str, Any]:
    return {"board": page.board, "comment": page.comment, **(msgspec.to_builtins(page) if full else {})}


def _encoded(path: str, mods: list[str]) -> list[str]:
    data, source = reader.read_json(path, replay.MAX_REPLAY_BYTES), reader.name_of(path)
    # Several lists of pages, as `decode` prints them, are several fumens.
    several = isinstance(data, list) and len(data) > 0 and all(isinstance(each, list) for each in data)
    fumens = {f"fumen {number}": each for number, each in enumerate(data, 1)} if several else {"": data}
    for place, each in fumens.items():
        with reporting(source, place):
            check_length(len(each) if isinstance(each, list) else 1)
    encoded = []
    for place, each in fumens.items():
        with reporting(source, place):
            encoded.append(fumen.encode(_pages(each, mods)))
    return encoded


def _pages(data: object, mods: list[str]) -> list[fumen.Page]:
    if isinstance(data, list):
        return convert(data, list[fumen.Page])
    if not isinstance(data, dict):
        raise BadInput('expected a list of pages such as [{"board": ["XXXX..XXXX"]}], a replay or a scenario')
    keys = set(map(fold, data))
    if "format" in keys:
        return pages_of(replay.played(replay.parse(json.dumps(data)), registry_with(mods)))
    if "game" in keys:
        return pages_of(Timeline.played(registry_with(mods).blueprint(data)))
    return [convert(data, fumen.Page)]
