"""Playing Panel Pals: the pause, the result, and what follows a win."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from game.components.common import Score
from game.components.swap.state import Tally
from game.engine.commands import Action
from game.engine.scenario import to_data
from game.engine.timeline import Timeline
from game.rules.swap.story import Stage
from game.rules.swap.tables import DIFFICULTIES
from game.session import controls, inputs
from game.session.inputs import Input, Pointer
from game.ui.games.swap import progress
from game.ui.games.swap.art.chrome import NIGHT
from game.ui.games.swap.board import WELL
from game.ui.games.swap.cutscene import begin_stage
from game.ui.games.swap.ending import Ending
from game.ui.games.swap.hud import clock
from game.ui.games.swap.page import Dialog
from game.ui.games.swap.pen import ALARM, GOLD, GOOD, LABEL, Pen
from game.ui.games.swap.studio import RELOAD_KEY, reload_art, studio_of
from game.ui.games.swap.view import PalsView
from game.ui.kit.canvas import Canvas, Picture
from game.ui.kit.dialog import Item
from game.ui.kit.geometry import Box
from game.ui.kit.page import Look
from game.ui.shell.play import PlayScreen

if TYPE_CHECKING:
    from game.ui.shell.app import App

# The last swaps of a game must not choose from its result, so the result waits, and then listens late.
RESULT_DELAY_SECONDS = 0.8
RESULT_DEAF_SECONDS = 0.25
PICTURES_AHEAD_A_FRAME = 3
TOOL_KEYS = ("F2", "F3", "F4")


class PalsScreen(PlayScreen):
    """Endless, Time Attack and any mode of a mod's."""

    view: PalsView

    def __init__(self, app: "App", timeline: Timeline) -> None:
        super().__init__(app, timeline)
        best = app.saves.best(timeline.blueprint) if timeline.blueprint.mode.record else None
        self.view.best = int(best.value) if best and best.value else None
        self._uses_pad = False
        self._unpainted: Iterator[Picture] | None = None

    def result(self) -> Dialog:
        """What is shown once the game has ended."""
        title, color = ("TIME UP!", GOLD) if self.timeline.world.won else ("GAME OVER", ALARM)
        result = Result(self, title, [("PLAY AGAIN", self.restart), ("LEAVE", self.app.pop)], color)
        result.figures = self.figures()
        if self.outcome and self.outcome.is_new_best and self.outcome.value:
            result.note = "★ NEW BEST ★"
        return result

    def figures(self) -> list[tuple[str, object]]:
        """The figures of a finished game."""
        world = self.timeline.world
        tally = world.one(Tally)
        return [
            ("SCORE", world.one(Score).points),
            ("TIME", clock(world.elapsed)),
            ("PANELS", tally.panels),
            ("BEST CHAIN", f"×{tally.chain}" if tally.chain > 1 else "-"),
            ("BEST COMBO", tally.combo if tally.combo > 3 else "-"),
        ]

    def legend(self) -> list[tuple[str, str]]:
        """The controls along the foot of the screen."""
        blueprint = self.timeline.blueprint
        moves = "".join(
            self.label("swap", blueprint.actions[name]) for name in ("left", "up", "down", "right")
        )
        return [
            (("D-PAD" if self._uses_pad else "ARROWS") if moves == "←↑↓→" else moves, "MOVE"),
            (self.label("swap", blueprint.actions["swap"]), "SWAP"),
            *self.mode_keys(),
            *controls.mod_legend(self.app.settings, blueprint),
            ("START" if self._uses_pad else "ESC", "MENU"),
        ]

    def mode_keys(self) -> list[tuple[str, str]]:
        """The controls that only some modes have."""
        return [(self.label("swap", self.timeline.blueprint.actions["raise"]), "RAISE")]

    def label(self, game: str, action: Action) -> str:
        """An action's key, or its button if the player last used a controller."""
        bound = self.app.settings.buttons if self._uses_pad else self.app.settings.keys
        return next(map(inputs.label, bound(game, action)), "-")

    def restart(self) -> None:
        """Stays on this stage or puzzle, even if it was asked for as "the next one" and has just been won."""
        played = to_data(self.timeline.blueprint.scenario)
        self.request |= {
            key: value for key, value in played.items() if key not in ("seed", "script", "expect")
        }
        super().restart()

    def details(self) -> dict[str, Any]:
        tally = self.timeline.world.one(Tally)
        return {"chain": tally.chain, "combo": tally.combo, "panels": tally.panels}

    def menu_items(self) -> list[Item]:
        return [*super().menu_items()[:-1], ("LEAVE", self.app.pop), ("HOME", self.app.go_home)]

    def back(self) -> None:
        self.app.push(self.result() if self.over else Pause(self))

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.over and self.seconds_over > RESULT_DELAY_SECONDS:
            self.back()
        return changed or self.over

    def on_input(self, event: Input) -> None:
        self._uses_pad = event.pad is not None
        if event.is_key(RELOAD_KEY):
            reload_art(self.app)
        elif not (self.over and event.nav == "accept"):
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.over:
            super().on_pointer(pointer)

    def draw_menu_button(self, canvas: Canvas) -> None:
        pen, box = (
            Pen(canvas, studio_of(self.app)),
            Box(canvas.window.right - 56, canvas.window.y + 12, 44, 44),
        )
        pen.button(box, "", Look(False, False))
        for down in (-9, -1, 7):
            canvas.rect(Box.around(box.cx, box.cy + down, 20, 4), "#ffffff")
        self.click_area(box, self.back)

    def draw_overlay(self, canvas: Canvas) -> None:
        pen = Pen(canvas, studio_of(self.app))
        pen.legend(self.legend())
        self._paint_result_ahead(canvas)
        if self.paused and not self.inspector:
            canvas.rect(WELL, NIGHT)  # No planning while the clock is stopped.
            pen.text("PAUSED", WELL.cx, WELL.cy - 24, size=32)
            key = (
                "A"
                if self._uses_pad
                else controls.key_label(self.app.settings, controls.ARCADE, controls.PAUSE)
            )
            pen.text(f"{key} OR CLICK TO GO ON", WELL.cx, WELL.cy + 20, LABEL, narrow=True)

    def _paint_result_ahead(self, canvas: Canvas) -> None:
        """Draws the result's pictures unseen, a few in each frame of the wait for it."""
        if not (self.over and self.seconds_over):
            self._unpainted = None
        elif self._unpainted is None:
            scratch = Canvas(self.app.size)
            scratch.use(canvas.fit)
            self.result().draw(scratch)
            quads = (quad for layer in scratch.finish().layers for quad in layer.quads)
            self._unpainted = iter(dict.fromkeys(quad[0] for quad in quads))
        else:
            for painter, args in islice(self._unpainted, PICTURES_AHEAD_A_FRAME):
                canvas.art(painter, (0, 0, 0, 0), *args, alpha=0)


