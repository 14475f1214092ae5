"""Two wells, the friends who play them, and the garbage that flies between."""

from collections.abc import Mapping
from functools import partial

from game.api import TICKS_PER_SECOND, Cue, GameEnded, Rounds, World
from game.components.swap.garbage import BlockEarned, BlockPosted, Outbox
from game.components.swap.state import Tally
from game.rules.swap.garbage import FLIGHT_TICKS
from game.rules.swap.panels import ROWS
from game.rules.swap.story import STAGES_PER_ROUND
from game.ui.games.swap import effects, hud
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.friend import draw_bubble, draw_caption
from game.ui.games.swap.layout import TALL, WIDE
from game.ui.games.swap.result import usual_items
from game.ui.games.swap.skin import ALARM, GOLD, GOOD, LABEL, PalsSkin
from game.ui.games.swap.studio import paint_backdrop, studio_of
from game.ui.games.swap.versus import rack
from game.ui.games.swap.versus.places import ONE_LARGE, SHOULDER_TO_SHOULDER, SIDE_BY_SIDE
from game.ui.games.swap.versus.side import Side, turn_of
from game.ui.games.swap.view import PalsView
from game.view import Box, Canvas, Card, Item, Look, Sidebar, draw_banners

RESULT_DELAY_SECONDS = 2.0
SIGN_HEIGHT = 28
HEARD_FROM_A_RIVAL = ("swap.send", "swap.chain", "swap.fanfare", "swap.crash")
SPELLED_OUT = {".": "FULL STOP", ",": "COMMA"}
KEYS_OF_EACH = ("swap", "raise")


