"""The SQLite file under the saves, and carrying on whatever the disk or another program does to it."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.errors import BadInput
from game.storage import schema
from game.storage.files import reason, stamp_of
from game.storage.problems import Problems, set_aside

Change = Callable[[sqlite3.Connection], object]

LOCK_WAIT_SECONDS = 1.0
# Once a wait has run out, the lock is not a passing one, and waiting in full each time would stall play.
SHORT_LOCK_WAIT_SECONDS = 0.005
_JOURNALS = ("-journal", "-wal", "-shm")
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """Reads and writes that never raise.

    Queries are answered from a copy in memory, and the file is open only while the two are brought into line.
    So a change that the disk refuses can be offered again, and a file that has been replaced gets back what it lacks.
    """

    def __init__(self, path: Path | None, problems: Problems, copy: sqlite3.Connection | None = None) -> None:
        self.path, self._problems = path, problems
        self.trouble = ""
        """Why the last attempt failed."""
        self._copy = copy or schema.in_memory()
        self._unsaved: list[Change] = []
        self._is_locked_out = False
        self._seen: tuple[object, str | None] | None = None
        """The file's stamp and its last write, as of the copy."""
        self._polled: object = None
        self._is_stale = False
        """Whether the file is of an older version, or a kill has left a journal beside it. Any write mends both."""
        self._sync(writes=True)

    @property
    def is_saved(self) -> bool:
        """Whether the disk has every change so far."""
        return not self._unsaved

    def read(self, query: str, *values: object) -> list[Any]:
        """The rows that a query gives."""
        self._sync(writes=False)
        return self._copy.execute(query, values).fetchall()

    def write(self, change: Change) -> None:
        """Applies a change in one transaction. It is called more than once, so it must only write rows."""
        _transact(self._copy, [change])
        if self.path:
            self._unsaved.append(change)
            self._sync(writes=True)

    def execute(self, statement: str, *values: object) -> None:
        """Writes by one statement."""
        self.write(lambda connection: connection.execute(statement, values))

    def poll(self) -> None:
        """Tries any unsaved change again, and notices another file once it has stood still between two calls."""
        before, self._polled = self._polled, self.path and stamp_of(self.path)
        if before == self._polled and (self._unsaved or (self._seen and self._seen[0] != before)):
            self._is_locked_out = True  # A game may be running, and it will not wait.
            self._sync(writes=True)

    def close(self) -> None:
        """Makes a last try at saving."""
        self._is_locked_out &= not self._unsaved
        self._sync(writes=True)
        self.path = None

    def _sync(self, *, writes: bool) -> None:
        for _ in range(2):
            if self.path is None:
                return
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                wait = SHORT_LOCK_WAIT_SECONDS if self._is_locked_out else LOCK_WAIT_SECONDS
                with closing(sqlite3.connect(self.path, timeout=wait, isolation_level=None)) as disk:
                    if (found := (stamp_of(self.path), schema.last_write(disk))) != self._seen:
                        self._take_in(disk)
                        self._seen, writes = found, True
                    if writes and (self._unsaved or self._is_stale):
                        self._save(disk, self.path)
            except (sqlite3.Error, OSError) as error:
                if not self._failed(self.path, error):
                    return
            else:
                self._is_locked_out &= not writes and bool(self._unsaved)
                return

    def _take_in(self, disk: sqlite3.Connection) -> None:
        theirs = schema.in_memory(disk)
        self._is_stale = schema.version_of(disk) < len(schema.MIGRATIONS) or os.path.lexists(
            f"{self.path}-journal"
        )
        if schema.descends(theirs, self._copy):
            self._copy.close()
        else:
            self._unsaved = [partial(schema.restore, self._copy)]  # That copy has the unsaved changes too.
        _transact(theirs, self._unsaved)
        self._copy = theirs

    def _save(self, disk: sqlite3.Connection, path: Path) -> None:
        token, before = os.urandom(8).hex(), []
        note = partial(schema.note_write, token)
        _transact(
            disk, [lambda _: before.append(schema.last_write(disk)), schema.migrate, *self._unsaved, note]
        )
        _transact(self._copy, [note])
        # If another copy has slipped a write in, the file is read again.
        self._seen = (stamp_of(path), token) if self._seen and before == [self._seen[1]] else None
        self._unsaved, self._is_stale = [], False

    def _failed(self, path: Path, error: Exception) -> bool:
        """Reports a failure. Returns whether the file was damaged and is now out of the way."""
        self._is_locked_out = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
        self.trouble = reason(error)
        if self._is_locked_out and self._seen and not self._unsaved:
            return False  # The copy answers meanwhile.
        if isinstance(error, schema.TooNew):
            self.trouble = "the saves are from a newer Block Drop"
            self._problems.add(
                f"{path.name} is from a newer Block Drop. It is left untouched, so no record is saved"
            )
            return False
        if _is_damage(error):
            with suppress(OSError):
                self._problems.add(
                    f"{path.name} was damaged. It is kept as {set_aside(path, *_JOURNALS).name}"
                )
                return True
        what = "is damaged" if _is_damage(error) else "cannot be saved" if self._seen else "cannot be opened"
        self._problems.add(f"{path.name} {what}: {self.trouble}. Play goes on, but may not be saved")
        return False


def read_only(path: Path) -> tuple[sqlite3.Connection, int]:
    """A copy of a file and the version that it is at, found without changing anything. `BadInput` says why not."""
    try:
        try:
            return _copied(f"{path.absolute().as_uri()}?mode=ro")
        except sqlite3.OperationalError:
            # It is locked, or a kill has left it half written. A copy of it is free, and may be rolled back.
            with tempfile.TemporaryDirectory() as folder:
                twin = shutil.copyfile(path, Path(folder) / path.name)
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{path}-journal", f"{twin}-journal")
                return _copied(twin.as_uri())
    except schema.TooNew:
        raise BadInput("from a newer Block Drop", source=str(path)) from None
    except (sqlite3.Error, OSError) as error:
        cause = f"{'damaged' if _is_damage(error) else 'cannot be read'}: {reason(error)}"
        raise BadInput(cause, source=str(path)) from None


def condition(path: Path) -> str:
    """A few words on a file's health, found without changing it."""
    try:
        copy, version = read_only(path)
    except BadInput as error:
        return error.cause
    copy.close()
    return f"fine, schema version {version}"


def _copied(address: str) -> tuple[sqlite3.Connection, int]:
    with closing(sqlite3.connect(address, timeout=LOCK_WAIT_SECONDS, isolation_level=None, uri=True)) as disk:
        return schema.in_memory(disk), schema.version_of(disk)


def _is_damage(error: Exception) -> bool:
    return isinstance(error, schema.Damaged) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def _transact(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)
