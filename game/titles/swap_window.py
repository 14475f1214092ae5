"""Panel Pals in the window. Views and pages are named, not imported, so that headless commands never load them."""

from game.api import ModApi

UI = "game.ui.games.swap"


def register(api: ModApi) -> None:
    """Adds the card, the pages, and what Stage Clear and Puzzle have beyond the view."""
    swap = api.game("swap")
    swap.card(f"{UI}.card:draw_card", accent="#ff6aa8")
    swap.page(f"{UI}.title:TitleScreen", place="home")
    swap.danger(f"{UI}.danger:is_in_danger")
    swap.progress(f"{UI}.progress:bars")
    swap.prepare(f"{UI}.progress:go_on", modes=("stage", "puzzle"))
    swap.page(f"{UI}.cutscene:lobby", place="lobby", modes="stage")
    swap.layer(f"{UI}.stage_play:StageLayer", modes="stage")
    swap.layer(f"{UI}.puzzle_play:PuzzleLayer", modes="puzzle")
