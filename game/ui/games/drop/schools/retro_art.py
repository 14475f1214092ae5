"""Retro's look: fat pixels on black, two colours to a level, and a wall of pieces behind."""

import random
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.view import Box, Canvas, Look, Skin, theme

BLACK, WHITE = "#000000", "#fcfcfc"
PALETTES = (
    ("#2a5cf0", "#48c4f8"), ("#14a038", "#b4e828"), ("#c828b8", "#f890e8"), ("#2a5cf0", "#58dc60"),
    ("#e0205c", "#50f0a8"), ("#18b890", "#8898fc"), ("#f04820", "#a0a0a8"), ("#7848f8", "#e03858"),
    ("#2a6cf8", "#f85028"), ("#e83818", "#fcb040"),
)  # fmt: skip
# Which of a level's two colours a piece takes, and whether its blocks have a white middle.
STYLES = {kind: (int(kind in "LZ"), kind in "IOT") for kind in "IOTSZJL"}
SOLID = ("w#####.", "#ww###.", "#w####.", "######.", "#####-.", "###---.", ".......")
HOLLOW = ("w#####.", "#wwww#.", "#wwww#.", "#wwww#.", "#wwww#.", "######.", ".......")
AT_REST = Look()
BRICK, DOT = 7, 4
WALL_SHAPES = (
    "####",
    "#/#/#/#",
    "##/##",
    "###/.#.",
    "#./##/#.",
    "##./.##",
    "#./##/.#",
    "###/#..",
    "#./#./##",
    "##/.#/.#",
)


class Console(Skin):
    """Black boxes with a double line round them."""

    ink, soft, accent, gold, good, bad = WHITE, "#b8c0c8", "#48c4f8", "#fcc838", "#58dc60", "#f85028"

    def box(self, box: Box) -> None:
        draw_border(self.canvas, box.inset(4))

    def plate(self, box: Box, look: Look = AT_REST, color: str = "") -> str:
        edge = (color or self.gold) if look.focused else "#606870"
        self.canvas.panel(box, "#202838" if look.focused else BLACK, edge, radius=0)
        return self.ink if look.focused else self.soft

    def card(self, box: Box, title: str, color: str = "") -> None:
        self.canvas.rect(self.canvas.window, theme.SHADE)
        draw_border(self.canvas, box)
        self.text(title, box.cx, box.y + 44, color, 24, width=box.w - 32)

    def meter(self, box: Box, share: float, color: str = "") -> None:
        count = int(box.w + 2) // 8
        for number in range(count):
            lit = (color or self.accent) if number < round(share * count) else "#282c34"
            self.canvas.rect((box.x + 8 * number, box.y, 6, box.h), lit)


def draw_border(canvas: Canvas, inside: Box) -> None:
    """A black area, with lines round it whose corners are cut."""
    for out, color in ((8, BLACK), (6, "#dce4ec"), (4, "#58687c"), (2, BLACK)):
        box = inside.inset(-out)
        canvas.rect(box.inset(2, 0), color)
        canvas.rect(box.inset(0, 2), color)


def paint_block(color: str, is_hollow: bool) -> Image.Image:
    """One block, a pixel to a dot."""
    inks = {"#": color, "-": theme.mix(color, BLACK, 0.25), "w": WHITE, ".": BLACK}
    image = Image.new("RGBA", (len(SOLID), len(SOLID)))
    image.putdata([theme.rgba(inks[dot]) for dot in "".join(HOLLOW if is_hollow else SOLID)])
    return image


def paint_wall(width: int, height: int, color: str) -> Image.Image:
    """Pieces in relief, lit from the middle like a tube, with its scan lines."""
    dot = max(round(DOT * min(width / 960, height / 680)), 2)
    wall = _relief(width // (dot * BRICK) + 1, height // (dot * BRICK) + 1)
    light = Image.radial_gradient("L").resize(wall.size).point(lambda far: 255 - far * far // 330)
    tones = theme.mix(color, "#303038", 0.62), theme.mix(color, "#d0d0d8", 0.55)
    image = ImageOps.colorize(ImageChops.multiply(wall, light), BLACK, tones[1], tones[0])
    image = image.resize((wall.width * dot, wall.height * dot), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(image, "RGBA")
    for y in range(dot - 1, height, dot):
        pen.line((0, y, width, y), (0, 0, 0, 46))
    return image.crop((0, 0, width, height)).convert("RGBA")


@lru_cache(maxsize=2)
def _relief(cols: int, rows: int) -> Image.Image:
    rng, owners = random.Random(1989), dict[tuple[int, int], tuple[int, int]]()
    shapes = [
        [
            (x - shape.index("#"), y)
            for y, row in enumerate(shape.split("/"))
            for x, mark in enumerate(row)
            if mark == "#"
        ]
        for shape in WALL_SHAPES
    ]
    for col, row in ((col, row) for row in range(-2, rows) for col in range(-2, cols + 2)):
        for shape in [*rng.sample(shapes, len(shapes)), [(0, 0)]]:
            if not any((col + x, row + y) in owners for x, y in shape):
                owners |= {(col + x, row + y): (col, row) for x, y in shape}
    image = Image.new("L", (cols * BRICK, rows * BRICK))
    pen, last = ImageDraw.Draw(image), BRICK - 1
    for (col, row), owner in owners.items():
        x, y, tone = col * BRICK, row * BRICK, 104 + (owner[0] * 7 + owner[1] * 13) % 4 * 12
        pen.rectangle((x, y, x + last, y + last), tone)
        for beside, line, shade in (
            ((col, row - 1), (x, y, x + last, y), tone + 60),
            ((col - 1, row), (x, y, x, y + last), tone + 60),
            ((col, row + 1), (x, y + last, x + last, y + last), 14),
            ((col + 1, row), (x + last, y, x + last, y + last), 14),
        ):
            if owners.get(beside) != owner:
                pen.line(line, shade)
    return image
