"""The window and everything in it.

Screens describe each frame on a `Canvas` and need no graphics library. Only `window`, `renderer`, `speaker`,
`pads` and `probe` import arcade or pyglet.
"""
