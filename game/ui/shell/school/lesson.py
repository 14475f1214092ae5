"""The page on which a lesson is watched, tried and judged."""

from collections.abc import Callable

from game.engine.course import Attempt, Course, Lesson
from game.engine.errors import BadInput
from game.session.inputs import Input, Pointer
from game.session.mods import ModManager
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.choices import cycled
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.effects import Effects
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page
from game.ui.kit.shell import Request, Shell
from game.ui.shell.school import marks, panel
from game.ui.shell.school.stage import Showing, Trying, keeps_mods

SPEEDS = {1.0: "FULL", 0.5: "HALF", 0.25: "SLOW"}
BUTTON, CHIP, GAP, PADDING = 40, 28, 8, 14
# What was being pressed in play must not dismiss the verdict unread.
GUARD_SECONDS = 0.6
HINT_KEY, WATCH_KEY, SPEED_KEY = "H", "W", "S"
Done = Callable[[Lesson, Attempt], object]
CHOICES_WIDTH = 212


class LessonScreen(Page):
    """Goes through a course from one lesson on. `done` hears once how each lesson went."""

    reflows = True

    def __init__(
        self, shell: Shell, mods: ModManager, course: Course, place: int = 0, done: Done | None = None
    ) -> None:
        super().__init__(shell)
        self._mods, self.course, self._done = mods, course, done
        self._speeds = {Showing: 0.5, Trying: 1.0}
        self._window, self._is_reported = (1, 1), True
        self._effects, self._sign = Effects(self.settings), Box(0, 0, 0, 0)
        self.stage: Showing | Trying
        self._aim: list[tuple[str, str, str]]
        self._open(place)

    @property
    def lesson(self) -> Lesson:
        """The one on show."""
        return self.course.lessons[self.place]

    @property
    def is_playing(self) -> bool:
        """Whether the keys are the game's."""
        return isinstance(self.stage, Trying) and not self.stage.session.over

    @property
    def needs_every_frame(self) -> bool:
        return self.is_playing or isinstance(self.stage, Showing) or self._since_end < GUARD_SECONDS

    def watch(self) -> None:
        """Plays the script."""
        scenario = self.lesson.scenario
        self._use(Showing(self.shell, scenario, self._mods, keeps_mods(self._mods, self.course, scenario)))
        self._has_peeked |= not self.lesson.shown_first

    def try_it(self) -> None:
        """Starts a go. Until one is won, each has the same seed."""
        if isinstance(self.stage, Trying) and self.stage.session.world.won:
            self._open(self.place, is_shown=False)
            return
        self._misses += isinstance(self.stage, Trying) and self.is_playing and self._has_moved
        self._use(self._trying(self._request))

    def take_back(self) -> None:
        """Undoes the last move or, after a loss, every move since the one that is blamed."""
        was_playing = self.is_playing
        if isinstance(self.stage, Trying) and self.stage.take_back_mistake():
            self._misses += was_playing
            self._is_judged, self.focus = False, None
            self._aim = panel.aim_rows(self.stage.session.world)
            self.shell.sound("menu.back")

    def hint(self) -> None:
        """Gives the lesson's next hint. After its last, the view is asked for one."""
        hints = self.lesson.hints
        if not self.is_playing:
            self.take_back()
        if self._hints < len(hints):
            self.note = hints[self._hints]
        elif isinstance(self.stage, Trying) and self.stage.offer_shortcut("hint"):
            self.note = ""
        elif hints:
            self.note = hints[self._hints % len(hints)]
        else:
            self.note = "This one has no hints, but you can watch it done."
            return
        self._hints += 1
        self.shell.sound("menu.move")

    def back(self) -> None:
        if not self.is_playing:
            self.shell.pop()
            return
        speed = f"SPEED: {SPEEDS[self._speeds[Trying]]}"
        items = [
            Item("resume", "RESUME"),
            *(item._replace(key="") for item in self._helps() if item.id != "speed"),
            *[Item("speed", speed, self._change_speed)] * self.stage.scene.view.has_clock,
            *[Item("next", "SKIP IT", self._next)] * (not self._is_last),
            Item("leave", "LEAVE", self.shell.pop),
        ]
        self.shell.push(Dialog(self.shell, "PAUSED", items))

    def update(self, seconds: float) -> bool:
        stage, session = self.stage, self.stage.session
        if stage.scene.match is not session.match or (session.paused and not session.fault):
            self._follow_the_view()
            return True
        changed = stage.update(seconds, self._speeds[type(stage)]) | self._effects.update(seconds)
        if session.fault:
            self.shell.pop()
            raise session.fault
        if isinstance(stage, Showing):
            if stage.is_done:
                self.watch()
            return changed or stage is not self.stage
        self._seconds += seconds * (self.is_playing and not stage.is_waiting)
        self._since_end += seconds
        if session.over and not self._is_judged:
            self._judge()
            return True
        shown, self._aim = self._aim, panel.aim_rows(session.world)
        if shown != self._aim:
            self.note = ""  # A hint was for the position in which it was asked.
        return changed or shown != self._aim

    def on_input(self, event: Input) -> None:
        stage = self.stage
        event = stage.session.controls.as_meant(event)
        if not isinstance(stage, Trying):
            super().on_input(event)
        elif event.is_key("ESCAPE") or (event.is_button("start") and self.is_playing):
            self.back()
        elif self.is_playing and stage.scene.offer(lambda each: each.on_input(event)):
            return
        elif stage.press(event) or event.name == "SPACE":
            if not self.is_playing and self._since_end >= GUARD_SECONDS and event.name != "SPACE":
                super().on_input(event)
        elif not (event.pressed and not event.repeat and self._use_shortcut(stage, event)):
            stage.is_waiting &= event.nav != "accept"
            if not self.is_playing:
                super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        self.by_pointer, stage = True, self.stage
        if self._work_widgets(pointer) or not (isinstance(stage, Trying) and self.is_playing):
            return
        stage.is_waiting &= pointer.kind != "press"
        fit = self._drawn_fit
        in_pixels = pointer._replace(x=fit.left + pointer.x * fit.scale, y=fit.top + pointer.y * fit.scale)
        stage.scene.point(in_pixels, stage.layout(self._window)[1], is_live=True)

    def on_hide(self) -> None:
        if isinstance(self.stage, Trying):
            self.stage.let_go()

    def on_interrupt(self) -> None:
        self.on_hide()

    def on_mods_changed(self) -> None:
        self._use(self._trying(self._request))

    def on_close(self) -> None:
        self._report(won=False)
        self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        self._window, page, stage = canvas.size, canvas.fit, self.stage
        area, inner, outer = stage.layout(canvas.size)
        with canvas.clip(stage.in_sight(canvas, inner, area)):
            stage.scene.draw(canvas, inner, outer)
        canvas.use(page)
        board = page.box(inner.pixels(stage.scene.view.board))
        words, _, color = (
            self._note() if stage.session.over else ("YOUR TURN" * self._is_waiting, "", theme.ACCENT)
        )
        self._sign = Box.around(board.cx // 1, board.y // 1 + 120, 0, 0)
        panel.draw_sign(
            canvas, *(("WATCH", theme.ACCENT) if isinstance(stage, Showing) else (words, color)), self._sign
        )
        self._effects.draw(canvas)
        canvas.panel(area, theme.PANEL, theme.BORDER, radius=10)
        self._draw_panel(canvas, area.inset(PADDING))

    def _draw_panel(self, canvas: Canvas, room: Box) -> None:
        aside = None
        if room.w > room.h:  # Under the board, the aim and the choices go beside the words.
            aside = room._replace(x=room.right - CHOICES_WIDTH, w=CHOICES_WIDTH)
            aside = aside._replace(h=self._draw_choices(aside) - GAP - aside.y)
            room, bottom = room._replace(w=room.w - CHOICES_WIDTH - PADDING), room.bottom
        else:
            bottom = self._draw_choices(room) - GAP
        room = room._replace(h=bottom - room.y)
        panel.draw_heading(canvas, self.pen, self.course, self.place, room)
        panel.draw_words(canvas, self.lesson, self.stage, self._note(), room, aside)

    def _draw_choices(self, room: Box) -> float:
        """Draws them up from the foot of the room, and returns where they begin."""
        if self.is_playing:
            items = [*self._helps(), Item("menu", "MENU", self.back, "ESC")]
            items = [item for item in items if item.id != "speed" or self.stage.scene.view.has_clock]
            top = room.bottom - len(items) * (CHIP + 4) + 4
            for number, item in enumerate(items):
                box = room._replace(y=top + number * (CHIP + 4), h=CHIP)
                self.chip(box, self._key_of(item), item.label, item.action)
            return top
        items = self._choices()
        top = room.bottom - len(items) * (BUTTON + GAP) + GAP
        for number, item in enumerate(items):
            box = room._replace(y=top + number * (BUTTON + GAP), h=BUTTON)
            if item.id == "speed":
                self.stepper(item.id, box, "SPEED", SPEEDS[self._speeds[Showing]], self._change_speed)
            else:
                self.button(item.id, box, item.label, item.action, item.color)
        return top

    def _choices(self) -> list[Item]:
        leave = Item("leave", "LEAVE", self.shell.pop)
        if isinstance(self.stage, Showing):
            key = "A" if self.shell.uses_pad else "ENTER"
            return [Item("try", f"{key}: TRY IT", self.try_it, color=theme.GOOD), Item("speed", ""), leave]
        if not self.stage.session.world.won:
            return [*(item for item in self._helps() if item.id in ("undo", "restart", "watch")), leave]
        onward = Item("next", "FINISH" if self._is_last else "NEXT", self._next, color=theme.GOOD)
        return [onward, Item("again", "ONCE MORE", self.try_it), leave]

    def _helps(self) -> list[Item]:
        watch = Item("watch", "WATCH IT" if self.lesson.shown_first else "SOLUTION", self.watch, WATCH_KEY)
        return [
            Item("hint", "HINT", self.hint, HINT_KEY),
            Item("undo", "TAKE BACK", self.take_back),
            Item("restart", "START OVER", self.try_it),
            *[watch] * bool(self.lesson.scenario.get("script")),
            Item("speed", f"SPEED: {SPEEDS[self._speeds[Trying]]}", self._change_speed, SPEED_KEY),
        ]

    def _key_of(self, item: Item) -> str:
        """An item's key, unless the game has taken it. The menu has every item."""
        controls, pad = self.stage.session.controls, self.shell.uses_pad
        if item.id == "menu":
            return "START" if pad else item.key
        if not item.key:
            return controls.key_for(item.id, pad=pad).strip("-")
        return "" if pad or controls.commands(Input(item.key)) else self.settings.key_label(item.key)

    def _use_shortcut(self, stage: Trying, event: Input) -> bool:
        names = stage.session.controls.shortcuts(event)[:1]
        if names == ["pause"] and self.is_playing:
            self.back()
        elif not (names and stage.offer_shortcut(names[0])):
            chosen = [each for each in self._helps() if each.id in names or event.is_key(each.key)]
            if not chosen or (chosen[0].id == "hint" and stage.session.world.won):
                return False
            chosen[0].action()
        return True

    def _note(self) -> panel.Note:
        if isinstance(self.stage, Showing):
            return "", "", ""
        if self.is_playing:
            return "HINT" * bool(self.note), self.note, theme.ACCENT
        return panel.verdict_on(self.stage.session.world, self.lesson, self._mark)

    @property
    def _is_waiting(self) -> bool:
        return isinstance(self.stage, Trying) and self.stage.is_waiting

    @property
    def _is_last(self) -> bool:
        return self.place + 1 == len(self.course.lessons)

    @property
    def _has_moved(self) -> bool:
        return bool(self.stage.session.timeline.batches)

    def _open(self, place: int, *, is_shown: bool = True) -> None:
        lesson = self.course.lessons[place]
        request = lesson.to_try()
        try:
            trying = self._trying(request)
            self._report(won=False)
            self.place, self._request = place, {"seed": trying.session.world.scenario.seed, **request}
            self._misses, self._hints, self._mark, self._seconds = 0, 0, 0, 0.0
            self._has_peeked = self._is_reported = False
            self._use(trying)
            if is_shown and lesson.shown_first and lesson.scenario.get("script"):
                self.watch()
        except BadInput as error:
            raise error.within(self.course.title, lesson.title) from None

    def _follow_the_view(self) -> None:
        """A view may have buttons of its own for restart and pause."""
        if self.stage.scene.match is self.stage.session.match:
            self.stage.session.resume()
            self.back()
        else:
            self._misses += 1
            self._use(self._trying(self._request))

    def _trying(self, request: Request) -> Trying:
        return Trying(self.shell, request, keeps_mods(self._mods, self.course, request))

    def _use(self, stage: Showing | Trying) -> None:
        old = getattr(self, "stage", None)
        self.stage, self.tune, self.note = stage, stage.scene.tune, ""
        self._is_judged, self._since_end = False, GUARD_SECONDS
        self._aim = panel.aim_rows(stage.session.world)
        self.focus = self.focus if isinstance(old, Showing) and isinstance(stage, Showing) else None
        if old:
            old.close()

    def _judge(self) -> None:
        self._is_judged, self._since_end, self.focus, self.note = True, 0.0, None, ""
        self.stage.scene.let_go()
        won = self.stage.session.world.won
        self._misses += not won
        self.shell.sound("menu.pass" if won else "menu.miss")
        if won:
            self._mark = marks.mark_for(self._attempt(won=True))
            marks.store(self.shell, self.course, self.lesson, self._mark)
            self._report(won=True)
            for step, color in enumerate((theme.ACCENT, theme.GOLD, theme.GOOD), -1):
                self._effects.burst(self._sign.x + 70 * step, self._sign.y, color, 6 * self._mark)

    def _attempt(self, *, won: bool) -> Attempt:
        return Attempt(won, self._misses, self._hints + self._has_peeked, self._seconds)

    def _report(self, *, won: bool) -> None:
        was_reported, self._is_reported = self._is_reported, True
        if self._done and not was_reported:
            self._done(self.lesson, self._attempt(won=won))

    def _next(self) -> None:
        if self._is_last:
            self.shell.pop()
        else:
            self._open(self.place + 1)

    def _change_speed(self, step: int = -1) -> None:
        kind = type(self.stage)
        self._speeds[kind] = cycled(sorted(SPEEDS), self._speeds[kind], step)
