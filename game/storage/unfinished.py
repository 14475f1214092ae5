"""The games that can be continued: a journal each, written by a thread so that no frame waits for the disk."""

import json
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.engine import replay
from game.engine.errors import BadInput
from game.engine.timeline import Timeline
from game.storage.database import Database
from game.storage.files import reason
from game.storage.journal import SUFFIX, Journal, Torn
from game.storage.problems import Problems, set_aside
from game.storage.runs import SCENARIO

FOLDER = "unfinished"
MOST_OF_A_KIND = 10
_NO_PART_OF_A_KIND = ("version", "seed", "countdown", "script", "expect")


class Shelf:
    """Every unfinished game. Unless it `writes`, changes last only as long as it does."""

    def __init__(self, home: Path | None, database: Database, problems: Problems, *, writes: bool) -> None:
        self._folder = home and home / FOLDER
        self._database, self._problems, self._writes = database, problems, writes
        self._open: list[Journal] = []
        """Those that are being played, and those that the disk has refused."""
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._last_job: Future[None] | None = None

    @property
    def trouble(self) -> str:
        """Why a game is not on the disk, if one is not."""
        return next((reason(each.error) for each in self._open if each.error), "")

    def games(self) -> list[Journal]:
        """All that can be continued, the last played first."""
        self.wait()
        found = {journal.path.name: journal for journal in self._on_disk()}
        for _, journal in self._left_by_older_releases():
            if journal.path.name in found:
                self._drop_older_row(journal)
            found.setdefault(journal.path.name, journal)
        found |= {journal.path.name: journal for journal in self._open}
        keys = ", ".join(f"'{journal.key}'" for journal in found.values())
        stored = {key for (key,) in self._database.read(f"SELECT id FROM runs WHERE id IN ({keys})")}
        for journal in found.values():
            if journal.key in stored and self._database.is_saved:
                self.discard(journal)
        left = [journal for journal in found.values() if journal.key not in stored]
        return sorted(left, key=lambda journal: -journal.last.saved)

    def surplus(self) -> list[Journal]:
        """Of each mode or level that has too many, the shortest games. The last one played is never among them."""
        kinds: dict[str, list[Journal]] = {}
        for journal in self.games():
            kinds.setdefault(_kind_of(journal), []).append(journal)
        longest_first = (sorted(games[1:], key=lambda each: -each.last.end) for games in kinds.values())
        return [journal for games in longest_first for journal in games[MOST_OF_A_KIND - 1 :]]

    def begin(self, timeline: Timeline, request: Mapping[str, Any]) -> Journal:
        """A journal for a game that has none yet."""
        return Journal.begin(self._folder or Path(), timeline, request)

    def save(self, journal: Journal) -> None:
        """Has a journal's new lines written soon."""
        self._look_after(journal)
        self._later(journal.flush)

    def put_down(self, journal: Journal) -> None:
        """Writes it now, and stops looking after its file."""
        self._look_after(journal)
        self.wait()
        if self._writes:
            journal.flush()
        if journal.is_written and not journal.error:
            self._open.remove(journal)
            self._drop_older_row(journal)

    def discard(self, journal: Journal) -> None:
        """Forgets a game."""
        self._open = [each for each in self._open if each.path != journal.path]
        self._drop_older_row(journal)
        self._later(journal.remove)

    def poll(self) -> None:
        """Reports what the disk has refused and offers it again, with any file that has been taken away."""
        if trouble := self.trouble:
            self._problems.add(f"This game cannot be saved: {trouble}. Play goes on, and it is tried again")
        if self._last_job is None or self._last_job.done():
            for journal in self._open:
                self._later(journal.flush)

    def wait(self) -> None:
        """Returns once the writer has nothing left to do."""
        if self._last_job:
            self._last_job.result()

    def close(self) -> None:
        """Makes a last try at saving."""
        for journal in list(self._open):
            self.put_down(journal)
        self.wait()
        self._writes = False
        self._writer.shutdown()

    def _look_after(self, journal: Journal) -> None:
        if journal not in self._open:
            self._open = [*(each for each in self._open if each.path != journal.path), journal]

    def _later(self, job: Callable[[], None]) -> None:
        if self._writes:
            self._last_job = self._writer.submit(job)

    def _on_disk(self) -> Iterator[Journal]:
        paths: list[Path] = []
        with suppress(OSError):
            paths += self._folder.glob(f"[!.]*{SUFFIX}") if self._folder else ()
        for path in (path for path in paths if ".damaged-" not in path.name):
            try:
                yield Journal.read(path)
            except FileNotFoundError:
                continue
            except OSError as error:
                self._problems.add(f"{FOLDER}/{path.name} cannot be read: {reason(error)}")
            except BadInput as error:
                kept = ""
                if isinstance(error, Torn) and self._writes:
                    with suppress(OSError):
                        kept = f". It is kept as {set_aside(path).name}"
                self._problems.add(f"{error.within(f'{FOLDER}/{path.name}')}{kept}")

    def _left_by_older_releases(self) -> Iterator[tuple[str, Journal]]:
        """They kept one for each game in the database. It stays there until it has a file."""
        for game, saved, custom, text in self._database.read(
            "SELECT game, saved, custom, replay FROM suspended"
        ):
            try:
                left = replay.parse(str(text))
            except BadInput as error:
                self._problems.add(error.within("saves.sqlite3", f"the unfinished game of {game}"))
                continue
            left = msgspec.structs.replace(left, marks=sorted({*left.marks, *[SCENARIO] * bool(custom)}))
            yield (
                game,
                Journal.of_replay(self._folder or Path(), left, saved if isinstance(saved, float) else 0.0),
            )

    def _drop_older_row(self, journal: Journal) -> None:
        for game, older in self._left_by_older_releases() if journal.head.request is None else ():
            if older.path == journal.path:
                self._database.execute("DELETE FROM suspended WHERE game = ?", game)


def _kind_of(journal: Journal) -> str:
    """Games are of a kind if they differ only in how they were dealt and played."""
    asked = {**(journal.head.request or journal.head.scenario), "mode": journal.head.scenario.get("mode")}
    kept = {key: value for key, value in asked.items() if key not in _NO_PART_OF_A_KIND}
    return json.dumps([kept, [mod.name for mod in journal.head.mods]], sort_keys=True)