class StageScreen(PalsScreen):
    """A stage of Stage Clear. A win is saved and opens the next."""

    @property
    def stars(self) -> int:
        """What a win at this difficulty earns."""
        difficulties, played = list(DIFFICULTIES.values()), self.timeline.world.rules.difficulty
        return difficulties.index(played) + 1 if played in difficulties else 1

    def on_finished(self) -> None:
        if self.timeline.world.won and not self.custom:
            progress.record_stage(self.app.saves, self._number, self.stars)

    def result(self) -> Dialog:
        again, leave = ("TRY AGAIN", self.restart), ("LEAVE", self.app.pop)
        if not self.timeline.world.won:
            result = Result(self, "BURIED!", [again, leave], ALARM)
        else:
            onward = [] if self.custom else [self._onward()]
            result = Result(self, "CLEAR!", [*onward, ("PLAY AGAIN", self.restart), leave], GOOD)
            result.stars = self.stars
        result.figures = self.figures()
        return result

    @property
    def _number(self) -> int:
        return int(getattr(self.timeline.blueprint.scenario, "stage", 1))

    def _onward(self) -> Item:
        stages: tuple[Stage, ...] = studio_of(self.app).story.stages
        if self._number >= len(stages):
            return "FINALE", lambda: self.app.replace(self, Ending(self.app))
        stage = stages[self._number]
        return "NEXT STAGE" if stage.step > 1 else "NEXT FRIEND", partial(begin_stage, self.app, stage, self)


class Pause(Dialog):
    """The menu that Esc opens. It hides the board, and closing it resumes."""

    def __init__(self, play: PalsScreen) -> None:
        super().__init__(play.app, "PAUSED", play.menu_items())
        self.play = play

    def paint(self, pen: Pen) -> None:
        pen.canvas.rect(WELL, NIGHT)
        super().paint(pen)

    def back(self) -> None:
        self.choose(self.play.unpause)


class Result(Dialog):
    """The end of a game. The view beneath goes on celebrating."""

    def __init__(self, play: PalsScreen, title: str, items: list[Item], color: str) -> None:
        super().__init__(play.app, title, items, color=color)
        self.play = play
        self.shortcuts: dict[Action, Callable[[], object]] = {controls.RESTART: play.restart}
        self._seconds = 0.0

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        return self.play.view.update(seconds) or self._seconds < RESULT_DEAF_SECONDS

    def on_input(self, event: Input) -> None:
        names = controls.actions_for(self.app.settings, controls.ARCADE, self.shortcuts, event)
        if names and event.pressed:
            self.choose(next(run for action, run in self.shortcuts.items() if action.name in names))
        elif event.is_key(*TOOL_KEYS):
            self.play.on_input(event)
        elif self._seconds >= RESULT_DEAF_SECONDS:
            super().on_input(event)

    def back(self) -> None:
        self.choose(self.app.pop)
