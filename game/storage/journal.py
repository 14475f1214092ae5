"""The file of one unfinished game. It is only ever added to, so a save costs the same however long the game is.

Its first line says which game it is. Each further line is a stretch of ticks, and takes the place of any earlier
ones that it does not follow. A line that a kill has cut short counts for nothing.
"""

import hashlib
import json
import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game import __version__
from game.components.common import Score
from game.engine import replay, script
from game.engine.clock import MAX_TICKS
from game.engine.errors import BadInput
from game.engine.reader import MEGABYTE
from game.engine.replay import ModStamp, Replay
from game.engine.scenario import check_version
from game.engine.timeline import CHECKSUM_EVERY, REWOUND, Timeline
from game.storage.files import stamp_of, write_atomically, write_through

JOURNAL_VERSION = 1
SUFFIX = ".jsonl"
MAX_BYTES = 64 * MEGABYTE
# After an undo the stretch that it went back into is written again, so none may be long.
LONGEST_STRETCH = 3600
Ticks = Annotated[int, msgspec.Meta(ge=0, le=MAX_TICKS)]


class Head(msgspec.Struct, frozen=True):
    """As a replay's. `request` is what a restart starts from; a game that an older release left has none."""

    format: Literal["block-drop-unfinished"]
    version: int
    program: str
    rules_version: int
    scenario: dict[str, Any]
    mods: list[ModStamp]
    request: dict[str, Any] | None = None


class Stretch(msgspec.Struct, frozen=True, omit_defaults=True):
    """The ticks from `start` to `end`, and how the game then stood: its `checksum`, marks, score and notes.

    Where one save takes several lines, only the last has a `checksum`.
    """

    start: Ticks
    end: Ticks
    saved: float
    checksum: str
    commands: str = ""
    checksums: str = ""
    marks: tuple[str, ...] = ()
    score: int = 0
    notes: dict[str, bool | int | float | str] = {}


_stretch_in = msgspec.json.Decoder(Stretch).decode


