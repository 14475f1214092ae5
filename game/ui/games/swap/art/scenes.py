"""Where each friend lives, painted in daylight. The board hides the middle, so landmarks keep to the sides.

A scene paints on `e`, and on `lamps` whatever shines after dark. `haze` is the horizon's colour.
"""

import math
from collections.abc import Callable
from random import Random

from game.ui.games.swap.art.pixels import WHITE, Easel, Shape, darker, lighter
from game.view import theme

WIDTH, HEIGHT = 320, 180
_LAMP = "#ffe070"
_WOOD = "#a8683c"


def _hills(e: Easel, luck: Random, level: int, swell: float, color: str) -> Shape:
    phase, ripple = luck.uniform(0, math.tau), luck.uniform(0, math.tau)
    crest = [
        value
        for x in range(0, WIDTH + 1, 2)
        for value in (x, level + swell * (math.sin(x / 37 + phase) + 0.4 * math.sin(x / 15 + ripple)))
    ]
    hills = e.polygon(*crest, WIDTH, HEIGHT, 0, HEIGHT)
    e.fill(hills, color)
    e.fill(hills - hills.moved(0, 2) | (hills - hills.moved(0, 5)) & e.checks(), lighter(color, 0.22))
    return hills


def _peaks(e: Easel, luck: Random, base: int, tall: int, color: str, cap: str | None = None) -> None:
    for x in luck.sample(range(-10, WIDTH + 40, 52), 7):
        rise = tall * luck.uniform(0.65, 1)
        top = base - rise
        sides = (
            x - rise * 1.2,
            base,
            x - rise * 0.45,
            top + rise * 0.45,
            x,
            top,
            x + rise * 0.5,
            top + rise * 0.5,
        )
        peak = e.polygon(*sides, x + rise * 1.2, base, x + rise * 1.2, HEIGHT, x - rise * 1.2, HEIGHT)
        e.fill(peak, color)
        if cap:
            hem = [
                v
                for step in range(-6, 7)
                for v in (x + step * 6, top + rise * 0.36 + step % 2 * luck.randint(4, 10))
            ]
            e.fill(peak & e.polygon(*hem, x + 36, 0, x - 36, 0), cap)
        ridge = (
            x,
            top,
            x + 3,
            top + rise * 0.25,
            x - 2,
            top + rise * 0.4,
            x + 8,
            top + rise * 0.7,
            x + 4,
            HEIGHT,
        )
        e.wash(peak & e.polygon(*ridge, x + 200, HEIGHT, x + 200, top), "#4838a8", 0.22)


def _scatter(e: Easel, luck: Random, within: Shape, count: int, rows: list[str], color: str) -> None:
    marks = [(i, j) for j, row in enumerate(rows) for i, mark in enumerate(row) if mark == "#"]
    spots = [(luck.randrange(WIDTH), luck.randrange(100, HEIGHT)) for _ in range(count)]
    e.fill(e.dots(*(v for x, y in spots for i, j in marks for v in (x + i, y + j))) & within, color)


def _window(e: Easel, lamps: Easel, shape: Shape, glow: str = _LAMP) -> None:
    e.fill(shape, "#3c3468")
    lamps.fill(shape, glow)


def _tree(e: Easel, x: int, y: int, size: int) -> None:
    e.solid(e.box(x - size / 5, y - size, size / 2.5, size), _WOOD, 1)
    for across, up, swell in ((0, 2.1, 0.75), (-0.6, 1.45, 0.7), (0.6, 1.45, 0.7), (0, 1.4, 0.6)):
        e.solid(
            e.oval(x + across * size, y - up * size, swell * size),
            "#38b04c",
            2,
            outline=across != 0 or up > 2,
        )
    for across, up in ((-0.7, 1.5), (0.1, 2.2), (0.6, 1.4), (-0.1, 1.3)):
        e.fill(e.box(x + across * size, y - up * size, 2, 2), "#ff5a5a")


def _pine(e: Easel, x: float, y: float, size: float, color: str, snow: str | None = None) -> None:
    e.fill(e.box(x - 1, y - 3, 3, 4), darker(_WOOD, 0.5))
    for tier in range(3):
        foot, reach = y - 3 - tier * size * 0.55, size * (0.7 - tier * 0.16)
        boughs = e.polygon(x - reach, foot, x, foot - size, x + reach, foot)
        e.fill(boughs, color)
        e.fill(boughs & e.box(x + 1, 0, 40, HEIGHT), darker(color, 0.3))
        if snow:
            e.fill(boughs - boughs.moved(1, 3), snow)


