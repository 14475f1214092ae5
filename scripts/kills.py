"""Kills the real window at random moments of play, in all three games, and checks what each kill has cost.

It fails if anything is damaged, if more than five seconds of play are lost, if an earlier game has gone, or if a file
or a process is left behind. A cosmetic mod, loaded from a zip, notes each tick as the witness of what was played.

python -m scripts.kills [--kills N] [--seed N] [--longest SECONDS] [--signal NAME]
"""

import argparse
import os
import random
import signal
import statistics
import sys
import tempfile
import time
import zipfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.engine import replay
from game.engine.clock import TICKS_PER_SECOND
from game.storage.saves import Saves
from game.titles import built_in
from tests.support.display import Program, virtual_display

MOST_SECONDS_LOST = 5
MODES = {
    "drop": ("classic", "marathon", "sprint", "practice"),
    "coffee": ("campaign",),
    "swap": ("endless", "time", "puzzle"),
}
KEYS = {
    "drop": ("Left", "Left", "Right", "Right", "Up", "Down", "c", "z", "space", "BackSpace"),
    "coffee": ("Left", "Right", "Up", "Down", "Left", "Right", "Up", "Down", "space", "Tab"),
    "swap": ("Left", "Right", "Up", "Down", "Down", "space", "space"),
}
FIRST_KEY = {"drop": "Left", "coffee": "z", "swap": "Left"}
WITNESS = """
import os
from game.view import Layer

__mod__ = {"name": "witness", "cosmetic": True}
NOTE = os.open(os.environ["WITNESS"], os.O_WRONLY | os.O_CREAT)

class Witness(Layer):
    def on_tick(self):
        os.pwrite(NOTE, f"{self.world.scenario.seed:20} {self.world.ticks:10} {self.world.over:1}".encode(), 0)
        return False

def register(api):
    for game in ("drop", "coffee", "swap"):
        api.game(game).layer(Witness)
"""


class Seen(NamedTuple):
    """The last tick that was played, of the game with that seed."""

    seed: int
    ticks: int
    over: int


class Trial:
    """One data folder that lives through every kill."""

    def __init__(self, display: str, folder: Path, dice: random.Random) -> None:
        self.display, self.dice = display, dice
        self.home, self.temporary, self.note, self.mod = (
            folder / name for name in ("home", "tmp", "note", "witness.zip")
        )
        self.temporary.mkdir()
        with zipfile.ZipFile(self.mod, "w") as packed:
            packed.writestr("witness.py", WITNESS)
        self.kept: set[int] = set()
        """The seeds of the games that the saves have held."""
        self.tally: Counter[str] = Counter()

    def launch(self, *arguments: str) -> Any:
        """Starts the program, and sees that it clears away what the last kill left."""
        self.note.unlink(missing_ok=True)
        env = {"BLOCKDROP_HOME": str(self.home), "TMPDIR": str(self.temporary), "WITNESS": str(self.note)}
        program = Program(
            self.display, "play", *arguments, "--mod", self.mod, env=env, start_new_session=True
        )
        stale = [path for path in self.temporary.iterdir() if f".{program.process.pid}." not in path.name]
        assert not stale, f"left in the temporary folder: {stale}"
        return program

    def seen(self) -> Seen | None:
        """What the witness has noted."""
        words = self.note.read_text(encoding="ascii").split() if self.note.exists() else ()
        return Seen(*map(int, words)) if words else None

    def kill_once(self, game: str, seconds: float, how: signal.Signals) -> float:
        """Plays a new game or continues one, kills it, and returns the seconds lost."""
        saves = Saves(self.home, writes=False)
        left, run = [each for each in saves.unfinished.games() if each.game == game], saves.latest(game)
        if left and not (run and run.played > left[0].last.saved) and self.dice.random() < 0.5:
            program = self.launch()
            program.keys(*["Right"] * list(MODES).index(game), "Down", "Return")
            program.until(
                lambda: program.keys("Return" if game != "coffee" else "z") or self.seen(), "play to go on"
            )
            self.tally["continued"] += 1
        else:
            program = self.launch(game, self.dice.choice(MODES[game]))
            program.until(self.seen, "the first tick")
        try:
            program.keys(FIRST_KEY[game])
            first, deadline = self.seen(), time.monotonic() + seconds
            while time.monotonic() < deadline:
                program.keys(*self.dice.choices(KEYS[game], k=2))
            time.sleep(self.dice.random() / 20)
            program.process.send_signal(how)
            program.process.wait()
        finally:
            errors = program.quit()
        assert "Traceback" not in errors and "warning" not in errors, errors
        with suppress(ProcessLookupError):
            os.killpg(program.process.pid, 0)
            raise AssertionError("a process is left behind")
        last = self.seen()
        assert first and last
        self.tally[game] += 1
        self.tally["ended"] += last.over
        return max(last.ticks - self.check(last.seed).get(last.seed, first.ticks), 0) / TICKS_PER_SECOND

    def check(self, seed: int) -> dict[int, int]:
        """Reads everything, plays the game of that seed again, and returns how many ticks each seed's game has."""
        litter = [path for path in self.home.rglob("*") if path.name[0] == "." or "damaged" in path.name]
        assert not litter, f"left in the data folder: {litter}"
        saves = Saves(self.home, writes=False)
        unfinished = [journal.as_replay() for journal in saves.unfinished.games()]
        games = [*(replay.read(run.replay) for run in saves.all_runs() if run.replay), *unfinished]
        assert (problems := saves.take_problems()) == [], problems
        seeds = [each.scenario.get("seed", 0) for each in unfinished]
        assert len(set(seeds)) == len(seeds), "one game is there twice"
        for each in games:
            if each.scenario.get("seed", 0) == seed:
                replay.played(each, built_in())
        ticks = {each.scenario.get("seed", 0): each.ticks for each in games}
        assert self.kept <= ticks.keys(), f"games have gone: {self.kept - ticks.keys()}"
        self.kept = set(ticks)
        return ticks


def main() -> int:
    """Prints what the kills cost."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--longest", type=float, default=9, help="the most seconds of play before a kill")
    parser.add_argument("--signal", default="KILL", choices=("KILL", "HUP", "TERM"))
    args = parser.parse_args()
    dice, losses = random.Random(args.seed), []
    with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
        trial = Trial(display, Path(folder), dice)
        for number in range(args.kills):
            game, seconds = list(MODES)[number % len(MODES)], dice.uniform(0.3, args.longest)
            losses.append(trial.kill_once(game, seconds, signal.Signals[f"SIG{args.signal}"]))
            print(
                f"{number + 1:4} {game:7} {seconds:4.1f} s played, {losses[-1]:.2f} s lost", file=sys.stderr
            )
        trial.launch().quit()
        assert not [*trial.temporary.iterdir(), *trial.home.glob("*-journal")], "a launch has not cleared up"
    print(
        f"{args.kills} kills: {dict(trial.tally)}; {len(trial.kept)} games kept; nothing damaged or left behind"
    )
    print(
        f"seconds lost: median {statistics.median(losses):.2f}, most {max(losses):.2f} (limit {MOST_SECONDS_LOST})"
    )
    return int(max(losses) > MOST_SECONDS_LOST)


if __name__ == "__main__":
    sys.exit(main())
