"""Everything that a game or a mod imports to draw. These names keep working in every later release.

It needs Pillow and no display, so views also draw in tests and exports.
"""

from game.engine.clock import clock_text
from game.engine.errors import counted
from game.session.chores import Chore, work_for
from game.session.controls import Controls
from game.session.inputs import Input, Pointer
from game.session.playback import Playback
from game.session.session import Session
from game.storage.runs import Outcome, Run, record_text
from game.storage.settings import Settings
from game.ui.kit import blocks, easing, fonts, shapes, theme
from game.ui.kit.canvas import Align, Canvas, Painter
from game.ui.kit.choices import cycled
from game.ui.kit.dialog import Card, Dialog, Item
from game.ui.kit.effects import Effects
from game.ui.kit.fonts import NARROW, PIXEL, ROUNDED, Font
from game.ui.kit.geometry import HEIGHT, WIDTH, Area, Box, Fit
from game.ui.kit.menu_page import MenuPage
from game.ui.kit.page import Page
from game.ui.kit.prose import draw_prose
from game.ui.kit.shell import Player, Request, Shell
from game.ui.kit.sidebar import Sidebar, draw_banners
from game.ui.kit.skin import Look, Skin
from game.ui.kit.view import Layer, Tool, View
from game.ui.kit.workbench import Brush, Knob, Proof, Workbench

__all__ = [
    "HEIGHT",
    "NARROW",
    "PIXEL",
    "ROUNDED",
    "WIDTH",
    "Align",
    "Area",
    "Box",
    "Brush",
    "Canvas",
    "Card",
    "Chore",
    "Controls",
    "Dialog",
    "Effects",
    "Fit",
    "Font",
    "Input",
    "Item",
    "Knob",
    "Layer",
    "Look",
    "MenuPage",
    "Outcome",
    "Page",
    "Painter",
    "Playback",
    "Player",
    "Pointer",
    "Proof",
    "Request",
    "Run",
    "Session",
    "Settings",
    "Shell",
    "Sidebar",
    "Skin",
    "Tool",
    "View",
    "Workbench",
    "blocks",
    "clock_text",
    "counted",
    "cycled",
    "draw_banners",
    "draw_prose",
    "easing",
    "fonts",
    "record_text",
    "shapes",
    "theme",
    "work_for",
]
