"""Two wells side by side, and the attacks that fly between them."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.api import TICKS_PER_SECOND, Cue, World
from game.components.drop.events import RowsCleared
from game.components.versus import Cancelled, GarbageSent, Incoming, Rounds
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.modern.touch import STRIP_WIDTH, ModernTouch
from game.ui.games.drop.touch import BUTTON
from game.ui.games.drop.versus import history
from game.ui.games.drop.versus.art import paint_backdrop
from game.ui.games.drop.versus.cast import character_of
from game.ui.games.drop.versus.keycaps import draw_keys
from game.ui.games.drop.versus.lobby import Lobby
from game.ui.games.drop.versus.result import ResultCard
from game.ui.games.drop.versus.side import SIDE_WIDTH, TALLEST, TOP, Side
from game.view import (
    HEIGHT,
    NARROW,
    WIDTH,
    Box,
    Canvas,
    Card,
    Item,
    Outcome,
    Pointer,
    View,
    clock_text,
    easing,
    shapes,
    theme,
)

MARGIN = 14
STRIP = Box((WIDTH - STRIP_WIDTH) / 2, HEIGHT - BUTTON - 12, STRIP_WIDTH, BUTTON)
TALLEST_WITH_STRIP = 480
FLIGHT_SECONDS, LABEL_SECONDS = 0.4, 0.8
ARC_HEIGHT = 150
# The knockout stays in view this long before the result covers it.
RESULT_AFTER_SECONDS = 1.4
MOST_MOD_KEYS, KEYS_WIDTH = 2, 224
LEGEND = (("cw", "TURN RIGHT"), ("ccw", "TURN LEFT"), ("hold", "HOLD"), ("hard", "HARD DROP"))
TAIL, TAIL_SPACING = 7, 0.035


@dataclass
class Shot:
    """An attack on its way from a cleared row to a meter, and the number that it leaves behind."""

    start: easing.Point
    end: easing.Point
    rows: int
    label: str
    color: str
    age: float = 0.0

    def at(self, share: float) -> easing.Point:
        """Where it is after this share of its flight."""
        x, y = easing.between(self.start, self.end, share)
        span = min(abs(self.end[0] - self.start[0]) / SIDE_WIDTH, 1)
        return x, y - ARC_HEIGHT * 4 * share * (1 - share) * span


class VersusView(View):
    """Draws a match of two seats."""

    board = Box(MARGIN, TOP - 2, WIDTH - 2 * MARGIN, TALLEST + 4)

    draws_hud = True

    def start(self) -> None:
        self._shots: list[Shot] = []
        self._arrange()

    @property
    def wells(self) -> list[BoardView]:
        """Each seat's well, for the coach to draw in."""
        return [side.well for side in self.sides]

    def hears(self, cue: Cue, world: World) -> bool:
        """A bot is heard only through its attacks. Between equals, the end sounds as a win."""
        is_outdone = world.over and not world.won and len(self._people) != 1
        return (super().hears(cue, world) and not is_outdone) or cue.sound == "versus.send"

    def holds_result(self, seconds: float) -> bool:
        return seconds < RESULT_AFTER_SECONDS

    def on_finished(self, outcome: Outcome) -> None:
        rival = self.player(1)
        if self._people == [0] and not (outcome.reasons or rival.forfeit):
            history.count_match(self.shell, rival.bot.upper(), self.world.won)

    def result(self, choices: Mapping[str, Item]) -> Card:
        request = {"game": self.world.scenario.game, "mode": self.world.mode.name}
        items = [
            choices["restart"]._replace(label="REMATCH"),
            Item("analyse", "ANALYSE", self._analyse, "A"),
            Item("rivals", "RIVALS", lambda: self.shell.back_to(Lobby, lambda: Lobby(self.shell, request))),
            choices["home"],
        ]
        players = map(self.player, range(len(self.sides)))
        note = " ".join(f"{each.name} forfeits: it {each.forfeit}." for each in players if each.forfeit)
        return ResultCard(self.shell, items, self.sides, note)

    def draw_countdown(self, canvas: Canvas, board: Box, ticks_left: int) -> None:
        for side in self.sides:
            box = side.well.box
            canvas.text(
                f"ROUND {side.world.one(Rounds).number}",
                box.cx,
                box.cy - 108,
                align="center",
                outline=theme.PAGE,
            )
            super().draw_countdown(canvas, box, ticks_left)
        if self.world.elapsed < 0:
            self._draw_keys(canvas)

    def draw_pause(self, canvas: Canvas, board: Box, hint: str) -> None:
        for side in self.sides:
            side.well.shade_headroom(canvas)
            super().draw_pause(canvas, side.well.box, hint)
        self._draw_keys(canvas)

    def on_tick(self) -> bool:
        for side, other in zip(self.sides, reversed(self.sides), strict=True):
            side.on_tick()
            self._launch_shots(side, other)
        is_waiting = any(side.world.one(Incoming).batches for side in self.sides)
        # Figures, callouts and faces age without an event, so they are looked at a few times a second.
        is_due = self.world.ticks % (TICKS_PER_SECOND // (12 if is_waiting else 4)) == 0
        return is_due or any(side.world.emitted for side in self.sides)

    def reset(self) -> None:
        self._shots.clear()
        for side in self.sides:
            side.reset()

    def on_pointer(self, pointer: Pointer) -> None:
        if self._people:
            self.touch.on_pointer(pointer)

    def let_go(self) -> None:
        self.touch.let_go()

    def update(self, seconds: float) -> bool:
        self.touch.update(seconds)
        moving = [bool(self._shots), *(side.well.effects.update(seconds) for side in self.sides)]
        for shot in self._shots:
            shot.age += seconds
        self._shots = [shot for shot in self._shots if shot.age < LABEL_SECONDS]
        return any(moving)

    def draw(self, canvas: Canvas) -> None:
        if bool(self.touch.buttons) != self._wants_strip():
            self._arrange()
        canvas.backdrop(paint_backdrop, *(side.character.color for side in self.sides))
        self.touch.draw(canvas)
        self.pen.hints(self._legend() if self.session and not self.touch.buttons else ())
        canvas.text("VS", WIDTH / 2 + 1, 62, theme.TEXT, 16, align="center", outline=theme.PAGE)
        for seat, side in enumerate(self.sides):
            side.character = character_of(self.player(seat), seat)  # An outside bot gives its name late.
            side.draw_frame(canvas)
        played = clock_text(self.world.one(Rounds).played, hundredths=False)
        canvas.text(played, WIDTH / 2, 88, theme.LABEL, font=NARROW, align="center")
        for side in self.sides:
            side.draw_panels(self.pen, self.panels(side.world))
        for side in self.sides:
            side.draw_play(self.pen)
        if (rounds := self.world.one(Rounds)).rest and not rounds.verdict:
            self.draw_countdown(canvas, self.board, rounds.rest)
        for shot in self._shots:
            self._draw_shot(canvas, shot)

    def _arrange(self) -> None:
        """Places the wells, smaller if the on-screen buttons need the room."""
        strip = STRIP if self._wants_strip() else None
        columns, room = (MARGIN, WIDTH - MARGIN - SIDE_WIDTH), TALLEST_WITH_STRIP if strip else TALLEST
        self.sides = [
            Side(self.settings, world, character_of(self.player(seat), seat), columns[seat], seat, room)
            for seat, world in enumerate(self.match.worlds[: len(columns)])
        ]
        self.touch = ModernTouch(self.sides[self.world.seat].well.box, strip, self.tap, self.world.rules)

    @property
    def _people(self) -> list[int]:
        return self.session.people if self.session else []

    def _analyse(self) -> None:
        if self.session:
            self.shell.watch(self.session.timeline, "Analyse")

    def _wants_strip(self) -> bool:
        return bool(self._people) and self.shell.wants_touch

    def _legend(self) -> list[tuple[str, str]]:
        keys = [(self.key_for(name), does) for name, does in LEGEND] + self.mod_keys()[:MOST_MOD_KEYS]
        return [*keys * (len(self._people) == 1 and not self.world.over), ("ESC", "MENU")]

    def _draw_keys(self, canvas: Canvas) -> None:
        for seat, side in enumerate(self.sides):
            if self.session and self.session.controls.is_split:
                draw_keys(
                    canvas,
                    self.session,
                    seat,
                    Box.around(side.well.box.cx, side.well.box.cy + 70, KEYS_WIDTH, 0),
                )

    def _launch_shots(self, side: Side, other: Side) -> None:
        events, box = side.world.emitted, side.well.box
        row = next((max(event.rows[0], 2) for event in events if isinstance(event, RowsCleared)), 2)
        y = box.y + row * side.well.cell
        for event in events:
            if isinstance(event, GarbageSent):
                end = (other.meter.cx, other.meter.bottom - other.well.cell)
                self._shots.append(Shot((box.cx, y), end, event.rows, f"+{event.rows}", side.character.color))
            elif isinstance(event, Cancelled):
                end = (side.meter.cx, side.meter.bottom - side.well.cell)
                self._shots.append(Shot((box.cx, y - 32), end, event.rows, f"BLOCK {event.rows}", theme.TEXT))

    def _draw_shot(self, canvas: Canvas, shot: Shot) -> None:
        is_calm = self.settings.reduced_motion
        x, y = shot.start
        lived = shot.age / LABEL_SECONDS
        y -= 16 + (0 if is_calm else 28 * lived)
        size = 32 if shot.label.startswith("+") else 16
        alpha = min(3 * (1 - lived), 1)
        canvas.text(shot.label, x, y, shot.color, size, align="center", outline=theme.PAGE, alpha=alpha)
        for link in () if is_calm else reversed(range(TAIL)):
            share = shot.age / FLIGHT_SECONDS - link * TAIL_SPACING
            if 0 <= share <= 1:
                side = (14 + 3 * min(shot.rows, 8)) * (1 - link / (TAIL + 1))
                color = theme.mix("#ffffff", shot.color, min(link / 2, 1))
                area = Box.around(*shot.at(share), side, side)
                canvas.art(shapes.disc, area, 10, 10, tint=color, alpha=1 - link / (TAIL + 2))
