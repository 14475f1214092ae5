"""A mod that writes down what reaches a game in a real window, and the class that reads its notes."""

import os
from pathlib import Path

import esper

from game.view import Layer, Page

NOTES, PICTURE = "notes.txt", "picture.png"
LEGENDS = {"us": "F/", "de": "F-", "fr": "F!", "ru": "А."}
"""By layout, the keys of the first player's left turn and of the second's half turn."""
HALVES = {"": "A D S W F G H Q", "1": "Left Right Down Up COMMA PERIOD SLASH M"}
ACTIONS = ("left", "right", "soft", "hard", "ccw", "cw", "flip", "hold")


class Notes:
    """The notes that the mod has made in a data folder."""

    def __init__(self, home):
        self._path, self._read = Path(home, NOTES), 0
        Path(home).mkdir(parents=True, exist_ok=True)
        self._path.write_bytes(b"")

    def fresh(self):
        return self._path.read_text(encoding="utf-8").split()[self._read :]

    def expect(self, program, words):
        """Waits for as many new notes as there are words, and they must be those."""
        wanted = words.split()
        program.until(lambda: len(self.fresh()) >= len(wanted), words)
        assert self.fresh()[: len(wanted)] == wanted, (self.fresh(), wanted)
        self._read += len(wanted)


def taps(*actions):
    return " ".join(f"+{action} -{action}" for action in actions)


def try_both_halves(program, notes, layout):
    """Presses each key of two players by its place, once the legends are the layout's."""
    notes.expect(program, f"shows:{LEGENDS[layout]}")
    for seat, places in HALVES.items():
        program.places(*places.split())
        notes.expect(program, taps(*(action + seat for action in ACTIONS)))


def note(word):
    with Path(os.environ["BLOCKDROP_HOME"], NOTES).open("a", encoding="utf-8") as file:
        print(word, file=file)


class Commands(esper.Processor):
    """Keeps them from the game, so that no number of drops can end it."""

    def process(self, tick):
        for command in tick.commands:
            note(f"{'+' if command.pressed else '-'}{command.action}{tick.seat or ''}")


class Typing(Page):
    def on_text(self, text):
        note(f"typed:{text}")


class Watch(Layer):
    legend = ""

    def draw(self, canvas):
        if self.legend != (
            legend := self.key_for("ccw", 0) + self.key_for("flip", len(self.match.worlds) - 1)
        ):
            self.legend = legend
            note(f"shows:{legend}")

    def on_input(self, event):
        if event.is_key("F6"):
            self.shell.push(Typing(self.shell))
        elif event.is_key("F7"):
            self.shell.host.quit()
        elif event.is_key("F8"):  # Under Wine a screenshot from outside is black.
            import arcade

            window = arcade.get_window()
            window.renderer.draw(window.app.compose())
            arcade.get_image().convert("RGB").save(Path(os.environ["BLOCKDROP_HOME"], PICTURE))

    def on_shortcut(self, name):
        if is_arcades := name in ("pause", "restart", "undo", "redo"):
            note(name)
        return is_arcades

    def on_close(self):
        note("closed")


def register(api):
    drop = api.game("drop")
    drop.replace("input", Commands)
    drop.layer(Watch)
