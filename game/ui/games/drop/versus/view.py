"""The wells of a match, and the attacks that fly between them."""

from collections.abc import Mapping
from functools import partial

from game.api import TICKS_PER_SECOND, Cue, GarbageArrived, Incoming, Rounds, Target, World
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.modern.touch import STRIP_WIDTH, ModernTouch
from game.ui.games.drop.scenery.landscape import wants_scenery
from game.ui.games.drop.touch import BUTTON
from game.ui.games.drop.versus import history, upright
from game.ui.games.drop.versus.art import ARENAS, paint_backdrop
from game.ui.games.drop.versus.cast import Character, character_of
from game.ui.games.drop.versus.keycaps import draw_keys
from game.ui.games.drop.versus.lobby import Lobby
from game.ui.games.drop.versus.result import ResultCard
from game.ui.games.drop.versus.rivals import Rival, places
from game.ui.games.drop.versus.shots import LABEL_SECONDS, Shot, shots_from
from game.ui.games.drop.versus.side import SIDE_WIDTH, TALLEST, TOP, Seat, Side
from game.ui.games.drop.versus.standings import Standings
from game.ui.games.drop.versus.upright import TALL
from game.ui.games.drop.view import WHOLE_VIEW, Roomy
from game.view import (
    HEIGHT,
    NARROW,
    WIDTH,
    Box,
    Canvas,
    Card,
    Fit,
    Item,
    Outcome,
    Player,
    Pointer,
    clock_text,
    theme,
)

MARGIN = 14
STRIP = Box((WIDTH - STRIP_WIDTH) / 2, HEIGHT - BUTTON - 12, STRIP_WIDTH, BUTTON)
TALLEST_WITH_STRIP = 480
RIVALS_TOP = 58
# The knockout stays in view this long before the result, or somebody who still plays, takes its place.
RESULT_AFTER_SECONDS = 1.4
HARMLESS_MARKS = frozenset({"seeded", "continued", "paused"})
MOST_MOD_KEYS, KEYS_WIDTH = 2, 224
LEGEND = (("cw", "TURN RIGHT"), ("ccw", "TURN LEFT"), ("hold", "HOLD"), ("hard", "HARD DROP"))


