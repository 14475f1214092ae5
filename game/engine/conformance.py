"""Checks that a mode can be replayed and rewound, by playing it at random."""

from dataclasses import dataclass, field
from itertools import islice

from game.engine import script
from game.engine.digest import attributes, canonical, digest
from game.engine.errors import unknown
from game.engine.events import Cue
from game.engine.match import Match
from game.engine.random_play import random_input
from game.engine.registry import Blueprint

DIGEST_EVERY = 20


@dataclass
class Trial:
    """The digests of one random game, every `DIGEST_EVERY` ticks, what was wrong with it, and its sounds."""

    digests: list[int] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    sounds: list[str] = field(default_factory=list)


def run_trial(blueprint: Blueprint, ticks: int) -> Trial:
    """Plays a scenario's script and then random input, and plays the second half again in fresh worlds."""
    opening = [
        step.commands
        for step in script.parse(blueprint.scenario.script, blueprint)
        if isinstance(step, script.Press)
    ]
    batches = [*opening, *map(tuple, islice(random_input(blueprint, blueprint.scenario.seed), ticks))]
    match, trial = Match(blueprint), Trial()
    before, heard = _system_state(match), set[str]()
    snapshots = [match.snapshot()]
    for start in range(0, len(batches), DIGEST_EVERY):
        trial.digests.append(_play(match, batches[start : start + DIGEST_EVERY], heard))
        snapshots.append(match.snapshot())
        trial.problems = trial.problems or [
            f"the system '{name}' keeps state on its Processor (self.{attribute}); move it into a component"
            for name, attribute in sorted(
                key for key, value in _system_state(match).items() if before.get(key, ...) != value
            )
        ]
        if match.over:
            break
    trial.sounds = sorted(heard)
    if (record := blueprint.mode.record) and record.key not in (result := match.result()):
        trial.problems.append(f"its record has the {unknown('result key', record.key, result)}")
    for first in sorted({0, len(trial.digests) // 2}):
        fresh = Match(blueprint)
        fresh.restore(snapshots[first])
        for index in range(first, len(trial.digests)):
            if _play(fresh, batches[index * DIGEST_EVERY :][:DIGEST_EVERY], heard) != trial.digests[index]:
                trial.problems.append(
                    f"it is not deterministic: after a rewind the same input gave another game by tick "
                    f"{(index + 1) * DIGEST_EVERY}; keep state in components, and use tick.rng() and tick.number"
                )
                return trial
    return trial


def _play(match: Match, batches: list[script.Batch], heard: set[str]) -> int:
    emitted = []
    for commands in batches:
        match.step(commands)
        emitted += [world.emitted for world in match.worlds]
    heard.update(event.sound for events in emitted for event in events if isinstance(event, Cue))
    return digest(*match.worlds, also=emitted)


def _system_state(match: Match) -> dict[tuple[str, str], object]:
    """What each system holds, on itself or on its class."""
    return {
        (name, attribute): canonical(value)
        for world in match.worlds
        for name, system in world.systems.items()
        for attribute, value in {**vars(type(system)), **attributes(system)}.items()
        if not attribute.startswith("__")
    }
