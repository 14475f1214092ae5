"""The portraits and the backdrop of versus."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.ui.games.drop.scenery.places import paint_place
from game.view import shapes, theme

PORTRAIT_PIXELS = 16
FACE_AT = (4, 6)
VISOR = "#0a0d1c"
# `#` is the character's colour, `+` and `-` are it lighter and darker, `=` is the visor, `o` metal, `*` a light.
_HEAD_SHEET = """
................ .....++..++..... ...*........*... ....oooooooo.... ......o**o...... o..............o .........*..o...
.....++++++..... ......++++...... ....o......o.... ...o........o... ..++++++++++++.. oo............oo ......o...oo....
...++##**##++... .......--....... .....o....o..... ..o.++++++++.o.. ..+##########+.. ooo....**....ooo ......oooooo....
..+####**####+.. ....++++++++.... ..++++++++++++.. ..o+########+o.. .o#-#-#--#-#-#o. .ooo++++++++ooo. ....++++o+++....
..############.. ...+########+... .+############+. .oo##########oo. .o############o. ..o+###--###+o.. ..++########++..
.###========###. ..##========##.. .##==========##. oo-#========#-oo oo#==========#oo ..#===####===#.. .+##========##+.
.##==========##. ..#==========#.. .##==========#*. o*-==========-*o oo#==========#oo .-#==========#-. .##==========##.
o##==========##o .-#==========#-. .##==========##. o*-==========-*o .o#==========#o. --#==========#-- *##==========##*
o##==========##o .-#==========#-. .##==========#o. o*-==========-*o ..#==========#.. .-#==========#-. .##==========##.
.##==========##. ..#==========#.. .##==========##. oo-==========-oo .-#==========#-. ..#==========#.. .##==========##.
.-##========##-. ..##========##.. .##==========##. .oo#========#oo. .--==========--. ..##========##.. ..##========##..
..-##########-.. ...##########... .-############-. ...##########o.. .-oo-oo--oo-oo-. ...#o#o##o#o#... ...-########-...
....--------.... ....--------.... ..------------.. ....------**o... .--------------. ....--------.... .....------.....
......oooo...... .......oo....... ......o..o...... ......oooo...... .....oooooo..... o....-oooo-....o .......oo.......
..++########++.. .....+####+..... ....+######+.... ...+########+... ++++########++++ ++++##-**-##++++ ....+#o##o#+....
.######**######. ....###**###.... ...##*#o#o###... ..#####**#####.. ###-###**###-### ###-###--###-### ...####**####...
"""
_HEAD_NAMES = ("helmet", "sprout", "aerial", "phones", "jaw", "horns", "dish")
HEADS = {name: _HEAD_SHEET.split()[at :: len(_HEAD_NAMES)] for at, name in enumerate(_HEAD_NAMES)}
_FACE_SHEET = """
    .##..##. ##....## .#....#. .##..##. #.#..#.#
    .##..##. .##..##. #.#..#.# .#....#. .#....#.
    ........ ........ ........ ...##... #.#..#.#
    ..#..#.. ........ .######. ..#..#.. ........
    ...##... ..####.. ..####.. ........ ..####..
"""
_MOODS = ("calm", "fierce", "glad", "worried", "out")
FACES = {name: _FACE_SHEET.split()[at :: len(_MOODS)] for at, name in enumerate(_MOODS)}
FIERCE_HEADS = ("jaw", "horns")
ARENAS = ("city", "aurora", "desert", "orbit", "volcano", "coast")
GLOW = 0.62


def paint_portrait(head: str, color: str, mood: str) -> Image.Image:
    """A character's head and shoulders. `mood` is calm, glad, worried or out."""
    if mood == "out":
        color = theme.mix(color, theme.BORDER, 0.6)
    shades = {
        "#": color,
        "+": theme.mix(color, "#ffffff", 0.45),
        "-": theme.mix(color, theme.PAGE, 0.45),
        "=": VISOR,
        "o": "#aab2d8",
        "*": "#fff6d0",
    }
    face = FACES["fierce" if mood == "calm" and head in FIERCE_HEADS else mood]
    image = Image.new("RGBA", (PORTRAIT_PIXELS, PORTRAIT_PIXELS))
    for rows, (left, top), palette in ((HEADS[head], (0, 0), shades), (face, FACE_AT, {"#": "#eafcff"})):
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark in palette:
                    image.putpixel((left + x, top + y), theme.rgba(palette[mark]))
    return image


@lru_cache(maxsize=8)
def paint_backdrop(width: int, height: int, left: str, right: str, place: str = "") -> Image.Image:
    """A place, or else a glow from the floor, in each side's colour. A slanted seam splits it."""
    if place:
        light = paint_place(width, height, place).convert("L").point(lambda shade: shade * 1.8)
    else:
        light = (
            Image.linear_gradient("L")
            .resize((max(width // 4, 1), max(height // 4, 1)))
            .point(lambda shade: shade // 2)
        )
    halves = [
        ImageOps.colorize(light, "#04050d", theme.mix(theme.PAGE, color, GLOW)) for color in (left, right)
    ]
    (across, down), seam = light.size, Image.new("L", light.size)
    lean = down // 24
    ImageDraw.Draw(seam).polygon(
        [(across // 2 + lean, 0), (across, 0), (across, down), (across // 2 - lean, down)], 255
    )
    return Image.composite(halves[1], halves[0], seam).convert("RGBA")


def paint_rays(width: int, height: int) -> Image.Image:
    """White beams that fan out and fade from behind a winner's name."""
    size = across, down = max(width // 4, 1), max(height // 4, 1)
    beams = Image.new("L", size, 90)
    for turn in range(0, 360, 24):
        ImageDraw.Draw(beams).pieslice(
            (-across / 2, down / 5 - across, across * 1.5, down / 5 + across), turn, turn + 12, 255
        )
    fade = ImageOps.invert(Image.linear_gradient("L")).resize(size)
    return shapes.white(ImageChops.multiply(beams, fade).resize((width, height), Image.Resampling.NEAREST))
