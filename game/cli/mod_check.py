"""`blockdrop mod check`: plays a mod in two fresh processes and compares the games."""

import argparse
import json
import os
import subprocess
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from game.cli.common import add_mod_option, print_json, registry_with, reporting, warn
from game.engine import mods, sound_bank
from game.engine.conformance import DIGEST_EVERY, run_trial
from game.engine.errors import BadInput, Slip, did_you_mean, printable
from game.engine.registry import Blueprint, Registry
from game.engine.schema import fold, pick
from game.titles.trials import trial_games

FOUND_PROBLEMS = 1
TICKS_PER_GAME = 600
PATIENCE_SECONDS = 300
HASH_SEEDS = ("1", "2")


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("file", metavar="FILE", help="a mod: a file, a folder, a zip or an example's name")
    add_mod_option(parser)
    parser.add_argument(
        "--mode",
        action="append",
        default=[],
        metavar="[GAME:]MODE",
        help="play only this mode; by default every one that the mod has a hand in",
    )
    parser.add_argument("--trials", action="store_true", help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    """Prints what is wrong with the mod, or that nothing was found."""
    source = mods.named(args.file)
    name = source.name
    if args.trials:
        print_json(_play_here(args, name))
        return 0
    report, again = _play_twice(args)
    first, second = report["trials"], again["trials"]
    for warning in report["warnings"]:
        warn(warning)
    problems = {slip: f"{name}: {slip}" for slip in report["slips"]}
    for one, other in zip(first, second, strict=False):
        for problem in one["problems"] + _disagreement(one["digests"], other["digests"]):
            problems.setdefault(problem.partition(" by tick")[0], f"{name}: in {one['where']}, {problem}")
    modes = ", ".join(dict.fromkeys(trial["where"] for trial in first))
    all_clear = f"{name}: ok. {len(first)} random games matched across processes and rewinds, in {modes}"
    idle = f"{name}: ok. It loads, and {'is cosmetic, so it ' * source.cosmetic}changes no mode"
    print(*map(printable, problems.values() or [all_clear if first else idle]), sep="\n")
    return FOUND_PROBLEMS if problems else 0


def _play_here(args: argparse.Namespace, name: str) -> dict[str, Any]:
    with _noting_slips() as slips:
        registry = registry_with([*args.mod, args.file])
    with reporting(args.file):
        modes = _modes(registry, name, args.mode)
        games = (each for game, mode in modes for each in trial_games(registry, game, mode))
        trials = [_report(registry, each) for each in games if _has_a_hand(name, each)]
        from game.cli.mod_looks import try_looks  # Only these processes need the drawing libraries.

        with _noting_slips() as drawn:
            slips += try_looks(registry, name, modes)
    slips += drawn
    slips += [cause for owner, cause in registry.slips if owner == name]
    others = [warning for warning in registry.warnings if not warning.endswith(tuple(slips))]
    others += [
        f"the action '{action.name}' was not tried: it has args, so give it sample="
        for game in registry.games.values()
        for action in game.actions.values()
        if action.owner == name and not (action.sample or action.works_bare)
    ]
    return {"trials": trials, "slips": slips, "warnings": others}


def _modes(registry: Registry, name: str, chosen: Sequence[str]) -> list[tuple[str, str]]:
    """The games and modes to play: all of them, or those that `--mode` names."""
    every = [(game.name, mode) for game in registry.games.values() for mode in game.modes]
    found = []
    for text in chosen:
        game, _, mode = text.rpartition(":")
        among = [each for each in every if not game or each[0] == registry.game(game).name]
        if fold(mode) not in (fold(each[1]) for each in among):  # Only those that could be played are listed.
            mine = [
                each
                for each in among
                if _has_a_hand(name, registry.blueprint({"game": each[0], "mode": each[1]}))
            ]
            among = mine or among
        mode = pick("mode", mode, dict.fromkeys(each[1] for each in among), "--mode")
        named = [{"game": each[0], "mode": mode} for each in among if each[1] == mode]
        changed = [(each["game"], mode) for each in named if _has_a_hand(name, registry.blueprint(each))]
        if not changed:
            raise BadInput(f"'{name}' has no hand in the mode '{mode}'", place="--mode")
        found += changed
    return list(dict.fromkeys(found)) or every


def _has_a_hand(name: str, blueprint: Blueprint) -> bool:
    return any(mod.name == name for mod in blueprint.mods)


@contextmanager
def _noting_slips() -> Iterator[list[str]]:
    """A list that, once the block has ended, names each slip that was made in it."""
    found: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", Slip)
        yield found
    slips = (each for each in caught if each.category is Slip)
    found += (f"{Path(each.filename).name}, line {each.lineno}: {each.message}" for each in slips)


def _report(registry: Registry, blueprint: Blueprint) -> dict[str, Any]:
    with _noting_slips() as slips:
        trial = run_trial(blueprint, TICKS_PER_GAME)
    trial.problems += slips
    for sound in trial.sounds:
        if not sound_bank.recipe(registry, sound):
            guess = did_you_mean(sound, sound_bank.names(registry))
            trial.problems.append(f"it asks for the sound '{sound}', which nothing registers{guess}")
    return {"where": f"{blueprint.game.name} {blueprint.mode.name}", **asdict(trial)}


def _play_twice(args: argparse.Namespace) -> list[Any]:
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    command = [
        *program,
        "mod",
        "check",
        "--trials",
        *(f"--mod={other}" for other in args.mod),
        *(f"--mode={mode}" for mode in args.mode),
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
