"""Filming part of a timeline as an animated GIF."""

import io
import math
from collections.abc import Iterator
from functools import reduce

from PIL import GifImagePlugin, Image, ImageChops

from game.engine.clock import TICKS_PER_SECOND
from game.engine.timeline import Timeline
from game.ui.kit.canvas import Canvas, Frame
from game.ui.kit.geometry import HEIGHT, WIDTH
from game.ui.kit.raster import Raster
from game.ui.kit.shell import Shell
from game.ui.shell.scene import Scene

FRAMES_PER_SECOND = 20
FRAME_MS = 1000 // FRAMES_PER_SECOND
LAST_FRAME_MS = 1500
LONGEST_FRAME_MS = 600_000
LONGEST_SECONDS = 120
MOST_COLORS_FOR_MEDIAN_CUT = 2048
SEE_THROUGH = 255
KEEP_BENEATH = 1


class GifWriter:
    """Encodes each image as it arrives, and only where it differs. Pillow's `save_all` would hold them all."""

    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._written: Image.Image | None = None

    def add(self, image: Image.Image, milliseconds: int) -> None:
        """Appends an image that shows for that long."""
        area, unchanged = (0, 0, *image.size), None
        if self._written is not None:
            difference = ImageChops.difference(image, self._written)
            area = difference.getbbox() or (0, 0, 1, 1)
            channels = difference.crop(area).split()
            unchanged = reduce(ImageChops.lighter, channels).point([255] + [0] * 255)
        patch = _indexed(image.crop(area))
        if unchanged is None:
            self._file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0])
        else:
            patch.paste(SEE_THROUGH, mask=unchanged)
        options = {"duration": milliseconds, "disposal": KEEP_BENEATH, "transparency": SEE_THROUGH}
        self._file.writelines(GifImagePlugin.getdata(patch, area[:2], include_color_table=True, **options))
        self._written = image

    def finish(self) -> bytes:
        """The whole file."""
        return self._file.getvalue() + b";"


class Film:
    """The ticks from `start` to `end`. With no `speed`, a long stretch is sped up to fit two minutes."""

    def __init__(
        self,
        shell: Shell,
        timeline: Timeline,
        start: int,
        end: int,
        *,
        speed: float | None = None,
        scale: float = 1,
    ) -> None:
        self.speed = speed or max(math.ceil((end - start) / TICKS_PER_SECOND / LONGEST_SECONDS), 1)
        self._ticks_per_frame = self.speed * TICKS_PER_SECOND / FRAMES_PER_SECOND
        self.frame_count = math.ceil((end - start) / self._ticks_per_frame) + 1
        self.writer = GifWriter()
        self._timeline, self._start, self._end = timeline, start, end
        self._scene = Scene(shell, timeline.match)
        self._size = (round(WIDTH * scale), round(HEIGHT * scale))

    def shoot(self) -> Iterator[int]:
        """Moves the timeline through the stretch, yielding each frame's number. `writer` then has the GIF."""
        timeline, raster = self._timeline, Raster()
        timeline.seek(self._start)
        self._scene.reset()
        held, milliseconds = self._frame(), 0
        for number in range(self.frame_count):
            while timeline.now < min(self._start + round(number * self._ticks_per_frame), self._end):
                timeline.advance()
                self._scene.on_tick()
                self._scene.update(1 / TICKS_PER_SECOND)
            if (frame := self._frame()) != held or milliseconds >= LONGEST_FRAME_MS:
                if milliseconds:
                    self.writer.add(raster.image_of(held), milliseconds)
                held, milliseconds = frame, 0
            milliseconds += FRAME_MS
            yield number
        self.writer.add(raster.image_of(held), milliseconds + LAST_FRAME_MS)

    def _frame(self) -> Frame:
        canvas = Canvas(self._size)
        self._scene.draw(canvas, *self._scene.fits(self._size))
        return canvas.finish()


def _indexed(image: Image.Image) -> Image.Image:
    """The image in a palette whose last entry is free."""
    # Median cut is exact for pixel art, and too slow for anything with more colours.
    is_pixel_art = image.getcolors(MOST_COLORS_FOR_MEDIAN_CUT) is not None
    indexed = image.quantize(
        SEE_THROUGH, Image.Quantize.MEDIANCUT if is_pixel_art else Image.Quantize.FASTOCTREE
    )
    indexed.putpalette(bytes(indexed.getpalette() or ()).ljust(3 * 256, b"\0"))
    return indexed
