"""The one texture that holds the pictures in use."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.gl import Context, Framebuffer
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import Allocator

from game.ui.kit.canvas import Picture

FIRST_SIDE = 2048
LARGEST_SIDE = 16384
MOST_PICTURES = 6000

Place = tuple[int, int, int, int]
"""Left, top, width and height, in texels."""


class _Sheet(NamedTuple):
    buffer: Framebuffer
    room: Allocator
    places: dict[Picture, Place]


class Atlas:
    """Paints each picture once. A full sheet gives way to an empty one, which copies from it what is still wanted."""

    def __init__(self, context: Context, paint: Callable[[Picture], Image.Image]) -> None:
        self._context, self._paint = context, paint
        self._sheet = self._blank(FIRST_SIDE)
        self._last: _Sheet | None = None

    def __len__(self) -> int:
        return len(self._sheet.places)

    @property
    def side(self) -> int:
        """The sheet's width and height."""
        return self._sheet.room.width

    @property
    def is_crowded(self) -> bool:
        """Whether the pictures take so much of the sheet that it would soon be full again."""
        return 3 * self._sheet.room.used_area > self.side**2

    @property
    def is_cluttered(self) -> bool:
        """Whether it lists so many small pictures that the list itself is a burden."""
        return len(self) > MOST_PICTURES

    @property
    def has_grown(self) -> bool:
        """Whether some frame has needed a larger sheet than the first."""
        return self.side > FIRST_SIDE

    def use(self, *, smooth: bool) -> None:
        """Makes the sheet the texture to draw from."""
        texture = self._sheet.buffer.color_attachments[0]
        if texture.filter != (wanted := (gl.GL_LINEAR if smooth else gl.GL_NEAREST,) * 2):
            texture.filter = wanted
        texture.use(0)

    def place(self, picture: Picture) -> Place:
        """Where a picture is on the sheet. It is put there if need be, or `AllocatorException` is raised."""
        sheet, last = self._sheet, self._last
        if picture in sheet.places:
            return sheet.places[picture]
        texture = sheet.buffer.color_attachments[0]
        if last and picture in last.places:
            left, top, width, height = last.places[picture]
            x, y = sheet.room.alloc(width, height)
            texture.use(0)
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, last.buffer.glo)  # type: ignore[attr-defined]
            gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, left, top, width, height)
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
        else:
            image = self._paint(picture)
            width, height = image.size
            x, y = sheet.room.alloc(width, height)
            texture.write(image.tobytes(), viewport=(x, y, width, height))
        sheet.places[picture] = x, y, width, height
        return x, y, width, height

    def turn_over(self, *, larger: bool = False) -> None:
        """Starts an empty sheet, so that every place given so far is void."""
        side = self.side * (1 + larger)
        spare = self._last.buffer if self._last and self._last.buffer.width == side else None
        self._last, self._sheet = self._sheet, self._blank(side, spare)

    def forget(self) -> None:
        """Has every picture painted afresh, on a sheet of the first size."""
        self._last, self._sheet = None, self._blank(FIRST_SIDE)

    def _blank(self, side: int, spare: Framebuffer | None = None) -> _Sheet:
        buffer = spare or self._context.framebuffer(color_attachments=[self._context.texture((side, side))])
        return _Sheet(buffer, Allocator(side, side), {})
