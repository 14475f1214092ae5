"""Comments: how they are escaped, and how a quiz comment follows the pieces from page to page.

A quiz, `#Q=[hold](current)queue;what comes after`, is how a fumen carries a queue.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from game.rules.fumen.page import Page

_QUIZ = re.compile(r"#Q=\[([TIOSZJL]?)]\(([TIOSZJL]?)\)(.*)", re.IGNORECASE)
_FINISHED = "#Q=[]()"
_NEEDS_ESCAPE = re.compile(r"[^A-Za-z0-9@*_+./-]")
_ESCAPE = re.compile(r"%u([0-9A-Fa-f]{4})|%([0-9A-Fa-f]{2})")


def escape(text: str) -> str:
    """Text as JavaScript's `escape` writes it: `%XX`, or `%uXXXX` for each UTF-16 unit."""

    def spell(found: re.Match[str]) -> str:
        digits = found.group().encode("utf-16-be", "surrogatepass").hex().upper()
        units = (digits[at : at + 4] for at in range(0, len(digits), 4))
        return "".join(f"%{unit[2:]}" if unit.startswith("00") else f"%u{unit}" for unit in units)

    return _NEEDS_ESCAPE.sub(spell, text)


def unescape(text: str) -> str:
    """The reverse of `escape`. Half a surrogate pair, left by a cut comment, becomes a replacement mark."""
    units = _ESCAPE.sub(lambda found: chr(int(found[1] or found[2], 16)), text)
    return units.encode("utf-16-be", "surrogatepass").decode("utf-16-be", "replace")


class Quiz(NamedTuple):
    """The parts of a quiz comment. `rest` is the queue and anything after its semicolon."""

    hold: str
    current: str
    rest: str

    @classmethod
    def read(cls, comment: str) -> "Quiz | None":
        """The quiz in a comment, if it is one."""
        found = _QUIZ.fullmatch("".join(comment.split())) if comment.startswith("#Q=") else None
        return cls(*found.groups()) if found else None

    @property
    def queue(self) -> str:
        """The current piece and those that follow it."""
        return "".join(takewhile("TIOSZJL".__contains__, (self.current + self.rest).upper()))

    def __str__(self) -> str:
        return f"#Q=[{self.hold}]({self.current}){self.rest}"

    def after(self, kind: str) -> "Quiz | None":
        """What is left once that piece has been played, by way of hold if need be."""
        following, later = _split(self.rest)
        if kind == self.current:
            return Quiz(self.hold, following, later)
        if kind == self.hold:
            return Quiz(self.current, following, later)
        # Other programs do not follow a hold into the last piece before a semicolon, and pages must read alike.
        if kind == following and not (self.hold and self.current) and not later.startswith(";"):
            return Quiz(self.hold or self.current, *_split(later))
        return None


class Commentary:
    """The comment that a page shows when it has none of its own."""

    def __init__(self) -> None:
        self._text = ""
        self._is_quiz = False

    def inherited(self) -> str:
        """The last comment, or what is left of its quiz."""
        return _tidied(self._text) if self._is_quiz else self._text

    def set(self, comment: str) -> None:
        """Starts again from a page's own comment."""
        quiz = Quiz.read(comment)
        self._text, self._is_quiz = str(quiz or comment), quiz is not None

    def turn(self, page: Page) -> None:
        """Takes the page's piece out of the quiz."""
        quiz = Quiz.read(self._text.removeprefix(f"{_FINISHED};")) if self._is_quiz and page.lock else None
        if quiz:
            self._text = str((page.piece and quiz.after(page.piece.kind)) or _tidied(self._text))


def _split(rest: str) -> tuple[str, str]:
    return ("", rest) if rest.startswith(";") else (rest[:1], rest[1:])


def _tidied(text: str) -> str:
    """A quiz with something to play in its current place, or whatever follows one that is used up."""
    text = text.removeprefix(f"{_FINISHED};")
    quiz = Quiz.read(text)
    if quiz is None or quiz.current:
        return text
    if quiz.hold:
        return str(Quiz("", quiz.hold, quiz.rest))
    following, later = _split(quiz.rest)
    return str(Quiz("", following, later)) if following else later[1:]
