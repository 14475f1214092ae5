"""Records, progress, recent replays and the games to continue."""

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
from game.storage.database import Database, read_only
from game.storage.files import reason, write_atomically
from game.storage.journal import Journal
from game.storage.leftovers import sweep
from game.storage.merge import as_object, merged
from game.storage.problems import Problems
from game.storage.runs import (
    MODDED,
    UNFINISHED,
    Outcome,
    Run,
    Table,
    marks_of,
    mod_names,
    start_of,
    table_of,
    value_of,
)
from game.storage.unfinished import Shelf

S = TypeVar("S")

FILE_NAME = "saves.sqlite3"
REPLAY_FOLDER = "replays"
RECENT_REPLAYS = 50
BEST_REPLAYS = 3
POLL_SECONDS = 1.0
_OF_TABLE = "game = ? AND mode = ? AND rules = ? AND mods = ?"
_IN_TABLE = f"{_OF_TABLE} AND rank IS NOT NULL"
_HAS_FIGURE = f"value IS NOT NULL AND marks NOT LIKE '%{UNFINISHED}'"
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
    tables of their own. With no `folder`, nothing is stored. Unless it `writes`, the folder is only read, and
    `BadInput` says if it cannot be.
    """

    def __init__(self, folder: Path | None = None, *, writes: bool = True) -> None:
        file = folder and folder / FILE_NAME
        self.path = file if writes else None
        self.replay_folder = (folder or Path()) / REPLAY_FOLDER
        self._problems = Problems()
        found = read_only(file)[0] if file and not writes and os.path.lexists(file) else None
        self._database = Database(self.path, self._problems, found)
        self.unfinished = Shelf(folder, self._database, self._problems, writes=bool(self.path))
        self._progress_seen: dict[str, Any] = {}
        self._since_poll = 0.0

    @classmethod
    def open(cls, folder: Path | None = None) -> "Saves":
        """The saves in the user's folder, with whatever a kill left there cleared away."""
        folder = folder or user_folder()
        sweep(folder)
        return cls(folder)

    def poll(self, seconds: float) -> None:
        """Lets time pass. Now and then it tries again what the disk refused, and puts back what was taken away."""
        self._since_poll += seconds
        if self._since_poll >= POLL_SECONDS:
            self._since_poll = 0
            self._database.poll()
            self.unfinished.poll()

    def close(self) -> list[str]:
        """Makes a last try at saving, and says what is lost."""
        self.unfinished.close()
        self._database.close()
        lost = [f"a game in progress could not be saved: {self.unfinished.trouble}"] * bool(
            self.unfinished.trouble
        )
        return lost + [f"records and progress could not be saved: {self._database.trouble}"] * (
            not self._database.is_saved
        )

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
                self._database.execute("UPDATE progress SET name = ? WHERE name = ?", aside, name)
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
            joined = ours if row is None or base is None else merged(base, ours, as_object(row[0]) or base)
            connection.execute("REPLACE INTO progress VALUES (?, ?)", (name, json.dumps(joined)))

        self._database.write(store)

    def finish(
        self,
        timeline: Timeline,
        *,
        details: Mapping[str, Any] | None = None,
        seat: int = 0,
        journal: Journal | None = None,
        request: Mapping[str, Any] | None = None,
    ) -> Outcome:
        """Stores a run and its replay. One that is not over is stored too, marked as unfinished.

        Its `journal` goes only once the run is on the disk.
        """
        blueprint, world, recorded = timeline.blueprint, timeline.match.worlds[seat], replay.record(timeline)
        table, marks, value = table_of(blueprint), marks_of(timeline), value_of(timeline, seat)
        previous = self.best(table)
        record, rank = blueprint.mode.record, None
        if record and value is not None and set(marks) <= {MODDED}:
            rank = value if record.lowest_wins else -value
        if journal:
            self.unfinished.put_down(journal)
        run_id, result = (
            journal.key if journal else os.urandom(8).hex(),
            (value, rank, max(0, world.elapsed), world.won),
        )
        file = self._write_replay(recorded, table, run_id)
        run = self._store(run_id, file, recorded, table, marks, result, details or {}, request=request)
        if journal and self._database.is_saved:
            self.unfinished.discard(journal)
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

    def unranked(self, table: Table, limit: int, *, lowest_wins: bool) -> list[Run]:
        """The best of the finished runs that their marks keep out of a table."""
        order = f"value {'ASC' if lowest_wins else 'DESC'}, played"
        return self._runs(
            f"WHERE {_OF_TABLE} AND rank IS NULL AND {_HAS_FIGURE} ORDER BY {order} LIMIT ?", *table, limit
        )

    def latest(self, game: str) -> Run | None:
        """A game's last run that can be asked for again."""
        condition = "WHERE game = ? AND request IS NOT NULL ORDER BY played DESC LIMIT 1"
        return next(iter(self._runs(condition, game)), None)

    def tables(self, *, unranked_too: bool = False) -> list[Table]:
        """Every table that has a run in it, or else one that would be but for its marks."""
        condition = _HAS_FIGURE if unranked_too else "rank IS NOT NULL"
        query = f"SELECT DISTINCT game, mode, rules, mods FROM runs WHERE {condition} ORDER BY mods, rules"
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
        self._database.execute("UPDATE runs SET kept = ? WHERE id = ?", kept, run.id)

    def delete_replay(self, run: Run) -> None:
        """Deletes a replay. The run stays in the records."""
        if run.replay:
            self._forget_replay(run.id, run.replay.name)

    def tidy(self) -> int:
        """Turns the unfinished games that are past the limit into starred replays. Returns how many."""
        moved = 0
        for journal in self.unfinished.surplus():
            with suppress(BadInput):
                left, head = journal.as_replay(), journal.head
                rules = json.dumps(head.scenario.get("rules", {}), sort_keys=True)
                table = Table(journal.game, journal.mode, rules, mod_names(head.mods))
                marks, result = (*journal.last.marks, UNFINISHED), (None, None, journal.elapsed, False)
                if not (self._database.is_saved and (file := self._write_replay(left, table, journal.key))):
                    break
                self._store(journal.key, file, left, table, marks, result, {}, kept=True)
                moved += 1
        return moved

    def all_runs(self) -> list[Run]:
        """Every run, oldest first."""
        return self._runs("ORDER BY played")

    def all_progress(self) -> dict[str, Any]:
        """All progress, by name."""
        return {
            str(name): as_object(data)
            for name, data in self._database.read("SELECT * FROM progress ORDER BY name")
        }

    def _runs(self, condition: str, *values: object) -> list[Run]:
        found = []
        for row in self._database.read(f"SELECT * FROM runs {condition}", *values):
            with suppress(TypeError, ValueError):  # SQLite lets an edited row hold anything.
                found.append(self._run(row))
        return found

    def _run(self, row: tuple[Any, ...]) -> Run:
        run_id, played, *table, marks, value, rank, ticks, won, details, file, kept, request = row
        return Run(
            id=run_id,
            played=float(played),
            table=Table(*map(str, table)),
            marks=tuple(str(marks).split()),
            value=None if value is None else value + 0,
            counts=rank is not None,
            ticks=int(ticks),
            won=bool(won),
            details=as_object(details),
            replay=self.replay_folder / Path(file).name if file else None,
            kept=bool(kept),
            request=as_object(request) or None,
        )

    def _write_replay(self, recorded: replay.Replay, table: Table, run_id: str) -> str | None:
        name = re.sub(r"[^\w-]", "_", f"{table.game}-{table.mode}")[:100]
        file = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{run_id[:4]}.json"
        try:
            if self.path:
                write_atomically(self.replay_folder / file, recorded.dumps())
        except OSError as error:
            self._problems.add(f"The replay cannot be saved: {reason(error)}")
            return None
        return file

    def _store(
        self,
        run_id: str,
        file: str | None,
        recorded: replay.Replay,
        table: Table,
        marks: tuple[str, ...],
        result: tuple[float | None, float | None, int, bool],
        details: Mapping[str, Any],
        *,
        kept: bool = False,
        request: Mapping[str, Any] | None = None,
    ) -> Run:
        """Adds the row of a run whose replay has been written. `result` is the value, rank, ticks and win."""
        details = {"start": start, **details} if (start := start_of(recorded.scenario)) else details
        described = json.dumps(dict(details), default=str)
        row = (
            run_id,
            time.time(),
            *table,
            " ".join(marks),
            *result,
            described,
            file,
            kept,
            request and json.dumps(request, default=str),
        )
        self._database.execute(f"INSERT OR IGNORE INTO runs VALUES ({', '.join('?' * len(row))})", *row)
        self._prune()
        return self._run(row)

    def _prune(self) -> None:
        # The copy in memory may lack the runs that would show a replay to be worth keeping.
        for run_id, file in self._database.read(_SURPLUS_REPLAYS) if self._database.is_saved else ():
            self._forget_replay(run_id, str(file))

    def _forget_replay(self, run_id: str, file: str) -> None:
        self._database.execute("UPDATE runs SET replay = NULL, kept = 0 WHERE id = ?", run_id)
        if self._database.is_saved:
            with suppress(OSError):
                (self.replay_folder / Path(file).name).unlink()


def _as_table(table: Blueprint | Table) -> Table:
    return table if isinstance(table, Table) else table_of(table)


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
