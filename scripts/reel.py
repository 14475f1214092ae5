"""Films the README's opening animation: real games, played by bots and scripts. It needs no display.

python -m scripts.reel
"""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial

from game.session.options import Options
from game.ui.kit.raster import Raster
from game.ui.platform.launch import new_app
from game.ui.shell.app import App
from game.ui.shell.viewer.gif import GifWriter
from scripts import scenes
from scripts.pictures import FOLDER

TICKS_A_FRAME, FRAME_MS = 3, 50
MOST_BYTES = 2_000_000
SHOTS: tuple[tuple[Callable[[App], object], int, int], ...] = (
    (scenes.marathon, 1200, 240),
    (scenes.versus, 930, 120),
    (scenes.chains, 70, 135),
    (partial(scenes.serves, level=19), 96, 51),
    (App.back_to, 24, 72),
)
"""Each with the ticks to let pass, and then those to film."""


def film() -> bytes:
    """The whole GIF. Each shot starts in a new program, with a new user folder."""
    writer, raster = GifWriter(), Raster()
    for begin, skipped, filmed in SHOTS:
        with (
            tempfile.TemporaryDirectory() as os.environ["BLOCKDROP_HOME"],
            closing(new_app(Options())) as app,
        ):
            begin(app)
            for tick in range(-skipped, filmed):
                app.update(1 / 60)
                if tick >= 0 and tick % TICKS_A_FRAME == 0:
                    writer.add(raster.image_of(app.compose()), FRAME_MS)
    return writer.finish()


def main() -> int:
    size = (FOLDER / "reel.gif").write_bytes(film())
    print(f"{FOLDER / 'reel.gif'}: {size:,} bytes, of at most {MOST_BYTES:,}")
    return size > MOST_BYTES


if __name__ == "__main__":
    sys.exit(main())
