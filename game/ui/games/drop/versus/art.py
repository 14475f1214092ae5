"""The portraits and the backdrop of versus."""

from PIL import Image, ImageChops, ImageDraw

from game.view import theme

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
GLOW = 0.16
BACKDROP_DOT = 4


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


def paint_backdrop(width: int, height: int, left: str, right: str) -> Image.Image:
    """Each side's colour glowing up from the floor in bands, split by a slanted seam."""
    size = (max(width // BACKDROP_DOT, 1), max(height // BACKDROP_DOT, 1))
    across, down = size
    tint = Image.new("RGB", size, theme.mix(theme.PAGE, left, GLOW))
    lean = down // 24
    seam = [(across // 2 + lean, 0), (across, 0), (across, down), (across // 2 - lean, down)]
    ImageDraw.Draw(tint).polygon(seam, theme.mix(theme.PAGE, right, GLOW))
    rising = Image.linear_gradient("L").resize(size)
    checks = Image.new("L", size)
    checks.putdata([16 * ((x + y) % 2) for y in range(down) for x in range(across)])
    bands = ImageChops.add(rising, checks).point(lambda value: value // 32 * 36)
    glow = Image.composite(tint, Image.new("RGB", size, theme.PAGE), bands)
    return glow.resize((width, height), Image.Resampling.NEAREST)
