"""How a game is drawn, and how the pointer and keys become commands."""

import difflib
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.components.common import Panel
from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.commands import Command, tap
from game.engine.errors import BadInput, Slip, unknown
from game.engine.events import Cue
from game.engine.match import Match
from game.engine.script import write
from game.engine.world import World
from game.session.inputs import Input, Pointer
from game.session.playback import Playback
from game.session.session import Session
from game.storage.runs import Outcome
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Card, Item
from game.ui.kit.effects import Effects
from game.ui.kit.geometry import HEIGHT, WIDTH, Box, Fit
from game.ui.kit.shell import Player, Shell
from game.ui.kit.surface import Surface

NARROWEST_MESSAGE = 300
TIMES = ("ticks", "seconds", "time")
SLAT, SIGN_WIDTH = 20, 236
MISTAKEN_HOOKS = {
    "on_click": "on_pointer",
    "on_mouse": "on_pointer",
    "on_key": "on_input",
    "on_update": "update",
    "on_draw": "draw",
}


class Watcher(Surface):
    """What views and layers share. One reads worlds and never writes to one; a restart makes a new one.

    It has `match`, `world` (the seat of whoever is playing here, or else the first), `shell`, `settings`
    and `effects`. `session` is `None` in a replay, and in a cosmetic mod.
    """

    match: Match
    world: World
    session: Session | None
    effects: Effects
    _may_make_sound = False

    def __init_subclass__(cls) -> None:
        """A handler under another toolkit's name, or a misspelt one, would never be called."""
        hooks = [name for name in vars(Watcher) if name.startswith("on_")]
        for name in (name for name in vars(cls) if name.startswith("on_") and name not in hooks):
            meant = [hook for start, hook in MISTAKEN_HOOKS.items() if f"{name}_".startswith(f"{start}_")]
            for hook in meant or difflib.get_close_matches(name, hooks, 1, 0.85):
                if hook not in vars(cls):
                    warnings.warn(
                        f"nothing calls {cls.__name__}.{name}; did you mean '{hook}'?", Slip, stacklevel=2
                    )

    def _attach_match(self, shell: Shell, match: Match, seat: int, session: Session | None) -> None:
        self._join_shell(shell)
        self.match, self.world, self.session = match, match.worlds[seat], session
        self.effects = Effects(shell.settings)
        self._live_session = (
            session  # A cosmetic mod has no `session`, but still shows its keys and its players.
        )
        self._send_commands: Callable[..., None] | None = session.send if session and session.people else None
        self._hud_rows: Callable[[World], list[Panel]] = lambda _: []

    def start(self) -> None:
        """Called once, before anything else."""

    def on_event(self, event: object, world: World) -> None:
        """Hears each event of each world, after the tick that emitted it."""

    def on_tick(self) -> bool | None:
        """A tick was played. Return `False` if nothing needs drawing again."""
        return True

    def update(self, seconds: float) -> bool | None:
        """Runs animations. Return `True` to be drawn again."""
        return False

    def reset(self) -> None:
        """Time has jumped, so any animation is stale."""

    def on_pointer(self, pointer: Pointer) -> bool | None:
        """The pointer did something during play. Return `True` to keep it from what is beneath."""
        return False

    def on_input(self, event: Input) -> bool | None:
        """Sees each key and button in play, before its binding does. Return `True` to keep it."""
        return False

    def on_shortcut(self, name: str) -> bool | None:
        """The key of a shortcut or of an action went down. Return `True` to keep an action from the world."""
        return False

    def let_go(self) -> None:
        """Play has been interrupted, so any drag or held on-screen button ends."""

    def on_finished(self, outcome: Outcome) -> None:
        """The game has just ended and been stored. It is the place to save progress."""

    def on_close(self) -> None:
        """It will not be shown again."""

    def menu(self, items: list[Item]) -> list[Item]:
        """The pause menu's choices, with any of its own."""
        return items

    def result(self, choices: Mapping[str, Item]) -> Card | None:
        """A card for a game that has ended, if not the plain one.

        It may pick from `choices`: `restart`, `watch`, `board`, `menu`, `settings` and `home`; `back` if the game was
        started from a page with a name; `undo` where the mode allows it; and `next` if another game follows.
        """
        return None

    def details(self) -> Mapping[str, Any]:
        """What to store with the run beyond its result."""
        return {}

    def tap(self, action: str, *args: Any) -> None:
        """Presses and releases an action in the next tick."""
        self.send(*tap(action, *args))

    def send(self, *commands: Command) -> None:
        """Sends commands from this seat. It does nothing in a replay, or with an action that this mode lacks."""
        for command in commands:
            _check(command, self.world)
        if self._send_commands:
            allowed = (command for command in commands if command.action in self.world.actions)
            self._send_commands(*(command._replace(seat=self.world.seat) for command in allowed))

    def sound(self, name: str, pitch: int = 0) -> None:
        """Plays a sound that is timed to an animation. It is silent in an export."""
        if self._may_make_sound:
            self.shell.sound(name, pitch)

    @property
    def modded(self) -> bool:
        """Whether any mod has a hand in this game."""
        return bool(self.world.blueprint.mods)

    def player(self, seat: int) -> Player:
        """Who sits in a seat."""
        blueprint, live = self.world.blueprint, self._live_session and self._live_session.bots.get(seat)
        name, bot = blueprint.seats[seat][:2]
        if live:
            return Player(name or live.name, bot, forfeit=live.forfeit)
        titles = (part.title for part in blueprint.game.parts_of("bot") if part.name == bot)
        is_alone = sum(not each.bot for each in blueprint.seats) == 1
        return Player(name or next(titles, bot) or ("You" if is_alone else f"Player {seat + 1}"), bot)

    def key_for(self, name: str, seat: int | None = None) -> str:
        """The key of an action or a shortcut, or its button for a player with a controller."""
        controls = self._live_session and self._live_session.controls
        return controls.key_for(name, pad=self.shell.uses_pad, seat=seat) if controls else "-"

    def mod_keys(self) -> list[tuple[str, str]]:
        """The keys that mods have added, with what they do."""
        return self._live_session.controls.mod_legend(pad=self.shell.uses_pad) if self._live_session else []

    def panels(self, world: World | None = None) -> list[Panel]:
        """What mods ask to have shown beside the board: the HUD rows, then the `Panel` components."""
        world = world or self.world
        return [*self._hud_rows(world), *(panel for _, panel in world.all(Panel))]