def _meadow(e: Easel, lamps: Easel, luck: Random, haze: str) -> None:
    _peaks(e, luck, 124, 44, theme.mix("#6a9ce0", haze, 0.4))
    _hills(e, luck, 116, 6, theme.mix("#58c088", haze, 0.3))
    _hills(e, luck, 130, 5, "#74d058")
    e.solid(e.polygon(282, 92, 296, 92, 302, 142, 276, 142), "#fff0d8", 4)
    e.solid(e.oval(289.5, 93, 10, 11) & e.box(0, 0, WIDTH, 94), "#e8504c")
    _window(e, lamps, e.box(286, 131, 7, 11, 2) | e.box(287, 112, 4, 6))
    turn = luck.uniform(0.3, 1.2)
    for sail in range(4):
        dx, dy = math.cos(turn + sail * math.pi / 2), math.sin(turn + sail * math.pi / 2)
        spots = ((7, 0), (29, 0), (29, 7), (7, 5))
        e.solid(
            e.polygon(*(v for a, b in spots for v in (289 + a * dx - b * dy, 90 + a * dy + b * dx))), WHITE, 1
        )
        e.fill(e.line(289, 90, 289 + 30 * dx, 90 + 30 * dy, width=2), _WOOD)
    e.solid(e.box(14, 120, 30, 20), "#fff0d8")
    e.solid(e.box(35, 103, 5, 12), "#c07860", 1)
    e.solid(e.polygon(9, 121, 17, 108, 41, 108, 48, 121), "#4a86e0")
    _window(e, lamps, e.box(18, 126, 6, 6) | e.box(32, 127, 7, 13, 1))
    for x, y, size in ((60, 142, 9), (238, 140, 7), (256, 143, 9), (104, 140, 6)):
        _tree(e, x + luck.randint(-3, 3), y, size)
    field = _hills(e, luck, 146, 3, "#54bc48")
    e.solid(e.box(0, 152, WIDTH, 2), "#fff6e8", 0, outline=False)
    for x in range(3, WIDTH, 9):
        e.solid(e.box(x, 147, 3, 12, 1), "#fff6e8", 1, outline=False)
    field = _hills(e, luck, 162, 2, "#3ca444")
    _scatter(e, luck, field, 260, ["#.#", ".#."], "#2c8440")
    for color in ("#ff6a8a", "#ffe94a", WHITE):
        _scatter(e, luck, field, 70, [".#.", "#.#", ".#."], color)
    _scatter(lamps, luck, field.moved(0, -30), 30, ["#"], "#e8ff80")