class Journal:
    """`lines` is the file as it should be. The game adds to them, and `flush` may run on another thread."""

    def __init__(self, path: Path, head: Head, lines: list[bytes] | None = None) -> None:
        self.path, self.head = path, head
        self.lines = lines or [json.dumps(msgspec.to_builtins(head, enc_hook=str)).encode() + b"\n"]
        self.last = _stretch_in(self.lines[-1]) if lines else Stretch(0, 0, 0, "")
        self.error: OSError | None = None
        """Why the last flush failed."""
        self.was_shared = False
        """Whether another copy of the program has continued this game, after which it took a new name."""
        self._starts: list[int] = []
        self._written = 0
        self._stamp: object = None

    @classmethod
    def begin(cls, folder: Path, timeline: Timeline, request: Mapping[str, Any]) -> "Journal":
        """An empty one, under a name of its own."""
        plain = replay.heading(timeline)
        head = Head(
            "block-drop-unfinished",
            JOURNAL_VERSION,
            __version__,
            plain.rules_version,
            plain.scenario,
            plain.mods,
            json.loads(json.dumps(dict(request), default=str)),
        )
        return cls(_path_for(folder, head), head)

    @classmethod
    def of_replay(cls, folder: Path, left: Replay, saved: float) -> "Journal":
        """One for a game that an older release left. Its name follows from what it holds."""
        head = Head(
            "block-drop-unfinished",
            JOURNAL_VERSION,
            left.program,
            left.rules_version,
            left.scenario,
            left.mods,
        )
        *checksums, last = left.checksums.split() or [""]
        marks = (*left.marks, *[REWOUND] * left.rewound)
        journal = cls(
            _path_for(folder, head, hashlib.sha256(f"{saved} {left.dumps()}".encode()).hexdigest()), head
        )
        journal._append(Stretch(0, left.ticks, saved, last, left.commands, " ".join(checksums), marks))
        return journal

    @classmethod
    def read(cls, path: Path) -> "Journal":
        """The one in a file. Only its first line and its last are looked at, until it is played."""
        stamp = stamp_of(path)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadInput(f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB")
        lines = data[: data.rfind(b"\n") + 1].splitlines(keepends=True)
        try:
            first = json.loads(lines[0])
            check_version("unfinished game", first["version"], JOURNAL_VERSION)
            head = msgspec.convert(first, Head)
        except BadInput:
            raise
        except (ValueError, LookupError, TypeError, RecursionError, msgspec.MsgspecError):
            raise Torn("is damaged", place="line 1") from None
        while len(lines) > 1:
            with suppress(msgspec.MsgspecError, UnicodeError):
                if (journal := cls(path, head, lines)).last.checksum:
                    # A file with a torn end is written afresh at the next save.
                    if data.endswith(lines[-1]):
                        journal._written, journal._stamp = len(lines), stamp
                    return journal
            lines.pop()
        raise Torn("is damaged", place="line 2")

    @property
    def game(self) -> str:
        """The name of its game."""
        return str(self.head.scenario.get("game"))

    @property
    def mode(self) -> str:
        """The name of its mode."""
        return str(self.head.scenario.get("mode"))

    @property
    def elapsed(self) -> int:
        """The ticks on the game's own clock, which starts after the countdown."""
        countdown = self.head.scenario.get("countdown")
        return max(self.last.end - (countdown if isinstance(countdown, int) else 0), 0)

    @property
    def key(self) -> str:
        """Names the game as it stands. The run that it becomes has this id, by which a leftover file is known."""
        return hashlib.sha256(os.fsencode(self.path.name) + self.lines[-1]).hexdigest()[:16]

    @property
    def is_written(self) -> bool:
        """Whether the disk has had every line."""
        return self._written == len(self.lines)

    def add(self, timeline: Timeline, unchanged: int, notes: Mapping[str, Any]) -> None:
        """Brings it up to a timeline's present tick. Those before `unchanged` are as they were last time."""
        start, now, score = self.last.end, timeline.now, timeline.world.first(Score)
        while start > min(unchanged, now):
            start = self._starts.pop() if self._starts else 0
        state = Stretch(
            0,
            0,
            round(time.time(), 3),
            f"{timeline.match.checksum():08x}",
            marks=tuple(replay.mark_words(timeline)),
            score=score.points if score and type(score.points) is int else 0,
            notes={key: value for key, value in notes.items() if _is_plain(key) and _is_plain(value)},
        )
        is_same = (state.checksum, state.marks, state.notes) == (
            self.last.checksum,
            self.last.marks,
            self.last.notes,
        )
        if start == self.last.end == now and is_same:
            return
        for first in range(start, max(now, start + 1), LONGEST_STRETCH):
            end = min(first + LONGEST_STRETCH, now)
            batches = {at - first: timeline.batches[at] for at in range(first, end) if at in timeline.batches}
            sums = [
                f"{each:08x}" for each in timeline.checksums[first // CHECKSUM_EVERY : end // CHECKSUM_EVERY]
            ]
            checksum = state.checksum if end == now else ""
            text = {
                "commands": script.write(batches, end - first),
                "checksums": " ".join(sums),
                "checksum": checksum,
            }
            self._append(msgspec.structs.replace(state, start=first, end=end, **text))

    def stretches(self) -> Iterator[list[Stretch]]:
        """Reads every line, yielding now and then those that stand so far. Raises `Torn` at one that does not fit."""
        standing: list[Stretch] = []
        for number, line in enumerate(self.lines[1:], 2):
            try:
                stretch = _stretch_in(line)
            except (msgspec.MsgspecError, UnicodeError):
                raise Torn("is damaged", place=f"line {number}") from None
            while standing and standing[-1].start >= stretch.start:
                standing.pop()
            if stretch.start != (standing[-1].end if standing else 0):
                raise Torn("does not follow the line before it", place=f"line {number}")
            standing.append(stretch)
            if number % 500 == 0:
                yield standing
        self._starts = [stretch.start for stretch in standing]
        yield standing

    def as_replay(self, stretches: list[Stretch] | None = None) -> Replay:
        """The game so far."""
        if stretches is None:
            *_, stretches = self.stretches()
        head, last = self.head, self.last
        return Replay(
            format="block-drop-replay",
            version=replay.REPLAY_VERSION,
            program=head.program,
            rules_version=head.rules_version,
            scenario=head.scenario,
            mods=head.mods,
            rewound=REWOUND in last.marks,
            marks=[mark for mark in last.marks if mark != REWOUND],
            ticks=last.end,
            commands=" ".join(filter(None, (each.commands for each in stretches))),
            checksums=" ".join(filter(None, (*(each.checksums for each in stretches), last.checksum))),
        )

    def flush(self) -> None:
        """Makes the file match the lines, also if it has been removed or replaced. It never raises."""
        count = len(self.lines)
        try:
            if not self._stamp or stamp_of(self.path) != self._stamp:
                if not self._is_ours():
                    self.path, self.was_shared = _path_for(self.path.parent, self.head), True
                write_atomically(self.path, b"".join(self.lines[:count]))
            elif count > self._written:
                with self.path.open("ab") as file:
                    write_through(file, b"".join(self.lines[self._written : count]))
            self._written, self._stamp, self.error = count, stamp_of(self.path), None
        except OSError as error:
            self._stamp, self.error = None, error

    def remove(self) -> None:
        """Deletes the file, unless another copy of the program has played on in it."""
        with suppress(OSError):
            if (self._stamp and stamp_of(self.path) == self._stamp) or self._is_ours():
                self.path.unlink()

    def _append(self, stretch: Stretch) -> None:
        self._starts.append(stretch.start)
        self.lines.append(msgspec.json.encode(stretch) + b"\n")
        self.last = stretch

    def _is_ours(self) -> bool:
        """Whether the file, if there is one, holds no stretch that the lines lack."""
        try:
            found = self.path.read_bytes().splitlines(keepends=True)
        except FileNotFoundError:
            return True
        for line in set(found) - set(self.lines):
            with suppress(msgspec.MsgspecError, UnicodeError):
                return not _stretch_in(line)
        return True


class Torn(BadInput):
    """The file is not one that any release wrote."""


def _path_for(folder: Path, head: Head, digits: str = "") -> Path:
    name = re.sub(r"[^\w-]", "_", f"{head.scenario.get('game')}-{head.scenario.get('mode')}")[:60]
    return folder / f"{name}-{(digits or os.urandom(6).hex())[:12]}{SUFFIX}"


def _is_plain(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= 200 and value.isprintable()
    return isinstance(value, int | float) and abs(value) < 1 << 62
