"""Playing a match: who sends each seat's commands, and what happens at the end."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from game.engine.clock import TICKS_PER_SECOND
from game.engine.commands import Command
from game.engine.errors import BadInput
from game.engine.events import Cue
from game.engine.match import Match
from game.engine.timeline import Timeline
from game.solvers.drop.bot import Bot, Player, find_level
from game.solvers.drop.outside import OutsideBot
from game.solvers.drop.pilot import Pilot
from game.solvers.drop.reading import rules_of
from game.storage.handling import HANDLING
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.inputs import Input, Pointer
from game.ui.play import controls, overlays
from game.ui.play.screen import PlayScreen
from game.ui.versus import history, seats
from game.ui.versus.cast import GUEST, YOU, lineup_of
from game.ui.versus.keycaps import draw_keys
from game.ui.versus.result import ResultScreen
from game.ui.versus.view import VersusView

if TYPE_CHECKING:
    from game.ui.app import App

# The knockout stays in view this long before the result covers it.
RESULT_AFTER_SECONDS = 1.4
# An outside bot may think for this share of the time that its pace gives each piece.
PONDER_SHARE = 0.5
MOST_MOD_KEYS = 2
KEYS_WIDTH = 224
LEGEND = (("cw", "TURN RIGHT"), ("ccw", "TURN LEFT"), ("hold", "HOLD"), ("hard", "HARD DROP"))


class VersusScreen(PlayScreen):
    """Seats a person or a bot in each world, as the scenario's name says."""

    def __init__(self, app: "App", timeline: Timeline) -> None:
        super().__init__(app, timeline)
        self.lineup = lineup_of(timeline.blueprint.scenario)
        self.people = [seat for seat, who in enumerate(self.lineup) if who.is_person]
        self.bots: list[Pilot] = []
        self.pilots.append(self._fly_bots)
        self._seated_in: Match | None = None
        self._result_in: float | None = None
        self._seat_bots()

    @property
    def layout(self) -> VersusView:
        """The view, as what it is."""
        return cast(VersusView, self.view)

    def commands_for(self, event: Input) -> list[Command]:
        if len(self.people) == 2:
            return seats.commands_of_two(self.app.settings, self.timeline.blueprint, self.app.pads, event)
        commands = super().commands_for(event)
        return [command._replace(seat=seat) for seat in self.people for command in commands]

    def cues(self) -> Iterable[Cue]:
        """A bot is heard only through its attacks. Between two people, the end sounds as a win."""
        worlds = self.timeline.match.worlds
        heard = self.people or range(len(worlds))
        for seat, world in enumerate(worlds):
            is_outdone = world.over and not world.won and len(heard) > 1
            for cue in (event for event in world.emitted if isinstance(event, Cue)):
                if (seat in heard and not is_outdone) or cue.sound == "versus.send":
                    yield cue

    def restart(self) -> None:
        self.request.pop(HANDLING, None)  # A rematch takes the handling that is set by then.
        super().restart()

    def on_input(self, event: Input) -> None:
        is_shared = len(self.people) == 2 and not self.over
        if is_shared and event.name in self.app.settings.keys(controls.ARCADE, controls.RESTART):
            self.send(*self.commands_for(event) * (not self.paused and not event.repeat))
        elif self.over and (event.nav == "accept" or event.is_key("TAB") or event.is_button("y")):
            # Nobody who is still pressing keys should skip the result unseen.
            if self._result_in is None:
                self._show_result()
        else:
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        if not (self.over and self.view.board.contains(pointer.x, pointer.y)):
            super().on_pointer(pointer)
        elif pointer.kind == "press":
            self._show_result()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._result_in is None:
            return changed
        self._result_in -= seconds
        if self._result_in <= 0:
            self._show_result()
        return True

    def on_finished(self) -> None:
        first, rival = self.lineup
        if first is YOU and not (rival.is_person or self.custom or self.timeline.marks or self._forfeits()):
            history.count_match(self.app.saves, rival.name, self.timeline.world.won)
        self._result_in = RESULT_AFTER_SECONDS
        self._dismiss_bots()

    def on_close(self) -> None:
        super().on_close()
        self._dismiss_bots()

    def draw(self, canvas: Canvas) -> None:
        self.layout.legend = self._legend()
        for pilot in self.bots:
            self.layout.sides[pilot.seat].name = pilot.player.name.upper()
        super().draw(canvas)

    def draw_overlay(self, canvas: Canvas) -> None:
        if self.paused and not self.inspector:
            key = controls.key_label(self.app.settings, controls.ARCADE, controls.PAUSE)
            for side in self.layout.sides:
                box = side.well.box
                canvas.rect(box, theme.SHADE)
                side.well.shade_headroom(canvas)
                overlays.draw_message(canvas, box, box.cy, "PAUSED", f"{key} TO RESUME")
        is_waiting = self.paused or self.timeline.world.elapsed < 0
        if is_waiting and len(self.people) == 2 and seats.shares_keyboard(self.app.pads):
            for seat, side in enumerate(self.layout.sides):
                box = Box.around(side.well.box.cx, side.well.box.cy + 70, KEYS_WIDTH, 0)
                draw_keys(canvas, self.app.settings, seat, box)

    def _legend(self) -> list[tuple[str, str]]:
        if self.over:
            return [("TAB", "RESULT"), ("ESC", "MENU")] if self.app.top is self else []
        blueprint = self.timeline.blueprint
        keys = [
            (controls.key_label(self.app.settings, blueprint.game.name, blueprint.actions[name]), does)
            for name, does in LEGEND
        ]
        keys += controls.mod_legend(self.app.settings, blueprint)[:MOST_MOD_KEYS]
        return [*keys * (len(self.people) == 1), ("ESC", "MENU")]

    def _seat_bots(self) -> None:
        self._dismiss_bots()
        self._seated_in = self.timeline.match
        self.bots = [
            Pilot(world, rules_of(world), self._player(seat), seat)
            for seat, world in enumerate(self._seated_in.worlds)
            if seat not in self.people
        ]

    def _player(self, seat: int) -> Player:
        who, rules = self.lineup[seat], rules_of(self.timeline.match.worlds[seat])
        ours = Bot(rules, find_level(who.name), self.timeline.blueprint.scenario.seed + seat)
        if self.lineup[0] is self.lineup[1]:
            ours.pace += seat  # Twins with the same pieces would mirror each other, and draw for ever.
        if who is not GUEST:
            return ours
        try:
            if not self.app.options.bot:
                raise BadInput("This match was against an outside bot, and none was named with --bot")
            return OutsideBot(rules, self.app.options.bot, ponder=PONDER_SHARE * ours.pace / TICKS_PER_SECOND)
        except BadInput as error:
            self.app.toast(f"{error}. Our {ours.name} bot stands in", theme.GOLD)
            self.timeline.marks.add("rewound")
            return ours

    def _fly_bots(self) -> list[Command]:
        if self._seated_in is not self.timeline.match:  # Reloading mods makes new worlds.
            self._seat_bots()
        return [command for pilot in self.bots for command in pilot()]

    def _dismiss_bots(self) -> None:
        for pilot in self.bots:
            pilot.player.close()

    def _forfeits(self) -> str:
        return " ".join(
            f"{each.player.name} forfeits: it {each.forfeit}." for each in self.bots if each.forfeit
        )

    def _show_result(self) -> None:
        self._result_in = None
        self.app.push(ResultScreen(self.app, self, self.layout.sides, self._forfeits()))
