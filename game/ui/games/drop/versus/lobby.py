"""Choosing a rival and the length of the match."""

from functools import partial
from typing import Any

from game.api import TICKS_PER_SECOND
from game.solvers.drop.bot import find_level, levels
from game.ui.games.drop.versus import history
from game.ui.games.drop.versus.art import paint_backdrop, paint_portrait
from game.ui.games.drop.versus.cast import LOOKS, Character, character_of
from game.ui.games.drop.versus.keycaps import draw_keys
from game.view import NARROW, Box, Canvas, Input, Page, Player, Shell, counted, cycled, theme

LENGTHS = (1, 2, 3, 5, 7, 10)
GAP, CARDS_TOP, CARD_HEIGHT, OPTION_PITCH = 10, 88, 184, 46
SPEEDS = (None, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6)
MOST_RIVALS = 7
OPTIONS = ("length", "seat", "speed", "crowd")
BAR_STEPS, MOST_CARDS = 10, 7
GUEST = "guest"
YOU, FRIEND = Player("You"), Player("Player 2", blurb="Two people, on one keyboard or on controllers.")


class Lobby(Page):
    """A card for each rival. Enter starts the match; with the pointer, one click selects and a second starts."""

    name, reflows = "rivals", True

    def __init__(self, shell: Shell, request: dict[str, Any]) -> None:
        super().__init__(shell)
        self.request = request
        self.bots = [each for each in shell.bots(request) if each.bot != GUEST or shell.bot_command]
        self.rivals = [*self.bots, FRIEND]
        self.history = history.read(shell)
        self.first_to = self.history.first_to if self.history.first_to in LENGTHS else LENGTHS[1]
        self.stand_in = YOU
        self.speed: float | None = None
        self.crowd = 1
        self._clicked: Player | None = None
        wanted = GUEST.upper() if shell.bot_command else self.history.rival
        self.focus = self.shown = next((each for each in self.rivals if _key(each) == wanted), self.rivals[0])
        self._first_card = 0
        self._pair = shell.try_out({"game": request["game"], "mode": request["mode"]})
        self._most_rivals = min(self._pair.world.mode.most_seats - 1, MOST_RIVALS)

    def on_show(self) -> None:
        self.history, self._clicked = history.read(self.shell), None

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.focus, Player) and not self.by_pointer:
            self.shown = self.focus
        canvas.backdrop(paint_backdrop, theme.ACCENT, theme.DANGER)
        self.heading("CHOOSE A RIVAL")
        # With more rivals than fit, the row slides to keep a neighbour on each side of the chosen one.
        (across, down), is_tall = self.pen.size, self.pen.size[1] > self.pen.size[0]
        body = Box(0, CARDS_TOP, across, down - CARDS_TOP - 44).inset(20 if is_tall else 32, 0)
        count, at = min(len(self.rivals), MOST_CARDS - is_tall), self.rivals.index(self.shown)
        self._first_card = max(
            min(max(self._first_card, at + 2 - count), at - 1, len(self.rivals) - count), 0
        )
        rows = 1 + is_tall
        columns = -(-count // rows)
        pitch = (body.w + GAP) // columns
        for at, rival in enumerate(self.rivals[self._first_card :][:count]):
            x, y = body.x + at % columns * pitch, body.y + at // columns * (CARD_HEIGHT + GAP)
            self._draw_card(canvas, Box(x, y, pitch - GAP, CARD_HEIGHT), rival)
        options = body._replace(y=body.bottom - 2 * rows * OPTION_PITCH, h=2 * rows * OPTION_PITCH)
        top = body.y + rows * (CARD_HEIGHT + GAP)
        self._draw_details(canvas, body._replace(y=top, h=options.y - GAP - top))
        self._draw_options(options, 3 - rows)
        self.hints(("← →", "RIVAL"), ("↑ ↓", "OPTIONS"), ("ENTER", "FIGHT"), ("ESC", "BACK"))

    def on_input(self, event: Input) -> None:
        was_on_a_card = isinstance(self.focus, Player)
        if was_on_a_card and self.by_pointer:
            self.focus = self.shown
        self._clicked = None
        if event.nav in ("up", "down"):  # Left and right change an option, so these must reach both columns.
            self.focus = cycled([self.shown, *OPTIONS], self.focus, 1 if event.nav == "down" else -1)
            self.by_pointer = False
            self.shell.sound("menu.move")
            return
        super().on_input(event)
        if not was_on_a_card and isinstance(self.focus, Player):
            self.focus = self.shown  # Come back to the chosen rival, not to whichever card is nearest.

    def _pick(self, rival: Player) -> None:
        if self.by_pointer and rival is not self._clicked:
            self.shown = self._clicked = rival
            return
        history.remember_choice(self.shell, _key(rival), self.first_to)
        players = (Player("Player 1") if rival is FRIEND and self.stand_in is YOU else self.stand_in, rival)
        seats: list[dict[str, Any]] = [
            {"bot": each.bot} if each.bot else {"name": each.name} for each in players
        ]
        if rival.bot and self.speed:
            seats[1]["pps"] = self.speed
        if rival.bot and self.crowd > 1:
            seats[1:] = [
                seats[1] | {"name": f"{rival.name[:37]} {number + 1}"} for number in range(self.crowd)
            ]
        rules = {**self.request.get("rules", {}), "first_to": self.first_to}
        name = " vs ".join(each.name.upper() for each in players)
        self.shell.play({**self.request, "name": name, "seats": seats, "rules": rules})

    def _draw_options(self, area: Box, columns: int) -> None:
        box = area._replace(w=(area.w + GAP) // columns - GAP, h=40)
        self.stepper("length", box, "ROUNDS TO WIN", self.first_to, self._change_length)
        seat = self.stand_in.name.upper() + " BOT" * bool(self.stand_in.bot)
        self.stepper("seat", box.moved(dy=OPTION_PITCH), "YOUR SIDE IS PLAYED BY", seat, self._change_seat)
        box, is_bot = (
            box.moved(dx=box.w + GAP) if columns > 1 else box.moved(dy=2 * OPTION_PITCH),
            bool(self.shown.bot),
        )
        speed = f"{self.speed:g} PPS" if self.speed else "ITS OWN"
        self.stepper("speed", box, "THE BOT'S SPEED", speed if is_bot else "-", self._change_speed)
        self.stepper(
            "crowd",
            box.moved(dy=OPTION_PITCH),
            "HOW MANY BOTS",
            self.crowd if is_bot else "-",
            self._change_crowd,
        )

    def _change_speed(self, step: int) -> None:
        self.speed = cycled(SPEEDS, self.speed, step)

    def _change_crowd(self, step: int) -> None:
        self.crowd = cycled(range(1, max(self._most_rivals, 1) + 1), self.crowd, step)

    def _change_length(self, step: int) -> None:
        self.first_to = cycled(LENGTHS, self.first_to, step)

    def _change_seat(self, step: int) -> None:
        self.stand_in = cycled([YOU, *self.bots], self.stand_in, step)

    def _draw_card(self, canvas: Canvas, box: Box, player: Player) -> None:
        look, rival = self.spot(player, box, partial(self._pick, player)), character_of(player, 1)
        is_shown = player is self.shown
        self.pen.plate(box, look, rival.color)
        if is_shown and not look.focused:
            canvas.panel(box, None, theme.mix(rival.color, theme.BORDER, 0.5))
        portrait = Box.around(box.cx, box.y + 66, 96, 96)
        mood = "glad" if look.focused else "calm"
        canvas.art(paint_portrait, portrait, rival.head, rival.color, mood, alpha=1 if is_shown else 0.7)
        name = "FRIEND" if player is FRIEND else rival.name
        color = rival.color if is_shown else theme.TEXT
        self.pen.label(name, Box(box.x + 4, box.y + 128, box.w - 8, 16), color)
        won, lost = self.history.won.get(_key(player), 0), self.history.lost.get(_key(player), 0)
        note = f"{'★ ' * bool(won)}{won} - {lost}" if won or lost else "NOT PLAYED"
        note, color = "2 PLAYERS" if player is FRIEND else note, theme.GOLD if won else theme.LABEL
        if player is self._clicked:
            note, color = "CLICK TO FIGHT", theme.TEXT
        canvas.text(note, box.cx, box.y + 164, color, font=NARROW, align="center", width=box.w - 8)

    def _draw_details(self, canvas: Canvas, area: Box) -> None:
        player, rival, inside = (
            self.shown,
            character_of(self.shown, 1),
            area.inset(32 if area.w > 800 else 16, 20),
        )
        canvas.panel(area)
        canvas.text("A FRIEND" if player is FRIEND else rival.name, inside.x, inside.y + 12, rival.color, 24)
        blurb = player.blurb * (player is FRIEND or player.bot in LOOKS)
        beside = Box(inside.x + 216, inside.y - 8, inside.w - 216, 44)
        canvas.paragraph(
            blurb, beside.moved(0, 9 * (8 * len(blurb) <= beside.w)), align="right", spacing=1.25
        )
        canvas.rect((inside.x, inside.y + 40, inside.w, 2), theme.BORDER)
        body = Box(inside.x, inside.y + 56, inside.w, inside.h - 56)
        if player is FRIEND:
            for seat in range(2):
                who = character_of(Player(f"Player {seat + 1}"), seat)
                self._draw_controls(
                    canvas, Box(body.x + seat * (body.w / 2 + 24), body.y, body.w / 2 - 24, 0), who, seat
                )
            return
        if level := player.bot in LOOKS and find_level(player.bot):
            speed, strongest = self.speed or TICKS_PER_SECOND / level.pace, levels()[-1]
            bars = (
                ("SPEED", speed * strongest.pace / TICKS_PER_SECOND, f"{speed:.1f} pieces a second"),
                ("FORESIGHT", level.depth / strongest.depth, counted(level.depth, "piece")),
                ("CARE", 1 - level.slips / 25, f"{level.slips} slips in 100" if level.slips else "no slips"),
            )
            for line, (name, share, words) in enumerate(bars):
                _draw_bar(canvas, body.moved(dy=32 * line), name, share, words, rival.color)
        elif player.bot == GUEST:
            canvas.text("COMMAND", body.x, body.y + 16, theme.LABEL)
            canvas.paragraph(self.shell.bot_command, (body.x + 180, body.y + 5, body.w - 180, 88))
        else:
            canvas.paragraph(player.blurb, (body.x, body.y + 8, body.w, 66), align="center")
            canvas.text("A mod's bot", body.cx, body.y + 88, theme.LABEL, font=NARROW, align="center")
        rule = "Quads, T-spins and combos send garbage, and cancel any that is waiting for you."
        canvas.paragraph(rule, body._replace(y=body.y + 108, h=44), theme.LABEL, align="center")

    def _draw_controls(self, canvas: Canvas, box: Box, who: Character, seat: int) -> None:
        pads, pad = self.shell.pads, self._pair.controls.pad_of(seat)
        canvas.text(who.name, box.x, box.y + 12, who.color)
        device = "KEYBOARD" if pad is None else f"CONTROLLER {pad + 1}"
        canvas.text(device, box.right, box.y + 12, theme.LABEL, font=NARROW, align="right")
        if pad is not None or not self._pair.controls.is_split:
            usual = "Your usual keys." if pad is None else f"{pads[pad]}, with the usual buttons."
            canvas.paragraph(usual, (box.x, box.y + 36, box.w, 96))
            return
        draw_keys(canvas, self._pair, seat, box.moved(dy=46))


def _key(rival: Player) -> str:
    """What the history calls a rival."""
    return (rival.bot or rival.name).upper()


def _draw_bar(canvas: Canvas, box: Box, name: str, share: float, words: str, color: str) -> None:
    y, pitch = box.y + 16, (box.w - 320) // BAR_STEPS
    canvas.text(name, box.x, y, theme.LABEL)
    for step in range(BAR_STEPS):
        is_lit = step < round(share * BAR_STEPS)
        canvas.panel(
            (box.x + 156 + pitch * step, y - 8, pitch - 4, 16),
            color if is_lit else theme.RAISED,
            None,
            radius=3,
        )
    canvas.text(words, box.right, y, font=NARROW, align="right")
