"""Plays sounds through pyglet. Whatever goes wrong with the device, the game plays on."""

import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from queue import SimpleQueue
from typing import Any

from pyglet import media
from pyglet.media.codecs.base import AudioFormat, StaticSource

from game.engine.sound_bank import Recipe
from game.ui.platform.synth import SAMPLE_RATE, synthesize

MOST_VOICES = 16
HIGHEST_PITCH = 36
# A tune waits this long before it is synthesized, so that it does not slow the screen that it belongs to.
TUNE_DELAY_SECONDS = 0.3
LINGER_SECONDS = 0.2


class _Samples(StaticSource):
    """Samples in memory, which any number of players can share."""

    audio_format: Any
    _data: Any

    def __init__(self, data: bytes) -> None:
        self.audio_format = AudioFormat(channels=1, sample_size=16, sample_rate=SAMPLE_RATE)
        self._data = data
        self._duration = len(data) / self.audio_format.bytes_per_second


@lru_cache(maxsize=256)
def _effect(recipe: Recipe, pitch: int) -> _Samples:
    return _Samples(synthesize(recipe, pitch))


@lru_cache(maxsize=4)
def _tune(recipe: Recipe) -> _Samples:
    return _Samples(synthesize(recipe))


class Speaker:
    """Effects, a few at a time, and one looping tune. Synthesis happens on a thread; playing does not."""

    def __init__(self) -> None:
        driver = media.get_audio_driver()
        self._works = driver is not None and "Silent" not in type(driver).__name__
        self._voices: deque[tuple[float, media.Player]] = deque()
        self._wanted: Recipe | None = None
        self._ready: tuple[Recipe, _Samples] | None = None
        self._music: media.Player | None = None
        self._jobs: SimpleQueue[tuple[Recipe, bool]] = SimpleQueue()
        if self._works:
            threading.Thread(target=self._synthesize_jobs, name="synthesizer", daemon=True).start()

    @property
    def voice_count(self) -> int:
        """How many effects are sounding."""
        return len(self._voices)

    def prepare(self, recipes: Iterable[Recipe]) -> None:
        """Synthesizes effects ahead of their first use."""
        for recipe in recipes if self._works else ():
            self._jobs.put((recipe, False))

    def play(self, recipe: Recipe, pitch: int, volume: float) -> None:
        """Starts an effect, cutting off the oldest if there are too many."""
        if self._works and volume > 0:
            source = _effect(recipe, min(max(pitch, -HIGHEST_PITCH), HIGHEST_PITCH))
            if len(self._voices) >= MOST_VOICES:
                self._stop(self._voices.popleft()[1])
            if player := self._start(source, volume, loop=False):
                self._voices.append((time.monotonic() + source.duration + LINGER_SECONDS, player))

    def update(self, tune: Recipe | None, volume: float) -> None:
        """Frees finished effects, and keeps the given tune looping."""
        now = time.monotonic()
        while self._voices and self._voices[0][0] < now:
            self._stop(self._voices.popleft()[1])
        tune = tune if volume > 0 and self._works else None
        if tune != self._wanted:
            self._wanted = tune
            self._stop(self._music)
            self._music = None
            if tune:
                self._jobs.put((tune, True))
        if self._music is None and self._ready and self._ready[0] == tune:
            self._music = self._start(self._ready[1], volume, loop=True)
        elif self._music is not None and self._music.volume != volume:
            self._music.volume = volume

    def close(self) -> None:
        """Stops everything."""
        self.update(None, 0)
        while self._voices:
            self._stop(self._voices.popleft()[1])

    def _synthesize_jobs(self) -> None:
        while True:
            recipe, is_tune = self._jobs.get()
            if not is_tune:
                _effect(recipe, 0)
                continue
            time.sleep(TUNE_DELAY_SECONDS)
            if recipe == self._wanted:
                self._ready = recipe, _tune(recipe)

    def _start(self, source: _Samples, volume: float, *, loop: bool) -> media.Player | None:
        try:
            player = media.Player()
            player.volume, player.loop = volume, loop
            player.queue(source)
            player.play()
        except Exception:  # Each driver has errors of its own, with no common base.
            self._works = False
            return None
        return player

    def _stop(self, player: media.Player | None) -> None:
        if player is not None:
            with suppress(Exception):
                player.pause()
                player.delete()
