"""The workshop's shelves: ordered packs of puzzles, a file each. Disk trouble is collected, never raised."""

import json
import re
import secrets
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.engine import reader
from game.engine.errors import BadInput
from game.engine.scenario import check_version
from game.engine.schema import convert, fold
from game.storage.files import stamp_of, unwritable, write_atomically

SHELF_VERSION = 1
MOST_PUZZLES = 500
LARGEST_FILE = 32 * reader.MEGABYTE
OWN, RECEIVED = "own", "received"
STANDING = {OWN: "My puzzles", RECEIVED: "Received"}
"""The shelves that are always there."""
_TITLE_LINE = re.compile(r'(?:\A|\n)From the shelf "(.{1,200})"\.\Z')


def with_title(pack: list[dict[str, Any]], title: str) -> list[dict[str, Any]]:
    """A pack is only a list, so its title travels as the last line of the first puzzle's note."""
    first = {key: value for key, value in pack[0].items() if fold(key) != "note"}
    note = [str(value) for key, value in pack[0].items() if fold(key) == "note" and value]
    return [{**first, "note": "\n".join([*note, f'From the shelf "{title}".'])}, *pack[1:]]


def without_title(pack: list[dict[str, Any]]) -> tuple[list[dict[str, Any]], str]:
    """The reverse, for scenarios that have been checked. The title is empty if there is none."""
    if not (found := _TITLE_LINE.search(pack[0].get("note", ""))):
        return pack, ""
    first = {**pack[0], "note": found.string[: found.start()]}
    if not first["note"]:
        del first["note"]
    return [first, *pack[1:]], " ".join(found[1].split())


def new_id() -> str:
    """A name for a puzzle or a shelf's file."""
    return secrets.token_hex(6)


class Win(msgspec.Struct, frozen=True):
    """The fewest `moves` in which a puzzle has been won here. The scenario `keys`, such as a script, repeat it."""

    moves: int
    keys: dict[str, Any]


