"""Feeds the parsers damaged copies of good input. Anything but a clean result or a `BadInput` is a finding.

python -m scripts.fuzz [--minutes N] [--seed N] [TARGET]...
"""

import argparse
import copy
import json
import random
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from game.engine import codes, reader, replay, script
from game.engine.errors import BadInput
from game.engine.folders import RESOURCES
from game.engine.importing import checked_scenarios
from game.engine.squeeze import DIGITS, LONGEST_PREDICTED, squeezed
from game.engine.timeline import Timeline
from game.rules import fumen
from game.rules.swap.artwork import load_manifest
from game.rules.swap.story import load_story
from game.solvers.drop import tbp
from game.solvers.drop.bot import levels
from game.solvers.drop.server import Server
from game.storage.settings import Settings
from game.titles import built_in

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples"
REGISTRY = built_in()
SLOW_SECONDS = 5
LONGEST_PLAYED = 3000
ODD_VALUES = [
    None,
    True,
    0,
    1,
    -1,
    2,
    7,
    13,
    255,
    2**31,
    2**64,
    -(2**63),
    1.5,
    1e308,
    "",
    " ",
    "X",
    "é",
    "\0",
    "\ud800",
]
ODD_VALUES += [
    [],
    {},
    [[]],
    [None],
    [""],
    {"": ""},
    "../..",
    "A" * 300,
    "9999-12-31",
    "{0}%s",
    "left",
    "#",
    ".",
]
ODD_TEXT = [
    *',:+-/ \n"\\{}[]#?@=.%0189AZaz',
    "wait:",
    "rewind:",
    "9" * 25,
    "v115@",
    "//",
    "/*",
    "\ufeff",
    "\U0001f600",
    "²",
    "İ",
]

SCENARIOS = [
    {"game": "drop", "lines": 9, "queue": "OT", "board": ["IIII..JJJJ"],
     "script": "+left,cw -left hard wait:48 rewind:9"},
    {"game": "drop", "mode": "practice", "hold": "T", "script": "paint:1:19:I deal:SZ keep:O hold flip wipe hard"},
    {"game": "drop", "mode": "custom", "handling": {"das": 80, "arr": 0}, "script": "+right wait:9 floor hard hold",
     "rules": {"width": 6, "height": 8, "hidden_rows": 4, "previews": 2, "gravity": "instant"}},
    {"game": "drop", "mode": "dig", "countdown": 2, "rules": {"width": 5, "height": 6}, "script": "wait:3 hard hard"},
    {"game": "drop", "mode": "versus", "rules": {"first_to": 2}, "script": "hard,2/hard 2/+left wait:5",
     "seats": [{"name": "Ann", "handling": {"das": 80}}, {"bot": "easy"}]},
    {"game": "swap", "mode": "puzzle", "board": ["G.....", "RR.RXB"], "moves": 1, "script": "swap:2:11 settle up swap",
     "timing": {"hover": 1, "flash": 2, "face": 3, "pop": 4}},
    {"game": "swap", "mode": "stage", "rules": {"speed": 9, "difficulty": "hard"},
     "script": "+raise wait:40 point:1:9"},
    {"game": "coffee", "level": 2, "script": "drag:A:1:0 hint:A:0:0 undo"},
    {"game": "coffee", "board": ["AB..", "C..."], "colors": {"A": "red", "C": "red"}, "axis": {"B": "down"},
     "ice": {"B": 1}, "keys": {"A": "C"}, "script": "drag:C:3:1 undo redo drag:B:1:1 drag:A:2:0",
     "gates": [{"color": "red", "side": "E", "start": 1, "length": 1},
               {"color": "red", "side": "N", "start": 2, "length": 1}]},
    {"game": "coffee", "board": "ooooBoooooBoAAooBooooooooxoooooooooo", "script": "drag:B:4:3 drag:A:4:2"},
]  # fmt: skip
LEVELS = [
    {"game": "coffee", "board": ["A..#", "A.BB", "C..."], "colors": {"A": "red", "B": "blue"}, "par": 2,
     "gates": [{"color": "red", "side": "E", "start": 1, "length": 2},
               {"color": "blue", "side": "N", "start": 1, "length": 2}],
     "script": "drag:B:1:0 drag:A:3:1"},
    {"Version": 3, "Puzzle Sets": [{"Set Name": "s", "Puzzle Sets": [], "Puzzles": [
        {"Puzzle Type": "moves", "Stack": "200000 110190", "Moves": 1, "CursorStartLeft": {"Row": 1, "Column": 2}}]}]},
    {"first set": [["001100 010000", 1]]},
]  # fmt: skip
MOVE = {"location": {"type": "T", "orientation": "north", "x": 4, "y": 0}, "spin": "none"}
START = {"type": "start", "hold": None, "queue": ["T", "I"], "combo": 0, "back_to_back": False}
DIALOGUE = [{"type": "rules"}, {**START, "board": [[None] * 10 for _ in range(40)]}, {"type": "suggest"}]
DIALOGUE += [
    {"type": "play", "move": MOVE},
    {"type": "new_piece", "piece": "O"},
    {"type": "suggest"},
    {"type": "stop"},
]
FUMENS = ["v115@vhAAgH", "v115@RhF8DeF8NeAgWCAYvCAA", "https://example.org/?v115@bhzhPeAgHvhBVQJTJJ"]


