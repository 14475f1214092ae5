"""Where everything lies on the home screen: games side by side, or one over another in an upright window."""

from typing import NamedTuple

from game.ui.kit.geometry import Box
from game.ui.shell.cards import PICTURE_SIZE
from game.ui.shell.dock import dock_height
from game.ui.shell.tickets import FIRST_ROW, GAP, SECOND_ROW

CARDS_SHOWN = 3
PADDING, WORDS, HINTS = 12, 104, 50
SHAPE = PICTURE_SIZE[1] / PICTURE_SIZE[0]


class CardPlace(NamedTuple):
    """A game's card, and its parts. `play` is what the focus and the pointer take for the card itself."""

    frame: Box
    picture: Box
    words: Box
    play: Box
    buttons: Box


class Layout(NamedTuple):
    """`logo` is the height of one of the logo's blocks, and `motto` the y of the line under it."""

    logo: int
    motto: float
    cards: list[CardPlace]
    dock: Box


def lay_out_home(size: tuple[float, float], games: int, *, two_rows: bool) -> Layout:
    """The logo takes what the rest leaves. `two_rows` is whether some game has two rows of buttons."""
    (across, down), is_tall = size, size[1] > size[0]
    margin = 20 if is_tall else 28
    width, buttons = across - 2 * margin, FIRST_ROW + (SECOND_ROW + GAP) * two_rows
    dock = Box(margin, down - HINTS - dock_height(width), width, dock_height(width))
    shown, floor = min(games, CARDS_SHOWN), dock.y - 16
    if is_tall:
        pitch = min((floor + PADDING - 136) // CARDS_SHOWN, 260)
        top = floor + PADDING - pitch * CARDS_SHOWN
        frames = [Box(margin, top + place * pitch, width, pitch - PADDING) for place in range(shown)]
        cards = [_lying(frame, buttons) for frame in frames]
    else:
        pitch = (width + PADDING) // CARDS_SHOWN // 2 * 2
        picture = min(
            (pitch - PADDING - 2 * _side_of(pitch - PADDING)) * SHAPE // 1,
            floor - buttons - GAP - WORDS - PADDING - 116,
        )
        height = PADDING + picture + WORDS
        top, left = floor - buttons - GAP - height, (across + PADDING - shown * pitch) // 2
        frames = [Box(left + place * pitch, top, pitch - PADDING, height) for place in range(shown)]
        cards = [_standing(frame, buttons) for frame in frames]
    return Layout(int(min((top - 64) // 5, across // 45, 18)), top - 26, cards, dock)


def _standing(frame: Box, buttons: float) -> CardPlace:
    picture = frame.inset(_side_of(frame.w), PADDING)._replace(h=frame.h - PADDING - WORDS)
    words = picture._replace(y=picture.bottom, h=WORDS)
    return CardPlace(frame, picture, words, frame, frame._replace(y=frame.bottom + GAP, h=buttons))


def _side_of(width: float) -> float:
    """The room beside a picture. One that would be only a little enlarged keeps its size, and so its sharpness."""
    spare = (width - PICTURE_SIZE[0]) / 2
    return spare if spare < 2 * PADDING else PADDING


def _lying(frame: Box, buttons: float) -> CardPlace:
    inside = frame.inset(PADDING)
    picture = inside._replace(w=min(inside.h / SHAPE // 1, inside.w - 296))
    words = Box(picture.right + PADDING, frame.y + 4, inside.w - picture.w - PADDING, frame.h - buttons - 20)
    return CardPlace(frame, picture, words, words, words._replace(y=inside.bottom - buttons, h=buttons))
