"""`blockdrop saves`: what is stored, as one line of JSON."""

import argparse
from typing import Any

from game.cli.common import print_json, warn
from game.engine.folders import user_folder
from game.storage.journal import Journal
from game.storage.merge import as_object
from game.storage.runs import Run
from game.storage.saves import Saves


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace) -> int:
    """Reads the data folder, and changes nothing in it."""
    saves = Saves(user_folder(), writes=False)
    stored = {
        "runs": [*map(_of_run, saves.all_runs())],
        "unfinished": [*map(_of_unfinished, saves.unfinished.games())],
        "progress": saves.all_progress(),
    }
    for problem in saves.take_problems():
        warn(problem)
    print_json(stored)
    return 0


def _of_run(run: Run) -> dict[str, Any]:
    return {
        "game": run.table.game,
        "mode": run.table.mode,
        "ticks": run.ticks,
        "marks": run.marks,
        "value": run.value,
        "won": run.won,
        "ranked": run.counts,
        "rules": as_object(run.table.rules),
        "played": run.played,
        "replay": run.replay and run.replay.name,
    }


def _of_unfinished(journal: Journal) -> dict[str, Any]:
    return {
        "game": journal.game,
        "mode": journal.mode,
        "ticks": journal.last.end,
        "marks": journal.last.marks,
        "id": journal.path.stem,
        "saved": journal.last.saved,
        "scenario": journal.head.scenario,
    }
