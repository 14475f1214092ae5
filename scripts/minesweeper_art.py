"""Draws the images of the minesweeper example: python -m scripts.minesweeper_art"""

import math

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from game.engine.mods import EXAMPLES

SIDE, SAVED_SIDE = 512, 128
MIDDLE = SIDE // 2


def shape(draw):
    """A mask, from a function of a pen."""
    mask = Image.new("L", (SIDE, SIDE))
    draw(ImageDraw.Draw(mask))
    return mask


def filled(mask, top, bottom=None, blur=0, opacity=1.0):
    """A mask in a colour, or in a blend of two from top to bottom."""
    image = ImageOps.colorize(Image.linear_gradient("L").resize(mask.size), top, bottom or top)
    image.putalpha(mask.filter(ImageFilter.GaussianBlur(blur)).point(lambda value: int(value * opacity)))
    return image


def tile(*box, radius=84):
    return shape(lambda pen: pen.rounded_rectangle(box, radius, 255))


def disc(x, y, across, down=None):
    down = down or across
    return shape(lambda pen: pen.ellipse((x - across, y - down, x + across, y + down), 255))


def strokes(lines, width):
    def draw(pen):
        for line in lines:
            pen.line(line, 255, width)
            for x, y in line:
                pen.ellipse((x - width / 2, y - width / 2, x + width / 2, y + width / 2), 255)

    return shape(draw)


def ray(turn, length):
    return MIDDLE + length * math.sin(turn * math.tau), MIDDLE - length * math.cos(turn * math.tau)


def star(points, outer, inner):
    corners = [ray(n / points / 2, inner if n % 2 else outer - n % 4 * 14) for n in range(2 * points)]
    return shape(lambda pen: pen.polygon(corners, 255))


def layers():
    spikes = [[ray(n / 8, 164), ray(n / 8 + 0.5, 164)] for n in range(4)]
    edge = [(196 + 200 * n / 20, 16 * math.sin(n / 20 * math.tau), 92 * (1 - n / 20)) for n in range(21)]
    cloth = [(x, 184 + wave - half) for x, wave, half in edge]
    cloth += [(x, 184 + wave + half) for x, wave, half in reversed(edge)]
    cross = [[(128, 128), (384, 384)], [(384, 128), (128, 384)]]
    return {
        "cover": [
            filled(tile(16, 16, 496, 496), "#27348a"),
            filled(tile(16, 16, 496, 456), "#a5b8ff", "#4a62d4"),
            filled(tile(28, 34, 484, 448, radius=72), "#6f8bf5", "#465ed0"),
            filled(strokes([[(96, 92), (210, 92)]], 26), "#ffffff", blur=3, opacity=0.32),
        ],
        "ground": [
            filled(tile(16, 16, 496, 496), "#0a0d1d", "#242c58"),
            filled(tile(20, 40, 492, 486, radius=76), "#161c3c", "#1a2146", blur=4),
        ],
        "mine": [
            filled(disc(MIDDLE, 420, 140, 30), "#000000", blur=14, opacity=0.5),
            filled(strokes(spikes, 62), "#0b0d1c"),
            filled(strokes(spikes, 40), "#e6ebff", "#7480b8"),
            filled(disc(MIDDLE, MIDDLE, 140), "#0b0d1c"),
            filled(disc(MIDDLE, MIDDLE, 128), "#9ba7dc", "#0e1230"),
            filled(disc(208, 196, 40, 28), "#ffffff", blur=9, opacity=0.7),
            filled(disc(270, 274, 54), "#ff3048", blur=16, opacity=0.75),
            filled(disc(270, 274, 28), "#fff0e0", "#ff2038"),
        ],
        "flag": [
            filled(disc(208, 396, 104, 26), "#101850", blur=8, opacity=0.6),
            filled(
                shape(lambda pen: pen.polygon([(x + 6, y + 16) for x, y in cloth], 255)),
                "#101850",
                None,
                8,
                0.5,
            ),
            filled(shape(lambda pen: pen.polygon(cloth, 255)), "#ff9484", "#c00030"),
            filled(strokes([[(188, 92), (188, 380)]], 28), "#ffffff", "#aab4e0"),
            filled(strokes([[(136, 384), (240, 384)]], 34), "#ffffff", "#aab4e0"),
            filled(disc(188, 80, 26), "#ffe680", "#e08000"),
        ],
        "blast": [
            filled(tile(16, 16, 496, 496), "#e0304a", "#8c1030"),
            filled(star(12, 252, 160), "#ffa030", "#ff6a20"),
            filled(star(12, 216, 140), "#fff6b0", "#ffd040", blur=3),
        ],
        "wrong": [filled(strokes(cross, 80), "#0b0d1c"), filled(strokes(cross, 48), "#ffe680", "#ffb020")],
    }


if __name__ == "__main__":
    for name, parts in layers().items():
        image = Image.new("RGBA", (SIDE, SIDE))
        for part in parts:
            image.alpha_composite(part)
        image.reduce(SIDE // SAVED_SIDE).save(EXAMPLES / "minesweeper" / "art" / f"{name}.png", optimize=True)
