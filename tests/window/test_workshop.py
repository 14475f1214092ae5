"""A puzzle of each game goes from one real window, through the clipboard, to another with a fresh data folder."""

import pytest

from game.engine import codes
from game.storage.shelves import RECEIVED, Shelves
from game.ui.kit import theme
from tests.support.display import count
from tests.support.dragging import drop_file

pytestmark = pytest.mark.window

VERDICT, SHELF_VERDICT = (716, 64, 948, 110), (544, 472, 928, 516)
THIS_SHELF, CORNER = (450, 158), (8, 8)
# For each game: drags and then keys in the editor, and the keys that win.
PUZZLES = [
    ([[(342, 594), (482, 594)], [(90, 122)], [(656, 68)]], [], ["Right", "Right", "Right", "space"]),
    ([[(333, 295), (387, 295)], [(657, 295)]], [], ["Tab", "space", *["Right"] * 4, "space"]),
    ([], ["space", "Right", "space", "Right", "Right", "space"], [*["Down"] * 7, "space"]),
]


def is_proven(box):
    return lambda image: count(image, theme.GOOD, box) > 100


def test_make_prove_copy_paste_and_win(launch, driver, tmp_path):
    maker, workshop = launch(), driver.spots["workshop"]
    maker.click(workshop.cx, workshop.cy)
    for place, (drags, keys, _) in enumerate(PUZZLES):
        maker.keys("n", *["Down"] * place, "Return")
        maker.wait_for(lambda image: count(image, theme.LABEL, VERDICT) > 100, "a blank puzzle")
        for points in drags:
            maker.drag(*points)
        maker.keys(*keys)
        maker.wait_for(is_proven(VERDICT), "the proof")
        maker.keys("Escape")
    maker.click(*THIS_SHELF)
    maker.keys("Return")
    maker.wait_for(is_proven((0, 640, 960, 680)), "the code to be copied")
    maker.xdotool("windowunmap", "--sync", maker.id)

    friend = launch(env={"BLOCKDROP_HOME": str(tmp_path / "friend")})

    def stored():
        return Shelves(tmp_path / "friend" / "shelves")

    friend.keys("ctrl+v")
    friend.wait_for(is_proven(SHELF_VERDICT), "the pasted pack")
    friend.keys("Return")
    # The café has a red awning, and the pals a blue sky.
    for place, channel in enumerate((None, 0, 2)):
        if channel is not None:
            friend.until(
                lambda at=channel: friend.keys("n") or friend.shot().getpixel(CORNER)[at] > 150, "NEXT"
            )
        friend.keys(*PUZZLES[place][2])
        friend.until(lambda at=place: stored().listed[2].puzzles[at].stars == 3, "three stars")

    (tmp_path / "a gift é.txt").write_text(codes.encode({"game": "coffee", "level": 3}))
    drop_file(friend.display, friend.id, tmp_path / "a gift é.txt")
    friend.until(lambda: stored()[RECEIVED].puzzles, "the dropped file")
