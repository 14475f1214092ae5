"""`blockdrop share`: scenarios to share codes, and back."""

import argparse
import os
from typing import Any

from game.cli.common import add_mod_option, print_json, read_data, registry_with, reporting
from game.engine import codes, reader
from game.engine.errors import BadInput
from game.engine.importing import checked_scenarios
from game.engine.registry import Registry


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    verbs = parser.add_subparsers(dest="verb", metavar="VERB", required=True)
    encode = verbs.add_parser("encode", help="print each scenario of a file as a code, a line each")
    encode.add_argument("file", metavar="FILE", help="a scenario or a list of them; - for standard input")
    encode.add_argument("--pack", action="store_true", help="print one code for the whole list")
    add_mod_option(encode)
    decode = verbs.add_parser("decode", help="print what each code holds as a line of JSON")
    decode.add_argument(
        "code",
        nargs="+",
        metavar="CODE",
        help="a code, or a message or file with codes; - for standard input",
    )
    add_mod_option(decode)


def run(args: argparse.Namespace) -> int:
    """Prints a line for each, or nothing if any of them is bad."""
    registry = registry_with(args.mod)
    if args.verb == "encode":
        for code in _encoded(args.file, registry, as_pack=args.pack):
            print(code)
    else:
        for data in _decoded(args.code, registry):
            print_json(data)
    return 0


def _encoded(path: str, registry: Registry, *, as_pack: bool) -> list[str]:
    data = read_data(path, registry)
    with reporting(reader.name_of(path)):
        scenarios = checked_scenarios(data, registry)
        return [codes.encode(each) for each in ([scenarios] if as_pack else scenarios)]


def _decoded(words: list[str], registry: Registry) -> list[Any]:
    is_file = len(words) == 1 and (words[0] == reader.STANDARD_INPUT or os.path.lexists(words[0]))
    with reporting(reader.name_of(words[0]) if is_file else "CODE"):
        found = codes.decode(reader.read_text(words[0]) if is_file else " ".join(words))
        for number, data in enumerate(found, 1):
            try:
                checked_scenarios(data, registry)
            except BadInput as error:
                raise error.within(place=f"code {number}" * (len(found) > 1)) from None
    return found
