from array import array
from itertools import pairwise

import pytest

from game.api import BadInput, Voice
from game.engine import sound_bank
from game.titles import built_in
from game.ui.platform.synth import SAMPLE_RATE, synthesize

REGISTRY = built_in()


def samples(*voices, pitch=0):
    return array("h", synthesize(voices, pitch))


def hertz(sound):
    return sum(a < 0 <= b for a, b in pairwise(sound)) * SAMPLE_RATE / len(sound)


@pytest.mark.parametrize("wave", ["square", "pulse", "triangle", "sine", "saw", "organ", "reed"])
@pytest.mark.parametrize(("pitch", "expected"), [(0, 440), (12, 880)])
def test_a_note_has_its_pitch(wave, pitch, expected):
    assert hertz(samples(Voice("A4 -", wave, step_ms=250), pitch=pitch)) == pytest.approx(expected, abs=4)


def test_mixing_adds_voices_and_pads_the_shorter_with_silence():
    low, high = Voice("C3", "sine", step_ms=50), Voice("G5 . G5", "saw", step_ms=50)
    padded = [*samples(low), *[0] * len(samples(high))]
    assert list(samples(low, high)) == [a + b for a, b in zip(padded, samples(high), strict=False)]


def test_a_loud_mix_is_turned_down_instead_of_wrapping_round():
    assert hertz(samples(*[Voice("A4", volume=1, step_ms=500)] * 3)) == pytest.approx(440, abs=4)


def test_the_six_classic_sounds_are_audible_and_distinct():
    names = ["move", "rotate", "lock", "clear", "quad", "over"]
    sounds = [samples(*sound_bank.recipe(REGISTRY, f"drop.{name}")) for name in names]
    assert all(max(sound) > 3000 for sound in sounds)
    assert len({len(sound) for sound in sounds}) == 6


@pytest.mark.parametrize("notes", ["H4", "C4>", "", "C4 " * 9999])
def test_a_bad_recipe_is_refused_where_it_is_written(notes):
    with pytest.raises(BadInput):
        Voice(notes)
