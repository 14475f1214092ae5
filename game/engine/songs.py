"""The built-in tunes, which are written as sections over chords, and become voices here."""

import re
from functools import cache
from itertools import cycle

import msgspec

from game.engine.errors import BadInput, quote
from game.engine.sounds import REST, TIE, Voice, Wave, note_at, semitones

STEPS_PER_BAR = 16
ECHO_VOLUME = 0.3
_CHORD = re.compile(r"([A-G][#b]?)(.*)")
# The third, the fifth and the seventh, which in a triad is the octave.
_QUALITIES = {
    "": (4, 7, 12), "m": (3, 7, 12), "7": (4, 7, 10), "m7": (3, 7, 10), "maj7": (4, 7, 11),
    "m6": (3, 7, 9), "dim": (3, 6, 10), "sus": (5, 7, 10),
}  # fmt: skip


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An instrument, and the `line` that it plays in a section that gives it none.

    A line is bars of 1, 2, 4, 8 or 16 words, repeated to fill the section. Beside a voice's words, `1 3 5 7 8 10 12`
    are tones of the bar's chord, whose root lies in the octave above `lowest`. An `echo` is that many steps late.
    """

    wave: Wave
    volume: float
    decay_ms: int
    attack_ms: int = 2
    line: str = REST
    lowest: str = "C3"
    echo: int = 0
    only_in_danger: bool = False


class Song(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A section has `chords`, one for each bar, and lines by part. It takes what it lacks from the one it is `like`."""

    step_ms: int
    parts: dict[str, Part]
    sections: dict[str, dict[str, str]]
    order: str
    tense_step_ms: int = 0

    def voices(self, *, is_tense: bool = False) -> tuple[Voice, ...]:
        """The whole tune, which in danger is quicker and fuller. With no `tense_step_ms` it has no such form."""
        step_ms, voices = self.tense_step_ms if is_tense else self.step_ms, []
        for name, part in self.parts.items():
            if step_ms and (is_tense or not part.only_in_danger):
                words = [word for section in self.order.split() for word in self._words(section, name)]
                lines = [(words, part.volume)]
                lines += [([REST] * part.echo + words[: -part.echo], part.volume * ECHO_VOLUME)] * (
                    part.echo > 0
                )
                voices += [
                    Voice(" ".join(line), part.wave, step_ms, volume, part.attack_ms, part.decay_ms)
                    for line, volume in lines
                ]
        return tuple(voices)

    def _section(self, name: str) -> dict[str, str]:
        section = self.sections[name]
        return {**self._section(section["like"]), **section} if "like" in section else section

    def _words(self, section_name: str, part_name: str) -> list[str]:
        section, part, words = self._section(section_name), self.parts[part_name], []
        chords, bars = section["chords"].split(), section.get(part_name, part.line).split("|")
        for chord, bar in zip(chords, cycle(bars)):
            if STEPS_PER_BAR % len(written := bar.split()) or len(chords) % len(bars):
                raise BadInput(f"{quote(bar)} does not fill its bar or its section", place=section_name)
            for word in written:
                words.append(_chord_tone(chord, int(word), part.lowest) if word.isdigit() else word)
                words += [TIE] * (STEPS_PER_BAR // len(written) - 1)
        return words


@cache
def _chord_tone(chord: str, degree: int, lowest: str) -> str:
    found = _CHORD.fullmatch(chord)
    if found is None or found[2] not in _QUALITIES:
        raise BadInput(f"{quote(chord)} is not a chord such as C, F#m or Bb7")
    third, fifth, seventh = _QUALITIES[found[2]]
    above = {1: 0, 3: third, 5: fifth, 7: seventh, 8: 12, 10: 12 + third, 12: 12 + fifth}[degree]
    return note_at(semitones(lowest) + (semitones(f"{found[1]}4") - semitones(lowest)) % 12 + above)