def mangled_text(text: str, dice: random.Random) -> str:
    """Text with a few spans removed, repeated or replaced."""
    for _ in range(dice.choice([1, 1, 1, 2, 4])):
        start = dice.randint(0, len(text))
        end = min(start + dice.choice([0, 1, 1, 2, 8]), len(text))
        middle = dice.choice(["", text[start:end] * 2, dice.choice(ODD_TEXT), dice.choice(text or " ")])
        text = text[:start] + middle + text[end:]
    return text


def mangled(data: Any, dice: random.Random) -> Any:
    """Parsed JSON with one value somewhere inside changed, removed or repeated."""
    if isinstance(data, dict | list) and data and dice.random() < 0.95:
        data = copy.copy(data)
        key = dice.choice(list(data)) if isinstance(data, dict) else dice.randrange(len(data))
        if dice.random() < 0.08:
            del data[key]
        elif isinstance(data, list) and dice.random() < 0.1:
            data.insert(key, data[key])
        else:
            data[key] = mangled(data[key], dice)
        return data
    if isinstance(data, str) and dice.random() < 0.7:
        return mangled_text(data, dice)
    if isinstance(data, int) and dice.random() < 0.6:
        return data + dice.randint(-12, 12)
    return dice.choice(ODD_VALUES)


def mangled_file(data: Any, dice: random.Random) -> str:
    """The text of a JSON file, damaged either as text or as data."""
    if dice.random() < 0.2:
        return mangled_text(json.dumps(data), dice)
    for _ in range(dice.choice([1, 1, 2, 3])):
        data = mangled(data, dice)
    return json.dumps(data)


def play_scenarios(text: str) -> None:
    data = reader.parse_json(text)
    for each in (REGISTRY.imported(data) or ([data], []))[0]:
        if isinstance(each, dict) and "date" in each:
            continue  # A daily level is generated, not parsed, and takes a second.
        blueprint = REGISTRY.blueprint(REGISTRY.scenario(each))
        steps = script.parse(blueprint.scenario.script, blueprint)
        if sum(step.ticks for step in steps if isinstance(step, script.Wait)) <= LONGEST_PLAYED:
            timeline = Timeline.played(blueprint)
            assert (
                replay.played(replay.parse(replay.record(timeline).dumps()), REGISTRY).match.result()
                == timeline.match.result()
            )


def verify_replay(text: str) -> None:
    recorded = replay.parse(text)
    if recorded.ticks <= LONGEST_PLAYED:
        replay.played(recorded, REGISTRY)


def decode_fumen(text: str) -> None:
    pages = fumen.decode(text)
    assert [page.board for page in fumen.decode(fumen.encode(pages))] == [page.board for page in pages]


def decode_code(text: str) -> None:
    for data in codes.decode(text):
        if "date" not in str(data).lower():  # A daily level is generated, not parsed.
            checked_scenarios(data, REGISTRY)
            assert codes.decode(codes.encode(data)) == [data]


def serve_bot(text: str) -> None:
    server = Server(msgspec.structs.replace(levels()[0], nodes=20))
    for line in text.encode(errors="surrogatepass").splitlines():
        try:
            server.answer(tbp.decode(line))
        except BadInput:
            continue


def change_settings(path: Path) -> None:
    settings = Settings.load(path.parent)
    settings.declare(REGISTRY)
    settings.set("ghost", False)


