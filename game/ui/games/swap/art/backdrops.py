"""The built-in backdrops: each friend's home, from dawn at stage 1 to night at stage 5."""

import math
from dataclasses import dataclass
from random import Random
from statistics import mode

from PIL import Image, ImageOps

from game.ui.games.swap.art.pixels import WHITE, Easel, enlarged, lighter, rgb
from game.ui.games.swap.art.scenes import HEIGHT, SCENES, WIDTH
from game.view import theme

BACKDROP_SIZE = (1920, 1080)
_SKY_DEPTH = 126
_BANDS = 12
_BAND_DEPTH = _SKY_DEPTH // _BANDS
_STARRY_BELOW = 260
# Even pixels are worth losing this much of the picture's width.
_WORTH_CROPPING = 1.1
_RAINBOW = ("#ff5a6e", "#ffa63c", "#ffe94a", "#5fe06a", "#4fb8ff", "#a878f0")


@dataclass(frozen=True, slots=True)
class Hour:
    """The light of one stage: the sky from top to horizon, and the tint on the land."""

    sky: tuple[str, str, str]
    cloud: str
    tint: str
    dusk: float
    sun: tuple[int, int, int]
    stars: int = 0


_DAY = (
    Hour(("#6f8ff0", "#f5b0d8", "#fff0b0"), "#fff0f0", "#ff9ac0", 0.12, (226, 92, 13)),
    Hour(("#2a7ff5", "#62c0ff", "#d0f6ff"), WHITE, WHITE, 0.0, (232, 22, 10)),
    Hour(("#18a8d8", "#88e4e0", "#fff6b8"), "#fffbe8", "#ffd860", 0.1, (90, 30, 11)),
    Hour(("#5a3aa8", "#f0608a", "#ffc85a"), "#ffc0a0", "#b0306a", 0.27, (92, 92, 20), 14),
    Hour(("#120e44", "#28308c", "#5a66c8"), "#4a52a8", "#1c1c78", 0.52, (90, 28, 12), 110),
)
_AFTER_DARK = (
    Hour(("#3c2c98", "#b058c0", "#ffb098"), "#e090c8", "#8040a0", 0.12, (226, 70, 18), 20),
    Hour(("#14307c", "#2c80c8", "#90ecdc"), "#78c0e8", "#2060b0", 0.12, (230, 30, 14), 50),
    Hour(("#2c1468", "#8830b0", "#ff78b8"), "#c060c8", "#8020a0", 0.18, (92, 34, 20), 70),
    Hour(("#401050", "#c82c58", "#ffa848"), "#e86068", "#a02040", 0.22, (88, 72, 27), 40),
    Hour(("#0c0a34", "#241c70", "#5848b8"), "#443c98", "#181460", 0.35, (228, 40, 24), 140),
)
_NIGHT_OWLS = ("victor", "klaxon")


def backdrop(friend: str, stage: int) -> Image.Image:
    """The view behind a friend's stage, counted from 1, at a sixth of `BACKDROP_SIZE`."""
    hours = _AFTER_DARK if friend in _NIGHT_OWLS else _DAY
    index = (stage - 1) % len(hours)
    hour, luck = hours[index], Random(f"{friend} {index}")
    sky, land, lamps = (Easel(WIDTH, HEIGHT) for _ in range(3))
    _gradient(sky, hour.sky)
    _stars(sky, hour.stars, luck)
    _sun_or_moon(sky, hour, moon=friend in _NIGHT_OWLS or hour is _DAY[-1], ringed=friend == "klaxon")
    if hour is _DAY[2]:
        for band, color in enumerate(_RAINBOW):
            sky.wash(sky.oval(190, 140, 122 - band * 3) - sky.oval(190, 140, 119 - band * 3), color, 0.5)
    for slot in range(5):
        _cloud(sky, slot * 70 + luck.randint(0, 40), luck.randint(22, 74), hour, luck)
    if hour is _DAY[1]:
        _balloon(sky, 84, 30)
    if hour.stars > 100:
        sky.wash(sky.line(250, 26, 284, 10), WHITE, 0.5)
        sky.fill(sky.line(250, 26, 260, 21) | sky.star(250, 26, 3), WHITE)

    SCENES[friend](land, lamps, luck, hour.sky[-1])
    land.wash(land.painted(), hour.tint, hour.dusk)
    sky.image.alpha_composite(land.image)
    if hour.stars:
        sky.wash(lamps.painted().grown(), "#ffd860", 0.25)
        sky.image.alpha_composite(lamps.image)
    return sky.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if index % 2 else sky.image


def covering(image: Image.Image, width: int, height: int, *, extend_sky: bool = False) -> Image.Image:
    """A backdrop at a window's size. A built-in one keeps its sides and gains sky; a pack's may, or is cropped."""
    grain = image.width // WIDTH
    if grain > 1 and not extend_sky:
        return ImageOps.fit(image, (width, height), Image.Resampling.HAMMING)
    zoom = width / WIDTH
    if math.ceil(zoom) < zoom * _WORTH_CROPPING:
        zoom = math.ceil(zoom)
    extra = max(math.ceil(height / zoom) - HEIGHT, 0)
    tall = enlarged(_sky_above(image, extra), grain)
    tall.paste(image, (0, extra * grain))
    across, down = width * grain / zoom, min(height * grain / zoom, tall.height)
    left = max((tall.width - across) / 2, 0)
    box = (left, tall.height - down, tall.width - left, tall.height)
    return tall.resize((width, height), Image.Resampling.BOX if grain > 1 else Image.Resampling.NEAREST, box)


