"""The canvas, text, widgets and skins: what `game.view` hands out. It needs Pillow and no display."""
