"""A room: who is in it, its rules, and the way into each match."""

from collections.abc import Callable
from functools import partial

from game.engine.errors import counted
from game.net.live import Live
from game.net.messages import LONGEST_NOTE, Person, Setup, plain
from game.net.session import OnlineSession
from game.session.mods import ModManager
from game.session.session import Session
from game.ui.kit import art, fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import MenuPage, draw_empty, draw_selection
from game.ui.kit.shell import Shell
from game.ui.shell.online.marks import SEAT_COLORS, draw_badge, draw_delay, draw_mark
from game.ui.shell.online.rules import RuleBook
from game.ui.shell.online.visit import Visit

GAP, TALLEST_SEAT, RULE_HEIGHT, LINE = 6, 64, 52, 22
HEAD_HEIGHT, NOTES_HEIGHT, BUTTONS_HEIGHT = 44, 68, 128
OUTSIDE_BOT = "guest"
SAME_GAME = "Everybody needs the same rules and mods, and no mod is ever sent. Switch yours under Mods."


class RoomPage(MenuPage):
    """`on_end` is given the cause once the room has gone, and this page with it."""

    title = "ROOM"
    name, reflows = "the room", True

    def __init__(
        self,
        shell: Shell,
        visit: Visit,
        mods: ModManager,
        show: Callable[[Session], None],
        remember: Callable[[Setup], object],
        on_end: Callable[[Visit], object],
    ) -> None:
        super().__init__(shell)
        self.visit, self.client, self.rules = visit, visit.client, RuleBook(visit.client, remember)
        self._mods, self._show, self._on_end = mods, show, on_end
        self._offered: OnlineSession | None = None
        self._explained: Live | None = None
        self._has_told_of_the_end = False
        self._present: set[int] = set()
        self._line: object = None
        self.focus = "go"

    @property
    def needs_every_frame(self) -> bool:
        """A match that is noticed late starts late."""
        return True

    def update(self, seconds: float) -> bool:
        changed = self._follow(seconds)
        session = self.visit.session
        if self.client.ended and (not session or (session.over and session.live is self._explained)):
            self.shell.back_to(RoomPage)
            self.shell.pop()
            if not self._has_told_of_the_end:
                self._on_end(self.visit)
        return changed

    def update_beneath(self, seconds: float) -> bool:
        self._follow(seconds)
        return bool(self.client.is_ready or (self.visit.session and not self.visit.session.over))

    def back(self) -> None:
        if self.visit.plan.hosting and len(self.client.roster.people) > 1:
            items = [Item("stay", "STAY"), Item("close", "CLOSE IT", self.shell.pop, color=theme.DANGER)]
            message = "It runs in this game, so it ends for everybody."
            self.shell.push(Dialog(self.shell, "CLOSE ROOM?", items, message))
        else:
            self.shell.pop()

    def on_close(self) -> None:
        self.visit.close()

    def on_mods_changed(self) -> None:
        self.client.registry = self._mods.registry
        self.client.review()

    def keys(self) -> list[tuple[str, str]]:
        is_rule = isinstance(self.focus, str) and self.focus.startswith(("rule", "seats", "mode"))
        return [("← →", "change") if is_rule else ("ENTER", "choose")]

    def draw_body(self, canvas: Canvas) -> None:
        setup = self.rules.current()[0]
        if setup is None:
            draw_empty(canvas, self.body, "plug", "CONNECTING", str(self.visit.plan.address))
            return
        left, right = self.split(self.body, 0.59, 0.54)
        seats = left._replace(y=left.y + HEAD_HEIGHT + 12, h=left.h - HEAD_HEIGHT - NOTES_HEIGHT - 18)
        self._draw_address(canvas, left._replace(h=HEAD_HEIGHT))
        people = {each.seat: each for each in self.client.roster.people}
        pitch = min((seats.h + GAP) // len(setup.bots), TALLEST_SEAT + GAP)
        for seat, bot in enumerate(setup.bots):
            box = Box(seats.x, seats.y + seat * pitch, seats.w, pitch - GAP)
            if not bot and seat in people:
                self._draw_person(canvas, box, people[seat], seat)
            else:
                self._draw_free_seat(canvas, box, bot, seat)
        taken = len(setup.bots) * pitch
        self._draw_spare_room(canvas, seats._replace(y=seats.y + taken, h=seats.h - taken))
        self._draw_notes(canvas, left._replace(y=left.bottom - NOTES_HEIGHT, h=NOTES_HEIGHT), setup)
        self._draw_rules(canvas, right._replace(h=right.h - BUTTONS_HEIGHT), setup)
        self._draw_buttons(right)

    def _follow(self, seconds: float) -> bool:
        """Reads the line, and brings up whatever its news calls for."""
        news, session, link = self.visit.update(seconds), self.visit.session, self.visit.link
        present = {each.id for each in self.client.roster.people}
        if present - self._present and self._present and not self.client.roster.is_playing:
            self.shell.sound("menu.accept")
        self._present = present
        if session and session is not self._offered:
            self._offered = session
            self._watch(session)
        elif session and session.over and session.live is not self._explained and session.live.stopped:
            self._explain(session)
        elif session and session.wants_rematch:
            session.wants_rematch, self.focus = False, "go"
            self.shell.back_to(RoomPage)
            if self.client.setup == session.live.start.setup:
                self.client.set_ready(True)
            else:
                self.shell.toast("The host has changed the rules")
        if session and session.over and not session.live.stopped and self.client.ended:
            self._explained = session.live
        before, self._line = self._line, (link.is_up, link.delays, session and session.over)
        return news or before != self._line

    def _watch(self, session: OnlineSession) -> None:
        self.shell.back_to(RoomPage)
        session.is_shown = True
        try:
            self._show(session)
        except Exception:
            session.close()
            raise

    def _explain(self, session: OnlineSession) -> None:
        self._explained, self._has_told_of_the_end = session.live, bool(self.client.ended)
        self.shell.back_to(RoomPage)
        watch = Item("watch", "WATCH REPLAY", partial(self.shell.watch, session.timeline, seat=session.seat))
        closed = "The room has closed. " * self._has_told_of_the_end
        cause = plain(session.live.stopped, LONGEST_NOTE)
        message = f"{cause}.\n{closed}The match so far is kept under Replays."
        self.shell.push(
            Dialog(self.shell, "MATCH STOPPED", [Item("ok", "OK"), watch], message, color=theme.DANGER)
        )

    def _draw_address(self, canvas: Canvas, box: Box) -> None:
        plan = self.visit.plan
        ink = self.pen.plate(box, self.spot("copy", box, self._copy))
        draw_mark(canvas, "lock" if plan.password else "mast", box.x + 26, box.cy, theme.GOLD)
        shown = str(plan.address).removeprefix("ws://" * (":" in plan.address.relay[5:]))
        self.pen.text(shown, box.x + 50, box.cy, align="left", width=box.w - 112)
        canvas.text("COPY", box.right - 16, box.cy, ink, font=NARROW, align="right")

    def _copy(self) -> None:
        self.shell.copy(str(self.visit.plan.address))
        self.shell.toast("Copied the address. Send it to a friend")

    def _draw_person(self, canvas: Canvas, box: Box, person: Person, seat: int) -> None:
        client, color, name = self.client, SEAT_COLORS[seat], plain(person.name)
        is_me = person is client.me
        is_ready = client.is_ready if is_me else person.is_ready
        canvas.panel(box, theme.mix(theme.PANEL, color, 0.1), radius=8)
        if is_me:
            draw_selection(canvas, box)
        draw_badge(canvas, Box.around(box.x + 32, box.cy, 32, 32), name or "?", color)
        tags = ", ".join(["you"] * is_me + ["host"] * (person is client.roster.people[0]))
        self.pen.text(name, box.x + 58, box.cy - 9 * bool(tags), color, align="left", width=200)
        canvas.text(tags, box.x + 58, box.cy + 11, theme.LABEL, font=NARROW)
        self._draw_wins(canvas, box, person.wins)
        if person.id in client.link.delays and not person.is_away:
            draw_delay(canvas, box.x + 330, box.cy, client.link.delays[person.id])
        state, ink = (
            ("AWAY", theme.DANGER) if person.is_away
            else ("CAN'T PLAY", theme.DANGER) if person.problem
            else ("PLAYING", theme.ACCENT) if client.roster.is_playing
            else ("READY", theme.GOOD) if is_ready
            else ("NOT READY", theme.DIM)
        )  # fmt: skip
        canvas.text(state, box.right - 14, box.cy, ink, font=NARROW, align="right")
        if state == "READY":
            draw_mark(canvas, "tick", box.right - 72, box.cy, ink)

    def _draw_free_seat(self, canvas: Canvas, box: Box, bot: str, seat: int) -> None:
        bots = self._bots()
        if is_choice := self.rules.may_change and bool(bots):
            ink = self.pen.plate(box, self.spot(("seat", seat), box, partial(self._choose_bot, seat)))
            canvas.text(
                "CHANGE" if bot else "ADD A BOT", box.right - 14, box.cy, ink, font=NARROW, align="right"
            )
        else:
            canvas.panel(box, theme.BOARD, radius=8)
        badge = Box.around(box.x + 32, box.cy, 32, 32)
        if bot:
            draw_badge(canvas, badge, "", SEAT_COLORS[seat])
            self.pen.text(
                bots.get(bot, plain(bot).title()),
                box.x + 58,
                box.cy,
                SEAT_COLORS[seat],
                align="left",
                width=200,
            )
            self._draw_wins(canvas, box, sum(self.client.roster.bot_wins[seat : seat + 1]))
            canvas.text("BOT", box.x + 358, box.cy, theme.LABEL, font=NARROW)
            if not is_choice:
                canvas.text("READY", box.right - 14, box.cy, theme.GOOD, font=NARROW, align="right")
        else:
            canvas.panel(badge, None, theme.BORDER, radius=4)
            canvas.text("Open seat", box.x + 58, box.cy, theme.DIM)

    def _draw_spare_room(self, canvas: Canvas, box: Box) -> None:
        """Under a few seats, what the game is about."""
        blueprint = self.rules.current()[1]
        if blueprint and box.h >= 120:
            canvas.panel(box, theme.BOARD, radius=8, alpha=0.8)
            self.pen.text(
                blueprint.game.title.upper(), box.cx, box.cy - 28, theme.LABEL, 24, width=box.w - 32
            )
            mods = ", ".join(mod.name for mod in blueprint.mods)
            words = [blueprint.game.blurb, f"With {mods}" if mods else "Each player keeps their own settings"]
            canvas.paragraph(
                "\n".join(words), (box.x + 16, box.cy + 2, box.w - 32, 44), theme.DIM, align="center"
            )

    def _draw_wins(self, canvas: Canvas, box: Box, wins: int) -> None:
        color = theme.GOLD if wins else theme.DIM
        art.draw_icon(canvas, "star", box.x + 274, box.cy, color if wins else theme.BORDER)
        self.pen.text(wins, box.x + 290, box.cy, color, align="left", width=32)

    def _bots(self) -> dict[str, str]:
        blueprint = self.rules.current()[1]
        parts = blueprint.game.parts_of("bot", blueprint.mode) if blueprint else []
        return {part.name: part.title for part in parts if part.name != OUTSIDE_BOT or self.shell.bot_command}

    def _choose_bot(self, seat: int) -> None:
        choices = {**self._bots(), "": "A person"}
        items = [
            Item(bot, title.upper(), partial(self.rules.seat_bot, seat, bot))
            for bot, title in choices.items()
        ]
        self.shell.push(Dialog(self.shell, f"SEAT {seat + 1}", items))

    def _draw_notes(self, canvas: Canvas, area: Box, setup: Setup) -> None:
        client, people = self.client, self.client.roster.people
        canvas.panel(area, theme.BOARD, radius=8)
        troubles = [f"{plain(each.name)} cannot play: {each.problem}" for each in people if each.problem]
        trouble = f"You cannot play: {client.problem}" if client.problem else next(iter(troubles), "")
        if not client.link.is_up:
            trouble = "The room has closed." if client.link.ended else "Reconnecting…"
        if trouble := plain(trouble, LONGEST_NOTE):
            box = area.inset(16, 1)
            lines = min(len(fonts.wrap(trouble, box.w)), 3)
            canvas.paragraph(trouble, box.inset(0, (3 - lines) * LINE / 2), theme.DANGER)
            return
        free = setup.bots.count("") - sum(each.seat is not None for each in people)
        late = [plain(each.name) for each in people if each.seat is not None and not each.is_ready]
        words = (
            "A match is on." if client.roster.is_playing
            else f"Waiting for {counted(free, 'more player')}." if free > 0
            else f"Waiting for {', '.join(late) or 'the host'} to be ready."
        )  # fmt: skip
        canvas.text(words, area.x + 16, area.y + 21, font=NARROW, width=area.w - 32)
        watching = ", ".join(plain(each.name) for each in people if each.seat is None)
        draw_mark(canvas, "eye", area.x + 25, area.y + 47, theme.LABEL if watching else theme.DIM)
        ink = theme.LABEL if watching else theme.DIM
        canvas.text(
            watching or "No spectators", area.x + 44, area.y + 47, ink, font=NARROW, width=area.w - 60
        )

    def _draw_rules(self, canvas: Canvas, area: Box, setup: Setup) -> None:
        may_change, box, top = self.rules.may_change, area._replace(h=HEAD_HEIGHT), area.y + HEAD_HEIGHT + 12
        if may_change:
            ink = self.pen.plate(box, self.spot("mode", box, adjust=self.rules.step_mode))
            for arrow, step, x in (("◀", -1, box.x + 8), ("▶", 1, box.right - 44)):
                canvas.text(arrow, x + 18, box.cy, ink, align="center")
                self.click_area(Box(x, box.y, 36, box.h), partial(self.rules.step_mode, step))
        else:
            canvas.panel(box, theme.BOARD, radius=8)
        self.pen.label(plain(setup.title, LONGEST_NOTE).upper(), box.inset(44, 0), theme.GOLD)
        if self.client.problem and not may_change:
            canvas.panel(box := area._replace(y=top, h=area.bottom - top - GAP), theme.BOARD, radius=8)
            art.draw_icon(canvas, "plug", box.cx, box.cy - 64, theme.DANGER)
            canvas.paragraph(
                SAME_GAME, (box.x + 24, box.cy - 36, box.w - 48, 5 * LINE), theme.LABEL, align="center"
            )
        rows = self.rules.rows()
        pitch = min((area.bottom - top + GAP) // max(len(rows), 1), RULE_HEIGHT + GAP)
        for place, row in enumerate(rows):
            box = Box(area.x, top + place * pitch, area.w, pitch - GAP)
            if may_change:
                self.stepper(row.id, box, row.name.upper(), row.value.upper(), row.adjust)
            else:
                canvas.panel(box, theme.BOARD, radius=8)
                canvas.text(row.name.upper(), box.x + 16, box.cy, theme.LABEL, font=NARROW, width=box.w / 2)
                self.pen.text(row.value.upper(), box.right - 16, box.cy, align="right", width=box.w / 2 - 32)

    def _draw_buttons(self, area: Box) -> None:
        client, session, me = self.client, self.visit.session, self.client.me
        main, under = area._replace(y=area.bottom - 122, h=72), area._replace(y=area.bottom - 44, h=44)
        setup = self.rules.current()[0]
        has_a_say = bool(me and me.seat is not None) or bool(client.is_host and setup and any(setup.bots))
        toggle_seat = partial(client.set_playing, not client.plays)
        if session and not session.over:
            self.button("go", main, "WATCH THE MATCH", partial(self._watch, session), theme.GOOD)
        elif not has_a_say:
            words = ("IN LINE FOR A SEAT", "choose to only watch") if client.plays else ("TAKE A SEAT", "")
            self.button("go", main, words[0], toggle_seat, note=words[1])
        elif client.problem:
            self.button("go", main, "LEAVE", self.back, theme.DANGER, "to change your mods")
        elif client.is_ready:
            self.button(
                "go", main, "READY!", partial(client.set_ready, False), theme.GOOD, "choose to take it back"
            )
        else:
            self.button("go", main, "I'M READY", partial(client.set_ready, True), theme.GOOD)
        extras = [("sit", "ONLY WATCH" if client.plays else "TAKE A SEAT", toggle_seat)] * has_a_say
        if session and session.over:
            extras.append(
                ("replay", "REPLAY", partial(self.shell.watch, session.timeline, seat=session.seat))
            )
        width = (under.w + GAP) // max(len(extras), 1)
        for place, (id, text, action) in enumerate(extras):
            self.button(id, Box(under.x + place * width, under.y, width - GAP, under.h), text, action)
