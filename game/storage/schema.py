"""The tables of the saves: migrating them, checking them, and putting back what a file has lost."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing

from game.storage.merge import as_object, united

APPLICATION_ID = 0x426C4472
WRITES_REMEMBERED = 2000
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
    ("CREATE TABLE writes (token TEXT PRIMARY KEY)", "ALTER TABLE runs ADD COLUMN request TEXT"),
)


class Damaged(sqlite3.DatabaseError):
    """The file is a database, but not a sound one of ours."""


class TooNew(sqlite3.DatabaseError):
    """A later release wrote the file."""


def version_of(connection: sqlite3.Connection) -> int:
    """How many migrations it has had."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise TooNew("a newer Block Drop now uses it")
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Brings it up to date. Call it inside the transaction, because another copy may have just done the work."""
    version = version_of(connection)
    if version < 0 or (version == 0 and _columns(connection)):
        raise Damaged("it belongs to another program")
    if version < len(MIGRATIONS):
        for step in MIGRATIONS[version:]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def in_memory(disk: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A checked and up-to-date copy of a file, which is only read; or else empty saves."""
    copy = sqlite3.connect(":memory:", isolation_level=None)
    copy.text_factory = lambda data: data.decode(errors="replace")
    try:
        if disk:
            _copy_soundly(disk, copy)
        migrate(copy)
        if disk:
            with closing(in_memory()) as model:
                if not _columns(model).items() <= _columns(copy).items():
                    raise Damaged("its tables are not ours")
    except BaseException:
        copy.close()
        raise
    return copy


def last_write(connection: sqlite3.Connection) -> str | None:
    """Each save leaves a random token. A file that has another's last one was made from it, and lacks nothing of it."""
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'writes'").fetchall():
        return None
    return next(
        (token for (token,) in connection.execute("SELECT token FROM writes ORDER BY rowid DESC LIMIT 1")),
        None,
    )


def note_write(token: str, connection: sqlite3.Connection) -> None:
    """Leaves a save's token."""
    row = connection.execute("INSERT INTO writes VALUES (?)", (token,)).lastrowid or 0
    connection.execute("DELETE FROM writes WHERE rowid <= ?", (row - WRITES_REMEMBERED,))


def descends(connection: sqlite3.Connection, ancestor: sqlite3.Connection) -> bool:
    """Whether one has all that the other does."""
    if token := last_write(ancestor):
        return bool(connection.execute("SELECT 1 FROM writes WHERE token = ?", (token,)).fetchall())
    return not any(
        ancestor.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall() for table in _columns(ancestor)
    )


def restore(ours: sqlite3.Connection, connection: sqlite3.Connection) -> None:
    """Adds what we knew to a file that has taken the place of ours. An older copy of ours has no say."""
    is_older = descends(ours, connection)
    settle = (
        "replay = excluded.replay, kept = excluded.kept" if is_older else "kept = max(kept, excluded.kept)"
    )
    for row in ours.execute("SELECT * FROM runs"):
        places = ", ".join("?" * len(row))
        connection.execute(f"INSERT INTO runs VALUES ({places}) ON CONFLICT (id) DO UPDATE SET {settle}", row)
    theirs = {} if is_older else dict(connection.execute("SELECT name, data FROM progress"))
    for name, data in ours.execute("SELECT name, data FROM progress"):
        is_shared = theirs.get(name, data) != data and as_object(data)
        joined = json.dumps(united(as_object(data), as_object(theirs[name]))) if is_shared else data
        connection.execute("REPLACE INTO progress VALUES (?, ?)", (name, joined))
    if is_older:
        connection.execute("DELETE FROM suspended")
    connection.executemany(
        "INSERT OR IGNORE INTO suspended VALUES (?, ?, ?, ?, ?)", ours.execute("SELECT * FROM suspended")
    )
    connection.executemany(
        "INSERT OR IGNORE INTO writes VALUES (?)", ours.execute("SELECT token FROM writes ORDER BY rowid")
    )


def _copy_soundly(disk: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    # The read lock is taken first, because a backup would wait for it for ever.
    disk.execute("BEGIN")
    try:
        version_of(disk)
        if disk.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged("it fails its integrity check")
        disk.backup(copy)
    finally:
        disk.rollback()


def _columns(connection: sqlite3.Connection) -> dict[str, str]:
    query = """SELECT tables.name, group_concat(columns.name)
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' GROUP BY tables.name"""
    return dict(connection.execute(query).fetchall())
