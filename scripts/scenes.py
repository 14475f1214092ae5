"""Lively games that play themselves in the real window, for the pictures in the manual and for benchmarks."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, cycle
from types import SimpleNamespace
from typing import TYPE_CHECKING

from game.engine import reader, script
from game.engine.commands import Command
from game.engine.folders import RESOURCES
from game.session.options import Options
from game.solvers.swap.bot import Bot
from game.ui.platform.launch import new_app
from game.ui.platform.startup import graphics
from game.ui.shell.app import App
from tests.support.display import virtual_display

if TYPE_CHECKING:
    from game.ui.platform.window import GameWindow

CHAIN_BOARD = "Y..... PB...C YRC..Y CPYPRP YCPCGB PYGBYR CBRYPC BPRYCP GGRYBB YCBPRG"
FULL_BOARD = "GCPPCC YYPYCC PRPCRG RRGYGG GCPYGC PPYGCG GCRYYC RCYPPP GPRYYG RYPPYP RPPCCR CPGCRC"


@contextmanager
def real_window(*mods: str, mute: bool = True) -> Iterator["GameWindow"]:
    """The program on its home screen, on a display of its own, with a new user folder."""
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, BLOCKDROP_HOME=home)
        app = new_app(Options(mods=mods))
        with graphics(mute=mute):
            from game.ui.platform.window import GameWindow

            window = GameWindow(app)
        yield window
        app.close()
        window.host.speaker.close()
        window.close()


def lend_a_hand(app: App, commands: Callable[[], Sequence[Command]]) -> None:
    """Has a function press a person's keys in each tick. It sits among the bots, in no seat of its own."""
    app.top.session.bots[-1] = SimpleNamespace(commands=commands, close=lambda: None)


def press_on(app: App, words: str, *, every: int = 1, loop: bool = False) -> None:
    """Sends a script's words as a person would, so that the view sees and animates them."""
    steps = script.parse(words, app.top.session.timeline.blueprint)
    waiting, ticks = (cycle if loop else iter)(step.commands for step in steps), count(1)
    lend_a_hand(app, lambda: () if next(ticks) % every else next(waiting, ()))


def quads(app: App) -> None:
    """Back-to-back quads down a deep well, ending in a perfect clear."""
    app.play({"game": "drop", "mode": "marathon", "seed": 1, "queue": "IIII", "board": ["XXXXXXXXX."] * 16})
    press_on(app, "cw,right,right,right,right,hard " * 4, every=40)


def marathon(app: App) -> None:
    """The best bot alone."""
    app.play({"game": "drop", "mode": "marathon", "seed": 4, "countdown": 0, "seats": [{"bot": "hard"}]})


def versus(app: App) -> None:
    """The two best bots against each other."""
    match = {"seats": [{"bot": "strong"}, {"bot": "hard"}], "rules": {"first_to": 3}}
    app.play({"game": "drop", "mode": "versus", "seed": 4, "countdown": 0, **match})


def eight_seats(app: App) -> None:
    """The fullest match there can be. Over a network the other seven cost less, since nobody thinks for them."""
    seats = [{"bot": "hard"}, *[{"bot": "medium"}] * 7]
    app.play({"game": "drop", "mode": "versus", "seed": 4, "countdown": 0, "seats": seats})


def serves(app: App, level: int = 48) -> None:
    """A level of Coffee Block Rush at par, quickly enough that its serves overlap."""
    app.play({"game": "coffee", "level": level})
    press_on(app, reader.read_json(RESOURCES / "coffee" / "levels.json")[level - 1]["script"], every=23)


def chains(app: App) -> None:
    """Panel Pals, opening on a chain, and then played by the bot."""
    app.play({"game": "swap", "mode": "endless", "seed": 21, "countdown": 0, "board": CHAIN_BOARD.split()})
    bot, timeline = Bot(6, 10), app.top.session.timeline
    lend_a_hand(app, lambda: bot.commands(timeline.world) if timeline.now > 200 else ())


def two_long_chains(app: App) -> None:
    """Two full boards of Panel Pals, each in a chain of twelve, and then the garbage that they have sent."""
    app.play({"game": "swap", "mode": "versus", "seed": 1, "countdown": 0, "board": FULL_BOARD.split()})


def pals_rivals(app: App) -> None:
    """The two best rivals of Panel Pals against each other."""
    match = {
        "seats": [{"bot": "hard"}, {"bot": "strong", "pal": {"friend": "victor"}}],
        "rules": {"first_to": 2},
    }
    app.play({"game": "swap", "mode": "versus", "seed": 3, "countdown": 0, **match})


BUSIEST: dict[str, tuple[Callable[[App], None], int]] = {
    "Block Drop, quads": (quads, 300),
    "Block Drop, versus": (versus, 1800),
    "Block Drop, eight seats": (eight_seats, 1800),
    "Coffee Block Rush, level 48": (serves, 1300),
    "Panel Pals, chains": (chains, 1800),
    "Panel Pals, two full boards, chains of 12": (two_long_chains, 1400),
    "Panel Pals, versus": (pals_rivals, 1800),
}
"""Each with the number of frames for which it stays busy."""
