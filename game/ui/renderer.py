"""Puts frames on the GPU: one SpriteList per layer, whose sprites change only where the frame did."""

import itertools
from dataclasses import dataclass, field
from functools import lru_cache

import arcade
from arcade.gl import Framebuffer
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from game.ui.canvas import SOLID, Frame, Layer, Picture, Quad

FIRST_ATLAS_SIZE = (512, 512)
# Past either limit every texture is dropped, and those still wanted are painted again.
MOST_TEXTURES = 3000
MOST_WINDOWS_OF_PIXELS = 6
LEAST_PIXEL_BUDGET = 3_000_000
HIDDEN: Quad = (SOLID, -8, -8, 0, 0, (0, 0, 0, 0), 0)

_texture_numbers = itertools.count()


@dataclass
class _Batch:
    """A SpriteList, and the quad that each of its sprites now shows."""

    sprites: arcade.SpriteList[arcade.Sprite]
    shown: list[Quad] = field(default_factory=list)


class Renderer:
    """Draws frames into whichever framebuffer is active."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._backdrop: tuple[Picture, Framebuffer] | None = None
        self.forget()

    @property
    def texture_count(self) -> int:
        """How many pictures are held as textures."""
        return len(self._textures)

    def forget(self) -> None:
        """Drops every texture, so that pictures are painted afresh."""
        self._textures: dict[Picture, arcade.Texture] = {}
        self._pixels = 0
        self._atlas = DefaultTextureAtlas(FIRST_ATLAS_SIZE, ctx=self._context, border=1)
        self._batches: list[_Batch] = []
        self._backdrop = None

    def draw(self, frame: Frame) -> None:
        """Draws a frame."""
        width, height = frame.size
        budget = max(width * height * MOST_WINDOWS_OF_PIXELS, LEAST_PIXEL_BUDGET)
        if len(self._textures) > MOST_TEXTURES or self._pixels > budget:
            self.forget()
        target = self._context.active_framebuffer
        # Adding a texture draws into the atlas, so all of that comes before the target is set up.
        batches = [self._batch_for(index, layer) for index, layer in enumerate(frame.layers)]
        self._load_backdrop(frame.backdrop)
        target.use()
        gl.glViewport(0, 0, width, height)
        gl.glScissor(0, 0, width, height)
        if self._context.projection_matrix != (projection := _projection(width, height)):
            self._context.projection_matrix = projection
        if self._backdrop is None:
            gl.glClearColor(*(channel / 255 for channel in frame.background))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        else:
            self._blit(self._backdrop[1], width, height)
        blend = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        for layer, batch in zip(frame.layers, batches, strict=True):
            x, y, w, h = layer.clip or (0, 0, width, height)
            gl.glScissor(x, height - y - h, max(w, 0), max(h, 0))
            batch.sprites.draw(pixelated=not layer.smooth, blend_function=blend)
        gl.glScissor(0, 0, width, height)

    def image_of(self, frame: Frame) -> Image.Image:
        """Draws a frame off screen and returns it."""
        target = self._context.framebuffer(color_attachments=[self._context.texture(frame.size)])
        with target.activate():
            self.draw(frame)
            pixels = target.read(components=4)
        self._context.gc()
        return (
            Image.frombytes("RGBA", frame.size, pixels)
            .convert("RGB")
            .transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        )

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
        while len(shown) < len(wanted):
            sprites.append(arcade.Sprite(self._texture(wanted[len(shown)][0])))
            shown.append((wanted[len(shown)][0], *HIDDEN[1:]))
        for position, (quad, old) in enumerate(zip(wanted, shown, strict=True)):
            if quad != old:
                self._show(sprites[position], quad, old)
        batch.shown = list(wanted)
        return batch

    def _show(self, sprite: arcade.Sprite, quad: Quad, old: Quad) -> None:
        picture, x, y, w, h, color, angle = quad
        if picture != old[0]:
            sprite.texture = self._texture(picture)
        sprite.size = (w, h)
        sprite.position = (x + w / 2, -y - h / 2)
        if color != old[5] or old[1:] == HIDDEN[1:]:
            sprite.color = color
        sprite.angle = angle

    def _texture(self, picture: Picture) -> arcade.Texture:
        texture = self._textures.get(picture)
        if texture is None:
            painter, args = picture
            image = painter(*args).convert("RGBA")
            texture = self._textures[picture] = arcade.Texture(
                image,
                hash=f"picture-{next(_texture_numbers)}",
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
            )
            self._pixels += image.width * image.height
        return texture

    def _load_backdrop(self, picture: Picture | None) -> None:
        if picture is None:
            self._backdrop = None
        elif self._backdrop is None or self._backdrop[0] != picture:
            painter, args = picture
            image = painter(*args).convert("RGBA").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            texture = self._context.texture(image.size, data=image.tobytes())
            self._backdrop = picture, self._context.framebuffer(color_attachments=[texture])

    def _blit(self, source: Framebuffer, width: int, height: int) -> None:
        """Copies a backdrop, which on a software renderer is several times quicker than blending a quad."""
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(0, 0, *source.size, 0, 0, width, height, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        self._context.active_framebuffer.use(force=True)
        gl.glViewport(0, 0, width, height)


@lru_cache(maxsize=1)
def _projection(width: int, height: int) -> Mat4:
    """Whole pixels, with the origin at the top left and y negative below it."""
    return Mat4.orthogonal_projection(0, width, -height, 0, -100, 100)
