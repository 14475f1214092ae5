"""The renderer alone, with an atlas so small that it is for ever filling up."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from PIL import Image, ImageChops

from game.ui.kit.canvas import Canvas, painted
from game.ui.kit.raster import Raster

pytestmark = pytest.mark.window
SIZE = (320, 200)


def tile(width, height, number):
    image = Image.new("RGBA", (width, height), (number * 37 % 256, number * 91 % 256, 200, 255))
    image.putpixel((0, 0), (255, 255, 255, 255))
    return image


def nothing():
    return Image.new("RGBA", (0, 0))


def wash(width, height):
    return Image.linear_gradient("L").resize((width // 4, height // 4))


def frame_of(numbers):
    canvas = Canvas(SIZE)
    canvas.backdrop(wash)
    canvas.art(nothing, (0, 0, 50, 50))
    for place, number in enumerate(numbers):
        canvas.picture(tile, (place % 12 * 25, 30 + place // 12 * 25, 24, 24), number)
    canvas.rect((10, 150, 300, 20), "#ff8800")
    return canvas.finish()


def main():
    import arcade

    from game.ui.platform import atlas
    from game.ui.platform.renderer import Renderer

    atlas.FIRST_SIDE, paints, shown = 128, Counter(), None
    window = arcade.Window(*SIZE, antialiasing=False)
    renderer = Renderer(window.ctx, lambda picture: paints.update([picture]) or painted(picture))
    # Tile 0 stays while two hundred others come and go; then more come at once than the atlas can hold.
    for numbers in [*([0, number, number + 1] for number in range(1, 200)), range(48), [0]]:
        renderer.draw(frame := frame_of(numbers), over=shown)
        shown, drawn = frame, arcade.get_image().convert("RGB")
        assert not ImageChops.difference(drawn, Raster().image_of(frame).convert("RGB")).getbbox(), numbers
        assert len(numbers) > 3 or renderer.texture_count < 60
    assert paints[tile, (24, 24, 0)] == 1
    assert renderer._atlas.has_grown
    renderer.draw(shown._replace(size=(200, 100)))
    assert paints[tile, (24, 24, 0)] == 2 and not renderer._atlas.has_grown


def test_every_frame_is_exact_and_a_picture_in_use_is_painted_once(display):
    command, env = [sys.executable, "-m", "tests.window.test_renderer"], {**os.environ, "DISPLAY": display}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    main()
