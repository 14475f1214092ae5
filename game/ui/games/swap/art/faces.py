"""The parts that the friends' portraits share: head, eyes, brows and mouth in each pose."""

from enum import IntEnum

from game.ui.games.swap.art.pixels import INK, WHITE, Easel, Shape, darker, lighter
from game.view import theme

_MOUTH = "#7a1f3d"
_TONGUE = "#ff7a8a"


class Pose(IntEnum):
    """An expression. The value is its column on a character sheet."""

    NEUTRAL = 0
    HAPPY = 1
    WORRIED = 2


def head(easel: Easel, skin: str, shape: Shape | None = None) -> Shape:
    """Neck, ears, head and cheeks."""
    easel.solid(easel.box(43, 94, 14, 14, 5), darker(skin, 0.2), 0)
    easel.solid(easel.oval(24, 77, 5, 6).twinned(), skin, 1)
    easel.fill(easel.oval(23.5, 77, 1.5, 3).twinned(), darker(skin, 0.3))
    shape = shape or easel.blob(49, 44, 31, 50, 25, 70, 28, 89, 38, 98, 50, 101, 55, 70).twinned()
    easel.fill(shape.grown(), theme.mix(skin, INK, 0.75))
    easel.fill(shape, theme.mix(skin, "#a03858", 0.22))
    easel.fill(shape & shape.moved(-3, -2), skin)
    easel.fill(easel.oval(33, 85, 4, 2).twinned(), theme.mix(skin, "#ff4f6e", 0.38))
    return shape


def cast_shadow(easel: Easel, of: Shape, onto: Shape) -> None:
    """The shadow that hair or a brim throws on the face."""
    easel.wash(of.moved(1, 3) & onto, "#8a2858", 0.24)


def eyes(easel: Easel, pose: Pose, iris: str, *, lashes: bool = False) -> None:
    """Open and bright, shut with joy, or wide with alarm."""
    if pose is Pose.HAPPY:
        easel.fill(easel.curve(33, 78, 35, 74, 38, 72, 41, 74, 43, 78, width=2).twinned(), INK)
        return
    worried = pose is Pose.WORRIED
    whites = easel.oval(38.5, 75.5, 5.5, 6.5).twinned()
    easel.fill(
        whites.grown() if worried else whites.moved(0, -2) | whites.grown() & easel.box(0, 0, 100, 77), INK
    )
    easel.fill(whites, WHITE)
    easel.fill(whites - whites.moved(0, 2), "#d5d2ee")
    for x in (39.5, 60.5):
        ring = easel.oval(x, 76, 2.5, 3) if worried else easel.oval(x, 76, 3.5, 5)
        easel.fill(ring, darker(iris, 0.45))
        easel.fill(ring & easel.box(0, 77, 100, 9), iris)
        easel.fill(easel.oval(x, 75.5, 1.5, 2.5), INK)
        easel.fill(easel.box(x - 2.4, 74 if worried else 72, 2, 2), WHITE)
        easel.fill(easel.dots(x + 1, 79) & ring, lighter(iris, 0.7))
    if lashes:
        easel.fill((easel.line(33, 71, 30, 69) | easel.line(32, 73, 30, 72)).twinned(), INK)


def brows(easel: Easel, pose: Pose, color: str, width: int = 2) -> None:
    """Level, lifted, or knitted."""
    points = {
        Pose.NEUTRAL: (33, 64, 38, 62, 43, 63),
        Pose.HAPPY: (33, 66, 37, 63, 43, 64),
        Pose.WORRIED: (32, 66, 38, 65, 44, 61),
    }[pose]
    easel.fill(easel.curve(*points, width=width).twinned(), color)


def nose(easel: Easel, skin: str) -> None:
    """A small button nose."""
    easel.fill(easel.dots(48, 84, 49, 85, 50, 85, 51, 84), theme.mix(skin, "#702040", 0.5))


def mouth(easel: Easel, pose: Pose, y: int = 89) -> None:
    """A smile, a cheer, or a wobble."""
    if pose is Pose.NEUTRAL:
        easel.fill(easel.curve(43, y, 46, y + 2, 50, y + 3).twinned() | easel.box(47, y + 2, 6, 1), _MOUTH)
        return
    if pose is Pose.HAPPY:
        opening = easel.oval(50, y - 1, 8, 9) & easel.box(0, y - 1, 100, 12)
    else:
        opening = easel.blob(43, y + 5, 44, y + 1, 50, y - 1, 51, y + 4, 47, y + 4).twinned()
    easel.fill(opening.grown(), theme.mix(_MOUTH, INK, 0.5))
    easel.fill(opening, _MOUTH)
    easel.fill(opening & easel.oval(50, y + 7, 5, 4), _TONGUE)
    easel.fill(opening & easel.box(0, y - 1, 100, 2), WHITE)


def shoulders(easel: Easel, color: str) -> Shape:
    """The top of a torso."""
    return easel.solid(easel.blob(50, 103, 36, 104, 22, 112, 14, 138, 50, 139).twinned(), color, 4)


def feelings(easel: Easel, pose: Pose) -> None:
    """Sparkles for joy, sweat for worry."""
    if pose is Pose.HAPPY:
        for x, y, size in ((9, 36, 7), (90, 30, 6), (92, 47, 4), (17, 20, 4)):
            easel.solid(easel.star(x, y, size), "#ffe94a", 0)
    elif pose is Pose.WORRIED:
        for x, y, size in ((77, 68, 4), (89, 52, 3)):
            drop = easel.oval(x, y, size) | easel.polygon(
                x - size, y - 1, x, y - size * 2.4, x + size - 1, y - 1
            )
            easel.solid(drop, "#8fe3ff", 1)
            easel.fill(easel.box(x - 2, y - 1, 1, 2), WHITE)