def _sky_above(image: Image.Image, extra: int) -> Image.Image:
    """A picture `extra` rows taller than a built-in backdrop, whose sky carries on from the top of an image."""
    tall = Easel(WIDTH, HEIGHT + extra)
    top_row = image.crop((0, 0, image.width, 1)).tobytes()
    zenith = "#" + mode(top_row[at : at + 3] for at in range(0, len(top_row), 4)).hex()
    for band, top in enumerate(range(extra, 0, -_BAND_DEPTH)):
        stripe = tall.box(0, 0, WIDTH, top) - (tall.box(0, top - 3, WIDTH, 3) & tall.checks())
        tall.fill(
            tall.box(0, 0, WIDTH, top) if band == 0 else stripe, theme.mix(zenith, "#201880", 1 - 0.93**band)
        )
    if extra and sum(rgb(zenith)) < _STARRY_BELOW:
        _stars(tall, extra, Random(0))
    return tall.image


def _gradient(sky: Easel, colors: tuple[str, str, str]) -> None:
    checks = sky.checks()
    for band in range(_BANDS):
        along = 2 * band / (_BANDS - 1)
        color = theme.mix(*colors[:2], along) if along <= 1 else theme.mix(*colors[1:], along - 1)
        top = band * _SKY_DEPTH // _BANDS
        sky.fill(sky.box(0, top, WIDTH, HEIGHT) | sky.box(0, top - 3, WIDTH, 3) & checks, color)


def _stars(sky: Easel, count: int, luck: Random) -> None:
    for number in range(count):
        x, y = luck.randrange(WIDTH), luck.triangular(0, 110, 0)
        star = sky.dots(x, y)
        if number % 9 == 0:
            sky.wash(star.grown(), WHITE, 0.55)
        sky.fill(star, luck.choice((WHITE, "#ffe9a0", "#a8c0ff")))


def _sun_or_moon(sky: Easel, hour: Hour, *, moon: bool, ringed: bool) -> None:
    x, y, radius = hour.sun
    for glow in (12, 7, 3):
        sky.wash(sky.oval(x, y, radius + glow), "#fff6c8", 0.07 if moon else 0.18)
    disc = sky.oval(x, y, radius)
    sky.fill(disc, "#fff6c8")
    if ringed:
        for band in range(-radius, radius, 7):
            sky.fill(disc & sky.line(x - radius, y + band + 6, x + radius, y + band - 2, width=3), "#ffc088")
        sky.wash(disc - disc.moved(-4, -4), hour.sky[1], 0.5)
        ring = sky.oval(x, y + 2, radius * 1.8, radius * 0.4) - sky.oval(
            x, y + 1, radius * 1.4, radius * 0.22
        )
        sky.fill(ring - (disc & sky.box(0, 0, WIDTH, y)), "#8ff0f0")
    elif moon:
        sky.fill(disc - disc.moved(-2, -2), "#e8d8b0")
        for across, down, size in (
            (-0.4, -0.3, 0.2),
            (0.3, 0.3, 0.26),
            (0.3, -0.5, 0.13),
            (-0.35, 0.5, 0.12),
        ):
            sky.fill(sky.oval(x + across * radius, y + down * radius, size * radius), "#e8d8b0")


def _cloud(sky: Easel, x: int, y: int, hour: Hour, luck: Random) -> None:
    size = luck.uniform(5, 9)
    cloud = sky.box(x - size * 3, y - 3, size * 6, 4, 2)
    for offset, swell in ((-1.8, 0.7), (-0.6, 1.25), (0.7, 0.95), (1.8, 0.6)):
        cloud |= sky.oval(x + offset * size, y - swell * size * 0.5, swell * size, swell * size * 0.85)
    cloud &= sky.box(0, 0, WIDTH, y + 1)
    sky.fill(cloud, theme.mix(hour.cloud, hour.sky[1], 0.45))
    sky.fill(cloud & cloud.moved(-2, -3), hour.cloud)
    sky.fill(cloud - cloud.moved(0, 1), lighter(hour.cloud, 0.25))


def _balloon(sky: Easel, x: int, y: int) -> None:
    sky.fill(sky.line(x - 3, y + 12, x - 2, y + 17) | sky.line(x + 2, y + 12, x + 1, y + 17), "#6a4030")
    sky.solid(sky.box(x - 2, y + 17, 4, 3), "#c88848", 0)
    envelope = sky.solid(
        sky.oval(x, y, 9) | sky.polygon(x - 7, y + 5, x + 6, y + 5, x + 2, y + 12, x - 3, y + 12), "#ff5a6e"
    )
    sky.fill(envelope & (sky.oval(x, y + 2, 6, 12) - sky.oval(x, y + 2, 2, 12)), "#ffe94a")
