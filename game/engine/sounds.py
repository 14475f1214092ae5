"""Sound recipes. They are plain data; the window synthesizes them."""

import re
from functools import cache
from typing import Annotated, Literal

import msgspec

from game.engine.errors import BadInput, quote

SAMPLE_RATE = 44100
REST = "."
TIE = "-"
LONGEST_MS = 120_000
Wave = Literal["square", "pulse", "triangle", "sine", "saw", "noise", "organ", "reed"]
_NOTE = re.compile(r"([A-G])([#b]?)([0-8])")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")


class Voice(msgspec.Struct, frozen=True):
    """One line of notes. A sound is one or more voices played together.

    `notes` are words that each last `step_ms`: a note (`C4`, `F#5`, `Bb3`), a slide (`C5>C3`), `-` to hold
    the last one, or `.` for silence. `|` may mark bars. A note dies away over `decay_ms`, or holds if that is 0.
    """

    notes: str
    wave: Wave = "square"
    step_ms: Annotated[int, msgspec.Meta(ge=1)] = 60
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.3
    attack_ms: Annotated[int, msgspec.Meta(ge=0)] = 2
    decay_ms: Annotated[int, msgspec.Meta(ge=0)] = 0
    repeat: Annotated[int, msgspec.Meta(ge=1)] = 1

    def __post_init__(self) -> None:
        steps = self.steps()
        for step in set(steps) - {REST, TIE}:
            for note in step.split(">", 1):
                frequency(note)
        if not 0 < len(steps) * self.step_ms * self.repeat <= LONGEST_MS:
            raise BadInput(f"a voice needs at least one note and may last {LONGEST_MS // 1000} seconds")

    def steps(self) -> list[str]:
        """The words of `notes`, without bar lines."""
        return self.notes.replace("|", " ").split()


def frequency(note: str) -> float:
    """A note's pitch in hertz."""
    return 440 * float(2 ** (semitones(note) / 12))


def note_at(above_a4: int) -> str:
    """The name of the note that is so many semitones above A4."""
    octave, place = divmod(above_a4 + 9, 12)
    return f"{_NAMES[place]}{octave + 4}"


@cache
def semitones(note: str) -> int:
    """How far a note lies above A4."""
    found = _NOTE.fullmatch(note)
    if found is None:
        raise BadInput(f"{quote(note)} is not a note such as C4, F#5 or Bb3")
    letter, accidental, octave = found.groups()
    return _SEMITONES_FROM_A[letter] + (accidental == "#") - (accidental == "b") + 12 * (int(octave) - 4)
