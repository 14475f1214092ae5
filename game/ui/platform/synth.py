"""Turns sound recipes into 16-bit mono samples."""

import math
import sys
from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from game.engine.rng import Rng
from game.engine.sounds import REST, TIE, Voice, frequency

SAMPLE_RATE = 44100
FULL_SCALE = 32767
CYCLE = 1024
NOISE_CYCLES = 16
RELEASE_SAMPLES = 200
_SHAPES: dict[str, Callable[[float], float]] = {
    "square": lambda phase: 1 if phase < 0.5 else -1,
    "pulse": lambda phase: 1 if phase < 0.25 else -1 / 3,
    "triangle": lambda phase: 4 * abs((phase - 0.25) % 1 - 0.5) - 1,
    "sine": lambda phase: math.sin(math.tau * phase),
    "saw": lambda phase: 2 * phase - 1,
}


def synthesize(voices: Sequence[Voice], pitch: int = 0) -> bytes:
    """The voices mixed, `pitch` semitones up, as little-endian samples. A mix that could clip is turned down.

    Each voice is rendered above zero, so whole tracks can be added as big integers with no carry between
    samples. That is a hundred times quicker than adding them sample by sample in Python.
    """
    headroom = FULL_SCALE / max(sum(voice.volume for voice in voices), 1)
    peaks = [int(voice.volume * headroom) for voice in voices]
    tracks = [_track(voice, peak, 2 ** (pitch / 12)) for voice, peak in zip(voices, peaks, strict=True)]
    size = max(map(len, tracks))
    mixed = _level(FULL_SCALE + 1 - sum(peaks), size)
    for track, peak in zip(tracks, peaks, strict=True):
        mixed += int.from_bytes(track + _silence(peak, size - len(track)), "little")
    return (mixed ^ _level(FULL_SCALE + 1, size)).to_bytes(size, "little")


def _silence(level: int, size: int) -> bytes:
    return level.to_bytes(2, "little") * (size // 2)


def _level(level: int, size: int) -> int:
    return int.from_bytes(_silence(level, size), "little")


def _track(voice: Voice, peak: int, transpose: float) -> bytes:
    notes: list[tuple[str, int]] = []
    for word in voice.steps():
        if word == TIE and notes:
            notes[-1] = (notes[-1][0], notes[-1][1] + 1)
        else:
            notes.append((REST if word == TIE else word, 1))
    step = voice.step_ms * SAMPLE_RATE / 1000
    rendered = {note: _note(voice, note[0], int(note[1] * step), peak, transpose) for note in set(notes)}
    track = bytearray()
    steps_so_far = 0
    for note in notes * voice.repeat:
        # Padding to the exact time keeps voices of different step lengths together.
        steps_so_far += note[1]
        track += rendered[note]
        track += _silence(peak, 2 * round(steps_so_far * step) - len(track))
    return bytes(track)


def _note(voice: Voice, word: str, length: int, peak: int, transpose: float) -> bytes:
    if word == REST:
        return b""
    decay = voice.decay_ms * SAMPLE_RATE // 1000
    sounding = min(length, decay or length)
    first, _, last = word.partition(">")
    rate = frequency(first) * transpose * CYCLE / SAMPLE_RATE
    glide = (frequency(last or first) / frequency(first)) ** (1 / max(length, 1))
    phases = (
        accumulate(rate * glide**n for n in range(sounding)) if last else (rate * n for n in range(sounding))
    )
    gains = [peak * (1 - n / decay) ** 2 for n in range(sounding)] if decay else [float(peak)] * sounding
    attack = min(voice.attack_ms * SAMPLE_RATE // 1000, sounding)
    for n in range(attack):
        gains[n] *= n / attack
    for n in range(min(RELEASE_SAMPLES, sounding)):
        gains[-1 - n] *= n / RELEASE_SAMPLES
    wave = _wave(voice.wave)
    size = len(wave)
    samples = array(
        "H", [peak + int(wave[int(at) % size] * gain) for at, gain in zip(phases, gains, strict=True)]
    )
    if sys.byteorder == "big":
        samples.byteswap()
    return samples.tobytes()


@cache
def _wave(name: str) -> list[float]:
    if name in _SHAPES:
        return [_SHAPES[name](n / CYCLE) for n in range(CYCLE)]
    # Noise holds each random value for a quarter of a cycle, so a higher note is a brighter hiss.
    rng, hold = Rng(0, "noise"), CYCLE // 4
    values = [rng.between(-1000, 1000) / 1000 for _ in range(NOISE_CYCLES * 64)]
    return [value for value in values for _ in range(hold)]
