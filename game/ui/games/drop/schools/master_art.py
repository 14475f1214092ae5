"""Master's look: steel and glass, before a great dial whose light changes with each section."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.view import ROUNDED, Box, Look, Skin, fonts, theme

COLORS = {
    "I": "#f0353f", "O": "#f7cd2a", "T": "#22cfe0", "S": "#d646e0", "Z": "#3fd149", "J": "#3568f5", "L": "#f78a1e",
}  # fmt: skip
SECTION_LIGHTS = (
    "#1f6fd0", "#129aa8", "#1c9c58", "#8f9a1c", "#c9781a", "#cc2f3c", "#c02a86", "#7d3ad6", "#4a55e6", "#c9a43a",
)  # fmt: skip
NIGHT, GLASS, STEEL = "#020308", "#05070fd8", "#59657f"
CHROME = ("#f4f8ff", "#9aa8c4", "#39425a", "#c3cee4", "#59657f")
GOLD_LEAF = ("#fffbe0", "#ffd84a", "#c9800f", "#ffe98a")
AT_REST = Look()
SMOOTHING = 2
LARGEST_DIAL = 720


class Cabinet(Skin):
    """Smoked glass in thin steel."""

    ink, soft, accent, gold = "#f4f8ff", "#a3b0cc", "#7fd4ff", "#ffd84a"

    def box(self, box: Box) -> None:
        self.canvas.panel(box, GLASS, STEEL, radius=3, thickness=1)
        self.canvas.rect((box.x + 1, box.y + 1, box.w - 2, 2), "#ffffff", 0.22)

    def plate(self, box: Box, look: Look = AT_REST, color: str = "") -> str:
        edge = (color or self.gold) if look.focused else STEEL
        self.canvas.panel(box, "#27304a" if look.focused else "#0c101d", edge, radius=3)
        return self.ink if look.focused else self.soft

    def card(self, box: Box, title: str, color: str = "") -> None:
        self.canvas.rect(self.canvas.window, theme.SHADE)
        self.canvas.rect(box, "#070a14")
        self.canvas.picture(paint_frame, box.inset(-6), 6 / (box.w + 12))
        self.text(title, box.cx, box.y + 44, color, 24, width=box.w - 32)


def gradient(size: tuple[int, int], stops: tuple[str, ...]) -> Image.Image:
    """Colours that run evenly from top to bottom."""
    strip = Image.new("RGBA", (1, len(stops)))
    strip.putdata([theme.rgba(stop) for stop in stops])
    return strip.resize(size, Image.Resampling.BILINEAR, (0, 0.5, 1, len(stops) - 0.5))


def paint_block(width: int, height: int, color: str) -> Image.Image:
    """A bevelled tile of coloured glass."""
    shades = (theme.mix(color, "#ffffff", 0.3), color, theme.mix(color, "#000000", 0.28))
    image = gradient((width, height), shades).convert("RGB")
    pen, edge, right, low = ImageDraw.Draw(image, "RGBA"), max(width // 8, 1), width - 1, height - 1
    inner = [(edge, edge), (right - edge, edge), (right - edge, low - edge), (edge, low - edge)]
    outer = [(0, 0), (right, 0), (right, low), (0, low)]
    for side, light in enumerate(((255, 255, 255, 130), (0, 0, 0, 60), (0, 0, 0, 115), (255, 255, 255, 55))):
        pen.polygon([outer[side], outer[side - 3], inner[side - 3], inner[side]], light)
    pen.polygon([inner[0], (width * 0.68, edge), (edge, height * 0.68)], (255, 255, 255, 34))
    return image


def paint_frame(width: int, height: int, share: float) -> Image.Image:
    """A chrome frame, whose bars are that share of its width."""
    image, bar = gradient((width, height), CHROME), max(round(width * share), 3)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, width - 1, height - 1), outline="#11151f")
    pen.rectangle((1, 1, width - 2, height - 2), outline="#e6edfb")
    pen.rectangle((bar - 1, bar - 1, width - bar, height - bar), (0, 0, 0, 0), "#11151f")
    return image


def paint_grade(width: int, height: int, grade: str) -> Image.Image:
    """A grade in gold leaf, with a glow behind it."""
    mask = Image.new("L", (width, height))
    face = fonts.face(ROUNDED.path, max(round(min(height * 0.92, width * 0.56)), 1))
    ImageDraw.Draw(mask).text((width / 2, height / 2), grade, 255, face, anchor="mm")
    image = Image.new("RGBA", mask.size, "#ff9a1f")
    image.putalpha(mask.filter(ImageFilter.GaussianBlur(height / 16)))
    image.paste("#3a1d00", (0, max(height // 30, 1)), mask)
    image.paste(gradient(mask.size, (GOLD_LEAF[0], *GOLD_LEAF, GOLD_LEAF[2])), mask=mask)
    return image


def paint_dial(width: int, height: int, section: int) -> Image.Image:
    """Rings, ticks and a star that gains a point with each section. It is painted small, and stretched."""
    shrink = max(max(width, height) / LARGEST_DIAL, 1)
    size = max(round(width / shrink), 1), max(round(height / shrink), 1)
    lines = Image.new("L", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    pen, cx, cy, unit = ImageDraw.Draw(lines), lines.width / 2, lines.height / 2, max(lines.size) / 100

    def at(radius: float, turn: float) -> tuple[float, float]:
        return cx + radius * unit * math.sin(turn * math.tau), cy - radius * unit * math.cos(turn * math.tau)

    def ring(radius: float) -> tuple[float, float, float, float]:
        return cx - radius * unit, cy - radius * unit, cx + radius * unit, cy + radius * unit

    for ray in range(24):
        pen.polygon([(cx, cy), at(80, ray / 24), at(80, (ray + 0.5) / 24)], 16)
    for radius, light in ((24, 70), (33, 110), (34, 70), (43, 120), (47, 80), (56, 70)):
        pen.ellipse(ring(radius), outline=light, width=2)
    for mark in range(120):
        pen.line([at(43, mark / 120), at(44.5 if mark % 5 else 47, mark / 120)], 130, 2)
    for arc in range(10):
        pen.arc(ring(41.5), 36 * arc - 88, 36 * arc - 56, 150 if arc <= section else 40, round(1.6 * unit))
    points = section + 7
    for point in range(points):
        pen.line([at(33, point / points), at(33, (point + 2) / points)], 90, 2)
    glow = ImageOps.invert(Image.radial_gradient("L")).resize(size).point(lambda value: value * value // 400)
    lit = ImageChops.add(glow, lines.reduce(SMOOTHING).point(lambda value: value * 2 // 3))
    color = SECTION_LIGHTS[section % len(SECTION_LIGHTS)]
    return ImageOps.colorize(lit, NIGHT, theme.mix(color, "#ffffff", 0.6), color, midpoint=170).convert(
        "RGBA"
    )
