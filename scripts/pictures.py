"""Takes the pictures in docs/pictures from the real window.

python -m scripts.pictures
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import ImageGrab

from game.session.inputs import Input
from game.session.mods import ModManager
from game.session.options import Options
from game.ui.shell.app import App
from scripts import scenes

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
STACK = [
    "L.........",
    "L.......SS",
    "LLZ....SSI",
    "OOZZ..JJJI",
    "OOTZ.LLLJI",
    "JTTT.LOOZI",
    "JJJS.SOOZZ",
    "IIIISS.TTZ",
]


def classic(app: App) -> None:
    app.play({"game": "drop", "seed": 2, "lines": 27, "queue": "TZL", "board": STACK})
    scenes.press_on(app, "soft " * 5 + "cw")


def modded(app: App) -> None:
    app.mods = ModManager(Options(mods=("bombs",)), app.settings, app.mods.base)
    app.play({"game": "drop", "seed": 5, "queue": "SZLT", "board": STACK[3:]})
    app.input(Input("F3"))
    scenes.press_on(app, "left left left hard right right right hard hard soft soft soft cw", every=12)


PICTURES: dict[str, tuple[Callable[[App], object], int]] = {
    "home": (App.back_to, 120),
    "drop": (classic, 10),
    "marathon": (scenes.marathon, 1385),
    "versus": (scenes.versus, 1000),
    "coffee": (partial(scenes.serves, level=19), 113),
    "swap": (scenes.chains, 140),
    "swap-versus": (scenes.pals_rivals, 1330),
    "inspector": (modded, 170),
}
"""Each with the number of frames to play first."""


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with scenes.real_window() as window:
        for name, (begin, frames) in PICTURES.items():
            window.app.back_to()
            begin(window.app)
            for _ in range(frames):
                window.frame(1 / 60)
            x, y = window.get_location()
            picture = ImageGrab.grab(
                (x, y, x + window.width, y + window.height), xdisplay=os.environ["DISPLAY"]
            )
            picture.save(FOLDER / f"{name}.png", optimize=True)
            print(FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
