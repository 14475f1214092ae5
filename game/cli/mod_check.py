"""`blockdrop mod check`: plays a mod in two fresh processes and compares the games."""

import argparse
import json
import os
import subprocess
import sys
from dataclasses import asdict
from typing import Any

from game.cli.common import add_mod_option, print_json, registry_with, reporting
from game.engine import mods, sound_bank
from game.engine.conformance import DIGEST_EVERY, run_trial
from game.engine.errors import BadInput
from game.engine.registry import Blueprint, Registry
from game.titles.trials import trial_games

FOUND_PROBLEMS = 1
TICKS_PER_GAME = 600
PATIENCE_SECONDS = 300
HASH_SEEDS = ("1", "2")


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("file", metavar="FILE", help="a mod: a file, a package or an example's name")
    add_mod_option(parser)
    parser.add_argument("--trials", action="store_true", help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    """Prints what is wrong with the mod, or that nothing was found."""
    name = mods.named(args.file).name
    if args.trials:
        print_json(_play_here(args, name))
        return 0
    first, second = _play_twice(args)
    problems: dict[str, str] = {}
    for one, other in zip(first, second, strict=False):
        for problem in one["problems"] + _disagreement(one["digests"], other["digests"]):
            problems.setdefault(problem.partition(" by tick")[0], f"{name}: in {one['where']}, {problem}")
    modes = ", ".join(dict.fromkeys(trial["where"] for trial in first))
    all_clear = f"{name}: ok. {len(first)} random games matched across processes and rewinds, in {modes}"
    print(
        "\n".join(problems.values()) or (all_clear if first else f"{name}: ok. It loads, and changes no mode")
    )
    return FOUND_PROBLEMS if problems else 0


def _play_here(args: argparse.Namespace, name: str) -> list[dict[str, Any]]:
    registry = registry_with([*args.mod, args.file])
    modes = [(game.name, mode) for game in registry.games.values() for mode in game.modes]
    with reporting(args.file):
        games = (blueprint for game, mode in modes for blueprint in trial_games(registry, game, mode))
        return [_report(registry, each) for each in games if any(mod.name == name for mod in each.mods)]


def _report(registry: Registry, blueprint: Blueprint) -> dict[str, Any]:
    trial = run_trial(blueprint, TICKS_PER_GAME)
    missing = (sound for sound in trial.sounds if not sound_bank.recipe(registry, sound))
    trial.problems += (f"it asks for the sound '{sound}', which nothing registers" for sound in missing)
    return {"where": f"{blueprint.game.name} {blueprint.mode.name}", **asdict(trial)}


def _play_twice(args: argparse.Namespace) -> list[Any]:
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    command = [
        *program,
        "mod",
        "check",
        "--trials",
        *(f"--mod={other}" for other in args.mod),
        "--",
        args.file,
    ]
    children = [
        subprocess.Popen(
            command,
            env={**os.environ, "PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        for seed in HASH_SEEDS
    ]
    try:
        outputs = [child.communicate(timeout=PATIENCE_SECONDS) for child in children]
    except subprocess.TimeoutExpired:
        raise BadInput(
            f"did not finish within {PATIENCE_SECONDS} seconds; a system may loop for ever", source=args.file
        ) from None
    finally:
        for child in children:
            child.kill()
            child.wait()
    for child, (_, errors) in zip(children, outputs, strict=True):
        if child.returncode:
            last = ["ended abruptly", *errors.decode(errors="replace").splitlines()][-1]
            raise BadInput(last.removeprefix("blockdrop: "))
    return [json.loads(output.splitlines()[-1]) for output, _ in outputs]


def _disagreement(first: list[int], second: list[int]) -> list[str]:
    if first == second:
        return []
    same = next(
        (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b),
        min(len(first), len(second)),
    )
    return [
        f"it is not deterministic: two processes given the same input differed by tick {(same + 1) * DIGEST_EVERY}; "
        "use tick.rng() and tick.number, not random, time or the order of a set"
    ]
