"""Messages take turns in the strip under a page's choices."""

from game.ui.kit import theme


def test_the_newest_shows_alone_and_those_unread_follow_it(driver):
    driver.app.toast("Read already")
    driver.frames(1, 1)
    for text, color in (("A fault", theme.DANGER), ("Some news", theme.GOOD), ("The latest", theme.GOOD)):
        driver.app.toast(text, color)
    seen = []
    while driver.toasts:
        seen.append(
            [text for text in ("Read already", "A fault", "Some news", "The latest") if driver.shows(text)]
        )
        driver.frames(1, 3)
    assert seen == [["The latest"], ["Some news"], ["A fault"]]


def test_however_many_there_are_they_cover_no_choice(driver):
    driver.app.size = (600, 1000)
    spots = driver.frames().choose("settings").spots
    before = driver.picture()
    for number in range(5):
        driver.app.toast(f"{number}: " + "two lines of words " * 5, theme.DANGER)
    body = (0, 0, 600, driver.top.body.bottom)
    assert driver.shows("+4") and max(box.bottom for box in spots.values()) <= body[3]
    assert driver.picture().crop(body).tobytes() == before.crop(body).tobytes()
