"""Turns sound recipes into 16-bit mono samples."""

import math
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from game.engine.rng import Rng
from game.engine.sounds import REST, SAMPLE_RATE, TIE, Voice, frequency

FULL_SCALE = 32767
CYCLE = 1024
NOISE_CYCLES = 16
RELEASE_SAMPLES = 200
# A steady note repeats a stretch at least this long, which leaves it under half a cent out of tune.
SHORTEST_STRETCH = 2048
STEPS_IN_A_FADE = 200
# Adding holds the interpreter, and this many bytes take well under a frame.
MIXED_AT_ONCE = 1 << 17
_SHAPES: dict[str, Callable[[float], float]] = {
    "square": lambda phase: 1 if phase < 0.5 else -1,
    "pulse": lambda phase: 1 if phase < 0.25 else -1 / 3,
    "triangle": lambda phase: 4 * abs((phase - 0.25) % 1 - 0.5) - 1,
    "sine": lambda phase: math.sin(math.tau * phase),
    "saw": lambda phase: 2 * phase - 1,
    "organ": lambda phase: _harmonics(phase, (0.7, 0.24, 0.1, 0.06)),
    "reed": lambda phase: _harmonics(phase, (0.62, 0.1, 0.3, 0.06, 0.15, 0.03, 0.07)),
}


def synthesize(voices: Sequence[Voice], pitch: int = 0) -> bytes:
    """The voices mixed, `pitch` semitones up, as little-endian samples. A mix that could clip is turned down.

    Each voice is rendered above zero, so runs of samples can be scaled and added as big integers with no carry
    between them. That is many times quicker than working sample by sample in Python.
    """
    headroom = FULL_SCALE / max(sum(voice.volume for voice in voices), 1)
    peaks = [int(voice.volume * headroom) for voice in voices]
    tracks = [_track(voice, peak, 2 ** (pitch / 12)) for voice, peak in zip(voices, peaks, strict=True)]
    length, runs = max(map(len, tracks)), []
    for start in range(0, length, MIXED_AT_ONCE):
        size = min(MIXED_AT_ONCE, length - start)
        mixed = _level(FULL_SCALE + 1 - sum(peaks), size)
        for track, peak in zip(tracks, peaks, strict=True):
            run = track[start : start + size]
            mixed += int.from_bytes(run + _silence(peak, size - len(run)), "little")
        runs.append((mixed ^ _level(FULL_SCALE + 1, size)).to_bytes(size, "little"))
    return b"".join(runs)


def _harmonics(phase: float, strengths: Sequence[float]) -> float:
    return sum(each * math.sin(math.tau * phase * number) for number, each in enumerate(strengths, 1))


def _silence(level: int, size: int) -> bytes:
    return level.to_bytes(2, "little") * (size // 2)


def _level(level: int, size: int) -> int:
    return int.from_bytes(_silence(level, size), "little")


def _track(voice: Voice, peak: int, transpose: float) -> bytearray:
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
    return track


def _note(voice: Voice, word: str, length: int, peak: int, transpose: float) -> bytes:
    if word == REST:
        return b""
    decay = voice.decay_ms * SAMPLE_RATE // 1000
    sounding = min(length, decay or length)
    first, _, last = word.partition(">")
    rate = frequency(first) * transpose * CYCLE / SAMPLE_RATE
    if last:
        glide = (frequency(last) / frequency(first)) ** (1 / max(length, 1))
        wave = _read(voice.wave, accumulate(rate * glide**n for n in range(sounding)))
    else:
        stretch = _stretch(voice.wave, rate)
        wave = stretch * (4 * sounding // len(stretch) + 1)
    scaled = bytearray()
    for start, end, share in _envelope(sounding, min(voice.attack_ms * SAMPLE_RATE // 1000, sounding), decay):
        gain, lanes = int(peak * share), int.from_bytes(wave[4 * start : 4 * end], "little")
        lanes = lanes * 2 * gain + _ones(end - start) * ((peak - gain) << 16)
        scaled += lanes.to_bytes(4 * (end - start), "little")
    return memoryview(scaled).cast("H")[1::2].tobytes()


def _envelope(length: int, attack: int, decay: int) -> Iterator[tuple[int, int, float]]:
    """Runs of samples that are short enough to share one loudness."""
    start, release = 0, length - RELEASE_SAMPLES
    while start < length:
        fade = RELEASE_SAMPLES if start >= release else attack if start < attack else decay or length
        end = min(start + max(fade // STEPS_IN_A_FADE, 2), release if start < release else length)
        share = (1 - start / decay) ** 2 if decay else 1
        yield start, end, share * min(start / attack if attack else 1, 1, (length - end) / RELEASE_SAMPLES)
        start = end


@lru_cache(maxsize=256)
def _ones(count: int) -> int:
    return int.from_bytes(b"\1\0\0\0" * count, "little")


@lru_cache(maxsize=128)
def _stretch(name: str, rate: float) -> bytes:
    """Whole cycles of a steady note, in a whole number of samples."""
    size = len(_wave(name))
    span = size * math.ceil(SHORTEST_STRETCH * rate / size)
    samples = round(span / rate)
    return _read(name, (n * span / samples for n in range(samples)))


def _read(name: str, phases: Iterable[float]) -> bytes:
    """Samples in 32 bits each, which leaves room to multiply them."""
    wave = _wave(name)
    samples = [wave[int(at) % len(wave)] for at in phases]
    return struct.pack(f"<{len(samples)}I", *samples)


@cache
def _wave(name: str) -> list[int]:
    if name in _SHAPES:
        return [int((_SHAPES[name](n / CYCLE) + 1) * FULL_SCALE) for n in range(CYCLE)]
    # Noise holds each random value for a quarter of a cycle, so a higher note is a brighter hiss.
    rng, hold = Rng(0, "noise"), CYCLE // 4
    values = [(rng.between(-1000, 1000) + 1000) * FULL_SCALE // 1000 for _ in range(NOISE_CYCLES * 64)]
    return [value for value in values for _ in range(hold)]
