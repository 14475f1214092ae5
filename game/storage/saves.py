"""Records, progress, recent replays and the game to continue."""

import json
import os
import re
import sqlite3
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.engine import replay
from game.engine.errors import BadInput
from game.engine.folders import user_folder
from game.engine.registry import Blueprint
from game.engine.timeline import Timeline
from game.storage.database import Database
from game.storage.files import reason, write_atomically
from game.storage.merge import merged
from game.storage.problems import Problems
from game.storage.runs import (
    MODDED,
    SCENARIO,
    UNFINISHED,
    Outcome,
    Run,
    Suspended,
    Table,
    marks_of,
    start_of,
    table_of,
    value_of,
)

S = TypeVar("S")

FILE_NAME = "saves.sqlite3"
REPLAY_FOLDER = "replays"
RECENT_REPLAYS = 50
BEST_REPLAYS = 3
_RUN = "SELECT id, played, game, mode, rules, mods, marks, value, rank, ticks, won, details, replay, kept FROM runs"
_IN_TABLE = "game = ? AND mode = ? AND rules = ? AND mods = ? AND rank IS NOT NULL"
_SURPLUS_REPLAYS = f"""
    SELECT id, replay FROM (
        SELECT id, replay, kept, rank,
            row_number() OVER (ORDER BY played DESC) AS age,
            row_number() OVER (PARTITION BY game, mode, rules, mods ORDER BY rank IS NULL, rank, played) AS place
        FROM runs WHERE replay IS NOT NULL)
    WHERE NOT kept AND age > {RECENT_REPLAYS} AND (rank IS NULL OR place > {BEST_REPLAYS})"""


