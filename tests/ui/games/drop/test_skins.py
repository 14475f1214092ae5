"""Block skins, and a player's own sheets."""

import pytest
from PIL import Image

from game.api import BadInput
from game.ui.games.drop import skins
from game.ui.games.drop.skins import EAST, NORTH, SOUTH, WEST
from game.ui.kit import blocks, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.raster import Raster
from tests.support.driver import Driver

NINE, TWELVE = "X-ZLOSIJT", "ZLOSIJT--X--"
PAINTS = {kind: (20 + 25 * at, 230 - 25 * at, 90) for at, kind in enumerate("XZLOSIJT-")}


def save_sheet(home, order=NINE, side=30, gap=0, name="mine.png", mode="RGBA"):
    image = Image.new("RGBA", (len(order) * (side + gap), side))
    for at, kind in enumerate(order):
        image.paste(PAINTS[kind], (at * (side + gap), 0, at * (side + gap) + side, side))
    (home / "skins").mkdir(parents=True, exist_ok=True)
    image.convert(mode).save(home / "skins" / name)


def block(skin, color, pattern="", side=30):
    canvas = Canvas((side, side))
    skin.draw(canvas, (0, 0, side, side), color, pattern)
    return Raster().image_of(canvas.finish())


def seen(driver, *cells):
    picture, well = driver.picture(), driver.view.well
    return [picture.getpixel((well.area(cell)[0] + 4, well.area(cell)[1] + 15)) for cell in cells]


@pytest.mark.parametrize("name", [*skins.BUILT_IN, "mine"])
def test_every_skin_shows_each_pattern_and_any_colour_at_any_size(driver, home, name):
    save_sheet(home)
    skin = skins.named(name, driver.app.settings)
    assert len({block(skin, "#888888", pattern).tobytes() for pattern in ("", *blocks.PATTERNS)}) == 8
    assert len({block(skin, color).tobytes() for color in blocks.COLOR_BLIND.values()}) == 7
    for side in (1, 2, 5, 30, 97):
        red, green, blue = block(skin, "#ff0000", "T", side).resize((1, 1), Image.BOX).getpixel((0, 0))
        assert side < 5 or red > max(green, blue) + 20


def test_the_built_in_skins_all_differ():
    assert len({block(skin, "#3ddcf0").tobytes() for skin in skins.BUILT_IN.values()}) == 7


def test_cells_join_only_their_own_kind():
    kinds = {(0, 0): "T", (1, 0): "T", (2, 0): "T", (1, 1): "T", (0, 1): "L"}
    assert [skins.joins_of(cell, kinds) for cell in kinds] == [EAST, EAST + SOUTH + WEST, WEST, NORTH, 0]


@pytest.mark.parametrize(
    ("order", "side", "gap", "mode"),
    [(NINE, 30, 0, "RGBA"), (NINE, 8, 0, "RGB"), (TWELVE, 30, 0, "RGBA"), (TWELVE, 30, 1, "RGBA")],
)
def test_each_piece_wears_its_own_tile_of_a_sheet(driver, home, order, side, gap, mode):
    save_sheet(home, order, side, gap, "Mine.PNG", mode)
    driver.app.settings.set("drop.skin", "mine")
    driver.play(game="drop", mode="practice", board=["XZLOSIJT.."], queue="O")
    assert seen(driver, *((col, 19) for col in range(8))) == [PAINTS[kind] for kind in "XZLOSIJT"]


def test_a_sheet_takes_the_colour_blind_palette(driver, home):
    save_sheet(home)
    driver.app.settings.set("drop.skin", "mine.png")
    driver.play(game="drop", mode="practice", board=["Z........."]).app.settings.set("color_blind", True)
    assert seen(driver, (0, 19))[0] == pytest.approx(theme.rgba(blocks.COLOR_BLIND["Z"])[:3], abs=3)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: Image.new("RGB", (300, 30)).save(path), "skins/mine.png is 300x30. .* 270x30, 288x32"),
        (lambda path: Image.new("1", (9000, 1000)).save(path), "is 9000x1000. .* 4 to 256 pixels"),
        (lambda path: path.write_text("hello"), "skins/mine.png cannot be read"),
        (lambda path: path.write_bytes(path.read_bytes()[:70]), "skins/mine.png cannot be read"),
        (lambda path: (path.unlink(), path.mkdir()), "skins/mine.png cannot be read"),
        (lambda path: path.rename(path.with_name("mined.png")), "Did you mean 'mined.png'"),
    ],
)
def test_a_wrong_sheet_is_named(driver, home, spoil, words):
    save_sheet(home)
    spoil(home / "skins" / "mine.png")
    with pytest.raises(BadInput, match=words):
        skins.named("mine.png", driver.app.settings)


def test_a_game_goes_on_in_the_default_skin_and_says_why(driver):
    driver.app.settings.set("drop.skin", "neom")
    assert driver.play(game="drop", mode="marathon").view.well.skin is skins.BUILT_IN[skins.DEFAULT]
    assert driver.toasts == ["There is no skin 'neom'. Did you mean 'neon'?"]


def test_classic_keeps_its_block_until_asked_and_the_old_schools_always(driver):
    driver.app.settings.set("drop.skin", "gem")
    well = driver.play(game="drop").view.well
    assert well.skin is skins.CLASSIC
    driver.app.settings.set("drop.skin_in_classic", True)
    assert well.skin is skins.BUILT_IN["gem"]
    assert driver.play(game="drop", mode="retro").view.well.skin is skins.CLASSIC


def test_the_page_tries_chooses_and_refuses(driver, home):
    for number in range(20):
        save_sheet(home, name=f"{number:02}.png")
    Image.new("RGB", (64, 64)).save(home / "skins" / "square.png")
    driver.choose("settings").choose(("page", "Skins")).keys("RIGHT")
    assert driver.app.settings["drop.skin"] == "joined"
    driver.keys("ENTER")
    assert 'skin = "gem"' in (home / "settings.toml").read_text()
    assert driver.keys(*["DOWN"] * 13, "ENTER").shows("skins/square.png is 64x64")
    assert driver.app.settings["drop.skin"] == "gem"


TINTS = """
import esper
from game.api import LockedCell, Tint

class Dye(esper.Processor):
    def process(self, tick):
        for entity, cell in esper.get_component(LockedCell):
            esper.add_component(entity, Tint("#0000ff") if cell.kind == "Z" else Tint(opacity=0))

def register(api):
    api.game("drop").add("dye", Dye, phase="move")
"""


def test_a_mods_tints_colour_and_hide_cells_in_every_skin(home, tmp_path):
    save_sheet(home)
    (tmp_path / "dye.py").write_text(TINTS)
    driver = Driver(mods=(str(tmp_path / "dye.py"),)).play(game="drop", mode="practice", board=["Z.......S."])
    for name in [*skins.BUILT_IN, "mine"]:
        driver.app.settings.set("drop.skin", name)
        (red, _, blue), hidden = seen(driver, (0, 19), (8, 19))
        assert blue > red + 40 and max(hidden) < 40
