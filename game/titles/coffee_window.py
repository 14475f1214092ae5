"""Coffee Block Rush in the window. Its parts are named, not imported, so that headless commands never load them."""

from game.api import ModApi

UI = "game.ui.games.coffee"


def register(api: ModApi) -> None:
    """Adds the card, pages and keys."""
    coffee = api.game("coffee")
    coffee.card(f"{UI}.poster:draw_poster", accent="#f0a64e")
    coffee.page(f"{UI}.home:CafeHome", place="home")
    coffee.page(f"{UI}.entry:lobby", place="lobby")
    coffee.prepare(f"{UI}.entry:prepare")
    coffee.progress(f"{UI}.progress:bars")
    coffee.layer(f"{UI}.play:Play")

    for way, letter in (("left", "A"), ("right", "D"), ("up", "W"), ("down", "S")):
        coffee.shortcut(f"crate_{way}", label=way.title(), keys=[way.upper(), letter], buttons=f"dp{way}")
    coffee.shortcut(
        "crate_grab", label="Pick up, put down", keys=["SPACE", "ENTER", "NUM_ENTER"], buttons="a"
    )
    coffee.shortcut("crate_return", label="Put back, skip", keys="X", buttons="b")
    coffee.shortcut("crate_next", label="Next crate", keys="TAB", buttons="rightshoulder")
    coffee.shortcut("crate_previous", label="Previous crate", buttons="leftshoulder")
    coffee.shortcut("level_restart", label="Restart the level", buttons="back")
