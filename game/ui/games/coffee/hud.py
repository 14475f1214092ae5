"""The wooden shelf above the counter, the tools below it, and whatever mods want shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.api import Panel, World
from game.components.coffee import History, Tools
from game.rules.coffee.campaign import campaign_caption
from game.ui.games.coffee import layout
from game.ui.games.coffee.art import crates, woodwork
from game.ui.games.coffee.pictures import put
from game.ui.games.coffee.skin import CHERRY, CREAM, ESPRESSO, GOLD, MOCHA, SPENT, CafeSkin
from game.view import ROUNDED, Box, Look, Sidebar, fonts

NARROWEST_PANEL, WIDEST_PANEL = 150, 220


def title_of(world: World) -> str:
    """What the shelf calls a level."""
    scenario = world.scenario
    if scenario.date:
        return f"{scenario.date.day} {scenario.date:%B}".upper()
    if scenario.board is not None:
        return str(scenario.name.upper() or "YOUR LEVEL")
    if world.rules.levels and (name := world.rules.levels[(scenario.level or 1) - 1].get("name")):
        return str(name).upper()
    return "DAILY" if world.rules.daily and not scenario.level else f"LEVEL {scenario.level or 1}"


def caption_of(world: World) -> tuple[str, str] | None:
    """The name of a campaign level that has one, and a line on its idea."""
    number = world.scenario.level
    return campaign_caption(number) if number and not world.rules.levels else None


def can_redo(world: World) -> bool:
    """Whether a bomb has left a move to make again."""
    return bool(world.one(History).undone) and "redo" in world.actions


def notice_box(pen: CafeSkin, world: World) -> Box:
    """The room between the tools."""
    return pen.low(layout.BESIDE_REDO if can_redo(world) else layout.NOTICE)


def draw_shelf(pen: CafeSkin, world: World, score: int, popping: bool = False) -> None:
    """The level's name and the bean count, which swells as beans arrive."""
    shelf, name, beans, bean = map(pen.high, (layout.SHELF, layout.LEVEL, layout.SCORE, layout.BEAN))
    pen.wood(woodwork.shelf, shelf)
    pen.box(name)
    pen.text(title_of(world), name.cx, name.cy, size=27, width=name.w - 20)
    pen.box(beans, ESPRESSO)
    put(pen.canvas, crates.bean, bean.inset(-3 * popping))
    color, size = (GOLD, 33) if popping else (CREAM, 28)
    pen.text(f"{score:,}", beans.cx + 18, beans.cy, color, size, width=beans.w - 64)


def draw_tools(pen: CafeSkin, world: World, look_of: Callable[[str, Box], Look] = lambda *_: Look()) -> None:
    """The bomb and the saw, each with how many are left, unless the mode has no such action. Redo comes and goes."""
    if can_redo(world):
        face = pen.block(redo := pen.low(layout.REDO), look_of("redo", redo))
        pen.icon("redo", face.cx, face.y + 19, 32)
        pen.text("REDO", face.cx, face.bottom - 11, CREAM, 13, outline=MOCHA)
    tools = world.one(Tools)
    for action, name, box, left in (
        ("undo", "bomb", pen.low(layout.BOMB), tools.bombs),
        ("hint", "saw", pen.low(layout.SAW), tools.saws),
    ):
        if action in world.actions:
            face = pen.block(box, look_of(action, box), "" if left else SPENT)
            pen.icon(name, face.cx, face.y + 31, 50, 1.0 if left else 0.45)
            pen.text(action.upper(), face.cx, face.bottom - 13, CREAM, 15, outline=MOCHA)
            badge = Box.around(box.right - 7, face.y + 6, 30, 30)
            pen.box(badge, CHERRY if left else MOCHA)
            pen.text(left, badge.cx, badge.cy, CREAM, 18)


def draw_notice(pen: CafeSkin, box: Box, headline: str, detail: str, alpha: float) -> None:
    """A toast between the tools. A mod's long reason takes the headline's place."""
    pen.box(box, alpha=alpha)
    if len(pen.lines(detail, box.w * 1.1)) > 1:
        lines = pen.lines(detail, box.w - 24)[:3]
        for row, line in enumerate(lines):
            pen.text(line, box.cx, box.cy + 18 * (row - (len(lines) - 1) / 2), alpha=alpha)
    else:
        pen.text(headline, box.cx, box.y + 23, size=22, width=box.w - 24, alpha=alpha)
        pen.text(detail, box.cx, box.y + 48, pen.soft, 15, width=box.w - 24, alpha=alpha)


def draw_panels(pen: CafeSkin, panels: Sequence[Panel], between: Box | None) -> None:
    """Mods' panels: beside the counter in a wide window, or else in one line each `between` the tools, if free."""
    window, top = pen.canvas.window, layout.TABLE.y
    if (room := window.right - layout.WIDTH - 16) >= NARROWEST_PANEL:
        width = WIDEST_PANEL if room >= WIDEST_PANEL else NARROWEST_PANEL
        Sidebar(pen, Box(layout.WIDTH + 8, top, room, layout.HEIGHT - top), width).panels(panels)
    elif between:
        area = Box(between.x - 3, layout.BOMB.y, between.w + 6, window.bottom - layout.BOMB.y)
        short = (replace(each, text=fonts.shorten(str(each.text), 134, 16, ROUNDED)) for each in panels)
        Sidebar(pen, area, NARROWEST_PANEL).panels(short)