class View(Watcher):
    """Draws a match, for play, the replay viewer, exports and tests alike."""

    size: tuple[float, float] = (WIDTH, HEIGHT)
    """The units that it draws in."""
    board: Box
    """The area that a pause or a result covers: by default all of it."""
    draws_hud = False
    """Whether it draws the score, `panels()`, banners and keys. If not, the arcade does."""
    has_clock = True
    """A game that waits for its player never starts paused, and its pause is the menu."""
    tune: str | None = None
    """The sound to loop in the place of the game's own tune. Empty is silence."""
    lesson_area: Box | None = None
    """Where the school may write, over whatever is drawn there. Without any, the view shrinks to make room."""
    lesson_picture: Box | None = None
    """What the school shows of it beside a list, if not its board."""
    lesson_stage: Box | None = None
    """What a tall window shows above the school's words, if not all that lies beside `lesson_area`."""
    clears_bars = False
    """Whether the viewer's bars, 36 units at the top and the bottom, hide nothing. If not, a replay shrinks to fit."""
    charges: Sequence[str] = ()
    """Actions that auto-repeat. Their presses have an `early`, and a key still down as a countdown begins counts."""

    @property
    def is_timed(self) -> bool:
        """Whether a pause hides the game and ends with a countdown: if its mode starts with one, or records a time."""
        mode = self.world.mode
        return not mode.practice and bool(mode.countdown or (mode.record and mode.record.key in TIMES))

    def fit(self, window: tuple[int, int]) -> Fit:
        """Where a view that draws its own HUD lies in a window of that many pixels."""
        return Fit.of(self.size, window, snap=self.skin.snap and self.size == self.skin.size)

    def hears(self, cue: Cue, world: World) -> bool:
        """Whether to play a world's sound. A bot is silent beside a person."""
        return (
            not self._live_session or not self._live_session.people or world.seat in self._live_session.people
        )

    def holds_result(self, seconds: float) -> bool:
        """Whether the card should still wait, this long after the end, for something to be seen."""
        return False

    def menu_footer(self) -> str:
        """Small print under the pause menu's choices."""
        return ""

    def draw_countdown(self, canvas: Canvas, board: Box, ticks_left: int) -> None:
        """Draws the seconds until play begins."""
        seconds = -(-ticks_left // TICKS_PER_SECOND)
        canvas.text(seconds, board.cx + 4, board.cy - 40, theme.GOLD, 64, align="center", outline=theme.PAGE)

    def draw_pause(self, canvas: Canvas, board: Box, hint: str) -> None:
        """Covers the board. `hint` says how to go on, and is empty while a menu lies on top."""
        canvas.rect(board, theme.SHADE)
        if hint:
            canvas.text("PAUSED", board.cx, board.cy - 20, size=24, align="center", outline=theme.PAGE)
            self.pen.text(
                hint, board.cx, board.cy + 24, theme.LABEL, width=max(board.w, NARROWEST_MESSAGE) - 16
            )

    def draw_cover(self, canvas: Canvas, board: Box, hint: str) -> None:
        """All that shows of a timed game during a pause, over its backdrop. `hint` is as for `draw_pause`."""
        pen, world = self.pen, self.world
        pen.box(board.inset(-6))
        for y in range(round(board.y) + 2, round(board.bottom) - SLAT + 5, SLAT):
            canvas.rect((board.x + 2, y, board.w - 4, SLAT - 4), pen.soft, 0.08)
            canvas.rect((board.x + 2, y, board.w - 4, 2), pen.soft, 0.1)
        if hint:
            sign = Box.around(board.cx, board.cy, SIGN_WIDTH, 164)
            pen.box(sign)
            pen.text("PAUSED", sign.cx, sign.y + 44, size=24)
            played = f"{world.mode.title.upper()}  {clock_text(max(world.elapsed, 0))}"
            pen.text(played, sign.cx, sign.y + 86, pen.soft, narrow=True, width=sign.w - 24)
            pen.text(hint, sign.cx, sign.y + 126, pen.gold, width=sign.w - 24)


class Layer(Watcher):
    """Draws over a view, in its units and its skin, and sees input before it does."""

    view: View

    def suits(self) -> bool:
        """Whether it has anything to add to this view and this game. If not, it is never started."""
        return True


class Tool(Layer):
    """A layer of the replay viewer, with a button in its bar. It gets every key through `on_input`."""

    label = ""
    key = ""
    playback: Playback
    marks: Sequence[int] = ()
    """Ticks to flag on the scrub bar. The viewer jumps between them."""
    progress: float | None = None
    """From 0 to 1 while the tool is at work."""
    showing = ""
    """The name of what the tool has laid over the replay, such as `analysis`, while it has."""

    def activate(self) -> None:
        """The tool was chosen."""


def _check(command: Command, world: World) -> None:
    """Refuses what a replay could not hold, at the line that sent it."""
    actions = world.blueprint.game.actions
    if command.action not in actions:
        raise BadInput(unknown("action", command.action, actions))
    action, given = actions[command.action], tuple(map(type, command.args))
    if given != action.args and (given or (command.pressed and not action.works_bare)):
        wanted = ", ".join(kind.__name__ for kind in action.args) or "no arguments"
        raise BadInput(f"the action '{action.name}' takes {wanted}, not {command.args!r}")
    if str in given:
        write({0: (command,)}, 1)
