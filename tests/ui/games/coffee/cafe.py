"""Plays the café through the driver, as a person would."""

from game.rules.coffee.campaign import campaign_puzzle
from game.session.inputs import Pointer
from game.ui.games.coffee import layout
from game.ui.games.coffee.progress import Progress
from game.ui.shell.play import PlayScreen
from game.view import Fit
from tests.rules.coffee.drawn import keys

SHOP = keys(["A..#",
             "A.BB",
             "C..."], red="A E 1 2", blue="B N 1 2")  # fmt: skip


class Cafe:
    def __init__(self, driver):
        self.driver, self.app = driver, driver.app

    def __getattr__(self, name):
        return getattr(self.driver, name)

    def start(self, **scenario):
        self.driver.play(**{"game": "coffee", **scenario}, custom="board" in scenario)
        return self

    @property
    def result(self):
        return self.session.match.result()

    @property
    def progress(self):
        return Progress.load(self.app)

    @property
    def is_playing(self):
        return isinstance(self.top, PlayScreen) and self.session.running

    @property
    def spots(self):
        """What can be chosen now, by id."""
        self.app.compose()
        is_level = isinstance(self.top, PlayScreen)
        surfaces = [self.top] if not is_level else [self.card] if self.card else self.top.scene.watchers
        return {id: spot for each in surfaces for id, spot in each._declared_spots.items()}

    def pixel(self, x, y):
        fit = Fit.of(layout.SIZE, self.app.size, snap=False)
        return fit.left + x * fit.scale, fit.top + y * fit.scale

    def cell(self, column, row):
        return self.pixel(*self.view.well.point((column + 0.5, row + 0.5)))

    def press(self, id):
        box = self.spots[id].box
        self.click(*self.pixel(box.cx, box.cy)).frames()
        return self

    def drawn(self, painter):
        """The arguments, after its size, of each picture on show by a painter."""
        quads = (quad for layer in self.app.compose().layers for quad in layer.quads)
        return [quad[0][1][2:] for quad in quads if quad[0][0] is painter and quad[5][3]]

    def drag(self, start, *rest):
        """Drags through cells within one frame, and draws nothing, which keeps long games quick."""
        for kind, cell in (("press", start), *(("move", cell) for cell in rest), ("release", rest[-1])):
            self.app.pointer(Pointer(kind, *self.cell(*cell), down=kind != "release"))
        self.app.update(1 / 60)

    def move(self, move):
        crate = self.view.hand.level.crate(move.crate)
        across, down = crate.shape[0]
        self.drag(crate.cells[0], (move.column + across, move.row + down))

    def win(self):
        for move in campaign_puzzle(self.world.scenario.level).solution:
            self.move(move)
        self.see_the_card()

    def see_the_card(self):
        self.until(lambda: self.card and self.card.age > 0.6)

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