def _harbor(e: Easel, lamps: Easel, luck: Random, haze: str) -> None:
    for x, reach in ((70, 34), (104, 18), (214, 26)):
        e.fill(e.oval(x + luck.randint(-9, 9), 113, reach, reach / 3), theme.mix("#3c9c98", haze, 0.4))
    for band in range(6):
        top = 112 + band * band * 2
        water = e.box(0, top, WIDTH, HEIGHT) | e.box(0, top - band, WIDTH, band + 1) & e.checks()
        e.fill(water, theme.mix(theme.mix("#30b4f0", haze, 0.35), "#1870d8", band / 5))
    sea = e.box(0, 114, WIDTH, HEIGHT)
    _scatter(e, luck, sea, 90, ["######"], "#70d4ff")
    _scatter(e, luck, sea.moved(0, 14), 46, ["..##..", "##..##"], "#e8fbff")
    for x, y in ((luck.randint(40, 56), 132), (luck.randint(228, 244), 122)):
        size = (y - 108) * 0.9
        e.solid(e.polygon(x + 1, y - 4, x + 1, y - 5 - size, x + size * 0.6, y - 4), WHITE, 1, outline=False)
        e.fill(e.polygon(x - 1, y - 4, x - 1, y - size, x - size * 0.45, y - 4), "#ff6a6a")
        e.solid(
            e.polygon(
                x - size * 0.55, y - 2, x + size * 0.65, y - 2, x + size * 0.4, y + 1, x - size * 0.4, y + 1
            ),
            _WOOD,
            1,
        )
    tower = e.solid(e.polygon(284, 70, 297, 70, 302, 136, 279, 136), WHITE, 0)
    for y in (78, 100, 122):
        e.fill(tower & e.box(0, y, WIDTH, 11), "#f04050")
    e.wash(tower - tower.moved(-5, 0), "#4838a8", 0.25)
    e.solid(e.box(285, 57, 12, 11), "#bff0ff", 1)
    e.solid(e.box(281, 67, 20, 3), "#3c4478", 0)
    e.solid(e.polygon(282, 57, 290, 48, 291, 48, 299, 57), "#f04050", 1)
    _window(e, lamps, e.box(289, 92, 3, 5) | e.box(289, 113, 3, 5))
    lamps.fill(
        lamps.polygon(285, 61, 205, 48, 205, 72, 285, 64) & lamps.checks() | lamps.box(286, 59, 10, 7), _LAMP
    )
    e.fill(e.oval(294, 154, 42, 5), "#e8fbff")
    for x, y, reach in ((292, 140, 20), (314, 143, 16), (270, 148, 12), (296, 150, 15)):
        e.solid(e.oval(x, y, reach, reach * 0.5), "#8c84a8", 3)
    beach = _hills(e, luck, 168, 3, "#ffe0a0")
    e.fill(beach.moved(0, -3) - beach, "#e8fbff")
    _scatter(e, luck, beach, 300, ["#"], "#e0b070")
    e.solid(e.star(luck.randint(60, 100), 175, 4, 5, 0.5), "#ff7a5a", 0)
    for step in range(14):
        e.solid(e.box(10 + 12 * (step / 13) ** 2, 170 - step * 6, 6, 7, 1), _WOOD, 2)
    for across, down in ((-26, 8), (-18, -10), (4, -18), (22, -9), (28, 10), (-10, 20), (15, 20)):
        spine = (25 + across * 0.55, 88 + down * 0.3 - 7)
        e.solid(e.blob(25, 90, *spine, 25 + across, 88 + down, spine[0], spine[1] + 6), "#38b858", 1)
    for _ in range(4):
        e.fill(
            e.stencil(luck.randint(40, 270), luck.randint(60, 98), ["##...##", "..#.#..", "...#..."]), WHITE
        )


