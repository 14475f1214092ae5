"""The six friends, each leaning out of a round frame, in three poses."""

import math
from collections.abc import Callable

from PIL import Image

from game.ui.games.swap.art import faces
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK, WHITE, Easel, darker, enlarged, lighter
from game.view import theme

CHARACTER_SIZE = (200, 280)
_GRID = (100, 140)
_SCALE = 2
_CENTRE = (50, 85)
_RADIUS = 45
_GOLD = "#ffcf3f"


def portrait(friend: str, pose: Pose) -> Image.Image:
    """One of `FRIENDS` as a frame of the character sheet."""
    easel, figure = _medallion(friend, pose), Easel(*_GRID)
    inside = easel.oval(*_CENTRE, _RADIUS)
    FRIENDS[friend][0](figure, pose)
    figure.erase(figure.box(0, 100, 100, 40) - inside)
    easel.wash(figure.painted().moved(3, 2) & inside, INK, 0.25)
    easel.image.alpha_composite(figure.image)
    faces.feelings(easel, pose)
    return enlarged(easel.image, _SCALE)


def framed(picture: Image.Image, friend: str, pose: Pose) -> Image.Image:
    """Any square picture in a friend's round frame. Sparkles or sweat stand in for an expression."""
    frame, extras = enlarged(_medallion(friend, pose).image, _SCALE), Easel(*_GRID)
    filled = frame.copy()
    filled.alpha_composite(
        picture, (_CENTRE[0] * _SCALE - picture.width // 2, _CENTRE[1] * _SCALE - picture.height // 2)
    )
    frame.paste(filled, mask=enlarged(extras.oval(*_CENTRE, _RADIUS).mask, _SCALE))
    faces.feelings(extras, pose)
    frame.alpha_composite(enlarged(extras.image, _SCALE))
    return frame


def _medallion(friend: str, pose: Pose) -> Easel:
    easel, color = Easel(*_GRID), FRIENDS[friend][1]
    inside = easel.oval(*_CENTRE, _RADIUS)
    easel.solid(easel.oval(*_CENTRE, _RADIUS + 4), _GOLD, 1)
    easel.fill(inside.grown(), darker(_GOLD, 0.7))
    easel.fill(inside, darker(color, 0.3) if pose is Pose.WORRIED else color)
    for ray in range(12):
        edges = [math.tau * (ray + part) / 12 for part in (0, 0.5)]
        far = [value for angle in edges for value in (50 + 90 * math.sin(angle), 80 + 90 * math.cos(angle))]
        easel.wash(easel.polygon(50, 80, *far) & inside, WHITE, 0.4 if pose is Pose.HAPPY else 0.15)
    return easel


def _beth(e: Easel, pose: Pose) -> None:
    """A gardener: straw hat, red braids, freckles."""
    skin, hair, straw = "#ffd7b0", "#e8602c", "#f7cf6a"
    brim = e.solid(e.oval(50, 50, 45, 15), darker(straw, 0.3), 0)
    e.solid(e.oval(50, 70, 30, 26), darker(hair), 2)
    faces.shoulders(e, "#fff4dc")
    e.solid(e.box(34, 116, 32, 24, 2) | e.polygon(31, 106, 36, 104, 40, 118, 35, 118).twinned(), "#3f8fe0")
    e.solid(e.oval(38, 119, 2).twinned(), _GOLD, 0)
    for x, y, size in ((25, 116, 4), (24, 108, 5), (23, 100, 6), (24, 91, 6)):
        e.solid(e.oval(x, y, size, size - 0.5).twinned(), hair)
    e.solid(e.box(20, 111, 10, 3, 1).twinned(), "#4fd060", 0)
    face = faces.head(e, skin)
    fringe = e.blob(52, 42, 28, 46, 23, 62, 25, 75, 25, 75, 30, 62, 42, 57, 52, 51, 52, 51)
    fringe |= e.blob(48, 42, 72, 46, 76, 62, 74, 75, 74, 75, 69, 62, 58, 58, 49, 50, 49, 50)
    faces.cast_shadow(e, fringe, face)
    e.solid(fringe, hair)
    e.fill(e.curve(29, 58, 34, 54, 41, 52) | e.curve(58, 52, 64, 54, 68, 57), lighter(hair))
    front = e.solid(brim.moved(0, -3) - e.oval(50, 62, 39, 14), straw, 1)
    crown = e.solid(e.oval(50, 38, 23, 20) & e.oval(50, 26, 42, 16), straw, 4)
    for y in range(21, 56, 4):
        weave = e.dots(*(value for x in range(y % 8, 100, 5) for value in (x, y, x + 1, y)))
        e.fill(weave & (crown | front), darker(straw, 0.18))
    e.solid(crown - e.oval(50, 20, 42, 16), "#f0486a", 1)
    for petal in range(6):
        angle = math.tau * petal / 6
        e.solid(e.oval(69 + 5 * math.sin(angle), 34 + 5 * math.cos(angle), 3), WHITE, 0)
    e.solid(e.oval(69, 34, 3), _GOLD, 1)
    faces.eyes(e, pose, "#3fc060", lashes=True)
    faces.brows(e, pose, darker(hair, 0.4), 1)
    faces.nose(e, skin)
    e.fill(e.dots(32, 84, 35, 85, 38, 84, 34, 87).twinned(), "#c8703c")
    faces.mouth(e, pose)


def _jerry(e: Easel, pose: Pose) -> None:
    """A lighthouse keeper: captain's cap, white beard, oilskins."""
    skin, beard, navy = "#f5b98c", "#f2f2fa", "#28408c"
    faces.shoulders(e, "#ffc928")
    e.solid(e.polygon(34, 100, 24, 110, 36, 122, 46, 110).twinned(), "#ffdc5c", 1)
    e.solid(e.oval(26, 64, 6, 8).twinned(), beard)
    face = faces.head(e, skin)
    whiskers = e.blob(50, 86, 38, 88, 29, 84, 25, 76, 23, 88, 28, 102, 50, 112).twinned()
    for x, y, size in ((26, 92, 6), (30, 101, 7), (38, 108, 7), (50, 112, 8)):
        whiskers |= e.oval(x, y, size).twinned()
    e.solid(whiskers, beard, 3)
    e.fill((e.curve(30, 96, 32, 101, 35, 103) | e.curve(41, 105, 42, 109, 45, 112)).twinned(), darker(beard))
    faces.eyes(e, pose, "#3f9fe8")
    faces.mouth(e, pose, 95)
    droop = {Pose.NEUTRAL: 0, Pose.HAPPY: -3, Pose.WORRIED: 5}[pose]
    e.solid(
        e.blob(50, 85, 42, 85, 36, 89, 31, 88 + droop, 35, 93 + droop / 2, 43, 93, 50, 90).twinned(), WHITE, 1
    )
    e.solid(e.oval(50, 83, 5, 4), "#f58c78", 1)
    peak = e.oval(50, 52, 29, 8)
    faces.cast_shadow(e, peak, face)
    e.solid(e.blob(50, 23, 28, 26, 17, 35, 26, 46, 50, 46).twinned(), WHITE, 3)
    e.solid(peak, theme.mix(navy, INK, 0.5), 0)
    e.fill(e.curve(30, 55, 37, 57, 44, 57), lighter(navy, 0.3))
    e.solid(e.box(25, 42, 50, 10, 2), navy, 1)
    e.fill(e.box(26, 49, 48, 2), _GOLD)
    e.solid(e.oval(50, 37, 8), navy, 0)
    anchor = e.box(49, 32, 2, 10) | e.box(47, 34, 6, 1) | e.line(45, 38, 46, 40, 49, 42).twinned()
    e.fill(anchor, _GOLD)
    tilt = 3 if pose is Pose.WORRIED else 0
    e.solid(e.blob(30, 67 + tilt / 2, 34, 63, 44, 63 - tilt, 44, 66 - tilt, 37, 66).twinned(), WHITE, 1)


def _michael(e: Easel, pose: Pose) -> None:
    """A fossil hunter: big hair with a pencil in it, round glasses, bow tie."""
    skin, hair = "#b87548", "#46303f"
    e.solid(e.line(70, 40, 88, 22, width=4), _GOLD, 1)
    e.solid(e.oval(89, 22, 2.5), "#ff8fa8", 0)
    curls = e.oval(50, 54, 30, 27)
    for step in range(-5, 6):
        curls |= e.oval(50 + 28 * math.sin(step * 0.42), 54 - 25 * math.cos(step * 0.42), 8)
    e.solid(curls, hair, 3)
    for x, y in ((30, 36), (40, 29), (52, 28), (23, 48), (36, 42), (47, 37), (62, 33), (59, 42), (71, 43)):
        e.fill(e.dots(x, y + 1, x + 1, y, x + 2, y, x + 3, y + 1), lighter(hair, 0.22))
    faces.shoulders(e, "#e9f6f0")
    e.solid(e.polygon(37, 104, 26, 108, 22, 139, 47, 139, 45, 120).twinned(), "#c9a45c", 2)
    face = faces.head(e, skin)
    hairline = e.oval(50, 44, 24, 7)
    for x, y in ((28, 58), (32, 52), (39, 49), (46, 48)):
        hairline |= e.oval(x, y, 5).twinned()
    faces.cast_shadow(e, hairline, face)
    e.fill(hairline, hair)
    e.solid(e.polygon(49, 111, 39, 106, 39, 117).twinned(), "#f0384c", 1)
    e.solid(e.box(47, 108, 6, 7, 2), "#f0384c", 1)
    lenses = e.oval(37.5, 76, 9.5).twinned()
    e.wash(lenses, "#ffe9d0", 0.3)
    faces.eyes(e, pose, "#a8662c")
    e.fill((lenses.grown().grown() - lenses) | e.box(47, 74, 6, 2), "#22d3c0")
    e.fill((lenses.grown().grown() - lenses) - lenses.grown().moved(0, -1).grown(), "#14807f")
    faces.brows(e, pose, INK)
    e.fill(e.curve(46, 85, 48, 86, 50, 86).twinned(), darker(skin, 0.5))
    faces.mouth(e, pose, 91)


def _steve(e: Easel, pose: Pose) -> None:
    """A snowboarder: bobble hat, goggles, scarf, a plaster on his nose."""
    skin, hair, wool = "#ffcfa6", "#ffd84a", "#ee3d4f"
    e.solid(e.polygon(28, 54, 14, 70, 21, 70, 13, 84, 21, 82, 18, 95, 34, 90).twinned(), hair)
    coat = faces.shoulders(e, "#2fb8a8")
    e.fill(coat & (e.box(0, 118, 100, 1) | e.box(0, 125, 100, 1)), darker("#2fb8a8", 0.4))
    face = faces.head(e, skin)
    scarf = e.solid(e.box(57, 108, 12, 26), "#ff9a2c")
    scarf |= e.solid(e.blob(50, 102, 36, 99, 29, 96, 27, 105, 36, 112, 50, 114).twinned(), "#ff9a2c")
    e.wash(
        scarf & ((e.box(33, 90, 4, 24) | e.box(43, 90, 4, 24)).twinned() | e.box(0, 119, 100, 3)), WHITE, 0.7
    )
    fringe = e.polygon(25, 54, 25, 72, 31, 60, 34, 63, 42, 58, 49, 66, 54, 58, 64, 62, 68, 59, 74, 72, 74, 54)
    faces.cast_shadow(e, fringe, face)
    e.solid(fringe, hair, 1)
    hat = e.solid(e.oval(50, 52, 28, 30) & e.box(0, 0, 100, 54), wool, 4)
    e.fill(
        hat & e.line(*(v for step in range(15) for v in (22 + 4 * step, 30 + 3 * (step % 2))), width=2), WHITE
    )
    e.solid(e.oval(50, 17, 7) | e.star(50, 17, 9, 9, 0.7), WHITE)
    cuff = e.solid(e.box(21, 47, 58, 10, 4), WHITE, 1)
    for x in range(25, 78, 4):
        e.fill(e.box(x, 49, 1, 7) & cuff, darker(WHITE, 0.2))
    e.solid(e.box(23, 41, 54, 5), "#3a3560", 0)
    visor = e.box(31, 37, 38, 13, 5) - e.oval(50, 51, 4, 5)
    e.solid(visor.grown().grown(), "#3a3560", 0)
    e.solid(visor, "#4fd8ff", 3, outline=False)
    e.fill(visor & (e.line(36, 50, 43, 36, width=3) | e.line(57, 50, 64, 36)), WHITE)
    faces.eyes(e, pose, "#38a8f0")
    faces.brows(e, pose, "#b87818")
    e.fill(e.box(45, 82, 10, 4, 1), "#d8925c")
    e.fill(e.box(48, 82, 4, 4), "#fff0d8")
    faces.mouth(e, pose, 90)


def _victor(e: Easel, pose: Pose) -> None:
    """A stage-struck vampire: widow's peak, tall collar, monocle."""
    skin, hair, cape = "#e2dcf7", "#322a58", "#2c2248"
    collar = e.polygon(50, 112, 26, 112, 17, 92, 5, 62, 22, 70, 50, 76).twinned()
    e.solid(collar, cape, 0)
    e.solid(
        collar & collar.moved(3, 0) & collar.moved(-3, 0) & collar.moved(0, 2), "#e02848", 3, outline=False
    )
    faces.shoulders(e, cape)
    e.solid(e.polygon(39, 103, 50, 103, 50, 135).twinned(), WHITE, 1)
    e.solid(e.blob(50, 30, 33, 32, 20, 27, 20, 27, 21, 46, 24, 70, 50, 70).twinned(), hair, 3)
    e.solid(e.polygon(27, 72, 13, 63, 17, 77, 27, 84).twinned(), skin, 1)
    face = faces.head(e, skin, e.blob(49, 42, 31, 47, 26, 68, 29, 87, 40, 99, 50, 104, 55, 70).twinned())
    peak = e.blob(50, 61, 50, 61, 43, 52, 34, 50, 29, 58, 26, 71, 24, 56, 28, 41, 50, 36).twinned()
    faces.cast_shadow(e, peak, face)
    e.fill(peak, hair)
    e.fill(e.curve(47, 51, 41, 42, 29, 36, width=3), WHITE)
    e.fill(e.curve(53, 50, 59, 41, 70, 36) | e.curve(62, 46, 68, 43, 73, 42), lighter(hair, 0.3))
    faces.eyes(e, pose, "#f03858")
    if pose is Pose.NEUTRAL:
        e.fill(e.box(32, 66, 13, 6).twinned(), skin)
        e.fill(e.oval(38.5, 73, 6.5, 5).twinned() & e.box(0, 0, 100, 72), "#a98ad8")
        e.fill(e.box(32, 72, 13, 1).twinned(), INK)
        e.fill(e.line(31, 65, 36, 62, 44, 66, width=2) | e.line(56, 63, 63, 59, 68, 63, width=2), hair)
    else:
        faces.brows(e, pose, hair)
    # Alarm pops the monocle out.
    x, y = (76, 97) if pose is Pose.WORRIED else (61.5, 76)
    lens = e.oval(x, y, 7.5)
    e.fill(e.curve(x + 6, y + 5, 73, 102, 66, 112, 56, 113) - lens, _GOLD)
    e.wash(lens, "#c8f4ff", 0.3)
    e.fill(lens.grown().grown() - lens, darker(_GOLD, 0.35))
    e.fill(lens.grown() - lens, _GOLD)
    e.fill(e.line(50, 79, 52, 85, 49, 86), darker(skin, 0.4))
    faces.mouth(e, pose, 90)
    top = 93 if pose is Pose.NEUTRAL else 90
    fangs = e.stencil(44, top, ["###", "###", ".#.", ".#."]).twinned()
    e.fill(fangs.grown() & e.box(0, top + 1, 100, 9), "#7a1f3d")
    e.fill(fangs, WHITE)
    e.solid(e.oval(50, 113, 5), _GOLD, 1)
    e.solid(e.oval(50, 113, 3), "#f03858", 1, outline=False)


def _klaxon(e: Easel, pose: Pose) -> None:
    """An alarm robot: a siren for a hat, horns for ears, a screen for a face."""
    steel, screen = "#b4c4dc", "#16204a"
    glow, lamp = (("#5cf2ff", "#ffa82c"), ("#8cff6a", "#4fe85c"), ("#ffd24a", "#ff3048"))[pose]
    e.solid(e.box(42, 94, 16, 16), darker(steel, 0.45), 0)
    e.fill(e.box(42, 102, 16, 1) | e.box(42, 105, 16, 1), INK)
    e.solid(e.oval(24, 118, 9).twinned(), "#ff7a3c")
    e.solid(e.box(28, 108, 44, 32, 6), steel, 3)
    for x, color in ((41, "#ff4f6e"), (50, _GOLD), (59, "#4fe85c")):
        e.solid(e.oval(x, 118, 3), color, 1)
    e.solid(e.blob(24, 70, 16, 69, 9, 62, 9, 62, 9, 87, 9, 87, 16, 80, 24, 79).twinned(), _GOLD)
    e.solid(e.oval(8, 75, 4, 14).twinned(), _GOLD, 0)
    e.fill(e.oval(8, 75, 2, 10).twinned(), darker(_GOLD, 0.6))
    dome = e.solid(e.box(39, 21, 22, 30, 10), lamp, 3)
    e.fill(e.oval(50, 34, 4, 6), lighter(lamp, 0.7))
    e.fill(e.curve(42, 33, 43, 27, 46, 24, width=2) & dome, WHITE)
    if pose is not Pose.NEUTRAL:
        rays = e.line(34, 26, 27, 22, width=2) | e.line(41, 17, 37, 11, width=2) | e.box(26, 34, 8, 2)
        e.solid(rays.twinned(), lighter(lamp, 0.3), 0)
    e.solid(e.box(35, 42, 30, 8, 2), darker(steel, 0.35), 1)
    e.solid(e.box(21, 48, 58, 52, 11), steel, 3)
    e.fill(e.box(30, 50, 12, 2) | e.box(44, 50, 3, 2), WHITE)
    glass = e.box(27, 57, 46, 36, 7)
    e.fill(glass.grown().moved(1, 1), lighter(steel, 0.6))
    e.fill(glass.grown(), screen)
    e.wash(glass & e.polygon(27, 57, 48, 57, 27, 80), WHITE, 0.1)
    e.fill(e.box(26, 53, 2, 2).twinned() | e.box(27, 95, 2, 2).twinned(), darker(steel, 0.55))
    if pose is Pose.NEUTRAL:
        lit = e.box(35, 65, 8, 12, 3) | e.line(42, 83, 45, 86, 50, 86, width=2)
    elif pose is Pose.HAPPY:
        lit = e.line(33, 73, 39, 66, 45, 73, width=3) | e.oval(50, 79, 10, 10) & e.box(0, 79, 100, 12)
    else:
        lit = e.oval(39, 72, 6) - e.oval(39, 72, 4) | e.box(38, 71, 2, 2) | e.line(33, 64, 43, 60, width=2)
        lit |= e.line(38, 87, 42, 83, 46, 87, 50, 83, width=2)
    e.fill(lit.twinned().grown(), theme.mix(screen, glow, 0.3))
    e.fill(lit.twinned(), glow)


# Each friend's painter and own colour, in the order of the character sheet.
FRIENDS: dict[str, tuple[Callable[[Easel, Pose], None], str]] = {
    "beth": (_beth, "#6fd66a"),
    "jerry": (_jerry, "#3fb4f0"),
    "michael": (_michael, "#ff9f4a"),
    "steve": (_steve, "#8fd0ff"),
    "victor": (_victor, "#a066e8"),
    "klaxon": (_klaxon, "#ff66b0"),
}
