"""The café's colours."""

Color = tuple[int, int, int] | tuple[int, int, int, int]
Solid = tuple[int, int, int]

WHITE = (255, 255, 255)
CREAM = (255, 245, 224)
LATTE = (238, 214, 176)
CARAMEL = (222, 158, 84)
OAK = (196, 128, 66)
WALNUT = (128, 76, 42)
MOCHA = (92, 54, 34)
ESPRESSO = (52, 29, 20)
GOLD = (255, 200, 56)
LEAF = (92, 176, 78)
CHERRY = (208, 72, 58)
STEEL = (206, 212, 220)
BELT = (66, 58, 60)

CUPS: dict[str, Solid] = {
    "red": (232, 62, 58),
    "orange": (250, 140, 36),
    "yellow": (250, 206, 44),
    "green": (86, 186, 72),
    "cyan": (52, 200, 212),
    "blue": (58, 112, 228),
    "purple": (150, 86, 216),
    "pink": (250, 128, 184),
}


def mix(one: Color, other: Color, amount: float) -> Solid:
    """`one`, taken this far towards `other`."""
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(one[:3], other[:3], strict=True))
    return red, green, blue


def lighter(color: Color, amount: float) -> Solid:
    """Towards a warm white."""
    return mix(color, (255, 252, 240), amount)


def darker(color: Color, amount: float) -> Solid:
    """Towards a warm black, so that shadows keep some colour."""
    return mix(color, (36, 14, 22), amount)


def faded(color: Color, opacity: float) -> Color:
    """The colour, partly see-through."""
    return color[0], color[1], color[2], round(255 * opacity)


def as_hex(color: Solid) -> str:
    """The colour as the canvas takes it."""
    return "#" + bytes(color).hex()
