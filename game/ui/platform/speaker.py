"""Plays sounds through pyglet. Whatever goes wrong with the device, the game plays on."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from queue import SimpleQueue
from typing import Any

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source, StaticSource

from game.engine.sound_bank import Recipe
from game.engine.sounds import SAMPLE_RATE
from game.ui.platform.loop import Loop
from game.ui.platform.synth import synthesize
from game.ui.shell.jukebox import Album, Effect, Tune

MOST_VOICES = 16
HIGHEST_PITCH = 36
# A tune waits this long before it is synthesized, so that it does not slow the screen that it belongs to.
TUNE_DELAY_SECONDS = 0.3
LINGER_SECONDS = 0.2


class _Samples(StaticSource):
    """Samples in memory, which any number of players can share."""

    audio_format: Any
    _data: Any

    def __init__(self, data: bytes, rate: int = SAMPLE_RATE) -> None:
        self.audio_format = AudioFormat(channels=1, sample_size=16, sample_rate=rate)
        self._data = data
        self._duration = len(data) / self.audio_format.bytes_per_second


class _Stream(Source):
    """Samples that pyglet's own thread asks for as it goes. pyglet's looping would leave a gap at each end."""

    audio_format: Any

    def __init__(self, read: Callable[[int], bytes], channels: int) -> None:
        self.audio_format = AudioFormat(channels=channels, sample_size=16, sample_rate=SAMPLE_RATE)
        self._read = read

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._read(num_bytes)
        return AudioData(data, len(data)) if data else None


@lru_cache(maxsize=256)
def _effect(effect: Effect, pitch: int) -> _Samples:
    if isinstance(effect, bytes):
        return _Samples(effect, round(SAMPLE_RATE * 2 ** (pitch / 12)))
    return _Samples(synthesize(effect, pitch))


# The menu's, and both forms of a game's.
_music = lru_cache(maxsize=3)(synthesize)


class Speaker:
    """Effects, a few at a time, and one tune. Synthesis happens on a thread; playing does not."""

    def __init__(self) -> None:
        driver = media.get_audio_driver()
        self._works = driver is not None and "Silent" not in type(driver).__name__
        self._voices: deque[tuple[float, media.Player]] = deque()
        self._wanted: Tune | Album | None = None
        self._ready: tuple[Tune, Loop] | None = None
        self._music: media.Player | None = None
        self._jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
        if self._works:
            threading.Thread(target=self._work, name="synthesizer", daemon=True).start()

    @property
    def voice_count(self) -> int:
        """How many effects are sounding."""
        return len(self._voices)

    def prepare(self, recipes: Iterable[Recipe]) -> None:
        """Synthesizes effects ahead of their first use."""
        for recipe in recipes if self._works else ():
            self._jobs.put(partial(_effect, recipe, 0))

    def play(self, effect: Effect, pitch: int, volume: float) -> None:
        """Starts an effect, cutting off the oldest if there are too many."""
        if self._works and volume > 0:
            source = _effect(effect, min(max(pitch, -HIGHEST_PITCH), HIGHEST_PITCH))
            if len(self._voices) >= MOST_VOICES:
                self._stop(self._voices.popleft()[1])
            if player := self._start(source, volume):
                self._voices.append((time.monotonic() + source.duration + LINGER_SECONDS, player))

    def update(self, tune: Tune | Album | None, volume: float, is_tense: bool = False) -> None:
        """Frees finished effects, and keeps the given music going."""
        now = time.monotonic()
        while self._voices and self._voices[0][0] < now:
            self._stop(self._voices.popleft()[1])
        tune = tune if volume > 0 and self._works else None
        if tune is not self._wanted and tune != self._wanted:
            self._wanted, self._ready = tune, None
            self._stop(self._music)
            self._music = None
            if isinstance(tune, Album):
                samples = tune.samples()
                self._music = self._start(_Stream(lambda _: next(samples, b""), channels=2), volume)
            elif tune:
                self._jobs.put(partial(self._synthesize_tune, tune))
        if (ready := self._ready) and ready[0] is self._wanted:
            ready[1].is_tense = is_tense
            self._music = self._music or self._start(_Stream(ready[1].read, channels=1), volume)
        if self._music is not None and self._music.volume != volume:
            self._music.volume = volume

    def close(self) -> None:
        """Stops everything."""
        self.update(None, 0)
        while self._voices:
            self._stop(self._voices.popleft()[1])

    def _work(self) -> None:
        while True:
            self._jobs.get()()

    def _synthesize_tune(self, tune: Tune) -> None:
        time.sleep(TUNE_DELAY_SECONDS)
        if tune is self._wanted:
            loop = Loop(_music(tune.calm))
            self._ready = tune, loop
            if tune.tense and tune is self._wanted:
                loop.tense = _music(tune.tense)

    def _start(self, source: Source, volume: float) -> media.Player | None:
        try:
            player = media.Player()
            player.volume = volume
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
