"""Takes every screen in a small, a wide and a tall window, and names any text that is cut or overlaps.

python -m scripts.screens FOLDER [WORD ...]

Each screen becomes one picture, with the three sizes side by side. Words choose screens by name. It needs no
display, and Online's rooms are on a network of make-believe.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from PIL import Image

from game.engine import codes, reader
from game.engine.folders import RESOURCES
from game.engine.timeline import Timeline
from game.rules.swap.puzzles import shipped_puzzles
from game.solvers.drop.faults import KINDS
from game.solvers.drop.mistakes import Puzzle
from game.ui.games.drop.training import history
from game.ui.games.drop.training.deck import Deck
from game.ui.games.drop.training.history import History
from game.ui.games.swap.finale import Finale
from scripts import scenes
from tests.support.driver import Driver
from tests.support.network import Network, setup
from tests.support.offline import ROOM, make_believe
from tests.support.proofreader import misprints

SIZES = ((960, 680), (1920, 1080), (600, 1000))
MODS = ("snake", "minesweeper")
DROPS = "left,left,left,hard right,right,right,hard wait:40 hard cw,left,hard "
PUZZLE = {
    "name": "Two lines",
    "note": "Turn the piece with {cw}, and clear both rows.",
    "board": ["XXX...XXXX", "XXXX.XXXXX"],
    "queue": "T",
    "rules": {"aim": {"do": {"line": 2}}},
}
Visit = Callable[[Driver], object]


def stock(driver: Driver) -> None:
    """Gives the player a past: records, replays, and games to continue."""
    app = driver.app
    for game in range(6):
        request = {"game": "drop", "script": f"wait:{99 * game + 1} " + DROPS * game + "hard " * 30}
        app.saves.finish(Timeline.played(app.registry.blueprint(request)))
    for mode in ("marathon", "sprint"):
        driver.play(game="drop", mode=mode, countdown=0).keys("SPACE").frames(2, 0.2).app.back_to()


def clicks(*ids: object) -> Visit:
    """Clicks through from the home screen."""
    return lambda driver: [driver.choose(id).frames(3, 0.1) for id in ids]


def starts(game: str, mode: str) -> Visit:
    """A mode's lobby, or else its game."""
    return lambda driver: driver.app.start({"game": game, "mode": mode})


def plays(game: str, mode: str, *keys: str, **more: object) -> Visit:
    """A game past its lobby, after some keys."""
    request = {"game": game, "mode": mode, "seed": 3, "countdown": 0, **more}
    return lambda driver: driver.play(**request).frames(2, 0.2).keys(*keys)


def loses(mode: str, drop: str = "hard", **more: object) -> Visit:
    """The result of a game of Block Drop that is thrown away."""

    def lose(driver: Driver) -> None:
        driver.play(game="drop", mode=mode, seed=3, countdown=0, **more)
        scenes.press_on(driver.app, drop, every=2, loop=True)
        to_the_card(driver)

    return lose


def wins_coffee(driver: Driver) -> None:
    scenes.serves(driver.app, 1)
    to_the_card(driver)


def to_the_card(driver: Driver) -> None:
    for _ in range(4000):
        if driver.card:
            break
        driver.app.update(0.2)
    driver.frames(10, 0.2)


def watches(mode: str, game: str = "drop", tool: str = "", script: str = DROPS * 3) -> Visit:
    """A replay, near its end."""

    def watch(driver: Driver) -> None:
        request = {"game": game, "mode": mode, "seed": 3, "countdown": 0, "script": script}
        viewer = driver.watch(Timeline.played(driver.app.registry.blueprint(request)), tool)
        viewer.playback.seek(viewer.playback.end - 1)
        while any(each.progress is not None for each in viewer.tools):
            driver.frames()

    return watch


def reckons(driver: Driver) -> None:
    """Practice with the coach on, once the chance of a perfect clear is known."""
    plays("drop", "practice", "F", "G", board=["XXXXXX...."] * 2, queue="JJ")(driver)
    while not driver.session.notes["practice"].rate.is_done:
        driver.frames()