class VersusView(Roomy):
    """One seat is large on the left. On the right is the other, as large, or up to seven small ones."""

    board = Box(MARGIN, TOP - 2, WIDTH - 2 * MARGIN, TALLEST + 4)

    draws_hud = True
    charges = ("left", "right")
    tune = "drop.tune.versus"

    def start(self) -> None:
        self._shots: list[Shot] = []
        self._is_crowd = len(self.match.worlds) > 2
        self._out_for = 0.0
        self._drawn_aim: int | None = None
        self._painted_for: object = None
        self.feature(self.world.seat)

    @property
    def wells(self) -> list[BoardView]:
        """Each seat's well, for the coach to draw in."""
        return [side.well for side in self.sides]

    def fit(self, window: tuple[int, int]) -> Fit:
        """Also lays the view out for that window."""
        tall = None if self.modded else upright.place(window)
        fit = tall or super().fit(window)
        room = self.room_in(window, fit, is_tall=True) if tall else WHOLE_VIEW
        if (room, bool(tall)) != (self.room, self.is_tall):
            self.room, self.is_tall = room, bool(tall)
            self.feature(self.featured.world.seat)
        return fit

    def feature(self, seat: int) -> None:
        """Shows a seat large. The wells are smaller if the on-screen buttons need the room."""
        has_strip, worlds = self._wants_strip(), self.match.worlds
        others = [world for world in worlds if world.seat != seat]
        strip, top = STRIP if has_strip else None, float(TOP)
        room = TALLEST_WITH_STRIP if has_strip else TALLEST
        self.aside = Box(WIDTH / 2, RIVALS_TOP, WIDTH / 2 - MARGIN, TOP + room + 4 - RIVALS_TOP)
        """Where the others are."""
        kind, lefts, wider = Side, (float(MARGIN), float(WIDTH - MARGIN - SIDE_WIDTH)), 0
        if self._has_small_rivals and self.is_tall:
            strip, self.aside, top, room = upright.arrange(
                self.room, has_strip=has_strip, is_crowd=self._is_crowd
            )
            lefts, wider = (TALL.x + 6, 0), upright.WIDER
        elif self.is_tall:
            rows = max(world.rules.height for world in worlds)
            strip, self.aside, top, room = upright.arrange_halves(self.room, rows, has_strip=has_strip)
            kind, lefts = upright.Half, (TALL.cx - 2 - upright.HALF_WIDTH, TALL.cx + 2)
        self.featured = kind(
            self.settings,
            worlds[seat],
            self._character(seat),
            lefts[0],
            room,
            self._has_small_rivals,
            top,
            wider,
        )
        sides: list[Seat] = [
            Rival(self.settings, world, self._character(world.seat), *place)
            if self._has_small_rivals
            else kind(self.settings, world, self._character(world.seat), lefts[1], room, top=top)
            for world, place in zip(others, places(max(len(others), 1), self.aside, worlds), strict=False)
        ]
        self.sides = [*sides[:seat], self.featured, *sides[seat:]]
        self.board = self.featured.well.box if self.is_tall else VersusView.board
        if kind is upright.Half:
            self.board = self.board._replace(x=TALL.x + MARGIN, w=TALL.w - 2 * MARGIN)
        self._shots.clear()
        self.touch = ModernTouch(self.featured.well.box, strip, self.tap, self.world.rules)

    def hears(self, cue: Cue, world: World) -> bool:
        """A rival is heard only through attacks, in a crowd only those on us. Between equals, the end is a win."""
        if self._is_crowd or (self.session and self.session.is_online):
            is_on_us = cue.sound == "versus.send" and world.one(Target).seat == self.featured.world.seat
            return is_on_us or world is self.featured.world or world.seat in self._people
        is_outdone = world.over and not world.won and len(self._people) != 1
        return (super().hears(cue, world) and not is_outdone) or cue.sound == "versus.send"

    def menu_footer(self) -> str:
        return "The match goes on meanwhile." * bool(
            self.session and self.session.is_online and self.session.running
        )

    def holds_result(self, seconds: float) -> bool:
        return seconds < RESULT_AFTER_SECONDS

    def on_finished(self, outcome: Outcome) -> None:
        is_fair = HARMLESS_MARKS.issuperset(outcome.reasons) and not self.player(1).forfeit
        if self._people == [0] and len(self.sides) == 2 and is_fair:
            history.count_match(self.shell, self.player(1).bot.upper(), self.world.won)

    def result(self, choices: Mapping[str, Item]) -> Card:
        request = {"game": self.world.scenario.game, "mode": self.world.mode.name}
        rivals = Item(
            "rivals", "RIVALS", lambda: self.shell.back_to(Lobby, lambda: Lobby(self.shell, request))
        )
        items = [
            choices["restart"]._replace(label="REMATCH"),
            Item("analyse", "ANALYSE", partial(self._analyse, self.world.seat), "A"),
        ]
        if self.session and self.session.is_online:
            items = [*items[not self._people :], choices["back"]._replace(label="THE ROOM")]
        else:
            items += [rivals, choices["home"]]
        own = self._people[0] if len(self._people) == 1 else None
        if self._is_crowd:
            return Standings(self.shell, items, self.sides, own, self._analyse)
        notes = [f"{each.name} forfeits: it {each.forfeit}." for each in self._players() if each.forfeit]
        notes += [
            f"{self.player(world.seat).name} left the match." for world in self.match.worlds if world.left
        ]
        return ResultCard(
            self.shell, items, sorted(self.sides, key=lambda side: side.meter.x), " ".join(notes), own
        )

    def draw_countdown(self, canvas: Canvas, board: Box, ticks_left: int) -> None:
        for side in self._large():
            box, words = side.well.box, f"ROUND {side.world.one(Rounds).number}"
            canvas.text(words, box.cx, box.cy - 108, align="center", outline=theme.PAGE)
            super().draw_countdown(canvas, box, ticks_left)
        if self.world.elapsed < 0:
            self._draw_keys(canvas)

    def draw_pause(self, canvas: Canvas, board: Box, hint: str) -> None:
        for side in self.sides:
            if isinstance(side, Side):
                side.well.shade_headroom(canvas)
            super().draw_pause(canvas, side.well.box, hint * isinstance(side, Side))
        self._draw_keys(canvas)

    def draw_cover(self, canvas: Canvas, board: Box, hint: str) -> None:
        """A shutter for each large well, so that the eye stays where play will go on."""
        for side in self._large():
            super().draw_cover(canvas, side.well.box, hint)
        if hint:
            self._draw_keys(canvas, 116)

    def on_tick(self) -> bool:
        for side in self.sides:
            if side.world.emitted:
                side.on_tick()
                self._shots += shots_from(side, self.sides)
        is_waiting = any(side.world.one(Incoming).batches for side in self._large())
        # Figures, callouts and faces age without an event, so they are looked at a few times a second.
        is_due = self.featured.world.ticks % (TICKS_PER_SECOND // (12 if is_waiting else 4)) == 0
        is_aiming = self._is_crowd and self._aim() != self._drawn_aim
        return is_due or is_aiming or any(side.world.emitted for side in self.sides)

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
        return self._watch_on(seconds) or any(moving)

    def draw(self, canvas: Canvas) -> None:
        if bool(self.touch.buttons) != self._wants_strip():
            self.feature(self.featured.world.seat)
        large = self._large()
        number = self.featured.world.one(Rounds).number
        canvas.backdrop(paint_backdrop, *self._arena(number))
        looks = (canvas.fit, self.featured.well.cell, self.settings.revision)
        if self.session and looks != self._painted_for:
            self._painted_for = looks
            self.shell.paint_ahead(self._draw_coming, canvas.fit)
        self.touch.draw(canvas)
        keys = self._legend() if self.session and not self.touch.buttons else []
        self.pen.hints(keys[-5:] if self.is_tall else keys, self.room.bottom - 18 if self.is_tall else 0)
        for seat, side in enumerate(self.sides):
            side.character = self._character(seat)  # An outside bot gives its name late.
        for side in large:
            side.draw_frame(canvas)
        self._draw_clock(canvas)
        for side in large:
            side.draw_panels(self.pen, self.panels(side.world))
        if self._has_small_rivals:
            self._draw_rivals(canvas)
        for shot in self._shots:  # Under the large wells' cells, so that none is hidden.
            shot.draw(canvas, is_calm=self.settings.reduced_motion)
        for side in large:
            coming = self.match.on_the_way(side.world.seat, GarbageArrived)
            side.draw_play(self.pen, sum(each.rows for each in coming if each.waited))
        if (rounds := self.featured.world.one(Rounds)).rest and not (
            rounds.verdict or self.featured.world.over
        ):
            self.draw_countdown(canvas, self.board, rounds.rest)

    @property
    def _people(self) -> list[int]:
        return self.session.people if self.session else []

    @property
    def _has_small_rivals(self) -> bool:
        """Two people at one keyboard keep equal wells in any window, as do two who are only watched."""
        return self._is_crowd or (self.is_tall and len(self._people) == 1)

    def _arena(self, number: int) -> tuple[str, str, str]:
        """The two colours of the backdrop, and the place in which a round is played."""
        colors = [side.character.color for side in self.sides]
        own = colors.pop(self.world.seat)
        place = ARENAS[0 if self.settings.reduced_flashing else (number - 1) % len(ARENAS)]
        return own, colors[0] if len(colors) == 1 else theme.LABEL, place * wants_scenery(self.settings)

    def _draw_coming(self, canvas: Canvas) -> None:
        for number in range(2, min(2 * self.world.rules.first_to, len(ARENAS) + 1)):
            canvas.art(paint_backdrop, canvas.window, *canvas.size, *self._arena(number))
        for well in {side.well.cell: side.well for side in self.sides}.values():
            well.draw_every_block(canvas)
        self.featured.draw_every_preview(canvas)
        canvas.text("+0123456789", 0, 0, size=32, outline=theme.PAGE)

    def _players(self) -> list[Player]:
        return [self.player(seat) for seat in range(len(self.sides))]

    def _character(self, seat: int) -> Character:
        return character_of(self.player(seat), seat, in_a_crowd=self._is_crowd)

    def _large(self) -> list[Side]:
        others = (side for side in self.sides if isinstance(side, Side) and side is not self.featured)
        return [self.featured, *others]

    def _aim(self) -> int | None:
        return self.featured.world.one(Target).seat

    def _watch_on(self, seconds: float) -> bool:
        """Whoever is out of a round is shown their target, or failing that anybody who still plays."""
        if not (self._is_crowd and self.session) or self.match.over:
            return False
        rounds, wanted = self.world.one(Rounds), self.world.seat
        is_out = rounds.fallen or self.world.over
        self._out_for = self._out_for + seconds if is_out else 0
        if self._out_for > RESULT_AFTER_SECONDS and (self._people or self.world.over):
            seats = [self.world.one(Target).seat, self.featured.world.seat, *range(len(self.sides))]
            playing = (seat for seat in seats if seat is not None and not self.sides[seat].world.over)
            wanted = next((seat for seat in playing if seat != wanted), wanted)
        elif rounds.verdict:
            wanted = self.featured.world.seat
        if changes := wanted != self.featured.world.seat:
            self.feature(wanted)
        return changes

    def _draw_clock(self, canvas: Canvas) -> None:
        played = clock_text(max(world.one(Rounds).played for world in self.match.worlds), hundredths=False)
        words, x, y = "VS", WIDTH / 2, self.aside.y + 20 if self.is_tall else 62
        if self._is_crowd:
            words = f"{len(self.featured.world.one(Rounds).standing)} IN"
            x, y = self.featured.well.box.right + 40, self.featured.well.box.y - 52
        elif self._has_small_rivals:
            x, y = self.aside.x - 36, self.aside.cy - 12
        canvas.text(words, x + 1, y, align="center", outline=theme.PAGE)
        canvas.text(played, x, y + 26, theme.LABEL, font=NARROW, align="center")

    def _draw_rivals(self, canvas: Canvas) -> None:
        shown, self._drawn_aim = self.featured.world, self._aim()
        is_playing = shown is self.world and bool(self._people) and not self.featured.stamp()
        for seat, side in enumerate(self.sides):
            if isinstance(side, Rival):
                is_in = not side.stamp()
                is_attacker = (
                    is_playing and is_in and self._is_crowd and side.world.one(Target).seat == shown.seat
                )
                side.draw(
                    canvas,
                    is_target=is_in and self._is_crowd and seat == self._drawn_aim,
                    is_attacker=is_attacker,
                )
                if self._people and self._is_crowd and not self.world.over:
                    self.click_area(side.card, partial(self.tap, "target", seat))

    def _analyse(self, seat: int) -> None:
        if self.session:
            self.shell.watch(self.session.timeline, "Analyse", seat)

    def _wants_strip(self) -> bool:
        return bool(self._people) and self.shell.wants_touch

    def _legend(self) -> list[tuple[str, str]]:
        keys = [(self.key_for(name), does) for name, does in LEGEND]
        keys += [*[(self.key_for("target"), "TARGET")] * self._is_crowd, *self.mod_keys()][:MOST_MOD_KEYS]
        if self._is_crowd and self.featured.world is not self.world:
            keys = [(self.key_for("target"), "WATCH ANOTHER")]
        return [*keys * (len(self._people) == 1 and not self.world.over), ("ESC", "MENU")]

    def _draw_keys(self, canvas: Canvas, drop: int = 70) -> None:
        for side in self._large():
            if self.session and self.session.controls.is_split and side.world.seat in self._people:
                box = Box.around(side.well.box.cx, side.well.box.cy + drop, KEYS_WIDTH, 0)
                draw_keys(canvas, self.session, side.world.seat, box)
