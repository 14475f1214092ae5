from PIL import Image

from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack


def test_an_exported_pack_is_sound_looks_the_same_and_is_never_overwritten(blockdrop, home):
    built_in, folder = ArtPack(), home / "swap"
    assert blockdrop("art", "export").status == 0
    assert "The pack is sound" in blockdrop("art", "check").out
    exported = ArtPack()
    assert exported.startled("C") == built_in.startled("C")
    assert exported.character(3, Pose.WORRIED) == built_in.character(3, Pose.WORRIED)
    assert exported.backdrop(5, 5).size == (1920, 1080)

    Image.new("RGB", (10, 10)).save(folder / "panels.png")
    (folder / "background-steve-r4.png").write_text("?")
    (folder / "background-steve-r5.png").unlink()
    again = blockdrop("art", "export", folder)
    assert (again.status, "--force" in again.err) == (2, True)
    check = blockdrop("art", "check", folder)
    assert check.status == 2
    assert all(
        words in check.err for words in ("panels.png: is 10x10", "steve-r4.png: is damaged", "2 faults")
    )


def test_paths_that_will_not_do(blockdrop, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in blockdrop("art", "export", tmp_path / "file" / "pack").err
    assert "has no artwork.json" in blockdrop("art", "check", tmp_path).err
