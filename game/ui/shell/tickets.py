"""What the home screen offers to go on with: an unfinished game, or the mode that was played last."""

from functools import partial
from typing import NamedTuple

from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.registry import Registry
from game.storage.journal import Journal
from game.storage.runs import SCENARIO, Table, start_of
from game.storage.saves import Saves
from game.ui.kit import art, fonts, theme
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.shell import Request, Shell
from game.ui.kit.skin import Look, Skin
from game.ui.shell.words import date_words, titles

FIRST_ROW, SECOND_ROW, GAP = 44, 36, 8
LINK_WIDTH = 94
BARELY_BEGUN = 15 * TICKS_PER_SECOND


class Ticket(NamedTuple):
    """A `journal` to continue, or else a `request` to play again."""

    title: str
    journal: Journal | None = None
    request: Request | None = None

    @property
    def played(self) -> str:
        """The time on its clock."""
        return clock_text(self.journal.elapsed, hundredths=False) if self.journal else ""


def ticket_for(registry: Registry, journal: Journal) -> Ticket:
    """It is called by its level if it has one. A set position never passes for a level of its mode."""
    head, (_, mode) = journal.head, titles(registry, Table(journal.game, journal.mode))
    if SCENARIO in journal.last.marks:
        return Ticket(str(head.scenario.get("name") or "Scenario"), journal)
    start = "" if head.scenario.get("seats") else start_of({**head.scenario, **(head.request or {})})
    return Ticket(f"{mode} {start}" if start[:1].isdigit() else start or mode, journal)


def tickets_of(registry: Registry, saves: Saves) -> dict[str, list[Ticket]]:
    """Each game's, the last played first. Of the rest, those that were barely begun come last."""
    found: dict[str, list[Ticket]] = {}
    for journal in saves.unfinished.games():
        found.setdefault(journal.game, []).append(ticket_for(registry, journal))
    for game in registry.games.values():
        run, tickets = saves.latest(game.name), found.setdefault(game.name, [])
        # A level is followed by another, and the card itself may play this very mode.
        if not (run and run.request and run.table.mode in game.modes) or (
            run.details.get("start") and "seats" not in run.request
        ):
            continue
        is_the_cards = run.table[1:3] == (next(iter(game.modes)), "{}") and not game.parts_of("home")
        if not is_the_cards and all(run.played > each.journal.last.saved for each in tickets if each.journal):
            tickets.insert(0, Ticket(game.modes[run.table.mode].title, None, run.request))
    for tickets in found.values():
        tickets[1:] = sorted(
            tickets[1:], key=lambda each: not each.journal or each.journal.elapsed < BARELY_BEGUN
        )
    return found


def lay_out(area: Box, count: int) -> tuple[list[Box], Box, Box | None]:
    """Fills the one or two rows under a card: with its tickets, its modes, and perhaps the way to all of its games."""
    rows = [area._replace(h=FIRST_ROW), area._replace(y=area.bottom - SECOND_ROW, h=SECOND_ROW)]
    if count == 0:
        return [], area, None
    if count == 1 and area.h > FIRST_ROW:
        return rows[:1], rows[1], None
    first, second = (row._replace(x=row.right - LINK_WIDTH, w=LINK_WIDTH) for row in rows)
    return [row._replace(w=row.w - LINK_WIDTH - GAP) for row in rows], first, second if count > 1 else None


def draw_ticket(pen: Skin, box: Box, ticket: Ticket, look: Look) -> None:
    """On two lines if the box is tall, and otherwise on one."""
    canvas, color = pen.canvas, theme.GOLD if ticket.journal else theme.GOOD
    ink, left, right = pen.plate(box, look, color), box.x + 40, box.right - 12
    art.draw_icon(canvas, "play" if ticket.journal else "again", box.x + 22, box.cy, color)
    y, room = box.cy, right - left
    if box.h > SECOND_ROW:
        canvas.text("CONTINUE" if ticket.journal else "PLAY AGAIN", left, y - 8, color, font=NARROW)
        canvas.text(ticket.played, right, y - 8, color, font=NARROW, align="right")
        y += 9
    else:
        canvas.text(ticket.played, right, y, color, font=NARROW, align="right")
        room -= fonts.measure(ticket.played, font=NARROW) + 8
    canvas.text(ticket.title.upper(), left, y, ink, font=NARROW, width=room)


def forgetting(shell: Shell, saves: Saves, ticket: Ticket) -> Dialog:
    """Asks before an unfinished game is deleted."""
    assert ticket.journal
    message = (
        f"{ticket.title}, {ticket.played} in. Last played: {date_words(ticket.journal.last.saved).lower()}."
    )
    items = [
        Item("keep", "KEEP"),
        Item("forget", "FORGET IT", partial(saves.unfinished.discard, ticket.journal)),
    ]
    return Dialog(shell, "FORGET THIS GAME?", items, message)
