"""Plays the café through the driver, as a person would."""

from game.rules.coffee.campaign import campaign_puzzle
from game.ui.games.coffee.cards import ServedCard
from game.ui.games.coffee.progress import Progress
from game.session.inputs import Pointer


class Cafe:
    def __init__(self, driver):
        self.driver, self.app = driver, driver.app

    def __getattr__(self, name):
        return getattr(self.driver, name)

    def start(self, **scenario):
        self.play = self.app.play({"game": "coffee", **scenario}, custom="board" in scenario)
        self.frames()
        return self

    @property
    def result(self):
        return self.play.timeline.match.result()

    @property
    def progress(self):
        return Progress.load(self.app.saves)

    def pixel(self, x, y):
        fit = self.top.fit(self.app.size)
        return fit.left + x * fit.scale, fit.top + y * fit.scale

    def cell(self, column, row):
        return self.pixel(*self.play.view.well.point((column + 0.5, row + 0.5)))

    def press(self, key):
        self.app.compose()
        box = self.top.spots[key].box
        self.click(*self.pixel(box.cx, box.cy)).frames()
        self.play = self.top if hasattr(self.top, "timeline") else getattr(self, "play", None)

    def drag(self, start, *rest):
        """Drags through cells within one frame, and draws nothing, which keeps long games quick."""
        for kind, cell in (("press", start), *(("move", cell) for cell in rest), ("release", rest[-1])):
            self.app.pointer(Pointer(kind, *self.cell(*cell), down=kind != "release"))
        self.app.update(1 / 60)

    def move(self, move):
        crate = self.play.view.hand.level.crate(move.crate)
        across, down = crate.shape[0]
        self.drag(crate.cells[0], (move.column + across, move.row + down))

    def win(self):
        for move in campaign_puzzle(self.play.scenario.level).solution:
            self.move(move)
        self.until(lambda: isinstance(self.top, ServedCard))

    def until(self, condition, seconds=1 / 20):
        for _ in range(5000):
            if condition():
                return
            self.app.update(seconds)
        raise AssertionError("it never happened")

    def listen(self):
        """The names of the sounds from now on."""
        heard, play = [], self.app.sound
        self.app.sound = lambda name, pitch=0: (heard.append(name.removeprefix("coffee.")), play(name, pitch))
        return heard
