import pytest

from game.ui.kit import fonts, theme
from game.ui.kit.blocks import paint_block
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Fit


@pytest.mark.parametrize(
    ("window", "scale"),
    [((960, 680), 1), ((1280, 900), 1), ((1920, 1080), 1.5), ((3840, 2160), 3), ((480, 900), 0.5)],
)
def test_pixel_screens_scale_by_halves_and_stay_inside(window, scale):
    fit = Fit.of((960, 680), window, snap=True)
    assert (fit.scale, fit.left >= 0, fit.top >= 0) == (scale, True, True)


@pytest.mark.parametrize("font", [fonts.PIXEL, fonts.NARROW])
@pytest.mark.parametrize("size", [16, 24, 32])
def test_pixel_text_has_no_grey_edges(font, size):
    opacities = fonts.paint_glyph(font, "R", size, 0).getchannel("A").getcolors()
    assert {opacity for _, opacity in opacities} == {0, 255}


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