def trains(driver: Driver) -> None:
    """Opens the school on a fortnight of figures, and puzzles to review."""
    app, deck, today = driver.app, Deck(), history.today()
    for ago in range(14) if not History.load(app).days.keys() - {today} else ():
        counts = {"games": 2, "ticks": 9000, "pieces": 220 - 5 * ago + ago % 3 * 9, "attack": 60 - 2 * ago}
        counts |= dict.fromkeys(("judged", "armed", "analysed"), 200) | {"clean": 180 - 4 * ago}
        history.add(app, today - timedelta(ago), "sprint", counts | dict.fromkeys(KINDS, 1 + ago % 4))
    for number in range(1, 5):
        deck.add(Puzzle(f"Sprint, piece {9 * number}", ["JJ..SSZ...", *["XXXXXXXXX."] * number], "T"), today)
    deck.save(app)
    clicks("school")(driver)


def hosts(driver: Driver, *, plays: bool = False) -> None:
    network = driver.wires.network = Network()
    network.machines.append(SimpleNamespace(frame=driver.app.update))
    rules = setup(3, countdown=1) if plays else setup(4)
    driver.choose("online").top.join(ROOM, name="Ann", setup=rules)
    network.run(0.5, 0.05)
    # A small board is meant to shorten a long name.
    others = [network.join(name) for name in ("Bea" if plays else "Bartholomew", "Cy")]
    network.run(0.5, 0.05)
    if plays:
        driver.frames().keys("ENTER")
        network.until(lambda: all(each.live and each.live.timeline.now > 70 for each in others), 9)


def ends_pals(mode: str, words: str = "+raise", **more: object) -> Visit:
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


def then(first: Visit, *keys: str) -> Visit:
    """Another screen, and some keys."""
    return lambda driver: (first(driver), driver.frames(2, 0.1).keys(*keys))


