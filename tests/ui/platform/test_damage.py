from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageDraw

from game.ui.kit.canvas import Canvas
from game.ui.kit.raster import Raster
from game.ui.platform.damage import MOST_REGIONS, damaged

SIZE = (600, 400)
SHAPES = [
    lambda canvas: canvas.rect((-5, -5, 60, 60), "red"),
    lambda canvas: canvas.rect((30, 30, 60, 60), "blue", 0.5),
    lambda canvas: canvas.rect((560, 380, 90, 90), "green"),
    lambda canvas: canvas.line(300, 20, 380, 200, "white", 6),
    lambda canvas: canvas.text("HI", 20, 350),
    lambda canvas: canvas.panel((500, 10, 80, 60)),
]
drawings = st.lists(
    st.tuples(st.sampled_from(SHAPES), st.sampled_from([(0, 0, *SIZE)] * 3 + [(40, 0, 300, 50)])), max_size=8
)


def frame_of(drawing):
    canvas = Canvas(SIZE)
    for draw, clip in drawing:
        with canvas.clip(clip):
            draw(canvas)
    return canvas.finish()


@given(drawings, drawings, drawings, st.randoms(use_true_random=False))
def test_every_pixel_that_differs_is_covered(shared, gone, come, dice):
    after = shared + come
    if dice.random() < 0.5:
        dice.shuffle(after)
    old, new = frame_of(gone + shared), frame_of(after)
    difference = ImageChops.difference(Raster().image_of(old), Raster().image_of(new))
    regions = damaged(old, new)
    for left, top, right, bottom in regions:
        ImageDraw.Draw(difference).rectangle((left, top, right - 1, bottom - 1), "black")
    assert difference.getbbox() is None
    assert len(regions) <= MOST_REGIONS


def test_a_shift_redraws_the_piece_and_its_ghost_and_little_else(driver):
    driver.app.play({"game": "drop"})
    before = driver.app.compose()
    regions = damaged(before, driver.keys("LEFT").app.compose())
    assert len(regions) == 2
    assert sum((right - left) * (bottom - top) for left, top, right, bottom in regions) < 25_000
