"""The SQLite file under the saves: its schema, and carrying on when the disk will not."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.storage.files import reason
from game.storage.problems import Problems, set_aside

Change = Callable[[sqlite3.Connection], object]

IN_MEMORY = Path(":memory:")
APPLICATION_ID = 0x426C4472
LOCK_WAIT_SECONDS = 1.0
# Once a wait has run out, the lock is not a passing one, and waiting in full each time would stall play.
SHORT_LOCK_WAIT_SECONDS = 0.005
# The schema's version is the number of steps applied. Add steps; never edit one that has shipped.
MIGRATIONS: Sequence[Sequence[str]] = (
    (
        """CREATE TABLE runs (
            id TEXT PRIMARY KEY, played REAL NOT NULL,
            game TEXT NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL, mods TEXT NOT NULL,
            marks TEXT NOT NULL, value NUMERIC, rank NUMERIC, ticks INTEGER NOT NULL, won INTEGER NOT NULL,
            details TEXT NOT NULL, replay TEXT, kept INTEGER NOT NULL DEFAULT 0)""",
        "CREATE INDEX runs_by_table ON runs (game, mode, rules, mods, rank)",
        "CREATE INDEX runs_with_replays ON runs (played) WHERE replay IS NOT NULL",
        "CREATE TABLE progress (name TEXT PRIMARY KEY, data TEXT NOT NULL)",
        """CREATE TABLE suspended (
            game TEXT PRIMARY KEY, mode TEXT NOT NULL, saved REAL NOT NULL, custom INTEGER NOT NULL,
            replay TEXT NOT NULL)""",
    ),
)
_JOURNALS = ("-journal", "-wal", "-shm")
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Damaged(sqlite3.DatabaseError):
    """The file is a database, but not a sound one of ours."""


class TooNew(sqlite3.DatabaseError):
    """A later release wrote the file."""


class Database:
    """Reads and writes that never raise.

    A change that the disk refuses goes to a copy in memory, and is offered to the disk again with the next one.
    """

    def __init__(self, path: Path | None, problems: Problems) -> None:
        self.path = path or IN_MEMORY
        self._problems = problems
        self._disk: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._unsaved: list[Change] = []
        self._is_locked_out = False
        self._open()

    @property
    def is_saved(self) -> bool:
        """Whether the disk has every change so far."""
        return self._disk is not None and not self._unsaved

    def read(self, query: str, *values: object) -> list[Any]:
        """The rows that a query gives, or none if it cannot be answered."""
        if self._is_locked_out and not (self._memory or self._disk):
            self._open()
        connection = self._memory or self._disk
        try:
            return connection.execute(query, values).fetchall() if connection else []
        except sqlite3.Error as error:
            self._failed(error, "cannot be read")
            return []

    def write(self, change: Change) -> None:
        """Applies a change in one transaction. It may be called again later, so it must only write rows."""
        self._unsaved.append(change)
        if self._flush():
            return
        changes = [change] if self._memory else self._unsaved
        self._memory = self._memory or self._copy_in_memory()
        with suppress(sqlite3.Error):
            _transact(self._memory, changes)

    def close(self) -> None:
        """Makes a last try at saving, and lets go of the file."""
        self._set_locked_out(False)
        if self._unsaved:
            self._flush()
        for connection in filter(None, (self._disk, self._memory)):
            connection.close()
        self._disk = self._memory = None
        self._is_locked_out = False

    def _open(self) -> None:
        for _ in range(2):
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._disk = _opened(self.path, self._lock_wait())
                return
            except TooNew:
                self._problems.add(
                    f"{self.path.name} is from a newer Block Drop. It is left untouched, so nothing is saved"
                )
                return
            except (sqlite3.Error, OSError) as error:
                if not self._failed(error, "cannot be opened"):
                    return

    def _flush(self) -> bool:
        for _ in range(2):
            if self._disk is None:
                self._open()
            if self._disk is None:
                break
            try:
                _transact(self._disk, [_check_version, *self._unsaved])
            except sqlite3.Error as error:
                if not self._failed(error, "cannot be saved"):
                    break
            else:
                self._unsaved.clear()
                self._set_locked_out(False)
                if self._memory:
                    self._memory.close()
                self._memory = None
                return True
        return False

    def _failed(self, error: Exception, what: str) -> bool:
        """Reports a failure. Returns whether the file was damaged and is now out of the way."""
        self._set_locked_out(getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY)
        if _is_damage(error):
            if self._disk:
                self._disk.close()
            self._disk = None
            try:
                aside = set_aside(self.path, *_JOURNALS)
            except OSError:
                what = "is damaged"
            else:
                self._problems.add(f"{self.path.name} was damaged. It is kept as {aside.name}")
                return True
        self._problems.add(f"{self.path.name} {what}: {reason(error)}. Play goes on, but may not be saved")
        return False

    def _lock_wait(self) -> float:
        return SHORT_LOCK_WAIT_SECONDS if self._is_locked_out else LOCK_WAIT_SECONDS

    def _set_locked_out(self, is_locked_out: bool) -> None:
        self._is_locked_out = is_locked_out
        if self._disk:
            self._disk.execute(f"PRAGMA busy_timeout = {round(self._lock_wait() * 1000)}")

    def _copy_in_memory(self) -> sqlite3.Connection:
        memory = sqlite3.connect(":memory:", isolation_level=None)
        _transact(memory, [_migrate])
        with suppress(sqlite3.Error):
            for table in _columns(memory) if self._disk else ():
                assert self._disk is not None
                for row in self._disk.execute(f"SELECT * FROM {table}"):
                    memory.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        return memory


def condition(path: Path) -> str:
    """A few words on a file's health, found without changing it."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            version = _check_version(connection)
            _check_integrity(connection)
    except TooNew:
        return "from a newer Block Drop"
    except sqlite3.Error as error:
        return f"{'damaged' if _is_damage(error) else 'cannot be read'}: {reason(error)}"
    return f"fine, schema version {version}"


def _is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def _check_integrity(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise Damaged("it fails its integrity check")


def _opened(path: Path, lock_wait: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=lock_wait, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    try:
        version = _check_version(connection)
        _check_integrity(connection)
        if version < len(MIGRATIONS):
            _transact(connection, [_migrate])
        with closing(sqlite3.connect(":memory:")) as model:
            _migrate(model)
            expected = _columns(model)
        if not expected.items() <= _columns(connection).items():
            raise Damaged("its tables are not ours")
    except BaseException:
        connection.close()
        raise
    return connection


def _columns(connection: sqlite3.Connection) -> dict[str, str]:
    query = """SELECT tables.name, group_concat(columns.name)
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' GROUP BY tables.name"""
    return dict(connection.execute(query).fetchall())


def _check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise TooNew("a newer Block Drop now uses it")
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    # Asked again inside the transaction, because another copy may have just done the work.
    version = _check_version(connection)
    if version < 0 or (version == 0 and _columns(connection)):
        raise Damaged("it belongs to another program")
    for step in MIGRATIONS[version:]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _transact(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)
