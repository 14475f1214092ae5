"""Every screen in a small, a wide and a tall window."""

import pytest

from game.ui.kit.geometry import Fit, fit_of_room, room_in
from game.view import NARROW, Box, MenuPage, Page
from scripts import screens
from tests.support.proofreader import misprints

SLOW = ("result-master", "result-retro", "online-match")
OTHER_GAMES = ("mod-",)


def scale_of(driver):
    top = driver.top
    if not hasattr(top, "session"):
        return top._drawn_fit.scale
    return driver.card._drawn_fit.scale if driver.card else top.scene.fits(driver.app.size)[0].scale


def test_no_text_is_cut_or_overlaps_and_every_choice_is_in_the_window():
    faults = []
    with screens.touring() as driver:
        for name in (name for name in screens.SCREENS if name not in SLOW):
            for size in screens.visited(driver, name):
                found, top = misprints(driver.app), driver.top
                boxes = {
                    id: Box(*top._drawn_fit.pixels(box)) for id, (box, *_) in top._declared_spots.items()
                }
                found += [
                    f"{id} is out of reach"
                    for id, box in boxes.items()
                    if not Box(0, 0, *size).contains(box.cx, box.cy)
                ]
                if size == (600, 1000) and not name.startswith(OTHER_GAMES) and scale_of(driver) < 1:
                    found.append("it is shrunk, not laid out")
                faults += [f"{name} at {size}: {fault}" for fault in found]
    assert faults == []


@pytest.mark.parametrize(
    ("draw", "expected"),
    [
        (lambda canvas: canvas.text("Too long", 10, 300, width=64), ["'Too long' is cut short"]),
        (lambda canvas: canvas.paragraph("aa bb cc", (10, 300, 32, 22)), ["'aa…' is cut short"]),
        (lambda canvas: canvas.text("Edge", 940, 300), ["'Edge' leaves the window"]),
        (lambda canvas: canvas.text("Over", 110, 104, font=NARROW), ["'Under' lies on 'Over'"]),
        (lambda canvas: (canvas.panel((80, 80, 200, 60)), canvas.text("Over", 110, 104)), []),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(driver, draw, expected):
    page = Page(driver.app)
    page.draw = lambda canvas: (canvas.text("Under", 100, 100), draw(canvas))
    driver.app.push(page)
    assert misprints(driver.app) == expected


def test_a_page_that_reflows_lies_within_any_window_and_is_never_smaller_than_one_that_does_not():
    for window in ((across, down) for across in range(320, 4000, 131) for down in range(240, 2400, 97)):
        fit = fit_of_room(window)
        left, top, across, down = fit.pixels((0, 0, *room_in(window)))
        assert min(left, top, window[0] - left - across, window[1] - top - down) >= -1, window
        assert fit.scale >= Fit.of((960, 680), window, snap=True).scale, window


@pytest.mark.parametrize(
    ("reflows", "body", "scale"), [(False, (32, 88, 896, 540), 0.625), (True, (20, 88, 560, 860), 1)]
)
def test_a_mods_page_keeps_its_units_unless_it_asks(driver, reflows, body, scale):
    clicked = []

    class Mine(MenuPage):
        def draw_body(self, canvas):
            self.button(
                "corner",
                Box(self.body.right - 80, self.body.bottom - 40, 80, 40),
                "GO",
                lambda: clicked.append(self.fit(canvas.size).scale),
            )

    Mine.reflows, driver.app.size = reflows, (600, 1000)
    driver.app.push(Mine(driver.app))
    assert driver.choose("corner").top.body == body and clicked == [scale]


def test_the_keys_reach_all_of_an_upright_home_screen(driver):
    driver.app.size = (600, 1000)
    walked = [driver.frames().keys("DOWN").top.focus for _ in range(5)]
    assert walked == [(spot, game) for game in driver.app.registry.games for spot in ("play", "modes")][1:]
    driver.keys("DOWN")
    assert len({driver.keys("RIGHT").top.focus for _ in range(8)}) == 8
