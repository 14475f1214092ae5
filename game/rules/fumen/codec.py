"""Reads and writes fumen strings.

The data is numbers in base 64, lowest digit first. Each page is its board as run-length differences from the
page before, one number for its piece and flags, and perhaps a comment.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import cast
from urllib.parse import unquote

from game.engine.errors import BadInput, quote
from game.rules.fumen.comments import Commentary, escape, unescape
from game.rules.fumen.page import (
    EMPTY_ROW,
    HEIGHT,
    LETTERS,
    WIDTH,
    Kind,
    Page,
    Placed,
    checked,
    padded,
    trimmed,
)

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
HEIGHTS = {"115": HEIGHT, "110": 21}
MOST_PAGES = 50_000
SHORTEST_PAGE = 3
LONGEST_COMMENT = 4095
LINE_LENGTH = 47
CUT_SHORT = "the fumen is cut short"
NO_CHANGE = 8
RISE, MIRROR, COLORS, COMMENT, NO_LOCK = 1, 2, 4, 8, 16
# The format numbers rotations south, east, north, west. The table is its own inverse.
TURNS = (2, 1, 0, 3)
# From the cell that the format stores to the one that the piece turns on, by letter and turns.
PIVOTS = {
    ("O", 0): (0, -1),
    ("O", 2): (1, 0),
    ("O", 3): (1, -1),
    ("I", 2): (1, 0),
    ("I", 3): (0, -1),
    ("S", 0): (0, -1),
    ("S", 1): (-1, 0),
    ("Z", 0): (0, -1),
    ("Z", 3): (1, 0),
}
COMMENT_BASE = 96

_PREFIX = re.compile(r"[vmd](\d{3})(?:@|%40)", re.IGNORECASE)
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_CLOSING_MARKS = "\"'`>)].,;"
_STRAY = re.compile(r"[^A-Za-z0-9+/?\s]")
_ODD = re.compile(rf"(?:%[89a-fA-F][0-9a-fA-F])+|%[0-7][0-9a-fA-F]|{_STRAY.pattern}")


class StrayCharacter(BadInput):
    """A character that no fumen holds. `at` is its index in the text as it was given."""

    def __init__(self, character: str, at: int) -> None:
        super().__init__(f"{quote(character)} cannot be part of a fumen", place=f"character {at + 1}")
        self.at = at


def has_prefix(text: str) -> bool:
    """Whether a fumen starts somewhere in the text."""
    return _PREFIX.search(text) is not None


def decode(text: str) -> list[Page]:
    """The pages of a fumen, given bare or in a URL, whole or wrapped over lines."""
    prefix = _PREFIX.search(text)
    if prefix is None:
        raise BadInput("is not a fumen: it has no v115@")
    if prefix[1] not in HEIGHTS:
        raise BadInput(f"is a version {prefix[1]} fumen; only {' and '.join(HEIGHTS)} can be read")
    body = re.split("[&#]", text[prefix.end() :], maxsplit=1)[0]
    data = re.sub(r"[?\s]", "", unquote(body))
    data = data.rstrip(_CLOSING_MARKS)
    if stray := _STRAY.search(data):
        at = next(each.start() for each in _ODD.finditer(body) if _STRAY.search(unquote(each.group())))
        raise StrayCharacter(stray.group(), prefix.end() + at)
    if len(data) > SHORTEST_PAGE * MOST_PAGES:
        check_length(_Reader(data, HEIGHTS[prefix[1]]).count())
    reader, pages = _Reader(data, HEIGHTS[prefix[1]]), list[Page]()
    while not pages or reader.has_more():
        try:
            pages.append(reader.page())
        except BadInput as error:
            raise error.within(place=f"page {len(pages) + 1}") from None
    return pages


def check_length(pages: int) -> None:
    """Refuses a fumen of too many pages."""
    if pages > MOST_PAGES:
        raise BadInput(f"has more than the limit of {MOST_PAGES:,} pages")


def encode(pages: Sequence[Page]) -> str:
    """The v115 string of one or more pages."""
    check_length(len(pages))
    writer = _Writer()
    for number, page in enumerate(pages, 1):
        try:
            writer.page(checked(page))
        except BadInput as error:
            raise error.within(place=f"page {number}") from None
    if not writer.values:
        raise BadInput("a fumen needs at least one page")
    text = "v115@" + "".join(DIGITS[value] for value in writer.values)
    return "?".join(text[at : at + LINE_LENGTH] for at in range(0, len(text), LINE_LENGTH))


def _cells(board: Iterable[str], garbage: str, height: int) -> str:
    return "".join(padded(board, height)) + garbage


class _Reader:
    def __init__(self, data: str, height: int) -> None:
        self._data = data
        self._at = 0
        self._height = height
        self._cells = _cells((), EMPTY_ROW, height)
        self._repeats = 0
        self._commentary = Commentary()

    def has_more(self) -> bool:
        return self._at < len(self._data)

    def count(self) -> int:
        """Skims as far as one page past the limit, or to any damage, and says how many pages it passed."""
        pages, size = 0, len(self._cells)
        with suppress(BadInput):
            while self.has_more() and pages <= MOST_PAGES:
                left, self._repeats = 0 if self._repeats else size, max(self._repeats - 1, 0)
                while left > 0:
                    change, extra = divmod(self._number(2), size)
                    left -= extra + 1
                    self._repeats = self._number(1) if (change, extra + 1) == (NO_CHANGE, size) else 0
                if self._number(3) // (32 * size) & COMMENT:
                    length = self._number(2)
                    self._at += 5 * -(-length // 4)
                pages += 1
        return pages

    def page(self) -> Page:
        self._read_board()
        *rows, garbage = (self._cells[at : at + WIDTH] for at in range(0, len(self._cells), WIDTH))
        flags, place = divmod(self._number(3), 32 * len(self._cells))
        if flags & COMMENT:
            self._commentary.set(comment := self._comment())
        else:
            comment = self._commentary.inherited()
        page = Page(
            trimmed(rows),
            comment,
            self._piece(place),
            garbage,
            lock=not flags & NO_LOCK,
            rise=bool(flags & RISE),
            mirror=bool(flags & MIRROR),
        )
        self._commentary.turn(page)
        self._cells = _cells(*page.turned(), self._height)
        return page

    def _number(self, length: int) -> int:
        digits = self._data[self._at : self._at + length]
        if len(digits) < length:
            raise BadInput(CUT_SHORT)
        self._at += length
        return sum(_VALUES[digit] << 6 * place for place, digit in enumerate(digits))

    def _read_board(self) -> None:
        if self._repeats:
            self._repeats -= 1
            return
        before, after = self._cells, ""
        while len(after) < len(before):
            change, extra = divmod(self._number(2), len(before))
            run = before[len(after) : len(after) + extra + 1]
            values = [LETTERS.index(letter) + change - NO_CHANGE for letter in run]
            if len(run) <= extra or min(values) < 0 or max(values) >= len(LETTERS):
                raise BadInput("the board is damaged")
            if change == NO_CHANGE and len(run) == len(before):
                self._repeats = self._number(1)
            after += "".join([LETTERS[value] for value in values])
        self._cells = after

    def _piece(self, number: int) -> Placed | None:
        if not number % 8:
            return None
        kind, turns, (row, x) = LETTERS[number % 8], TURNS[number // 8 % 4], divmod(number // 32, WIDTH)
        dx, dy = PIVOTS.get((kind, turns), (0, 0))
        return Placed(cast(Kind, kind), x + dx, self._height - 1 - row + dy, turns)

    def _comment(self) -> str:
        length = self._number(2)
        groups = [self._number(5) for _ in range(0, length, 4)]
        codes = [group // COMMENT_BASE**place % COMMENT_BASE for group in groups for place in range(4)]
        return unescape("".join(chr(ord(" ") + code) for code in codes[:length]))


class _Writer:
    def __init__(self) -> None:
        self.values: list[int] = []
        self._cells = _cells((), EMPTY_ROW, HEIGHT)
        self._repeats_at: int | None = None
        self._commentary = Commentary()

    def page(self, page: Page) -> None:
        has_comment = page.comment != self._commentary.inherited()
        flags = COLORS * (not self.values) + COMMENT * has_comment
        flags += RISE * page.rise + MIRROR * page.mirror + NO_LOCK * (not page.lock)
        self._write_board(_cells(page.board, page.garbage, HEIGHT))
        self._number(flags * 32 * len(self._cells) + _piece_number(page.piece), 3)
        if has_comment:
            self._write_comment(page.comment)
            self._commentary.set(page.comment)
        self._commentary.turn(page)
        self._cells = _cells(*page.turned(), HEIGHT)

    def _number(self, number: int, length: int) -> None:
        self.values += [number >> 6 * place & 63 for place in range(length)]

    def _write_board(self, cells: str) -> None:
        unchanged = cells == self._cells
        if unchanged and self._repeats_at is not None and self.values[self._repeats_at] < len(DIGITS) - 1:
            self.values[self._repeats_at] += 1
            return
        for change, run in groupby(_changes(self._cells, cells)):
            self._number(change * len(cells) + len(list(run)) - 1, 2)
        self._repeats_at = len(self.values) if unchanged else None
        if unchanged:
            self._number(0, 1)

    def _write_comment(self, comment: str) -> None:
        text = escape(comment)
        if len(text) > LONGEST_COMMENT:
            cause = f"takes {len(text):,} characters once escaped, but a fumen holds {LONGEST_COMMENT:,}"
            raise BadInput(cause, place="comment")
        self._number(len(text), 2)
        for at in range(0, len(text), 4):
            codes = (ord(character) - ord(" ") for character in text[at : at + 4])
            self._number(sum(code * COMMENT_BASE**place for place, code in enumerate(codes)), 5)


def _changes(before: str, after: str) -> Iterator[int]:
    for old, new in zip(before, after, strict=True):
        yield LETTERS.index(new) - LETTERS.index(old) + NO_CHANGE


def _piece_number(piece: Placed | None) -> int:
    if piece is None:
        return 0
    dx, dy = PIVOTS.get((piece.kind, piece.turns), (0, 0))
    cell = (HEIGHT - 1 - piece.y + dy) * WIDTH + piece.x - dx
    return LETTERS.index(piece.kind) + 8 * TURNS[piece.turns] + 32 * cell
