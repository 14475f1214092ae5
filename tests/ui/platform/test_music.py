"""The songs as they are heard: long, even, unclipped, and with no click where they go round or tighten."""

import math
from array import array
from itertools import pairwise

import msgspec
import pytest

from game.api import BadInput
from game.engine import sound_bank
from game.engine.songs import Song
from game.titles import built_in
from game.ui.platform.loop import Loop
from game.ui.platform.synth import FULL_SCALE, SAMPLE_RATE, synthesize

REGISTRY = built_in()
SONGS = sorted(path.stem for path in sound_bank.SONGS.glob("*.json"))
WITH_DANGER = [name for name in SONGS if name.startswith(("drop", "swap"))]


def milliseconds(recipe):
    (length,) = {len(voice.steps()) * voice.step_ms * voice.repeat for voice in recipe}
    return length


def song(chords, line):
    parts = {"bass": {"wave": "sine", "volume": 0.1, "decay_ms": 0, "lowest": "E2", "line": line}}
    data = {"step_ms": 10, "parts": parts, "sections": {"a": {"chords": chords}}, "order": "a"}
    return msgspec.convert(data, Song)


@pytest.mark.parametrize("name", SONGS)
def test_a_song_is_long_even_and_far_from_clipping(name):
    recipe = sound_bank.recipe(REGISTRY, name)
    assert milliseconds(recipe) >= 60_000 and len(recipe) >= 4
    samples = array("h", synthesize(recipe))
    some = samples[::41]
    decibels = 10 * math.log10(sum(each * each for each in some) / len(some) / FULL_SCALE**2)
    assert decibels == pytest.approx(-23.5, abs=1)
    assert max(map(abs, some)) < 0.6 * FULL_SCALE
    assert abs(samples[0] - samples[-1]) < 50


@pytest.mark.parametrize("name", WITH_DANGER)
def test_in_danger_the_same_bars_are_quicker_and_fuller(name):
    calm, tense = (sound_bank.recipe(REGISTRY, each) for each in (name, f"{name}.tense"))
    assert milliseconds(tense) < 0.9 * milliseconds(calm)
    assert {voice.notes for voice in calm} < {voice.notes for voice in tense}


def test_figures_follow_the_chords():
    (voice,) = song("Am C7", "1 3 5 7").voices()
    assert [word for word in voice.steps() if word != "-"] == [
        "A2",
        "C3",
        "E3",
        "A3",
        "C3",
        "E3",
        "G3",
        "A#3",
    ]


@pytest.mark.parametrize(("chords", "line"), [("Am", "1 3 5"), ("Am C F", "1 | 5"), ("Hm", "1")])
def test_a_song_that_does_not_add_up_is_refused(chords, line):
    with pytest.raises(BadInput):
        song(chords, line).voices()


def test_a_loop_goes_round_with_nothing_lost():
    loop = Loop(b"aabbcc")
    assert [loop.read(size) for size in (4, 5, 14)] == [b"aabb", b"ccaa", b"bbccaabbccaabb"]


def test_tightening_keeps_the_place_and_makes_no_click():
    def ramp(length, offset):
        return array("h", [offset + 1000 * n // length for n in range(length)]).tobytes()

    loop = Loop(ramp(SAMPLE_RATE, 0))
    loop.tense = ramp(SAMPLE_RATE // 2, 8000)
    heard = loop.read(SAMPLE_RATE)
    loop.is_tense = True
    samples = array("h", heard + loop.read(2000))
    assert samples[-1] == pytest.approx(8500, abs=60)
    assert max(abs(a - b) for a, b in pairwise(samples)) < 25
