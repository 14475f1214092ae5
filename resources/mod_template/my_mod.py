"""Pays a bonus for every cleared row, and shows the total in the sidebar."""

from dataclasses import dataclass

import esper

from game.api import Award, ModApi, Panel, RowsCleared, Tick

__mod__ = {"name": "my_mod", "version": "0.1"}

POINTS_PER_ROW = 50


@dataclass
class Bonus:
    """State lives in components, never on a system. That is what lets the game rewind and reload."""

    total: int = 0


class PayBonus(esper.Processor):
    """A system: `start` runs once, and `process` runs 60 times a second."""

    def start(self, tick: Tick) -> None:
        esper.create_entity(Bonus(), Panel("BONUS", "0"))

    def process(self, tick: Tick) -> None:
        for cleared in tick.events(RowsCleared):
            points = POINTS_PER_ROW * len(cleared.rows)
            tick.emit(Award(points))
            for _, (bonus, panel) in esper.get_components(Bonus, Panel):
                bonus.total += points
                panel.text = str(bonus.total)


def register(api: ModApi) -> None:
    api.game("drop").add("my_mod", PayBonus, after="line_clear")
