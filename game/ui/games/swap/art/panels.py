"""The built-in panels: each colour has a shape of its own, so the board reads without colour."""

from PIL import Image

from game.ui.games.swap.art.pixels import INK, WHITE, Easel, Shape, darker, enlarged, lighter
from game.view import theme

PANEL_SIZE = 48
_GRID = 24

HUES = {
    "R": "#f23a4c",
    "Y": "#fcc419",
    "G": "#35c23f",
    "C": "#25d0e6",
    "P": "#c24cf0",
    "B": "#3a62f5",
    "O": "#ff8a24",
    "!": "#5c6478",
    "X": "#9aa0b4",
}

# The left half of each symbol, as the number of pixels that each row reaches out from the middle.
_TRIANGLE = (1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 7, 7)
_REACH = {
    "Y": (2, 4, 5, 6, 6, 7, 7, 7, 7, 6, 6, 5, 4, 2),
    "G": _TRIANGLE,
    "C": (1, 2, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 2, 1),
    "B": _TRIANGLE[::-1],
    "O": (5, *[6] * 10, 5),
    "!": (2, 3, 3, 3, 3, 2, 2, 2, 1, 0, 0, 1, 2, 2, 1),
}
_HALVES = {
    "R": "..###... .#####.. #######. ######## ######## ######## .####### .####### "
    "..###### ...##### ....#### .....### ......## .......#",
    "P": ".......# .......# ......## ......## .....### ######## ######## .####### "
    "..###### ...##### ...##### ..###### ..#####. .####... .##.....",
}


def panel(letter: str) -> Image.Image:
    """A panel at rest."""
    hue = HUES[letter]
    easel = tile(hue)
    if letter == "X":
        for x, y in ((5, 5), (17, 5), (5, 17), (17, 17)):
            easel.fill(easel.box(x, y, 2, 2), darker(hue, 0.45))
            easel.fill(easel.dots(x, y), lighter(hue, 0.7))
        return enlarged(easel.image, PANEL_SIZE // _GRID)
    symbol = _symbol(easel, letter)
    easel.fill(symbol.grown().moved(0, 1), darker(hue, 0.3))
    easel.fill(symbol.grown(), darker(hue, 0.62))
    easel.fill(symbol, theme.mix(hue, WHITE, 0.78))
    easel.fill(symbol - symbol.moved(-1, -2), theme.mix(hue, WHITE, 0.45))
    easel.fill((symbol - symbol.moved(1, 2)) & symbol.moved(-1, -1), WHITE)
    return enlarged(easel.image, PANEL_SIZE // _GRID)


def startled(letter: str) -> Image.Image:
    """The face that a matched panel makes before it pops."""
    hue = HUES[letter]
    easel = tile(lighter(hue, 0.25))
    eyes = easel.oval(7.5, 9, 3.5, 4).twinned()
    easel.fill(eyes.grown(), darker(hue, 0.7))
    easel.fill(eyes, WHITE)
    easel.fill(easel.box(7, 8, 2, 3).twinned(), INK)
    easel.fill(easel.oval(12, 17.5, 3, 2.5), INK)
    easel.fill(easel.box(11, 18, 2, 1), "#ff7a90")
    return enlarged(easel.image, PANEL_SIZE // _GRID)


def flashed(image: Image.Image, share: float = 0.7) -> Image.Image:
    """Any panel, washed with white."""
    pale = Image.blend(image, Image.new("RGBA", image.size, WHITE), share)
    pale.putalpha(image.getchannel("A"))
    return pale


def tile(hue: str) -> Easel:
    """A blank panel."""
    easel = Easel(_GRID, _GRID)
    easel.fill(easel.box(0, 0, _GRID, _GRID, 2), theme.mix(hue, INK, 0.8))
    body = easel.box(1, 1, _GRID - 2, _GRID - 2, 1)
    easel.fill(body, hue)
    easel.fill(
        body & (easel.box(0, 0, _GRID, 6) | easel.box(0, 6, _GRID, 2) & easel.checks()), lighter(hue, 0.16)
    )
    easel.fill(body - body.moved(1, 1), lighter(hue, 0.55))
    easel.fill(body - body.moved(-1, -2), darker(hue, 0.35))
    easel.fill(easel.dots(2, 2, 3, 2, 2, 3), WHITE)
    return easel


def _symbol(easel: Easel, letter: str) -> Shape:
    rows = _HALVES.get(letter, "").split() or [("#" * reach).rjust(8) for reach in _REACH[letter]]
    return easel.stencil(4, (_GRID - 1 - len(rows) + (letter in "RB")) // 2, rows).twinned()
