import json
import shutil
import struct
import zlib
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from game.ui.games.swap.art import backdrops, garbage, panels, portraits
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack

SAMPLES = Path(__file__).parents[3] / "samples" / "swap"
PINK, TEAL = (255, 0, 200, 255), (0, 200, 200, 255)


@pytest.fixture
def folder(home):
    (home / "swap").mkdir(parents=True)
    return home / "swap"


def pack_of(folder, **manifest):
    (folder / "artwork.json").write_text(json.dumps(manifest))
    return ArtPack()


def numbered(path, size, across, down):
    """A sheet whose frames are each filled with their own number, in the red channel."""
    sheet = Image.new("RGBA", (size[0] * across, size[1] * down))
    for index in range(across * down):
        sheet.paste(
            Image.new("RGBA", size, (index, 0, 0, 255)), (index % across * size[0], index // across * size[1])
        )
    sheet.save(path)


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))


def test_with_no_pack_everything_is_built_in():
    pack = ArtPack()
    assert (pack.problems, pack.font) == ([], None)
    assert pack.panel("R") == panels.panel("R")
    assert pack.character(5, Pose.HAPPY) == portraits.portrait("klaxon", Pose.HAPPY)


def test_panels_differ_in_shape_not_just_colour():
    def symbol(letter):
        inside = panels.panel(letter).convert("RGB").crop((6, 6, 42, 42))
        return ImageChops.darker(ImageChops.darker(*inside.split()[:2]), inside.split()[2]).point(
            lambda v: 255 * (v > 190)
        )

    for first, second in combinations("RYGCPB", 2):
        assert ImageChops.difference(symbol(first), symbol(second)).histogram()[255] > 100, (first, second)


def test_every_portrait_and_backdrop_is_its_own():
    faces = {portraits.portrait(friend, pose).tobytes() for friend in portraits.FRIENDS for pose in Pose}
    views = {
        backdrops.backdrop(friend, step).tobytes() for friend in portraits.FRIENDS for step in range(1, 6)
    }
    assert (len(faces), len(views)) == (18, 30)


def test_the_panel_sheet_is_read_in_colour_order(folder):
    numbered(folder / "p.png", (48, 48), 6, 2)
    pack = pack_of(folder, panels={"path": "p.png"})
    assert [middle(pack.panel(letter))[0] for letter in "RYGCPB"] == [0, 1, 2, 3, 4, 5]
    assert [middle(pack.startled(letter))[0] for letter in "RYGCPB"] == [6, 7, 8, 9, 10, 11]
    assert pack.panel("X") == panels.panel("X")


def test_without_a_second_row_the_first_is_tinted(folder):
    Image.new("RGBA", (288, 48), PINK).save(folder / "p.png")
    assert middle(pack_of(folder, panels="p.png").startled("G")) == (255, 102, 222, 255)


@pytest.mark.parametrize("mode", ["P", "L", "LA", "RGB", "1", "I;16"])
def test_any_image_mode_loads(folder, mode):
    grey = (
        Image.new("I;16", (288, 96), 0x8080)
        if mode == "I;16"
        else Image.new("L", (288, 96), 128).convert(mode, dither=0)
    )
    grey.save(folder / "p.png")
    pack = pack_of(folder, panels="p.png")
    assert pack.problems == []
    assert middle(pack.panel("R")) == ((255,) * 4 if mode == "1" else (128, 128, 128, 255))


def claim_size(path, side):
    data = bytearray(path.read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (Path.unlink, "is missing"),
        (lambda path: path.write_text("hello"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:90]), "is damaged"),
        (lambda path: Image.new("RGB", (290, 48)).save(path), "is 290x48; expected 6 frames across"),
        (lambda path: Image.new("RGB", (576, 192)).save(path), "is 576x192"),
        (lambda path: claim_size(path, 9600), "at most 4096x4096"),
        (lambda path: claim_size(path, 96000), "is huge"),
    ],
)
def test_a_bad_sheet_is_named_and_falls_back_alone(folder, spoil, message):
    numbered(folder / "p.png", (48, 48), 6, 2)
    numbered(folder / "c.png", (200, 280), 3, 6)
    spoil(folder / "p.png")
    pack = pack_of(folder, panels="p.png", characters="c.png")
    (problem,) = pack.problems
    assert "p.png" in problem
    assert message in problem
    assert pack.panel("R") == panels.panel("R")
    assert middle(pack.character(2, Pose.WORRIED))[0] == 8


def test_portraits_are_read_by_sprite_index_until_there_is_a_character_sheet(folder):
    numbered(folder / "o.png", (64, 64), 10, 3)
    pack = pack_of(folder, portraits={"path": "o.png", "frameWidth": 64, "frameHeight": 64})
    assert [middle(pack.character(turn, Pose.HAPPY))[0] for turn in range(6)] == [18, 10, 15, 17, 2, 29]
    assert pack.character(0, Pose.HAPPY) != pack.character(0, Pose.WORRIED)


