"""The art pack in force, shared by every Panel Pals screen, and the painters that read from it."""

import hashlib
import math
import os
import sys
import tempfile
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from PIL import Image

from game.rules.swap.artwork import pack_folder
from game.ui.games.swap.art import backdrops, panels
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack, look_of
from game.ui.games.swap.art.pixels import enlarged
from game.ui.games.swap.art.portraits import FRIENDS
from game.view import Font, Shell, theme

RELOAD_KEY = "F5"
MOST_MESSAGES = 20

_studios: WeakKeyDictionary[Shell, "Studio"] = WeakKeyDictionary()


class Studio:
    """A pack, its font as the canvas wants it, and which of its faults the player has been told."""

    def __init__(self) -> None:
        self.pack = ArtPack()
        self.story = self.pack.story
        self.font = _private_copy(self.pack.font) if self.pack.font else None
        self._reported = 0
        self._told: list[str] = []

    def color(self, turn: int) -> str:
        """A friend's own colour."""
        return FRIENDS[look_of(self.story.rounds[turn])][1]

    def report(self, shell: Shell) -> None:
        """Names any fault that has come to light since the last call."""
        news, self._reported = self.pack.problems[self._reported :], len(self.pack.problems)
        for problem in news:
            print(f"blockdrop: warning: {problem}", file=sys.stderr)
        # Where there are more faults than messages can wait, as when every background is missing, they share.
        brief = [problem.replace(f"{pack_folder().absolute()}{os.sep}", "") for problem in news]
        each = max(math.ceil(len(news) / MOST_MESSAGES), 1)
        for start in range(0, len(news), each):
            count = f" ({min(start + each, len(news))} of {len(news)})" * (len(news) > 1)
            self._told.append(f"Art pack{count}: {'; '.join(brief[start : start + each])}")
            shell.toast(self._told[-1], theme.DANGER)

    def retract(self, shell: Shell) -> None:
        """Takes down its messages, since those faults may have been mended."""
        for text in self._told:
            shell.dismiss(text)


def studio_of(shell: Shell) -> Studio:
    """The program's studio, read from disk on first use."""
    if shell not in _studios:
        _studios[shell] = Studio()
    return _studios[shell]


def reload_art(shell: Shell) -> None:
    """Reads the manifest, the art and the story again, and names every fault that `art check` would."""
    studio_of(shell).retract(shell)
    studio = _studios[shell] = Studio()
    studio.pack.check_backgrounds()
    shell.repaint()
    if not studio.pack.problems:
        shell.toast("Art reloaded", theme.GOOD)
    studio.report(shell)


def paint_backdrop(width: int, height: int, pack: ArtPack, turn: int, step: int) -> Image.Image:
    """The view behind a stage."""
    extend_sky = pack.entries["backgrounds"].extend_sky
    return backdrops.covering(pack.backdrop(turn, step), width, height, extend_sky=extend_sky)


def paint_scenery(width: int, height: int, friend: str, step: int) -> Image.Image:
    """A built-in view, for menus: a pack's backgrounds wait for their round."""
    return backdrops.covering(_scenery(friend, step), width, height)


def paint_character(width: int, height: int, pack: ArtPack, turn: int, pose: Pose) -> Image.Image:
    """A friend at any size. Pixel art stays exact at halves, and painted art stays smooth."""
    return enlarged(pack.character(turn, pose), 3).resize((width, height), Image.Resampling.BOX)


def paint_flash(pack: ArtPack, letter: str) -> Image.Image:
    """A panel as it flashes."""
    return panels.flashed(pack.panel(letter))


_scenery = cache(backdrops.backdrop)


def _private_copy(data: bytes) -> Font | None:
    """Fonts are cached by path and read as they are used, so the player's file must be free to change."""
    try:
        path = Path(_scratch_folder().name) / f"{hashlib.sha256(data).hexdigest()[:16]}.ttf"
        if not path.exists():
            path.write_bytes(data)
    except OSError:
        return None
    return Font(str(path), antialias=False)


@cache
def _scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="block-drop-", ignore_cleanup_errors=True)