def _canyon(e: Easel, lamps: Easel, luck: Random, haze: str) -> None:
    far = [
        (x + luck.randint(-9, 9), luck.randint(92, 108), luck.randint(8, 18), 0.5)
        for x in range(20, WIDTH, 46)
    ]
    for x, top, reach, distance in (
        *far,
        (18, 62, 22, 0.1),
        (56, 84, 5, 0.1),
        (296, 70, 18, 0.1),
        (262, 92, 4, 0.1),
    ):
        color, foot = theme.mix("#e8703c", haze, distance), 122
        edge = (x - reach - 20, 140, x - reach - 3, foot - 8, x - reach, top + 2, x - reach + 2, top)
        mesa = e.polygon(*edge, x + reach, top, x + reach + 3, foot - 8, x + reach + 20, 140)
        e.fill(mesa, color)
        for y in range(top + 5, 136, 9):
            e.fill(mesa & e.box(0, y, WIDTH, luck.randint(1, 3)), lighter(color, 0.25))
        e.wash(mesa - mesa.moved(-reach // 2 - 1, 0), "#6a2870", 0.3 - distance / 3)
    _hills(e, luck, 131, 2, theme.mix("#f5b060", haze, 0.25))
    sand = _hills(e, luck, 145, 3, "#f8c068")
    _scatter(e, luck, sand, 70, ["###..", "...##"], "#e09850")
    e.solid(e.polygon(232, 150, 248, 128, 270, 128, 286, 150), "#40b8b0", 0)
    e.solid(e.polygon(232, 150, 248, 128, 260, 150), "#e8f8e8", 0, outline=False)
    _window(e, lamps, e.polygon(242, 150, 248, 135, 252, 150))
    for x, y, size in ((304, 164, 36), (104, 146, 16), (10, 152, 24)):
        limb = max(3, size // 6)
        cactus = e.box(x - limb / 2, y - size, limb + 1, size, 2)
        for side, up in ((-1, 0.4), (1, 0.55)):
            elbow = (x + side * size * 0.27, y - size * up)
            cactus |= e.line(x, elbow[1], *elbow, elbow[0], elbow[1] - size * 0.27, width=limb)
        e.solid(cactus, "#48b058", 2)
        e.fill(e.box(x - 1, y - size - 2, 3, 2), "#ff6aa8")
    pit = _hills(e, luck, 160, 2, "#d88c4c")
    _scatter(e, luck, pit, 120, [".##", "###"], "#b06c40")
    bones = (
        e.curve(14, 174, 30, 167, 52, 164, 70, 167, width=2)
        | e.box(70, 162, 20, 8, 3)
        | e.box(73, 172, 14, 2)
    )
    for x in range(34, 64, 6):
        bones |= e.curve(x, 165, x - 2, 170, x, 176, width=2)
    e.solid(bones | e.dots(79, 170, 82, 170, 85, 170, 88, 170), "#fff6e0", 0)
    e.fill(e.box(74, 164, 3, 3) | e.dots(87, 164), "#6a3840")


def _slopes(e: Easel, lamps: Easel, luck: Random, haze: str) -> None:
    _peaks(e, luck, 128, 82, theme.mix("#7c98e0", haze, 0.3), WHITE)
    _peaks(e, luck, 140, 50, "#6484d0", "#eef6ff")
    _hills(e, luck, 132, 5, "#cfe2fa")
    for x in range(0, WIDTH, 9):
        _pine(e, x + luck.randint(-3, 3), luck.randint(140, 146), luck.randint(6, 9), "#3c8ca0")
    e.fill(e.line(0, 44, WIDTH, 84), "#3c4478")
    for x, color in ((luck.randint(20, 40), "#f04050"), (luck.randint(270, 296), "#ffc928")):
        y = 44 + x // 8
        e.fill(e.box(x, y, 1, 6), "#3c4478")
        e.solid(e.box(x - 6, y + 6, 13, 11, 2), color, 1)
        _window(e, lamps, e.box(x - 4, y + 8, 4, 4) | e.box(x + 1, y + 8, 4, 4))
    snow = _hills(e, luck, 150, 3, "#f0f8ff")
    _scatter(e, luck, snow, 60, [".####.", "#....#"], "#c4d8f8")
    cabin = e.solid(e.polygon(252, 162, 252, 142, 270, 128, 288, 142, 288, 162), _WOOD)
    for y in range(134, 162, 4):
        e.fill(cabin & e.box(0, y, WIDTH, 1), darker(_WOOD, 0.35))
    e.solid(e.line(247, 145, 270, 126, 293, 145, width=5), WHITE, 1)
    _window(e, lamps, e.box(257, 147, 7, 6) | e.box(274, 149, 8, 13) | e.oval(270.5, 138, 2.5))
    for x, y, size in ((12, 170, 26), (36, 162, 17), (308, 174, 27), (232, 160, 13)):
        _pine(e, x, y, size, "#249068", WHITE)
    e.solid(e.oval(70, 169, 7), WHITE)
    e.solid(e.oval(70, 158, 5), WHITE, 1)
    e.fill(e.box(65, 162, 10, 2) | e.box(72, 164, 2, 4), "#f04050")
    e.fill(e.dots(68, 157, 72, 157) | e.box(65, 153, 10, 1) | e.box(67, 149, 6, 4), "#3c3468")
    e.fill(e.box(70, 159, 3, 1), "#ff8a24")
    e.fill(e.dots(*(v for _ in range(90) for v in (luck.randrange(WIDTH), luck.randrange(HEIGHT)))), WHITE)


def _castle(e: Easel, lamps: Easel, luck: Random, haze: str) -> None:
    stone, slate = "#8478bc", "#d03c70"
    _peaks(e, luck, 132, 56, theme.mix("#584898", haze, 0.35))
    _hills(e, luck, 130, 5, "#4c4090")
    for x in range(0, WIDTH, 8):
        _pine(e, x + luck.randint(-3, 3), luck.randint(140, 148), luck.randint(7, 11), "#383478")
    e.solid(e.blob(236, 170, 250, 136, 268, 128, 330, 128, 330, 180), "#544888", 0)
    wall = e.box(258, 106, 62, 26)
    for x in range(258, WIDTH, 6):
        wall |= e.box(x, 103, 3, 3)
    for x, top, reach in ((290, 60, 9), (0, 0, 0), (262, 88, 7), (312, 80, 7)):
        body = e.solid(e.box(x - reach, top, reach * 2, 132 - top) if reach else wall, stone, 3)
        for y in range(top + 3, 132, 4):
            e.fill(
                body & e.dots(*(v for i in range(250 + y % 8, WIDTH, 7) for v in (i, y, i + 1, y))),
                darker(stone),
            )
        if reach:
            e.solid(e.polygon(x - reach - 2, top, x, top - reach * 2.8, x + reach + 1, top), slate, 3)
            _window(e, lamps, e.box(x - 2, top + 6, 4, 8, 1))
    _window(e, lamps, e.box(282, 116, 12, 16, 4) | e.box(288, 84, 4, 8, 1))
    ground = _hills(e, luck, 158, 3, "#3c6878")
    _scatter(e, luck, ground, 200, ["#.#", ".#."], "#58908c")
    limbs = e.curve(16, 172, 20, 140, 14, 112, 22, 84, width=6) | e.polygon(6, 174, 18, 150, 28, 174)
    for points in (
        (18, 128, 36, 116, 44, 98, 54, 94),
        (15, 110, 4, 98, 2, 84),
        (21, 90, 34, 78, 34, 66),
        (38, 112, 52, 114),
    ):
        limbs |= e.curve(*points, width=2)
    e.solid(limbs, "#44305c", 2)
    for x, y in ((52, 170), (88, 174), (228, 172), (270, 175)):
        e.solid(e.box(x - 1, y - 8, 2, 4), "#48b058", 0)
        e.solid(e.oval(x, y, 7, 5.5), "#ff8a24")
        _window(e, lamps, e.stencil(x - 4, y - 2, [".#...#.", "##...##", "", "#.###.#", ".#####."]))
    for _ in range(7):
        bat = ["#...#.#...#", "###.###.###", ".#########.", ".#..###..#.", ".....#....."]
        e.fill(e.stencil(luck.randint(10, 300), luck.randint(14, 84), bat), "#241840")


def _city(e: Easel, lamps: Easel, luck: Random, haze: str) -> None:
    neons = ("#5cf2ff", "#ff66c0", _LAMP)
    for color, low, high, lit in (
        (theme.mix("#5058b8", haze, 0.45), 84, 116, False),
        ("#404898", 98, 134, True),
    ):
        x = -luck.randrange(8)
        while x < WIDTH:
            width = luck.randint(14, 24)
            top = luck.randint(low, high) - (34 if abs(x - 150) > 116 else 0)
            block = e.box(x, top, width, HEIGHT, luck.choice((0, 0, 6)))
            e.solid(block | e.box(x + width // 2, top - luck.choice((0, 9)), 1, 9), color, 3, outline=False)
            if lit:
                glow = luck.choice(neons)
                panes = [(i, j) for i in range(x + 3, x + width - 4, 4) for j in range(top + 9, 142, 5)]
                chosen = [v for i, j in panes if luck.random() < 0.55 for v in (i, j, i + 1, j)]
                lamps.fill(lamps.dots(*chosen) | lamps.box(x + 3, top + 5, width - 7, 1), glow)
            x += width + luck.randint(0, 4)
    for x in range(14, WIDTH, 48):
        e.solid(e.box(x, 152, 5, 14), "#6c78c0", 2, outline=False)
    e.solid(e.box(0, 150, WIDTH, 3), "#9cace0", 1)
    start = luck.choice((8, 30, 214, 236))
    for car in range(start, start + 72, 24):
        e.solid(e.box(car, 142, 23, 7, 2), "#eef2ff", 1)
        lamps.fill(lamps.box(car + 3, 144, 17, 2), neons[0])
    e.solid(e.box(0, 164, WIDTH, 16), "#2c2868", 0)
    grid = e.box(0, 164, WIDTH, 1) | e.box(0, 168, WIDTH, 1) | e.box(0, 175, WIDTH, 1)
    for x in range(-160, 161, 16):
        grid |= e.line(160 + x, 164, 160 + x * 1.6, HEIGHT)
    e.fill(grid, "#e858c8")
    x, y = luck.choice((52, 262)), luck.randint(34, 52)
    e.solid(e.oval(x, y - 3, 5, 4), "#a8f4ff", 1)
    e.solid(e.oval(x, y, 12, 3), "#b4c4dc", 1)
    lamps.fill(lamps.dots(x - 7, y, x - 3, y, x + 2, y, x + 6, y), _LAMP)


SCENES: dict[str, Callable[[Easel, Easel, Random, str], None]] = {
    "beth": _meadow,
    "jerry": _harbor,
    "michael": _canyon,
    "steve": _slopes,
    "victor": _castle,
    "klaxon": _city,
}
