"""The modern screens' layout, scenery and effects."""

from itertools import combinations

import pytest

from game.ui.games.drop import skins
from game.ui.games.drop.coach.analyse import FOOT
from game.ui.games.drop.modern import impact
from game.ui.games.drop.scenery.places import PLACES, paint_glow, paint_place
from game.ui.kit.canvas import SOLID, Canvas
from game.view import Box, theme

SIZES = [(960, 680), (1920, 1080), (600, 1000), (700, 700), (640, 480), (1440, 900)]
QUADS = {"mode": "marathon", "queue": "IIII", "board": ["XXXXXXXXX."] * 8}


def quad(driver):
    return driver.keys("UP", *["RIGHT"] * 4, "SPACE")


def pictures(driver):
    return {quad[0] for layer in driver.app.compose().layers for quad in layer.quads}


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", ["sprint", "practice"])
def test_nothing_overlaps_or_leaves_the_window(driver, size, mode):
    driver.app.size = size
    driver.app.settings.set("touch_buttons", True)
    view = driver.play(game="drop", mode=mode).view
    boxes = {view.board, view.left, view.right, *view.touch.buttons.values()}
    boxes |= {view.far_left, view.far_right} if view.has_tools or not view.is_tall else set()
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert all(
        view.room.contains(box.x, box.y) and view.room.contains(box.right, box.bottom) for box in boxes
    )


@pytest.mark.parametrize("mode", ["classic", "marathon", "zen", "master", "retro"])
def test_in_a_tall_window_the_board_fills_the_height_and_the_strip_is_at_the_foot(driver, mode):
    driver.app.size = (600, 1000)
    driver.app.settings.set("touch_buttons", True)
    view = driver.play(game="drop", mode=mode).view
    fit = view.fit(driver.app.size)
    assert fit.pixels(view.board)[3] >= 820
    assert all(990 <= Box(*fit.pixels(box)).bottom <= 1000 for box in view.touch.buttons.values())


@pytest.mark.parametrize(
    ("mode", "label"),
    [
        ("marathon", "SCORE"),
        ("sprint", "LINES LEFT"),
        ("dig", "GARBAGE LEFT"),
        ("survival", "TIME"),
        ("zen", "LINES"),
    ],
)
def test_each_mode_has_its_own_large_figure(driver, mode, label):
    assert driver.play(game="drop", mode=mode).view.goal_figures()[0].label == label


def test_the_keys_leave_once_play_is_under_way_and_come_back_in_a_pause(driver):
    assert driver.play(game="drop", mode="zen", queue="I" * 13).shows("hard drop")
    assert not driver.keys(*["SPACE"] * 12).shows("hard drop")
    assert driver.keys("P").shows("hard drop")


@pytest.mark.parametrize("size", [(1, 1), (600, 1000), (3440, 1440)])
def test_every_place_is_painted_small_for_any_window(size):
    images = [paint_place(*size, name) for name in PLACES]
    assert len({image.tobytes() for image in images}) == len(PLACES)
    assert all(image.width * image.height < 60_000 for image in images)


@pytest.mark.parametrize(
    ("settings", "backdrop"),
    [
        ({}, (paint_place, (960, 680, "city"))),
        ({"reduced_flashing": True}, (paint_place, (960, 680, "dusk"))),
        ({"drop.scenery": False}, (paint_glow, (960, 680))),
    ],
)
def test_the_scenery_moves_on_with_the_level(driver, settings, backdrop):
    for key, value in settings.items():
        driver.app.settings.set(key, value)
    assert quad(driver.play(game="drop", lines=9, **QUADS)).app.compose().backdrop == backdrop


def test_a_quad_jolts_the_well_and_lights_the_sky_and_then_all_is_still(driver):
    view = driver.play(game="drop", **QUADS).view
    quad(driver)
    assert view.well.box == view.board.moved(0, impact.THUD[0]) and len(view.landscape.sky) == 1
    driver.frames(60)
    assert view.well.box == view.board and not view.well.effects and not view.landscape.sky