def from_file(name: str, load: Callable[[Path], object]) -> Callable[[str], None]:
    def write_and_load(text: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, name)).write_bytes(text.encode(errors="surrogatepass"))
            load(path)

    return write_and_load


def _short_replays() -> list[Any]:
    return [
        json.loads(replay.record(Timeline.played(REGISTRY.blueprint(each))).dumps()) for each in SCENARIOS
    ]


def _dialogue(dice: random.Random) -> str:
    return "\n".join(
        mangled_file(each, dice) if dice.random() < 0.25 else json.dumps(each) for each in DIALOGUE
    )


def _with_mangled_script(dice: random.Random) -> str:
    scenario = dice.choice(SCENARIOS)
    words = " ".join(dice.choices(scenario["script"].split(), k=dice.randrange(20)))
    return json.dumps({**scenario, "script": mangled_text(words, dice) if dice.random() < 0.7 else words})


def _code(dice: random.Random) -> str:
    """Most are damaged beneath the checksum, which would otherwise stop them all."""
    data, kind = dice.choice([*SCENARIOS, LEVELS[0], SCENARIOS[:3]]), dice.randrange(5)
    text = mangled_file(data, dice) if kind == 0 else json.dumps(data, separators=(",", ":"), sort_keys=True)
    body = squeezed(text.ljust(dice.choice([0, 0, LONGEST_PREDICTED + 1])).encode(errors="surrogatepass"))
    if kind == 1:
        body = "".join(filter(DIGITS.__contains__, mangled_text(body, dice)))
    elif kind == 2:
        body = body[: dice.randrange(len(body))] + "".join(dice.choices(DIGITS, k=dice.randrange(300)))
    return mangled_text(codes.sealed(body), dice) if kind > 2 else codes.sealed(body)


REPLAYS = _short_replays()
STAGES, ARTWORK = (reader.read_json(RESOURCES / "swap" / name) for name in ("stages.json", "artwork.json"))
SETTINGS = (SAMPLES / "settings-1.toml").read_text(encoding="utf-8")
TARGETS: dict[str, tuple[Callable[[random.Random], str], Callable[[str], None]]] = {
    "script": (_with_mangled_script, play_scenarios),
    "fumen": (lambda dice: mangled_text(dice.choice(FUMENS), dice), decode_fumen),
    "code": (_code, decode_code),
    "replay": (lambda dice: mangled_file(dice.choice(REPLAYS), dice), verify_replay),
    "level": (lambda dice: mangled_file(dice.choice(SCENARIOS + LEVELS * 3), dice), play_scenarios),
    "bot": (_dialogue, serve_bot),
    "stages": (lambda dice: mangled_file(STAGES, dice), from_file("stages.json", load_story)),
    "artwork": (lambda dice: mangled_file(ARTWORK, dice), from_file("artwork.json", load_manifest)),
    "settings": (
        lambda dice: mangled_text(SETTINGS, dice),
        from_file("settings.toml", change_settings),
    ),
}


def attempts(target: str, seed: int) -> Iterator[tuple[bool, str]]:
    """Tries inputs for ever. Yields whether each was accepted, and a report if it was a finding."""
    make, parse = TARGETS[target]
    for number in count():
        text = make(random.Random(f"{target} {seed} {number}"))
        started, accepted, finding = time.process_time(), False, ""
        try:
            parse(text)
            accepted = True
        except BadInput as error:
            finding = (
                ""
                if str(error).isprintable() and len(str(error)) < 1000
                else f"unreadable message: {error!r}"
            )
        except Exception:
            finding = "".join(traceback.format_exc(limit=-2).splitlines(keepends=True)[1:])
        if time.process_time() - started > SLOW_SECONDS:
            finding = "slow"
        yield accepted, finding and f"{finding}\ninput: {text[:700]!a}"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("targets", metavar="TARGET", nargs="*", help=", ".join(TARGETS))
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time, for each target")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    kinds: set[str] = set()
    for target in args.targets or TARGETS:
        deadline, tried, taken, found = time.process_time() + args.minutes * 60, 0, 0, 0
        for accepted, finding in attempts(target, args.seed):
            tried, taken, found = tried + 1, taken + accepted, found + bool(finding)
            if finding and (kind := finding.rpartition("Error")[0][-300:] or target) not in kinds:
                kinds.add(kind)
                print(finding, end="\n\n", flush=True)
            if time.process_time() > deadline:
                break
        print(f"{target}: {tried:,} inputs, {taken:,} accepted, {found} findings", flush=True)
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
