"""A GIF holds what the window would show."""

import io

import pytest
from PIL import Image, ImageSequence

from game.engine.timeline import Timeline
from game.ui.shell.viewer.gif import LAST_FRAME_MS, Film, GifWriter


def frames_of(data):
    with Image.open(io.BytesIO(data)) as gif:
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def test_frames_come_back_exactly_although_only_changes_are_stored():
    images, writer = [Image.new("RGB", (40, 30), "#102030")], GifWriter()
    for box, color in (
        ((2, 2, 9, 9), "red"),
        ((30, 5, 35, 28), "#102031"),
        ((2, 2, 5, 5), "black"),
        ((0, 0, 0, 0), "red"),
    ):
        images.append(images[-1].copy())
        images[-1].paste(color, box)
    for number, image in enumerate(images, 1):
        writer.add(image, 50 * number)
    decoded = [(image.tobytes(), duration) for image, duration in frames_of(writer.finish())]
    assert decoded == [(image.tobytes(), 50 * number) for number, image in enumerate(images, 1)]


@pytest.mark.parametrize("speed", [1, 2])
def test_a_film_lasts_as_long_as_the_game(driver, speed):
    timeline = Timeline.played(
        driver.app.registry.blueprint({"game": "drop", "script": "wait:60 left wait:119"})
    )
    film = Film(driver.app, timeline, 0, 180, speed=speed, scale=0.25)
    assert len(list(film.shoot())) == film.frame_count
    durations = [duration for _, duration in frames_of(film.writer.finish())]
    assert len(durations) == 5 and sum(durations) == 3000 / speed + 50 + LAST_FRAME_MS


def test_a_long_game_is_sped_up(driver):
    timeline = Timeline(driver.app.registry.blueprint({"game": "drop"}))
    assert Film(driver.app, timeline, 0, 30 * 60 * 60).speed == 15
