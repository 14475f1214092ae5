"""Minesweeper, played by pointer. A whole game as a folder: rules, a view, images, a setting and progress."""

from game.api import ModApi, Record, Voice

from . import field

__mod__ = {"name": "minesweeper", "version": "1.0"}

SIZES = {"small": (9, 9, 10), "medium": (16, 16, 40), "large": (30, 16, 99)}
# Named, not imported, so that `sim` and tests of the rules never load anything that draws.
VIEW = f"{__name__}.view"


def register(api: ModApi) -> None:
    api.sound("mines.dig", Voice("C5", wave="triangle", step_ms=50, decay_ms=60))
    api.sound("mines.flag", Voice("G5 C6", wave="pulse", step_ms=35, decay_ms=50, volume=0.2))
    api.sound("mines.blast", Voice("C4>C2", wave="noise", step_ms=700, decay_ms=700, volume=0.6))
    api.sound("mines.clear", Voice("C5 E5 G5 C6 -", wave="triangle", step_ms=90, decay_ms=240))
    game = api.add_game(
        "minesweeper",
        blurb="Read the numbers, miss the mines",
        rules=field.Rules(),
        setup=field.setup,
        result=field.result,
        view=f"{VIEW}:FieldView",
    )
    for name, (cols, rows, mines) in SIZES.items():
        game.mode(
            name,
            blurb=f"{cols} by {rows}, with {mines} mines",
            rules={"cols": cols, "rows": rows, "mines": mines},
            record=Record("seconds", lowest_wins=True, needs_win=True),
        )
    game.action("dig", args=(int, int), sample=field.any_square)
    game.action("flag", args=(int, int), sample=field.any_square)
    game.add("flag", field.Flag, phase="input")
    game.add("lay", field.Lay, phase="input")
    game.add("dig", field.Dig, phase="move")
    game.add("judge", field.Judge, phase="score")

    game.hud("MINES", field.mines_left)
    game.hud("TIME", lambda world: int(field.seconds(world)))
    game.card(f"{VIEW}:draw_card", accent="#ff9d3c")
    game.progress(f"{VIEW}:bars")
    game.setting("hold_to_flag", True, help="A long press plants a flag, for a touch screen.")
    # The cursor is the view's own, so its keys are shortcuts and never reach a replay.
    for name in ("up", "down", "left", "right"):
        game.shortcut(name, keys=name.upper(), buttons=f"dp{name}")
    game.shortcut("dig_here", label="Dig", keys="SPACE", buttons="a")
    game.shortcut("flag_here", label="Flag", keys="F", buttons="b")
