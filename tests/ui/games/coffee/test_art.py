import pytest

from game.rules.coffee.level import COLORS
from game.ui.games.coffee.art import crates, scene
from game.ui.games.coffee.art.palette import CUPS
from game.ui.games.coffee.art.pen import Pen
from game.ui.games.coffee.art.symbols import symbol
from game.ui.games.coffee.home import CafeHome, LevelGrid
from tests.ui.games.coffee.cafe import SHOP


def paint_everything(app):
    frame = app.compose()
    pictures = {quad[0] for layer in frame.layers for quad in layer.quads} | {frame.backdrop}
    for painter, args in pictures:
        image = painter(*args)
        if painter.__module__.startswith("game.ui.games.coffee"):
            assert image.size == args[:2]
            assert image.getbbox()


def test_every_screen_paints_at_the_size_it_asks_for(cafe):
    cafe.app.size = (360, 480)
    for screen in (CafeHome, LevelGrid):
        cafe.app.push(screen(cafe.app))
        paint_everything(cafe.app)
    cafe.start(**SHOP).keys("H").frames(5)
    paint_everything(cafe.app)
    cafe.drag((2, 1), (1, 0))
    for _ in range(4):
        paint_everything(cafe.frames(25).app)
    cafe.keys("ESCAPE")
    paint_everything(cafe.app)
    cafe.start(level=1).win()
    paint_everything(cafe.frames(60).app)


def test_each_colour_has_a_symbol_of_its_own():
    marks = set()
    for color in COLORS:
        pen = Pen(16, 16, (2.4, 2.4))
        symbol(pen, color, 1.2, 1.2, 1, (255, 255, 255))
        marks.add(pen.finish().tobytes())
    assert len(marks) == len(set(CUPS.values())) == len(COLORS)


def test_a_crate_has_four_dark_holes_in_each_cell():
    image = crates.crate(250, 150, ((0, 0), (1, 0)), "yellow").convert("L")
    face = image.getpixel((75, 45))
    holes = [
        (int(100 * (cell + x + 0.25)), int(100 * (y + 0.25))) for cell in (0, 1) for x, y in crates.HOLES
    ]
    assert [image.getpixel(hole) < face - 50 for hole in holes] == [True] * 8


def test_soft_edges_keep_their_colour():
    pen = Pen(20, 20, (1, 1))
    pen.disc(0.5, 0.5, 0.4, (255, 200, 0, 128))
    assert pen.finish().getpixel((10, 10)) == pytest.approx((255, 200, 0, 128), abs=2)


@pytest.mark.parametrize("size", [(1, 1), (90, 200), (900, 100)])
def test_the_street_fills_any_window(size):
    image = scene.street(*size)
    assert image.getbbox() == (0, 0, *size)


def test_the_result_is_painted_while_the_player_thinks(cafe):
    def pictures():
        return {quad[0] for layer in cafe.app.compose().layers for quad in layer.quads}

    cafe.start(level=1)
    painted = set()
    for _ in range(100):
        cafe.app.update(1 / 60)
        painted |= pictures()
    cafe.win()
    cafe.frames(70)
    assert {painter.__name__ for painter, _ in pictures() - painted} <= {"paint_glyph"}
