"""Panel Pals in the window. Views and pages are named, not imported, so that headless commands never load them."""

from game.api import ModApi
from game.rules.swap.scenario import Pal

UI = "game.ui.games.swap"
SHARED_KEYBOARD = {
    "up": ("W", "UP"),
    "down": ("S", "DOWN"),
    "left": ("A", "LEFT"),
    "right": ("D", "RIGHT"),
    "swap": ("G", "PERIOD"),
    "raise": ("F", "COMMA"),
}


def register(api: ModApi) -> None:
    """Adds the card, the pages, and what the modes have beyond the view."""
    swap = api.game("swap")
    swap.card(f"{UI}.card:draw_card", accent="#ff6aa8")
    swap.page(f"{UI}.title:TitleScreen", place="home")
    swap.danger(f"{UI}.danger:is_in_danger")
    swap.progress(f"{UI}.progress:bars")
    swap.prepare(f"{UI}.progress:go_on", modes=("stage", "puzzle"))
    swap.page(f"{UI}.cutscene:lobby", place="lobby", modes="stage")
    swap.layer(f"{UI}.stage_play:StageLayer", modes="stage")
    swap.layer(f"{UI}.puzzle_play:PuzzleLayer", modes="puzzle")
    swap.layer(f"{UI}.hints:HintLayer", modes="rising")
    swap.page(f"{UI}.title:training_lobby", place="lobby", modes="training")
    swap.label("level", "Level", {0: "their own"})
    swap.personal("pal", Pal, modes="versus")
    swap.split_keyboard("swap_versus", SHARED_KEYBOARD, modes="versus")
    swap.page(f"{UI}.versus.lobby:VersusLobby", place="lobby", modes="versus")
    swap.page(f"{UI}.versus.story:RivalSelect", place="lobby", modes="story")
    swap.prepare(f"{UI}.versus.story:go_on", modes="story")
    swap.layer(f"{UI}.versus.story:StoryLayer", modes="story")