class Entry(msgspec.Struct, omit_defaults=True):
    """A puzzle on a shelf. `drawn` is its checksum as the editor last left it. `par` is 0 until it is known."""

    scenario: dict[str, Any]
    id: str = msgspec.field(default_factory=new_id)
    drawn: int | None = None
    par: int = 0
    win: Win | None = None

    @property
    def checksum(self) -> int:
        """Of all but its name."""
        keys = {key: value for key, value in self.scenario.items() if fold(key) != "name"}
        return zlib.crc32(json.dumps(keys, sort_keys=True).encode())

    @property
    def is_own(self) -> bool:
        """Whether only the editor has written it. It may then be half drawn, but is in a form that its bench reads."""
        return self.drawn == self.checksum

    def redraw(self, scenario: dict[str, Any]) -> None:
        """Takes a scenario from the editor."""
        self.scenario = scenario
        self.drawn = self.checksum

    @property
    def stars(self) -> int:
        """Three at par, two within a quarter or two moves over it, and one for any other win."""
        if not self.win:
            return 0
        over = self.win.moves - (self.par or self.win.moves)
        return 3 if over <= 0 else 2 if over <= max(2, self.par // 4) else 1


class _File(msgspec.Struct, kw_only=True):
    version: int = SHELF_VERSION
    title: Annotated[str, msgspec.Meta(max_length=200)]
    order: int = 0
    puzzles: list[Entry]


class Shelf:
    """A pack of puzzles. `refresh` takes in what another running copy has changed in its file meanwhile."""

    def __init__(self, path: Path, title: str = "", order: int = 0) -> None:
        self.id, self.path, self.title, self.order = path.stem, path, title, order
        self.puzzles: list[Entry] = []
        self._stored = _File(title=title, order=order, puzzles=[])
        self._stamp: object = None

    def find(self, id: object) -> Entry | None:
        """The puzzle of that id."""
        return next((entry for entry in self.puzzles if entry.id == id), None)

    def add(self, *entries: Entry) -> None:
        """Puts puzzles at its end, if there is room for all of them."""
        if len(self.puzzles) + len(entries) > MOST_PUZZLES:
            raise BadInput(f"A shelf holds up to {MOST_PUZZLES} puzzles; make another, or remove some")
        text = _text_of(_File(title=self.title, puzzles=[*self.puzzles, *entries]))
        if len(text) > LARGEST_FILE // 2:
            raise BadInput("is too large for a shelf")
        try:
            reader.parse_json(text)
        except BadInput as error:  # One odd puzzle must not make the whole file unreadable.
            raise BadInput(f"cannot go on a shelf: {error.cause}") from None
        self.puzzles += entries

    def refresh(self) -> None:
        """Takes in what has changed in the file, wherever that has not been changed here too."""
        if (stamp := stamp_of(self.path)) in (self._stamp, None):
            return
        data = reader.read_json(self.path, LARGEST_FILE)
        try:
            check_version("shelf", isinstance(data, dict) and data.get("version"), SHELF_VERSION)
            theirs = convert(data, _File)
        except BadInput as error:
            raise error.within(str(self.path)) from None
        before, now = ({entry.id: entry for entry in each.puzzles} for each in (self._stored, theirs))
        kept = {entry.id: entry for entry in self.puzzles if entry.id in now or entry != before.get(entry.id)}
        is_in_old_order = [id for id in before if id in kept] == [id for id in kept if id in before]
        for id, entry in now.items():
            if id not in kept and entry != before.get(id):
                kept[id] = _copy(entry)
            elif id in kept and kept[id] == before.get(id):
                for name, value in msgspec.structs.asdict(entry).items():  # Pages hold on to their entries.
                    setattr(kept[id], name, value)
        self.puzzles = [kept[id] for id in ({**now, **kept} if is_in_old_order else kept) if id in kept]
        self.title = theirs.title if self.title == self._stored.title else self.title
        self.order, self._stored, self._stamp = theirs.order, theirs, stamp

    def save(self, *, even_if_empty: bool = False) -> None:
        """Writes it, if anything has changed."""
        now = _File(title=self.title, order=self.order, puzzles=[*map(_copy, self.puzzles)])
        if now == self._stored and not ((self.puzzles or even_if_empty) and not self.path.exists()):
            return
        try:
            write_atomically(self.path, _text_of(now))
        except OSError as error:
            raise unwritable(self.path, error) from None
        self._stored, self._stamp = now, stamp_of(self.path)


class Shelves:
    """All the shelves in a folder: the standing ones, and then the rest as they were made."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._shelves = {id: Shelf(folder / f"{id}.json", title) for id, title in STANDING.items()}
        self._problems: list[BadInput] = []
        self._unreadable: set[Path] = set()
        self.refresh()

    @property
    def listed(self) -> list[Shelf]:
        """In the order of their tabs."""
        return sorted(self._shelves.values(), key=lambda shelf: (shelf.id not in STANDING, shelf.order))

    def __getitem__(self, id: str) -> Shelf:
        return self._shelves[id]

    def refresh(self) -> None:
        """Reads whatever is new in the folder."""
        with suppress(OSError):
            for path in sorted(self.folder.glob("[!.]*.json")):
                shelf = next((each for each in self.listed if each.path == path), None) or Shelf(path)
                try:
                    shelf.refresh()
                    self._shelves.setdefault(shelf.id, shelf)
                except BadInput as error:
                    self._set_aside(shelf, error)

    def _set_aside(self, shelf: Shelf, error: BadInput) -> None:
        """A file that cannot be read is named once, and left alone. What its shelf holds goes on in another."""
        if shelf.path not in self._unreadable:
            self._unreadable.add(shelf.path)
            self._problems.append(error)
        if shelf in self.listed:
            shelf.path = self.folder / f"{new_id()}.json"

    def holder_of(self, id: object) -> Shelf | None:
        """The shelf that has the puzzle of that id."""
        return next((shelf for shelf in self.listed if shelf.find(id)), None)

    def new(self, title: str, *entries: Entry) -> Shelf:
        """Another shelf, after all the others."""
        order = max(shelf.order for shelf in self.listed) + 1
        shelf = Shelf(self.folder / f"{new_id()}.json", title, order)
        shelf.add(*entries)
        self._shelves[shelf.id] = shelf
        return shelf

    def remove(self, shelf: Shelf) -> None:
        """Deletes a shelf that is not a standing one."""
        try:
            shelf.path.unlink(missing_ok=True)
        except OSError as error:
            raise unwritable(shelf.path, error) from None
        del self._shelves[shelf.id]

    def save(self) -> bool:
        """Writes what has changed, and returns whether all is safe. What the disk refuses stays in memory."""
        self.refresh()
        count = len(self._problems)
        for shelf in self.listed:
            try:
                shelf.save(even_if_empty=shelf.id not in STANDING)
            except BadInput as error:
                self._problems.append(error)
        return len(self._problems) == count

    def take_problems(self) -> list[BadInput]:
        """What has gone wrong since this was last called."""
        problems, self._problems = self._problems, []
        return problems


def _text_of(file: _File) -> str:
    """A line for each puzzle."""
    data = msgspec.to_builtins(file)
    lines = ",\n".join(map(json.dumps, data.pop("puzzles")))
    return f'{json.dumps(data)[:-1]}, "puzzles": [\n{lines}\n]}}\n'


def _copy(entry: Entry) -> Entry:
    return msgspec.structs.replace(entry)
