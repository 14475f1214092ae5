"""The player's own effects and music, from the folders `sounds` and `music`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.engine import reader
from game.engine.errors import BadInput
from game.engine.sounds import SAMPLE_RATE
from game.storage.problems import Problems

KINDS = (".flac", ".mp3", ".ogg", ".wav")
# What comes along with an album, and is passed over in silence.
COMPANIONS = (".cue", ".db", ".ini", ".jpeg", ".jpg", ".log", ".m3u", ".md", ".pdf", ".png", ".txt")
LARGEST_FILE = 100 * reader.MEGABYTE
LONGEST_EFFECT_SECONDS = 10
_ADVICE = "save it as WAV, FLAC, MP3 or Ogg Vorbis"


def files_in(folder: Path, problems: Problems) -> list[Path]:
    """The recordings in a folder and below it, by name."""
    found = []
    with suppress(OSError):
        for path in sorted(folder.rglob("*"), key=_track_order):
            if path.name.startswith(".") or path.suffix.lower() in COMPANIONS or not path.is_file():
                continue
            if path.suffix.lower() in KINDS:
                found.append(path)
            else:
                problems.add(f"{path}: cannot be played; {_ADVICE}")
    return found


def _track_order(path: Path) -> str:
    """Track 2 comes before track 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(9), str(path).casefold())


def effect(path: Path) -> bytes:
    """A short recording, as mono samples."""
    samples = bytearray()
    for chunk in _decoded(path, channels=1):
        samples += chunk
        if len(samples) > 2 * SAMPLE_RATE * LONGEST_EFFECT_SECONDS:
            raise BadInput(f"an effect may last {LONGEST_EFFECT_SECONDS} seconds", source=str(path))
    return bytes(samples)


def in_turn(paths: Sequence[Path], problems: Problems) -> Iterator[bytes]:
    """Stereo samples of each recording, round and round, for as long as any of them can be played."""
    playable = list(paths)
    while playable:
        for path in list(playable):
            try:
                yield from _decoded(path, channels=2)
            except BadInput as error:
                problems.add(error)
                playable.remove(path)


def _decoded(path: Path, channels: int) -> Iterator[bytes]:
    import miniaudio  # type: ignore[import-untyped]  # Most players never need it.

    data, has_sound = reader.read_bytes(path, LARGEST_FILE), False
    with suppress(miniaudio.MiniaudioError):  # A recording that is cut short plays as far as it goes.
        for chunk in miniaudio.stream_memory(data, nchannels=channels, sample_rate=SAMPLE_RATE):
            has_sound = True
            yield chunk.tobytes()
    if not has_sound:
        raise BadInput(f"holds no sound that can be played; {_ADVICE}", source=str(path))
