"""Writes Block Drop's course files.

python -m scripts.courses scripts FILE   gives each lesson of a course a plan, if it has none, and a script
python -m scripts.courses openers        writes openers.json from shapes.json
python -m scripts.courses puzzles        writes puzzles.json afresh
python -m scripts.courses rates          prints how many of a bag's orders build each opener
"""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.engine.course import Aim
from game.engine.folders import RESOURCES
from game.engine.reader import read_json
from game.engine.rng import Rng
from game.engine.world import World
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import guideline
from game.solvers.drop.school import shapes
from game.solvers.drop.school.aims import search
from game.solvers.drop.school.guide import way_on
from game.solvers.drop.school.notation import text_of
from game.solvers.drop.school.openers import Opener, book
from game.solvers.drop.school.recital import script_for
from game.solvers.slices import finish
from game.titles import built_in
from scripts import puzzles

FOLDER = RESOURCES / "courses" / "drop"
RULES, REGISTRY, ORDERS = guideline(), built_in(), 5040
FOLLOW_UPS = {"PCO": "I", "MKO": "T"}
"""The openers that a perfect clear follows, with the piece that they hold."""
Data = dict[str, Any]


def main() -> None:
    """Does what the command line says."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=["scripts", "openers", "puzzles", "rates"])
    parser.add_argument("file", nargs="?", type=Path, default=FOLDER / "basics.json")
    args = parser.parse_args()
    if args.job == "rates":
        for opener in book().openers:
            print(opener.name, *first_bag_rates(opener))
    elif args.job == "scripts":
        write(args.file, read_json(args.file))
    else:
        write(FOLDER / f"{args.job}.json", openers() if args.job == "openers" else puzzles.course())


def write(path: Path, course: Data) -> None:
    """Completes each lesson and writes the course, with a list to a line."""
    for lesson in course["lessons"]:
        scenario = lesson["scenario"]
        whole = {"game": "drop", **course["scenario"], **scenario, "script": ""}
        if not {"plan", "build"} & scenario["rules"].keys():
            moves = finish(way_on(World(REGISTRY.blueprint(whole)))).moves
            scenario["rules"]["plan"] = [text_of(RULES, move) for move in moves]
        scenario["script"] = script_for(REGISTRY.blueprint(whole))
        if not scenario["script"]:
            raise SystemExit(f"{path.name}: no way was found to win '{lesson['title']}'")
    text = json.dumps(course, indent=1, ensure_ascii=False)
    tight = re.sub(
        r"\[\n[^\[\]{]*?\n *\]|\{\n[^\[\]{}]*?\n *\}", lambda found: json.dumps(json.loads(found[0])), text
    )
    path.write_text(tight + "\n", encoding="utf-8")


def first_bag_rates(opener: Opener) -> tuple[int, int]:
    """The orders that build it as drawn, and those that build it or its mirror."""
    drawn, mirror = (shapes.shape_of(RULES, rows) for rows in (opener.first, shapes.mirrored(opener.first)))
    return shapes.rate(RULES, drawn), shapes.rate(RULES, drawn, mirror)


def openers() -> Data:
    """Each bag of each opener, as drawn and mirrored, with outlines and then from memory."""
    return {
        "version": 1,
        "title": "Openers",
        "blurb": "Ten ways to start a game, with their mirrors and second bags: first on outlines, then from memory.",
        "credit": book().credit,
        "scenario": {"mode": "lesson"},
        "lessons": [
            {**each, "section": opener.name} for opener in book().openers for each in _lessons(opener)
        ],
    }


def _lessons(opener: Opener) -> Iterator[Data]:
    drawn, either = (f"{100 * count / ORDERS:.0f}%" for count in first_bag_rates(opener))
    texts = {
        ("first", False): f"{opener.about} {drawn} of bags can build it; yours is one.",
        ("first", True): f"The same from the other side: J and L change places, and so do S and Z. "
        f"{either} of bags can build one side or the other.",
        (
            "second",
            False,
        ): "The grey blocks are what the first bag left. Build on them, and spin the T in once its "
        "rows are full.",
        ("second", True): "The second bag, from the other side.",
    }
    for (bag, is_mirror), text in texts.items():
        rows = shapes.mirrored(getattr(opener, bag)) if is_mirror else getattr(opener, bag)
        for outlines in (True, False) if rows else ():
            name = f"{bag.title()} bag" + ", mirrored" * is_mirror
            yield {
                "id": "-".join(
                    [opener.name, bag, *["mirror"] * is_mirror, *["memory"] * (not outlines)]
                ).lower(),
                "title": name + ", from memory" * (not outlines),
                "text": text
                if outlines
                else "Now with no outlines, on another bag. A hint shows the next piece.",
                "grade": (2 if bag == "first" else 3) + (not outlines),
                "shown_first": outlines,
                "scenario": _building(rows, outlines),
                "tried": {"queue": ""},
            }
    if opener.name in FOLLOW_UPS:
        yield from _follow_ups(opener, FOLLOW_UPS[opener.name])


def _building(rows: tuple[str, ...], outlines: bool) -> Data:
    hold = "".join({letter.upper() for row in rows for letter in row if letter.islower()})
    board = [re.sub("[^X]", ".", row) for row in rows if "X" in row]
    return {
        **({"board": board} if board else {}),
        **({"hold": hold} if hold else {}),
        "queue": shapes.bag_for(RULES, shapes.shape_of(RULES, rows), hold, Rng(outlines, rows[0])),
        "rules": {"aim": {"do": {"shape": 1}}, "build": rows, "outlines": outlines},
    }


def _follow_ups(opener: Opener, hold: str) -> Iterator[Data]:
    for is_mirror, board in enumerate((opener.first, shapes.mirrored(opener.first))):
        bag, rng, moves = sorted(RULES.pieces), Rng(is_mirror, opener.name), ()
        while not moves:
            rng.shuffle(bag)
            queue = "".join(bag[:4])
            moves = finish(
                search(RULES, Aim({"perfect": 1}), Position(RULES.grid.parse(board), queue, hold))
            ).moves
        yield {
            "id": f"{opener.name.lower()}-clear" + "-mirror" * is_mirror,
            "title": "The perfect clear" + ", mirrored" * is_mirror,
            "text": f"The second bag has begun, and the {hold} is in hold. Four of these five pieces empty the well.",
            "grade": 4,
            "shown_first": False,
            "scenario": {
                "board": board,
                "hold": hold,
                "queue": queue,
                "rules": {"aim": {"do": {"perfect": 1}}},
            },
        }


if __name__ == "__main__":
    main()
