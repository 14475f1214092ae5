"""More screens for `scripts.screens`: the ends of Panel Pals' games, and the corners of Coffee and the workshop.

python -m scripts.screens_more FOLDER [WORD ...]
"""

import sys

from game.engine import codes, reader
from game.engine.folders import RESOURCES
from game.rules.swap.puzzles import shipped_puzzles
from game.ui.games.swap.finale import Finale
from scripts import scenes, screens
from scripts.screens import Visit, clicks, plays, then, to_the_card
from tests.support.driver import Driver

RIVAL = [{}, {"bot": "easy"}]


def ends(mode: str, words: str = "+raise", **more: object) -> Visit:
    """The result of a game of Panel Pals, which by default is raised to the top."""

    def end(driver: Driver) -> None:
        driver.play(game="swap", mode=mode, seed=3, countdown=0, **more)
        scenes.press_on(driver.app, words)
        to_the_card(driver)

    return end


def receives(driver: Driver) -> None:
    """A friend's pack, with a puzzle of each game."""
    level, puzzle = reader.read_json(RESOURCES / "coffee" / "levels.json")[5], shipped_puzzles().puzzles[17]
    pack = [
        {**{key: level[key] for key in ("game", "board", "colors", "gates")}, "name": "Morning rush"},
        {"game": "swap", "name": puzzle.name, "board": puzzle.board, "moves": puzzle.moves},
        {"game": "drop", "name": "Down the side", "queue": "I", "board": ["XXXXXXXXX."] * 4},
    ]
    driver.app.copy(codes.encode(pack))
    driver.app.take_pasted()
    driver.frames(30)


def on_the_shelf(*ids: object) -> Visit:
    return lambda driver: (receives(driver), clicks(*ids)(driver), driver.frames(20))


SCREENS: dict[str, Visit] = {
    "coffee-calendar": clicks(("play", "coffee"), "calendar"),
    "coffee-menu": plays("coffee", "campaign", "ESCAPE", level=19),
    "coffee-late": plays("coffee", "campaign", level=70),
    "swap-menu-training": clicks(("play", "swap"), "training"),
    **{f"swap-{mode}": plays("swap", mode) for mode in ("stage", "training")},
    "swap-rival": plays("swap", "versus", seats=RIVAL),
    "swap-pause": plays("swap", "endless", "ESCAPE"),
    "swap-versus-pause": plays("swap", "versus", "P"),
    "swap-versus-countdown": plays("swap", "versus", countdown=180),
    "swap-finale": lambda driver: driver.app.push(Finale(driver.app)),
    "result-swap": ends("endless"),
    "result-swap-puzzle": ends("puzzle", "swap:2:11", board=["RR.R.."], moves=1),
    "result-swap-rival": ends("versus", seats=RIVAL, rules={"first_to": 1}),
    "result-swap-versus": ends("versus", rules={"first_to": 1}),
    "workshop-shelf": receives,
    "workshop-shelf-swap": then(receives, "DOWN"),
    "workshop-more": on_the_shelf("more"),
    "workshop-name": on_the_shelf("more", "rename"),
    "workshop-edit": on_the_shelf("edit"),
    "workshop-received": then(clicks("workshop"), "TAB"),
}

if __name__ == "__main__":
    screens.SCREENS |= SCREENS
    sys.exit(screens.main())
