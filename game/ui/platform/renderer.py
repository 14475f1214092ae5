"""Puts frames on the GPU: one SpriteList per layer, whose sprites change only where the frame did."""

import gc
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

import arcade
from arcade.gl import Framebuffer
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import AllocatorException
from pyglet.math import Mat4

from game.ui.kit import theme
from game.ui.kit.canvas import Frame, Layer, Picture, Quad
from game.ui.platform.damage import Edges, damaged

FIRST_ATLAS_SIDE = 2048
LARGEST_ATLAS_SIDE = 16384
BLEND = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
MOST_TEXTURES = 3000

_texture_numbers = itertools.count()


@dataclass
class _Batch:
    """A SpriteList, and the quad that each of its sprites now shows."""

    sprites: arcade.SpriteList[arcade.Sprite]
    shown: list[Quad] = field(default_factory=list)


class Renderer:
    """Draws frames into the window."""

    def __init__(self, context: arcade.ArcadeContext, paint: Callable[[Picture], Image.Image]) -> None:
        self._context, self._paint = context, paint
        self._backdrop: tuple[Picture, Framebuffer] | None = None
        self._side = FIRST_ATLAS_SIDE
        self._start_afresh()

    @property
    def texture_count(self) -> int:
        """How many pictures are held as textures."""
        return len(self._textures)

    def forget(self) -> None:
        """Drops every texture, so that pictures are painted afresh."""
        self._start_afresh()
        gc.collect()  # Sprites and their lists refer to each other, and would keep the old atlas alive.

    def _start_afresh(self) -> None:
        self._textures: dict[Picture, arcade.Texture] = {}
        self._atlas = DefaultTextureAtlas(
            (self._side, self._side), ctx=self._context, border=1, auto_resize=False
        )
        self._batches: list[_Batch] = []
        self._backdrop = None

    def draw(self, frame: Frame, over: Frame | None = None) -> None:
        """Draws a frame. If the buffer is known to hold `over`, only what differs from that is drawn."""
        width, height = frame.size
        # Adding a texture draws into the atlas, so all of that comes before the screen is set up.
        batches = self._batches_for(frame)
        self._load_backdrop(frame.backdrop)
        self._context.screen.use(force=True)
        gl.glViewport(0, 0, width, height)
        if self._context.projection_matrix != (projection := _projection(width, height)):
            self._context.projection_matrix = projection
        for region in damaged(over, frame):
            _scissor(region, None, height)
            self._draw_background(frame)
            for layer, batch in zip(frame.layers, batches, strict=True):
                if _scissor(region, layer.clip, height):
                    batch.sprites.draw(pixelated=not layer.smooth, blend_function=BLEND)
        gl.glScissor(0, 0, width, height)

    def buffer_survives(self, flip: Callable[[], None]) -> bool:
        """Whether a frame can be drawn over the last one, which is tried only on Mesa's software renderer.

        There every pixel costs CPU. A GPU gains nothing from it, and may swap between several buffers.
        """
        if "llvmpipe" not in self._context.info.RENDERER:
            return False
        red, green, blue, _ = theme.rgba(theme.PAGE)
        for shade in (blue + 1, blue):
            gl.glClearColor(red / 255, green / 255, shade / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            flip()
            if self._context.screen.read(viewport=(0, 0, 1, 1), components=4)[2] != shade:
                return False
        return True

    def _batches_for(self, frame: Frame) -> list[_Batch]:
        """A full atlas is emptied, and grows only if the pictures of this one frame leave it too little room."""
        is_fresh = False
        if len(self._textures) > MOST_TEXTURES:
            self.forget()
        while True:
            try:
                batches = [self._batch_for(index, layer) for index, layer in enumerate(frame.layers)]
                is_crowded = (
                    is_fresh and 3 * sum(t.width * t.height for t in self._textures.values()) > self._side**2
                )
                if not is_crowded or self._side == LARGEST_ATLAS_SIDE:
                    return batches
            except AllocatorException:
                if is_fresh and self._side == LARGEST_ATLAS_SIDE:
                    raise
            self._side *= 1 + is_fresh
            is_fresh = True
            self.forget()

    def _batch_for(self, index: int, layer: Layer) -> _Batch:
        if index == len(self._batches):
            self._batches.append(_Batch(arcade.SpriteList(atlas=self._atlas, capacity=512)))
        batch, wanted = self._batches[index], layer.quads
        sprites, shown = batch.sprites, batch.shown
        if wanted == shown:
            return batch
        while len(shown) > len(wanted):
            sprites.pop()
            shown.pop()
        for position, (quad, old) in enumerate(itertools.zip_longest(wanted, shown)):
            if old is None:
                sprites.append(arcade.Sprite(self._texture(quad[0])))
            if quad != old:
                self._show(sprites[position], quad, old)
        batch.shown = list(wanted)
        return batch

    def _show(self, sprite: arcade.Sprite, quad: Quad, old: Quad | None) -> None:
        picture, x, y, w, h, color, angle = quad
        if old is not None and picture != old[0]:
            sprite.texture = self._texture(picture)
        sprite.size = (w, h)
        sprite.position = (x + w / 2, -y - h / 2)
        if old is None or color != old[5]:
            sprite.color = color
        sprite.angle = angle

    def _texture(self, picture: Picture) -> arcade.Texture:
        texture = self._textures.get(picture)
        if texture is None:
            texture = self._textures[picture] = arcade.Texture(
                self._paint(picture),
                hash=f"picture-{next(_texture_numbers)}",
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
            )
        return texture

    def _load_backdrop(self, picture: Picture | None) -> None:
        if picture is None:
            self._backdrop = None
        elif self._backdrop is None or self._backdrop[0] != picture:
            image = self._paint(picture).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            texture = self._context.texture(image.size, data=image.tobytes())
            self._backdrop = picture, self._context.framebuffer(color_attachments=[texture])

    def _draw_background(self, frame: Frame) -> None:
        if self._backdrop is None:
            gl.glClearColor(*(channel / 255 for channel in frame.background))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            return
        source = self._backdrop[1]
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(0, 0, *source.size, 0, 0, *frame.size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)


def _scissor(region: Edges, clip: tuple[int, int, int, int] | None, height: int) -> bool:
    """Limits drawing to where a region and a clip overlap. Returns whether they do."""
    left, top, right, bottom = region
    if clip is not None:
        x, y, w, h = clip
        left, top, right, bottom = max(left, x), max(top, y), min(right, x + w), min(bottom, y + h)
    gl.glScissor(left, height - bottom, max(right - left, 0), max(bottom - top, 0))
    return left < right and top < bottom


@lru_cache(maxsize=1)
def _projection(width: int, height: int) -> Mat4:
    """Whole pixels, with the origin at the top left and y negative below it."""
    return Mat4.orthogonal_projection(0, width, -height, 0, -100, 100)
