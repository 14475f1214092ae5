"""Starting the graphics libraries, and saying in one line what to do when they cannot start."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.engine.errors import BadInput

_PACKAGES = "on Debian or Ubuntu: sudo apt install libgl1 libfontconfig1 libxrender1"
_NO_DISPLAY = "no display to open a window on; run it on a desktop, or under xvfb-run"
_OLD_OPENGL = "OpenGL 3.3 or later is needed; update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1"
FALLBACK_DPI = 96
M_MMAP_THRESHOLD, LARGE_ALLOCATION = -3, 1 << 20
# Pillow and miniaudio read our files. pyglet would start several programs to search for each of these.
UNUSED_DECODERS = ("image.codecs.gdkpixbuf2", "media.codecs.ffmpeg_lib", "media.codecs.gstreamer")


@contextmanager
def graphics(*, mute: bool = False) -> Iterator[None]:
    """Imports arcade, and explains any failure to start it or to open a window in the `with` block."""
    if mute:
        os.environ["PYGLET_AUDIO"] = "silent"
    # Left to itself, glibc keeps what each large picture was painted in, which comes to 200 MB.
    if sys.platform == "linux" and (tune_malloc := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune_malloc(M_MMAP_THRESHOLD, LARGE_ALLOCATION)
    for name in UNUSED_DECODERS:
        sys.modules.setdefault(f"pyglet.{name}", None)  # type: ignore[arg-type]
    try:
        with _quiet_stderr():
            import arcade  # noqa: F401  (Importing it opens the sound device.)
        _forgive_fractional_dpi()
        yield
    except Exception as error:
        advice = advice_for(error)
        if advice is None:
            raise
        raise BadInput(advice) from None


def advice_for(error: Exception) -> str | None:
    """What a person can do about a start-up failure, if it is a known one."""
    # By name, since the modules that define these may be the very ones that failed to import.
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in kinds:
        return _NO_DISPLAY
    if kinds & {"ContextException", "NoOpenGLException", "NoSuchConfigException", "GLXInfoException"}:
        return _OLD_OPENGL
    if (
        isinstance(error, ImportError)
        and not isinstance(error, ModuleNotFoundError)
        and "ibrary" in str(error)
    ):
        return f"a system library is missing ({str(error).rstrip('.')}); {_PACKAGES}"
    if isinstance(error, AttributeError) and "xrender" in str(error).lower():
        return f"a system library is missing (libXrender); {_PACKAGES}"
    return None


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA writes a page of complaints straight to the descriptor when there is no sound card."""
    if sys.platform != "linux":
        yield
        return
    saved = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _forgive_fractional_dpi() -> None:
    """pyglet reads `Xft.dpi` as a whole number, and some desktops set it to 96.5."""
    screen = getattr(sys.modules.get("pyglet.display.xlib"), "XlibScreen", None)
    if screen is None:
        return
    strict = screen.get_dpi

    def get_dpi(self: object) -> int:
        with suppress(ValueError):
            return int(strict(self))
        return FALLBACK_DPI

    screen.get_dpi = get_dpi
