import pytest
from PIL import Image

from game.api import BadInput
from game.ui.kit import fonts, theme
from game.ui.kit.blocks import paint_block
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Fit
from game.ui.kit.raster import Raster


@pytest.mark.parametrize(
    ("window", "scale"),
    [((960, 680), 1), ((1280, 900), 1), ((1920, 1080), 1.5), ((3840, 2160), 3), ((480, 900), 0.5)],
)
def test_pixel_screens_scale_by_halves_and_stay_inside(window, scale):
    fit = Fit.of((960, 680), window, snap=True)
    assert (fit.scale, fit.left >= 0, fit.top >= 0) == (scale, True, True)


@pytest.mark.parametrize("size", [16, 24, 32])
def test_pixel_text_has_no_grey_edges(size):
    opacities = fonts.paint_glyph(fonts.PIXEL, "R", size, 0).getchannel("A").getcolors()
    assert {opacity for _, opacity in opacities} == {0, 255}


@pytest.mark.parametrize("char", "Wmg8é…Я▶")
def test_a_small_character_keeps_to_its_cell(char):
    image, left, top = fonts.glyph(fonts.NARROW, char, 16, 0)
    assert fonts.measure(char, 16, fonts.NARROW) == 8 and image.getchannel("A").getbbox()
    assert left >= -1 and left + image.width <= 9 and top >= -10 and top + image.height <= 11


def test_the_fonts_are_the_ones_named():
    names = [fonts.face(font.path, 16).getname()[0] for font in (fonts.PIXEL, fonts.ROUNDED)]
    assert names == ["Press Start 2P", "Fredoka One"]


def test_text_is_wrapped_and_shortened_to_fit():
    assert fonts.wrap("one two three\nabcdefghij", 56) == ("one two", "three", "abcdefg", "hij")
    assert fonts.shorten("abcdefghij", 80) == "abcd…"


def test_any_text_can_be_drawn():
    canvas = Canvas((100, 100))
    canvas.text("日本 \x00\x1b{b}\U0001f600" + "x" * 10**6, 0, 0)
    assert 0 < len(canvas.finish().layers[0].quads) <= 400


def test_a_block_has_a_light_strip_and_a_dark_outline():
    block = paint_block(30, 30, "#808080")
    outline, strip, body = (block.getpixel((15, y))[0] for y in (0, 4, 15))
    assert outline < body == 128 < strip


def test_a_colour_that_cannot_be_read_is_loud_but_harmless():
    assert theme.rgba("no such colour") == theme.UNREADABLE_COLOR


def test_clips_start_layers():
    canvas = Canvas((100, 100))
    canvas.rect((0, 0, 9, 9), "red")
    with canvas.clip((1, 2, 3, 4)):
        canvas.rect((0, 0, 9, 9), "red")
    canvas.rect((0, 0, 9, 9), "red")
    assert [layer.clip for layer in canvas.finish().layers] == [None, (1, 2, 3, 4), None]


def drawn(draw):
    canvas = Canvas((40, 40), "black")
    draw(canvas)
    return Raster().image_of(canvas.finish())


@pytest.mark.parametrize(
    ("draw", "inside", "outside"),
    [
        (lambda canvas: canvas.circle(20, 20, 18, "red"), (20, 20), (4, 4)),
        (lambda canvas: canvas.circle(20, 20, 18, "red", ring=4), (20, 4), (20, 20)),
        (lambda canvas: canvas.polygon([(0, 0), (40, 0), (0, 40)], "red"), (9, 9), (30, 30)),
        (lambda canvas: canvas.line(0, 0, 40, 40, "red", 6), (20, 20), (30, 10)),
        (lambda canvas: canvas.image(Image.new("RGB", (2, 2), "red"), (0, 0, 20, 40)), (19, 39), (20, 0)),
    ],
)
def test_a_shape_covers_what_it_should(draw, inside, outside):
    image = drawn(draw)
    assert (image.getpixel(inside), image.getpixel(outside)) == ((255, 0, 0), (0, 0, 0))


def test_a_file_that_is_no_picture_or_too_large_is_refused_by_name(tmp_path):
    (tmp_path / "words.png").write_text("hello")
    Image.new("1", (4097, 4097)).save(tmp_path / "vast.png")
    for name, cause in (("words.png", "not a picture"), ("vast.png", "4096 by 4096")):
        with pytest.raises(BadInput, match=f"{name}.*{cause}"):
            Canvas((9, 9)).image(tmp_path / name, (0, 0, 9, 9))


@pytest.mark.parametrize("scale", [0.5, 0.81, 1])
def test_a_thin_line_or_rectangle_shows_wherever_it_lies(scale):
    for at in range(10, 30):
        for draw in (
            lambda canvas, at: canvas.line(at, 0, at, 40, "#ffffff", 0.5),
            lambda canvas, at: canvas.line(0, at, 40, at, "#ffffff", 1),
            lambda canvas, at: canvas.rect((at, 0, 1, 40), "#ffffff"),
        ):
            canvas = Canvas((40, 40), "#000000")
            canvas.use(Fit(scale, 0, 0))
            draw(canvas, at)
            assert Raster().image_of(canvas.finish()).convert("RGB").getbbox()


def test_a_clip_stays_inside_the_one_around_it():
    canvas = Canvas((40, 40), "#000000")
    with canvas.clip((10, 10, 20, 20)):
        for inner in ((0, 15, 25, 99), (35, 35, 5, 5)):
            with canvas.clip(inner):
                canvas.rect((0, 0, 40, 40), "#ffffff")
    assert Raster().image_of(canvas.finish()).convert("RGB").getbbox() == (10, 15, 25, 30)