class Saves:
    """What is remembered between launches. Nothing here raises for disk trouble; see `take_problems`.

    Unfinished runs are in no table of records, nor are those whose timeline has any mark. Modded runs have
    tables of their own. With no `folder`, nothing is stored.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.path = folder and folder / FILE_NAME
        self.replay_folder = (folder or Path()) / REPLAY_FOLDER
        self._problems = Problems()
        self._database = Database(self.path, self._problems)
        self._progress_seen: dict[str, Any] = {}

    @classmethod
    def open(cls, folder: Path | None = None) -> "Saves":
        """The saves in the user's folder."""
        return cls(folder or user_folder())

    def close(self) -> None:
        """Lets go of the file."""
        self._database.close()

    def take_problems(self) -> list[str]:
        """What has gone wrong since the last call, in short messages."""
        return self._problems.take()

    def progress(self, name: str, shape: type[S]) -> S:
        """A game's own record of progress. Every field of `shape` needs a default."""
        found = shape()
        for (text,) in self._database.read("SELECT data FROM progress WHERE name = ?", name):
            try:
                found = msgspec.json.decode(text, type=shape)
            except (msgspec.MsgspecError, TypeError):
                aside = f"{name}.damaged-{time.time_ns()}"
                self._execute("UPDATE progress SET name = ? WHERE name = ?", aside, name)
                self._problems.add(
                    f"{FILE_NAME}: the progress '{name}' cannot be read. It is kept as '{aside}'"
                )
        self._progress_seen[name] = _plain(found)
        return found

    def set_progress(self, name: str, value: object) -> None:
        """Saves progress. What another running copy has added since this one last looked is kept."""
        base, ours = self._progress_seen.get(name), _plain(value)
        self._progress_seen[name] = ours

        def store(connection: sqlite3.Connection) -> None:
            row = connection.execute("SELECT data FROM progress WHERE name = ?", (name,)).fetchone()
            joined = ours if row is None or base is None else merged(base, ours, _object(row[0]) or base)
            connection.execute("REPLACE INTO progress VALUES (?, ?)", (name, json.dumps(joined)))

        self._database.write(store)

    def finish(
        self, timeline: Timeline, *, details: Mapping[str, Any] | None = None, seat: int = 0
    ) -> Outcome:
        """Stores a run and its replay. One that is not over is stored too, marked as unfinished."""
        blueprint, world, recorded = timeline.blueprint, timeline.match.worlds[seat], replay.record(timeline)
        table, marks, value = table_of(blueprint), marks_of(timeline), value_of(timeline)
        previous = self.best(table)
        record, rank = blueprint.mode.record, None
        if record and value is not None and set(marks) <= {MODDED}:
            rank = value if record.lowest_wins else -value
        run = self._store(
            recorded, table, marks, (value, rank, max(0, world.elapsed), world.won), details or {}
        )
        if (left := self.suspended(table.game)) and _is_same_game(left.replay, recorded):
            self.drop_suspended(table.game)
        best = self.best(table)
        is_new_best = best is not None and best.id == run.id and (bool(value) or world.won)
        return Outcome(value, previous.value if previous else None, is_new_best, marks, run)

    def best(self, table: Blueprint | Table) -> Run | None:
        """The best run of a mode under its chosen rules and mods. A tie stays with the earlier run."""
        return next(iter(self.top(table, 1)), None)

    def top(self, table: Blueprint | Table, limit: int = 10) -> list[Run]:
        """The best runs of a table, best first."""
        return self._runs(f"WHERE {_IN_TABLE} ORDER BY rank, played LIMIT ?", *_as_table(table), limit)

    def runs(self, table: Blueprint | Table, limit: int = 500) -> list[Run]:
        """The latest runs that count in a table, oldest first."""
        return self._runs(f"WHERE {_IN_TABLE} ORDER BY played DESC LIMIT ?", *_as_table(table), limit)[::-1]

    def tables(self) -> list[Table]:
        """Every table that has a run in it."""
        query = (
            "SELECT DISTINCT game, mode, rules, mods FROM runs WHERE rank IS NOT NULL ORDER BY mods, rules"
        )
        return [Table(*map(str, row)) for row in self._database.read(query)]

    def replays(self) -> list[Run]:
        """The runs whose replays are kept, newest first."""
        return self._runs("WHERE replay IS NOT NULL ORDER BY played DESC")

    def other_replays(self) -> list[Path]:
        """Files in the replays folder that belong to no run, such as a friend's. They are never pruned."""
        ours = {run.replay for run in self.replays()}
        try:
            return sorted(
                path
                for path in self.replay_folder.iterdir()
                if path not in ours and path.name[0] != "." and path.is_file()
            )
        except OSError:
            return []

    def keep_replay(self, run: Run, kept: bool = True) -> None:
        """Exempts a replay from pruning, or stops doing so."""
        self._execute("UPDATE runs SET kept = ? WHERE id = ?", kept, run.id)

    def delete_replay(self, run: Run) -> None:
        """Deletes a replay. The run stays in the records."""
        if run.replay:
            self._forget_replay(run.id, run.replay.name)

    def suspend(self, timeline: Timeline) -> None:
        """Keeps a game to continue, until it is finished. It takes the place of its game's last such run."""
        game, recorded = timeline.blueprint.game.name, replay.record(timeline)
        if (old := self.suspended(game)) and not _is_same_game(old.replay, recorded):
            # The run that loses its place can still be taken over from its replay.
            rules = json.dumps(old.replay.scenario.get("rules", {}), sort_keys=True)
            table = Table(game, old.mode, rules, ", ".join(sorted(mod.name for mod in old.replay.mods)))
            self._store(old.replay, table, (UNFINISHED,), (None, None, old.replay.ticks, False), {})
        row = (game, timeline.blueprint.mode.name, time.time(), SCENARIO in timeline.marks, recorded.dumps())
        self._execute("REPLACE INTO suspended VALUES (?, ?, ?, ?, ?)", *row)

    def suspended(self, game: str | None = None) -> Suspended | None:
        """A game's unfinished run, or the latest of any game."""
        query = "SELECT game, mode, custom, replay FROM suspended WHERE game = coalesce(?, game) ORDER BY saved DESC"
        for name, mode, custom, text in self._database.read(query, game):
            try:
                left = replay.parse(str(text))
                marks = sorted({*left.marks, *[SCENARIO] * bool(custom)})  # A version 1 replay holds none.
                return Suspended(name, mode, msgspec.structs.replace(left, marks=marks))
            except BadInput as error:
                self._problems.add(error.within(FILE_NAME, f"the unfinished game of {name}"))
        return None

    def drop_suspended(self, game: str | None = None) -> None:
        """Forgets what `suspended` gives."""
        if found := self.suspended(game):
            self._execute("DELETE FROM suspended WHERE game = ?", found.game)

    def _execute(self, statement: str, *values: object) -> None:
        self._database.write(lambda connection: connection.execute(statement, values))

    def _runs(self, condition: str, *values: object) -> list[Run]:
        found = []
        for row in self._database.read(f"{_RUN} {condition}", *values):
            with suppress(TypeError, ValueError):  # SQLite lets an edited row hold anything.
                found.append(self._run(row))
        return found

    def _run(self, row: tuple[Any, ...]) -> Run:
        run_id, played, *table, marks, value, rank, ticks, won, details, file, kept = row
        return Run(
            id=run_id,
            played=float(played),
            table=Table(*map(str, table)),
            marks=tuple(str(marks).split()),
            value=None if value is None else value + 0,
            counts=rank is not None,
            ticks=int(ticks),
            won=bool(won),
            details=_object(details),
            replay=self.replay_folder / Path(file).name if file else None,
            kept=bool(kept),
        )

    def _store(
        self,
        recorded: replay.Replay,
        table: Table,
        marks: tuple[str, ...],
        result: tuple[float | None, float | None, int, bool],
        details: Mapping[str, Any],
    ) -> Run:
        """Writes the replay before the row that names it. `result` is the value, rank, ticks and win."""
        run_id = os.urandom(8).hex()
        details = {"start": start, **details} if (start := start_of(recorded)) else details
        name = re.sub(r"[^\w-]", "_", f"{table.game}-{table.mode}")[:100]
        file: str | None = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{run_id[:4]}.json"
        try:
            if self.path:
                write_atomically(self.replay_folder / str(file), recorded.dumps())
        except OSError as error:
            self._problems.add(f"The replay cannot be saved: {reason(error)}")
            file = None
        row = (
            run_id,
            time.time(),
            *table,
            " ".join(marks),
            *result,
            json.dumps(dict(details), default=str),
            file,
            0,
        )
        self._execute(f"INSERT OR IGNORE INTO runs VALUES ({', '.join('?' * len(row))})", *row)
        self._prune()
        return self._run(row)

    def _prune(self) -> None:
        # A copy in memory may lack the runs that would show a replay to be worth keeping.
        for run_id, file in self._database.read(_SURPLUS_REPLAYS) if self._database.is_saved else ():
            self._forget_replay(run_id, str(file))

    def _forget_replay(self, run_id: str, file: str) -> None:
        self._execute("UPDATE runs SET replay = NULL, kept = 0 WHERE id = ?", run_id)
        if self._database.is_saved:
            with suppress(OSError):
                (self.replay_folder / Path(file).name).unlink()


def _as_table(table: Blueprint | Table) -> Table:
    return table if isinstance(table, Table) else table_of(table)


def _is_same_game(first: replay.Replay, second: replay.Replay) -> bool:
    return bool(_plain(first)["scenario"] == _plain(second)["scenario"])


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _object(text: Any) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.MsgspecError, TypeError):
        return {}