def test_the_comfort_settings_leave_no_effect(driver):
    driver.app.settings.set("reduced_motion", True)
    driver.app.settings.set("reduced_flashing", True)
    view = driver.play(game="drop", **QUADS).view
    for _ in range(2):
        quad(driver)
        assert view.well.box == view.board and not view.well.effects and not view.landscape.sky
    assert driver.shows("PERFECT CLEAR")


def test_no_effect_hides_a_cell(driver):
    well = quad(quad(driver.play(game="drop", **QUADS))).view.well
    assert well.effects
    while well.effects:
        well.effects.draw(canvas := Canvas((960, 680)))
        for picture, _, _, w, h, tint, _ in canvas.finish().layers[0].quads:
            assert tint[3] <= 128 or (picture == SOLID and min(w, h) <= well.cell / 4)
        driver.frames()


def test_no_block_or_callout_is_first_painted_in_mid_play(driver):
    driver.app.play({"game": "drop", **QUADS})
    painted = set()
    while not painted or driver.app._ahead.waiting:
        painted |= pictures(driver)
    for _ in range(2):
        for key in ("UP", *["RIGHT"] * 4, "SPACE"):
            new = pictures(driver.keys(key)) - painted
            assert [args for _, args in new if len(args) != 4 or args[2:] != (16, 0)] == []
    assert driver.shows("PERFECT CLEAR")


@pytest.mark.parametrize("rivals", [1, 7])
def test_a_tall_window_gives_a_lone_player_one_large_well_and_a_whole_result(driver, rivals):
    driver.app.size = (600, 1000)
    view = driver.play(
        game="drop", mode="versus", countdown=0, seats=[{}, *[{"bot": "beginner"}] * rivals]
    ).view
    boxes = [view.board, *(side.card for side in view.sides[1:])]
    assert view.board.h >= 680 and not any(overlap(a, b) for a, b in combinations(boxes, 2))
    while rivals == 1 and not driver.session.over:
        driver.keys("SPACE")
    assert rivals > 1 or (driver.frames(8, 0.25).shows("REMATCH") and driver.card._drawn_fit.scale == 1)


def test_two_people_keep_equal_wells_in_a_tall_window(driver):
    driver.app.size = (600, 1000)
    first, second = driver.play(game="drop", mode="versus").view.wells
    assert first.cell == second.cell == 26 and driver.view.fit((600, 1000)).scale == 1
    assert not overlap(first.box, second.box)


@pytest.mark.parametrize(
    ("mode", "least"), [("classic", 800), ("marathon", 820), ("retro", 820), ("versus", 520)]
)
def test_a_replay_fills_a_tall_window_between_the_bars_and_its_analysis_lies_under_it(driver, mode, least):
    driver.app.size = (600, 1000)
    viewer = driver.watch(driver.play(game="drop", mode=mode, countdown=0).frames(5).timeline)
    _, top, _, height = driver.frames().top._view_fit.pixels(viewer.scene.view.board)
    assert height >= least and 36 <= top <= 964 - height
    _, top, _, height = driver.keys("A").frames().top._view_fit.pixels(viewer.scene.view.board)
    assert driver.shows("ANALYSIS") and top + height <= 964 - FOOT


def test_four_joined_cells_leave_no_speck_where_they_meet():
    corner = skins.BUILT_IN["joined"].painter((30, 30), "#f7d842", skins.EAST | skins.SOUTH)
    assert corner.getpixel((29, 29)) == theme.rgba("#f7d842")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", ["marathon", "retro", "master"])
def test_a_results_choices_are_all_in_the_window(driver, size, mode):
    driver.app.size = size
    driver.play(game="drop", mode=mode, countdown=0, rules={"height": 4})
    while not driver.card:
        driver.keys("SPACE").frames(seconds=0.25)
    boxes = [Box(*driver.card._drawn_fit.pixels(box)) for box in driver.spots.values()]
    assert len(boxes) == 6 and all(min(b.x, b.y, size[0] - b.right, size[1] - b.bottom) >= 0 for b in boxes)


def test_a_presets_name_heads_its_game_and_its_result(driver):
    assert driver.play(game="drop", mode="custom", name="My mix", rules={"height": 4}).shows("MY MIX")
    while not driver.card:
        driver.keys("SPACE")
    assert driver.shows("MY MIX GAME OVER")
