"""Somebody at work in the workshop, with no window."""

from game.engine import script as scripts
from game.session.inputs import Input
from game.ui.shell.workshop.editor import EditorScreen
from tests.support.driver import Driver


class Author(Driver):
    @property
    def editor(self):
        return next(page for page in reversed(self.app.pages) if isinstance(page, EditorScreen))

    @property
    def puzzle(self):
        return self.editor.entry.scenario

    @property
    def finding(self):
        """What the top page says, once its search has ended."""
        self.frames()
        while self.top.needs_every_frame:
            self.app.update(1 / 60)
        self.frames()
        return self.top.inquiry.finding

    def new(self, game):
        """Goes from the home screen to a blank puzzle."""
        return self.choose("workshop").choose("new").choose(game)

    def brush(self, mark):
        return self.choose(mark if mark in ("move", "erase") else ("brush", mark))

    def stroke(self, *cells, **details):
        self.app.compose()
        first, *rest = ((box.cx, box.cy) for box in map(self.editor.stage.cells.get, cells))
        self.pointer("press", *first, **details)
        for point in rest:
            self.pointer("move", *point, **details)
        return self.pointer("release", *(rest or [first])[-1], **details)

    def holding(self, name, *presses, pad=None):
        self.app.input(Input(name, True, pad))
        self.keys(*presses, pad=pad)
        self.app.input(Input(name, False, pad))
        return self.frames()

    def paste(self, text):
        self.app.host.copy(text)
        return self.keys("V", ctrl=True)

    def win(self, script):
        """Plays a script in the game on screen, and waits until its card listens."""
        self.timeline.play(scripts.parse(script, self.timeline.blueprint))
        self.session.jumps += 1
        while self.frames(seconds=0.1).card is None:
            assert self.session.over
        return self.frames(8, 0.1)

    def draw_coffee(self):
        """Won in two moves."""
        self.brush("red").stroke((0, 1), (1, 1)).stroke((6, 1))
        return self.brush("blue").stroke((3, 2), (3, 3)).stroke((3, -1))

    def draw_swap(self):
        """Won in one swap."""
        return self.brush("R").stroke((0, 11), (1, 11)).stroke((3, 11))

    def draw_drop(self):
        """Won with one piece."""
        self.brush("X").stroke((0, 19), (5, 19))
        return self.brush("I").stroke((-3, 0))