class VersusView(PalsView):
    """`well` and `friend` are those of whoever plays here, so the pointer and hints work as on one board."""

    board = Box(18, 56, 924, 604)
    tune = "swap.tune.versus"

    def start(self) -> None:
        super().start()
        self.arena = SIDE_BY_SIDE
        pairs = zip(self.match.worlds, self.arena.places, strict=False)
        self.sides = [Side(world, self.settings, place) for world, place in pairs]
        self._own = self.sides[self.world.seat]
        self.well, self.friend = self._own.well, self._own.friend
        self._is_shared = bool(self.session and len(self.session.people) > 1)
        self._cast()

    def hears(self, cue: Cue, world: World) -> bool:
        """A rival is heard only as it attacks or is hit hard. Between equals, the end sounds as a win."""
        people = self.session.people if self.session else []
        is_outdone = cue.sound == "swap.over" and len(people) != 1 and self._winner is not None
        return (super().hears(cue, world) and not is_outdone) or cue.sound in HEARD_FROM_A_RIVAL

    def on_event(self, event: object, world: World) -> None:
        side, is_lively = self.sides[world.seat], not self.settings.reduced_motion
        self.show_event(event, side.well, side.friend)
        if isinstance(event, BlockEarned) and is_lively:
            way = (side.well.box_of(*event.cell), self._other(side).place.rack)
            flight = partial(rack.draw_flight, *way, event.parcel, self._other(side).well.sender)
            self.effects.add(FLIGHT_TICKS / TICKS_PER_SECOND, flight)
        elif isinstance(event, GameEnded) and event.won and is_lively and not self.player(world.seat).bot:
            self.effects.add(effects.CONFETTI_SECONDS, effects.draw_confetti)
        rounds = studio_of(self.shell).story.rounds
        side.friend.react(event, rounds[side.turn % len(rounds)])

    def on_tick(self) -> bool:
        super().on_tick()
        return True  # One of two boards is hardly ever still.

    def update(self, seconds: float) -> bool:
        had_card = self._has_card
        return super().update(seconds) or had_card != self._has_card

    def reset(self) -> None:
        super().reset()
        for side in self.sides:
            side.friend.reset()

    def draw(self, canvas: Canvas) -> None:
        pen, rounds = self.pen, self.world.one(Rounds)
        self._arrange(self.layout_for(canvas.size).is_tall)
        self._cast()
        host = self._other(self._own).turn
        canvas.backdrop(paint_backdrop, pen.pack, host, self.world.scenario.seed % STAGES_PER_ROUND + 1)
        self.paint_ahead(*(side.turn for side in self.sides))
        for side in () if self._has_card and self.arena is SIDE_BY_SIDE else self.sides:
            is_named = not self._has_card  # It would cut through them.
            side.draw_player(pen, still=self.settings.reduced_motion, is_named=is_named)
        for side in self.sides:
            self._draw_board(side)
        clock = self.arena.clock
        pen.box(clock)
        pen.text(hud.clock(rounds.played), clock.cx, clock.cy, width=clock.w - 16)
        if self._can_raise and not (self._is_shared or self.world.over):
            look = Look("raise" in self.world.held, self._is_raising)
            pen.button(self.arena.raise_button, "RAISE", look)
        speakers = [side for side in self.sides if side.friend.line(pen.studio.story.rounds[side.turn])]
        is_narrow = self.arena is not SIDE_BY_SIDE
        if (
            self.session
            and self.session.people
            and not (self.world.over or self._is_shared or (is_narrow and speakers))
        ):
            pen.hints(self.legend(), self.arena.hints_y)
        if self._has_card and is_narrow:  # It lies across both boards.
            for side in self.sides:
                canvas.rect(side.place.well, INK, 0.45)
        # In a tall window they share one caption, and a winner has the last word.
        for side in sorted(speakers, key=lambda side: side.world.won)[-1:] if is_narrow else self.sides:
            self._draw_speech(side)
        if rounds.rest and not rounds.verdict:
            self.draw_countdown(canvas, self.board, rounds.rest)

    def draw_countdown(self, canvas: Canvas, board: Box, ticks_left: int) -> None:
        pen, number = self.pen, self.world.one(Rounds).number
        for side in self.sides:
            well = side.place.well
            words = f"ROUND {number}" if self.world.rules.first_to > 1 else "READY"
            pen.text(words, well.cx, well.y + well.h / 8, size=32, width=well.w - 8, outline=INK)
            seconds = -(-ticks_left // TICKS_PER_SECOND)
            pen.text(seconds, well.cx + 4, well.y + well.h / 8 + 72, GOLD, 64, outline=INK)
            if side is self._own and self.session and self.session.is_online and self.session.people:
                pen.text("YOUR BOARD", well.cx, well.y + well.h / 8 + 132, GOOD, 24, outline=INK)
            if self._is_shared and not self.shell.pads:
                self._draw_keys(side)

    def draw_cover(self, canvas: Canvas, board: Box, hint: str) -> None:
        """A shutter over each well. The friends wait between them."""
        for side in self.sides:
            side.draw_player(self.pen, still=True)
            super().draw_cover(canvas, side.place.well, hint * (side is self._own))

    def holds_result(self, seconds: float) -> bool:
        return seconds < RESULT_DELAY_SECONDS

    def result(self, choices: Mapping[str, Item]) -> Card:
        return self.card(usual_items(choices, "REMATCH"))

    def card(self, items: list[Item], *, stars: int = 0) -> Card:
        """The match's result, with these choices."""
        winner, people = self._winner, self.session.people if self.session else []
        title, color = f"{winner.title.upper()} WINS!" if winner else "DRAW", GOLD
        if winner and len(people) == 1:
            title, color = ("YOU WIN!", GOOD) if winner is self._own else ("BURIED!", ALARM)
        worlds = [side.world for side in self.sides]
        figures: list[tuple[str, object]] = [
            ("ROUNDS", " - ".join(str(world.one(Rounds).wins) for world in worlds)),
            ("SENT", " - ".join(f"{world.one(Outbox).cells_sent:,}" for world in worlds)),
            ("BEST CHAIN", " - ".join(str(max(world.one(Tally).chain, 1)) for world in worlds)),
            ("TIME", hud.clock(self.world.one(Rounds).played)),
        ]
        return Card(self.shell, title, items, color=color, figures=figures, stars=stars, skin=self.skin)

    @property
    def _winner(self) -> Side | None:
        return next((side for side in self.sides if side.world.won), None)

    def _other(self, side: Side) -> Side:
        return self.sides[(side.world.seat + 1) % len(self.sides)]

    def _arrange(self, is_narrow: bool) -> None:
        """Two people at one window need boards of one size."""
        self.arena = (SHOULDER_TO_SHOULDER if self._is_shared else ONE_LARGE) if is_narrow else SIDE_BY_SIDE
        self.layout = (TALL if is_narrow else WIDE)._replace(raise_button=self.arena.raise_button)
        order = [self._own, self._other(self._own)] if self.arena is ONE_LARGE else self.sides
        for side, place in zip(order, self.arena.places, strict=False):
            side.move_to(place)
        self.board = self.arena.places[0].well._replace(w=456) if is_narrow else VersusView.board

    def _cast(self) -> None:
        """A reload can change the story, and a player online may be named late."""
        studio = studio_of(self.shell)
        for seat, side in enumerate(self.sides):
            side.turn = turn_of(side.world.scenario.pal.friend, studio.story, seat)
            side.title = self.player(seat).name
        # A friend meets their double only where both players have asked for it.
        free = [side for side in self.sides if not side.world.scenario.pal.friend]
        free = self.sides[:1] if "story" in self.world.mode.labels else free
        if free and free[-1].turn == self._other(free[-1]).turn:
            free[-1].turn = (free[-1].turn + 1) % len(studio.story.rounds)
        for side in self.sides:
            side.well.sender = studio.color(self._other(side).turn)

    def _draw_board(self, side: Side) -> None:
        pen, world, well, rounds = self.pen, side.world, side.well, side.world.one(Rounds)
        posted = [each.queued.parcel for each in self.match.on_the_way(world.seat, BlockPosted)]
        coming = [] if rounds.verdict else rack.coming_to(world, self._other(side).world, posted)
        well.draw_frame(pen, pen.studio.color(side.turn))
        is_out = rounds.fallen or rounds.verdict in ("lost", "drawn")
        well.draw_stack(pen, (self.sunk_rows if world.over else ROWS) * is_out)
        if not (rounds.verdict or rounds.fallen):
            well.draw_cursor(pen, self.drag.cell if side is self._own else None)
        if side.place.gauge.w:
            rack.draw_gauge(pen, side.place.gauge, world, coming)
        rack.draw_rack(pen, side.place.rack, coming, well.sender)
        hud.draw_warning(pen, world, well.box.moved(0, 0 if well.cell > 24 else 34), SIGN_HEIGHT)
        draw_banners(pen, world, well.box)
        # There is no room to spare beside two boards, so mods' figures lie over the top of their own.
        Sidebar(pen, well.box.inset(4)._replace(w=min(136, well.box.w - 8), h=160)).panels(self.panels(world))
        if self.arena is SIDE_BY_SIDE or not self._has_card:
            side.draw_verdict(pen)

    def _draw_speech(self, side: Side) -> None:
        pen, friend = self.pen, self.pen.studio.story.rounds[side.turn]
        line, well = side.friend.line(friend), side.place.well
        if self.arena is not SIDE_BY_SIDE:
            draw_caption(pen, f"{friend.title}: {line}", side.place.bubble)
        elif self._has_card:  # It covers the middle, so they step out in front of their boards.
            portrait = Box(well.cx - 100, well.bottom - 280, 200, 280)
            pen.canvas.rect(well._replace(y=well.y + well.h * 0.3, h=well.h * 0.7), INK, 0.45)
            side.friend.draw_portrait(pen, side.turn, portrait, still=True)
            if line:
                draw_bubble(pen, line, Box(well.x + 8, portrait.y + 40, well.w - 16, 0), most_lines=4)
        elif line:
            draw_bubble(pen, line, side.place.bubble, most_lines=3)

    @property
    def _has_card(self) -> bool:
        return self.session is not None and not self.holds_result(self._seconds_over)

    def _draw_keys(self, side: Side) -> None:
        seat = side.world.seat
        moves = " ".join(self.key_for(way, seat) for way in ("up", "left", "down", "right"))
        rows = [
            (side.title.upper(), moves),
            *((name.upper(), self.key_for(name, seat)) for name in KEYS_OF_EACH),
        ]
        draw_key_rows(self.pen, side.place.keys, rows)

    def _legend(self) -> list[tuple[str, str]]:
        is_alone = bool(self.session and not self.session.is_online)
        names = [*KEYS_OF_EACH, *["hint"] * is_alone]
        return [(self.key_for(name), name.upper()) for name in names if name in self.world.actions]


def draw_key_rows(pen: PalsSkin, box: Box, rows: list[tuple[str, str]]) -> None:
    """One player's share of a keyboard."""
    pen.canvas.rect(box.inset(6), INK)
    pen.box(box)
    for line, (does, keys) in enumerate(rows):
        y = box.y + 26 + 30 * line
        pen.text(does, box.x + 18, y, LABEL, align="left", narrow=True)
        pen.text(SPELLED_OUT.get(keys, keys), box.right - 18, y, GOLD, align="right", width=box.w - 112)
