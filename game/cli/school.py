"""`blockdrop school`: prints and checks lessons."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from game.cli import mistakes
from game.cli.common import add_mod_option, print_scenarios, registry_with, reporting, warn
from game.engine import course
from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput, counted
from game.engine.registry import Registry
from game.engine.scripted import Scripted

CHECK_FAILED = 1
IDLE_SECONDS = 30


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    verbs = parser.add_subparsers(dest="verb", metavar="VERB", required=True)
    for name, act, summary in (
        ("export", _export, "print every lesson and puzzle as a scenario, with the script that wins it"),
        ("check", _check, "exit with 1 unless each lesson is won by its script, and not by waiting"),
    ):
        verb = verbs.add_parser(name, help=summary)
        verb.add_argument("files", nargs="*", metavar="FILE", help="courses; by default the games' own")
        verb.set_defaults(act=act)
        add_mod_option(verb)
    mistakes.configure(verbs.add_parser("mine", help="print the puzzles that a replay's mistakes make"))


def run(args: argparse.Namespace) -> int:
    """Does what the verb says."""
    status: int = args.act(args)
    return status


def _export(args: argparse.Namespace) -> int:
    lessons = _lessons(args.files, registry_with(args.mod))
    print_scenarios([{**each.scenario, "name": _name_of(each), "note": each.text} for _, _, each in lessons])
    return 0


def _name_of(lesson: course.Lesson) -> str:
    return f"{lesson.section}: {lesson.title}" if lesson.section else lesson.title


def _check(args: argparse.Namespace) -> int:
    registry, faults, count = registry_with(args.mod), [], 0
    for source, place, lesson in _lessons(args.files, registry):
        count += 1
        idle = {**lesson.to_try(), "script": f"wait:{IDLE_SECONDS * TICKS_PER_SECOND}"}
        with reporting(source, place):
            causes = ["its script does not win it"] * (not _wins(lesson.scenario, registry))
            causes += ["it is won by waiting"] * _wins(idle, registry)
        faults += [BadInput(cause, source=source, place=place) for cause in causes]
    for fault in faults:
        warn(fault)
    print(f"{counted(count, 'lesson')}, {counted(len(faults), 'fault')}")
    return CHECK_FAILED if faults else 0


def _lessons(files: list[str], registry: Registry) -> Iterator[tuple[str, str, course.Lesson]]:
    for entry in [course.Listed(Path(each)) for each in files] or course.listed(registry, own=False):
        for number, lesson in enumerate(course.read(entry, registry).lessons):
            yield str(entry.path), f"lessons[{number}]", lesson


def _wins(scenario: dict[str, Any], registry: Registry) -> bool:
    with closing(Scripted(registry.blueprint(scenario))) as timeline:
        timeline.play(timeline.opening)
        return timeline.world.won
