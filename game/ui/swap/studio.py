"""The art pack in force, shared by every Panel Pals screen, and the painters that read from it."""

import hashlib
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PIL import Image

from game.ui import theme
from game.ui.fonts import Font
from game.ui.swap.art import backdrops, panels
from game.ui.swap.art.faces import Pose
from game.ui.swap.art.pack import ArtPack, look_of
from game.ui.swap.art.pixels import enlarged
from game.ui.swap.art.portraits import FRIENDS

if TYPE_CHECKING:
    from game.ui.app import App

RELOAD_KEY = "F5"
MOST_FAULTS_SHOWN = 3

_studios: "WeakKeyDictionary[App, Studio]" = WeakKeyDictionary()


class Studio:
    """A pack, its font as the canvas wants it, and which of its faults the player has been told."""

    def __init__(self) -> None:
        self.pack = ArtPack()
        self.story = self.pack.story
        self.font = _private_copy(self.pack.font) if self.pack.font else None
        self._reported = 0

    def color(self, turn: int) -> str:
        """A friend's own colour."""
        return FRIENDS[look_of(self.story.rounds[turn])][1]

    def report(self, app: "App") -> None:
        """Names any fault that has come to light since the last call."""
        news, self._reported = self.pack.problems[self._reported :], len(self.pack.problems)
        for problem in news:
            print(f"blockdrop: warning: {problem}", file=sys.stderr)
        for problem in news[:MOST_FAULTS_SHOWN]:
            app.toast(problem, theme.DANGER)
        if len(news) > MOST_FAULTS_SHOWN:
            app.toast(f"{len(news) - MOST_FAULTS_SHOWN} more; see `blockdrop art check`", theme.DANGER)


def studio_of(app: "App") -> Studio:
    """The app's studio, read from disk on first use."""
    if app not in _studios:
        _studios[app] = Studio()
    return _studios[app]


def reload_art(app: "App") -> None:
    """Reads the manifest, the art and the story again."""
    studio = _studios[app] = Studio()
    app.host.repaint()
    app.toast("Art reloaded", theme.GOOD)
    studio.report(app)


def paint_backdrop(width: int, height: int, pack: ArtPack, turn: int, step: int) -> Image.Image:
    """The view behind a stage."""
    return backdrops.covering(pack.backdrop(turn, step), width, height)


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
