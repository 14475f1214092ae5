"""The whole program with no window: real screens, fed with input and time by a test."""

from game.session.inputs import Input, Pointer
from game.session.options import Options
from game.ui.kit import fonts
from game.ui.kit.raster import Raster
from game.ui.platform.launch import new_app
from game.ui.shell.host import Host
from game.ui.shell.loading import LoadingScreen
from game.ui.shell.play import PlayScreen


class ListeningHost(Host):
    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, recipe, pitch, volume):
        self.heard.append(recipe)

    def keep_playing(self, tune, volume, is_tense):
        self.is_tense = is_tense


class Driver:
    """Starts on the home screen. At the first size, a default screen's units are window pixels."""

    def __init__(self, **options):
        self.app = new_app(Options(**options))
        self.app.host = ListeningHost()

    @property
    def top(self):
        return self.app.top

    @property
    def session(self):
        """The game on the topmost play screen, even under a menu."""
        return self._playing.session

    @property
    def world(self):
        return self.session.world

    @property
    def timeline(self):
        return self.session.timeline

    @property
    def result(self):
        return self.session.match.result()

    @property
    def spots(self):
        """The box of everything that can be chosen on the top page, or on its card, by id."""
        self.app.compose()
        page = (self.card if self.top is self._playing else None) or self.top
        return {id: spot.box for id, spot in page._declared_spots.items()}

    @property
    def view(self):
        return self._playing.scene.view

    @property
    def card(self):
        """The result's card, once it shows."""
        return self._playing.ending and self._playing.ending.card

    @property
    def toasts(self):
        return [toast.text for toast in self.app.toasts.shown]

    @property
    def _playing(self):
        return next((page for page in reversed(self.app.pages) if isinstance(page, PlayScreen)), None)

    def play(self, custom=False, chosen=False, **request):
        """Goes straight into a game, past any lobby. A seed stands for a random one, unless it is `chosen`."""
        self.app.play(request, custom=custom)
        self.session.marks.discard("" if chosen else "seeded")
        return self.frames()

    def counted_in(self):
        """Waits for the countdown after a pause, and for an unfinished game to load."""
        while isinstance(self.top, LoadingScreen) or self.session.count_in:
            self.frames(seconds=0.25)
        return self

    def watch(self, game, tool=""):
        """Opens a timeline or a file in the viewer, and waits until it has loaded or failed."""
        self.app.watch(game, tool)
        viewer = self.top
        while self.top is viewer and not viewer.playback.is_loaded:
            self.frames()
        return viewer

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.app.update(seconds)
            if self.app.dirty:
                self.app.compose()
        return self

    def keys(self, *names, pad=None, **modifiers):
        for name in names:
            self.app.input(Input(name, True, pad, **modifiers))
            self.app.input(Input(name, False, pad))
            self.frames()
        return self

    def buttons(self, *names, pad=0):
        return self.keys(*names, pad=pad)

    def pointer(self, kind, x, y, **details):
        self.app.pointer(Pointer(kind, x, y, **{"down": kind != "release", **details}))
        return self.frames()

    def click(self, x, y):
        return self.pointer("press", x, y).pointer("release", x, y)

    def choose(self, id):
        """Clicks a spot."""
        box = self.spots[id]
        x, y, _, _ = (self.card if self.top is self._playing else self.top)._drawn_fit.pixels(
            box.moved(10, box.h / 2)
        )
        return self.click(x, y)

    def picture(self):
        """The whole window as a Pillow image."""
        return Raster().image_of(self.app.compose())

    def text(self):
        """Every character on screen in drawing order. Spaces are not drawn, so there are none."""
        pictures = (quad[0] for layer in self.app.compose().layers for quad in layer.quads)
        return "".join(args[1] for painter, args in pictures if painter is fonts.paint_glyph and not args[3])

    def shows(self, words):
        return "".join(words.split()) in self.text()