DROP_MODES = (
    "classic", "marathon", "sprint", "ultra", "dig", "survival", "practice", "zen", "versus", "master", "retro",
    "master_practice", "finesse_drill", "clear_drill",
)  # fmt: skip
RIVAL, CROWD = [{}, {"bot": "beginner"}], [{}, *[{"bot": "beginner"}] * 7]
SCREENS: dict[str, Visit] = {
    "home": lambda driver: driver.frames(2, 0.5),
    "home-mods": lambda driver: driver.keys("LEFT").frames(2, 0.5),
    "home-quit": lambda driver: driver.keys("ESCAPE"),
    "continue": clicks(("unfinished", "drop")),
    **{f"modes-{game}": clicks(("modes", game)) for game in ("drop", "coffee", "swap")},
    **{
        page: clicks(page)
        for page in ("records", "replays", "mods", "settings", "school", "online", "workshop")
    },
    "settings-keys": clicks("settings", ("page", "Keys and buttons")),
    "settings-listen": then(clicks("settings", ("page", "Keys and buttons")), "ENTER"),
    "settings-handling": clicks("settings", ("page", "Handling")),
    "settings-skins": clicks("settings", ("page", "Skins")),
    "school-course": then(clicks("school"), "ENTER"),
    "school-lesson": then(clicks("school"), "ENTER", "ENTER"),
    **{f"workshop-{game}": clicks("workshop", ("new", game)) for game in ("drop", "coffee", "swap")},
    "school-try": then(clicks("school"), "ENTER", "ENTER", "ENTER", "H"),
    "school-no-review": then(clicks("school"), "END", "UP", "ENTER"),
    "school-review": then(trains, "END", "UP", "ENTER"),
    "school-progress": then(trains, "END", "ENTER"),
    "swap-lesson": then(clicks("school"), "TAB", "ENTER", "ENTER"),
    "online-name": clicks("online", "name"),
    "online-room": hosts,
    "online-match": partial(hosts, plays=True),
    **{f"viewer-{mode}": watches(mode) for mode in ("classic", "marathon", "versus")},
    "viewer-master": watches("master", script="left wait:90"),
    "viewer-swap": watches("versus", "swap", script="wait:60"),
    "viewer-endless": watches("endless", "swap", script="wait:60"),
    "viewer-coffee": watches("campaign", "coffee", script="wait:60"),
    "viewer-analysis": watches("marathon", tool="Analyse", script=DROPS),
    "viewer-versus-analysis": watches("versus", tool="Analyse", script=DROPS),
    "viewer-menu": then(watches("classic"), "ENTER"),
    **{
        f"lobby-{mode}": starts("drop", mode)
        for mode in ("custom", "versus", "master_practice", "retro_practice")
    },
    **{f"drop-{mode}": plays("drop", mode, "SPACE", "LEFT", "SPACE") for mode in DROP_MODES},
    "lobby-preset": lambda driver: (starts("drop", "custom")(driver), clicks("save")(driver)),
    "lobby-friend": then(starts("drop", "versus"), "LEFT"),
    "drop-rival": plays("drop", "versus", "SPACE", seats=RIVAL),
    "drop-crowd": plays("drop", "versus", "SPACE", seats=CROWD),
    "drop-puzzle": plays("drop", "lesson", **PUZZLE),
    "drop-queue": plays("drop", "practice", "Q"),
    "drop-shelf": plays("drop", "practice", "SPACE", "B", "ENTER", "ENTER"),
    "drop-chance": reckons,
    "drop-paused": plays("drop", "sprint", "SPACE", "P"),
    "drop-versus-paused": plays("drop", "versus", "P"),
    "drop-menu": plays("drop", "marathon", "SPACE", "ESCAPE"),
    **{f"result-{mode}": loses(mode) for mode in ("classic", "marathon")},
    **{f"result-{mode}": loses(mode, "soft") for mode in ("master", "retro")},
    "result-versus": loses("versus"),
    "result-crowd": loses("versus", "hard,2/hard,3/hard", seats=[{}] * 4),
    "coffee-home": clicks(("play", "coffee")),
    "coffee-levels": then(clicks(("play", "coffee")), "DOWN", "ENTER"),
    "coffee-play": plays("coffee", "campaign", level=19),
    "result-coffee": wins_coffee,
    "swap-home": clicks(("play", "swap")),
    **{f"swap-menu-{mode}": clicks(("play", "swap"), mode) for mode in ("stage", "endless", "puzzle")},
    **{f"swap-lobby-{mode}": starts("swap", mode) for mode in ("stage", "versus", "story")},
    **{f"swap-{mode}": plays("swap", mode) for mode in ("endless", "puzzle", "versus")},
    "mod-snake": plays("snake", "garden"),
    "mod-minesweeper": plays("minesweeper", "medium"),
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
    "result-swap": ends_pals("endless"),
    "result-swap-puzzle": ends_pals("puzzle", "swap:2:11", board=["RR.R.."], moves=1),
    "result-swap-rival": ends_pals("versus", seats=RIVAL, rules={"first_to": 1}),
    "result-swap-versus": ends_pals("versus", rules={"first_to": 1}),
    # Last, since they add a shelf.
    "workshop-shelf": receives,
    "workshop-shelf-swap": then(receives, "DOWN"),
    "workshop-more": on_the_shelf("more"),
    "workshop-name": on_the_shelf("more", "rename"),
    "workshop-edit": on_the_shelf("edit"),
    "workshop-received": then(clicks("workshop"), "TAB"),
}


@contextmanager
def touring() -> Iterator[Driver]:
    """The program with a player's past, in the present user folder, and cut off from any real network."""
    with make_believe() as wires, closing((driver := Driver(mods=MODS)).app):
        driver.wires = wires
        stock(driver)
        yield driver


def visited(driver: Driver, name: str) -> Iterator[tuple[int, int]]:
    """Goes to a screen, and gives the window each size in turn."""
    app = driver.app
    app.back_to()
    app.size, app.top.focus = SIZES[0], None
    app.top.on_mods_changed()
    SCREENS[name](driver.frames())
    for app.size in SIZES:
        driver.frames(2).app.toasts.shown.clear()
        yield app.size


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("words", nargs="*")
    args, faults = parser.parse_args(), 0
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["BLOCKDROP_HOME"], touring() as driver:
        for name in (name for name in SCREENS if not args.words or any(map(name.__contains__, args.words))):
            sheet, left = Image.new("RGB", (sum(w + 20 for w, _ in SIZES) - 20, 1080), "#444"), 0
            for size in visited(driver, name):
                for fault in misprints(driver.app):
                    faults += 1
                    print(f"{name} at {size[0]}x{size[1]}: {fault}")
                sheet.paste(driver.picture(), (left, 0))
                left += size[0] + 20
            sheet.save(args.folder / f"{name}.png", compress_level=1)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
