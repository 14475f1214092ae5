"""What a GIF export draws is what the real window shows."""

import pytest
from PIL import ImageChops, ImageStat

from game.ui.kit.raster import Raster

pytestmark = pytest.mark.window


def test_the_raster_matches_the_real_window(driver, launch):
    driver.app.settings.set("reduced_motion", True)
    drawn = Raster().image_of(driver.app.compose())
    launch().wait_for(lambda shot: max(ImageStat.Stat(ImageChops.difference(shot, drawn)).mean) < 0.5)