def test_backgrounds_load_with_their_round_and_are_freed_after_it(folder):
    pack = pack_of(folder, backgrounds="art")
    (folder / "art").mkdir()
    Image.new("RGB", (1920, 1080), TEAL[:3]).save(folder / "art" / "background-beth-r2.png")
    Image.new("RGB", (192, 108)).save(folder / "art" / "background-jerry-r1.png")
    first = pack.backdrop(0, 2)
    assert (middle(first), pack.problems) == (TEAL, [])
    assert pack.backdrop(0, 2) is first
    assert pack.backdrop(1, 1) == backdrops.backdrop("jerry", 1)
    assert "background-jerry-r1.png: is 192x108; expected 1920x1080" in pack.problems[0]
    assert pack.backdrop(0, 2) is not first


def test_one_bad_entry_spoils_no_other(folder):
    Image.new("RGBA", (288, 48), PINK).save(folder / "p.png")
    (folder / "f.ttf").write_text("not a font")
    pack = pack_of(folder, Panels=".\\p.png", characters={"path": 5}, pannels=None, font="f.ttf")
    assert middle(pack.panel("R")) == PINK
    assert len(pack.problems) == 3
    assert all(
        word in " ".join(pack.problems) for word in ("characters, path", "did you mean 'panels'", "f.ttf")
    )


def test_a_broken_manifest_and_story_fall_back(folder):
    (folder / "artwork.json").write_text("{ oops")
    (folder / "stages.json").write_text("[]")
    pack = ArtPack()
    assert (len(pack.problems), len(pack.story.stages)) == (2, 30)


def test_version_1_files_open_and_retheme_the_story(folder):
    shutil.copy(SAMPLES / "artwork-v1.json", folder / "artwork.json")
    shutil.copy(SAMPLES / "stages-v1.json", folder / "stages.json")
    numbered(folder / "panels.png", (16, 16), 6, 1)
    pack = ArtPack()
    assert (pack.problems, pack.panel("B").size, middle(pack.panel("B"))[0]) == ([], (48, 48), 5)
    assert pack.character(0, Pose.NEUTRAL) == portraits.portrait("klaxon", Pose.NEUTRAL)
    assert pack.character(1, Pose.NEUTRAL) == portraits.portrait("beth", Pose.NEUTRAL)


def test_a_pack_in_the_web_layout_loads_whole(folder, blockdrop):
    images = folder / "assets" / "images" / "pals"
    images.mkdir(parents=True)
    (folder / "data").mkdir()
    Image.new("RGBA", (288, 48), PINK).save(images / "pals-panels.png")
    Image.new("RGB", (1920, 1080), TEAL[:3]).save(images / "background-gran-r2.png")
    sheet = {"key": "pals", "path": "assets/images/pals/pals-panels.png", "frameWidth": 48, "frameHeight": 48}
    manifest = {"panelSheet": sheet, "characterSheet": {"path": None}}
    (folder / "data" / "pals-artwork.json").write_text(json.dumps(manifest))
    story = {"puzzles": [], "stageClear": {"rounds": [{"characterId": "gran", "introLines": ["Hello"]}]}}
    (folder / "data" / "pals.json").write_text(json.dumps(story))
    pack = ArtPack()
    assert (middle(pack.panel("R")), middle(pack.backdrop(0, 2)), pack.problems) == (PINK, TEAL, [])
    assert pack.story.rounds[0].intro_lines == ("Hello",)
    assert "(1 of 5 painted)" in blockdrop("art", "check", folder).out


def test_backgrounds_that_are_not_painted_yet_fall_back_quietly(folder):
    Image.new("RGB", (1920, 1080), TEAL[:3]).save(folder / "background-beth-r1.png")
    pack = pack_of(folder, backgrounds=".")
    assert (pack.check_backgrounds(), pack.backdrop(1, 1)) == (1, backdrops.backdrop("jerry", 1))
    assert pack.problems == []


def test_a_garbage_sheet_dresses_blocks_of_any_size_and_a_lone_row_leaves_shock_built_in(folder):
    numbered(folder / "g.png", (96, 48), 4, 1)
    pack = pack_of(folder, garbage="g.png")
    assert (pack.slab(6, 3, False, "#ffffff").size, pack.slab(6, 3, False, "#ffffff").getcolors()) == (
        (288, 144),
        [(288 * 144, (0, 0, 0, 255))],
    )
    assert [middle(pack.block_face(mood, False))[0] for mood in garbage.Mood] == [1, 2, 3]
    assert pack.slab(2, 1, True, "#ffffff") == garbage.slab("#ffffff", shock=True)
