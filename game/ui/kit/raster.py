"""Draws frames with Pillow, so that an export needs neither a display nor OpenGL."""

from functools import lru_cache

from PIL import Image, ImageChops

from game.ui.kit.canvas import SOLID, Frame, Picture, painted
from game.ui.kit.theme import Rgba

WHITE = (255, 255, 255, 255)
LARGEST_KEPT_SPRITE = 128 * 128


class Raster:
    """Turns frames into images. It keeps the pictures that it has painted, up to a limit."""

    def __init__(self) -> None:
        self._painted = lru_cache(maxsize=1024)(painted)
        self._sprite = lru_cache(maxsize=2048)(self._make_sprite)

    def image_of(self, frame: Frame) -> Image.Image:
        """The frame, as the window would show it."""
        if frame.backdrop:
            image = self._painted(frame.backdrop).convert("RGB").resize(frame.size, Image.Resampling.NEAREST)
        else:
            image = Image.new("RGB", frame.size, frame.background[:3])
        for layer in frame.layers:
            left, top, width, height = layer.clip or (0, 0, *frame.size)
            target = (
                image.crop((left, top, left + max(width, 0), top + max(height, 0))) if layer.clip else image
            )
            for picture, x, y, w, h, tint, angle in layer.quads:
                if w > 0 and h > 0 and tint[3]:
                    make = self._sprite if w * h < LARGEST_KEPT_SPRITE else self._make_sprite
                    sprite = make(picture, (w, h), tint, angle, layer.smooth)
                    target.paste(
                        sprite,
                        (x - left + (w - sprite.width) // 2, y - top + (h - sprite.height) // 2),
                        sprite,
                    )
            if layer.clip:
                image.paste(target, (left, top))
        return image

    def _make_sprite(
        self, picture: Picture, size: tuple[int, int], tint: Rgba, angle: float, smooth: bool
    ) -> Image.Image:
        if picture == SOLID:
            sprite = Image.new("RGBA", size, tint)
        else:
            sprite = self._painted(picture)
            if sprite.size != size:
                sprite = sprite.resize(
                    size, Image.Resampling.BILINEAR if smooth else Image.Resampling.NEAREST
                )
            if tint != WHITE:
                sprite = ImageChops.multiply(sprite, Image.new("RGBA", size, tint))
        return sprite.rotate(-angle, Image.Resampling.BILINEAR, expand=True) if angle else sprite
