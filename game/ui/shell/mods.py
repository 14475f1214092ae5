"""Switching mods on and off."""

import re
import shutil
from functools import partial
from pathlib import Path

from game.engine import mods
from game.engine.errors import printable
from game.engine.mod_about import About
from game.engine.mods import ModSource
from game.session.mods import ModManager
from game.storage.files import unwritable, write_atomically
from game.ui.kit import art, fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell, MenuPage, draw_empty
from game.ui.kit.shell import Shell

ROW_HEIGHT = 62
EXAMPLE = "example"


class ModsScreen(MenuPage):
    """The player's mods, then the shipped examples. Switching an example on copies it to the mods folder."""

    title, reflows = "MODS", True

    def __init__(self, shell: Shell, manager: ModManager) -> None:
        super().__init__(shell)
        self.mods = manager
        self.sources: list[ModSource] = []
        self._uncopied_examples: list[ModSource] = []
        self._about: dict[str, About] = {}

    def on_show(self) -> None:
        """Rows keep their places, so that none moves from under the focus."""
        examples = [] if self.mods.options.no_mods else mods.in_folder(mods.EXAMPLES, EXAMPLE)
        found = {source.name: source for source in self.mods.found()}
        self._uncopied_examples = [source for source in examples if source.name not in found]
        found |= {source.name: source for source in self._uncopied_examples}
        order = dict.fromkeys([*(source.name for source in self.sources), *found])
        self.sources = [found[name] for name in order if name in found]
        self._about = {source.name: source.reading().about for source in self.sources}

    def on_mods_changed(self) -> None:
        self.on_show()

    def keys(self) -> list[tuple[str, str]]:
        return [("ENTER", "switch on or off")] * bool(self.sources)

    def draw_body(self, canvas: Canvas) -> None:
        if not self.sources:
            advice = f"Put a mod in\n{mods.mods_folder()}\nor start one with: blockdrop mod new NAME"
            draw_empty(
                canvas,
                self.body,
                "plug",
                "NO MODS",
                "They were left out with --no-mods." if self.mods.options.no_mods else advice,
            )
            return
        faults = {fault.mod: str(fault) for fault in self.mods.faults}
        height, row_height = (126, ROW_HEIGHT) if self.body.w > self.body.h else (170, ROW_HEIGHT + 18)
        listed = self.body._replace(h=self.body.h - height - 12)
        detail = self.body._replace(y=listed.bottom + 12, h=height)
        for row, box in self.rows(canvas, listed, len(self.sources), row_height):
            self._draw_row(canvas, row, box, self.sources[row].name in faults)
        source = self.sources[self.focus.row if isinstance(self.focus, Cell) else 0]
        canvas.panel(detail, theme.BOARD, theme.DANGER if source.name in faults else theme.BORDER)
        text = faults.get(source.name) or self._describe(source)
        canvas.paragraph(text, detail.inset(16, 8), theme.DANGER if source.name in faults else theme.LABEL)

    def _draw_row(self, canvas: Canvas, row: int, box: Box, has_failed: bool) -> None:
        source, text = self.sources[row], partial(canvas.text, font=NARROW)
        about, is_on, edge = self._about[source.name], self._is_on(source), theme.DANGER * has_failed
        look = self.switch(Cell(row), box, "", is_on, partial(self._switch, source), edge)
        color = theme.DANGER if has_failed else theme.GOOD if is_on else theme.DIM
        art.draw_icon(canvas, "plug", box.x + 28, box.cy - 1, color, 3)
        note = "FAILED" if has_failed else "COSMETIC · " * about.cosmetic + source.origin.upper()
        left, right = box.x + 56, box.right - 120
        room = right - left - fonts.measure(f"{note} {about.version[:12]}  ", font=NARROW)
        name = source.name.upper().replace("_", " ")
        self.pen.text(name, left, box.y + 20, theme.TEXT if is_on else theme.LABEL, align="left", width=room)
        text(about.version[:12], left + 8 + min(fonts.measure(name), room), box.y + 20, theme.LABEL)
        summary = re.split("[.:] ", about.summary, maxsplit=1)[0].removesuffix(".") + "." * bool(
            about.summary
        )
        area = Box(left, box.y + 32, right - left, box.h - 38)
        canvas.paragraph(summary, area, theme.TEXT if look.focused else theme.LABEL, spacing=1.25)
        text(note, right, box.y + 20, edge or theme.LABEL, align="right")

    def _is_on(self, source: ModSource) -> bool:
        """Whether it is running, or was tried and failed. A file added since the launch is neither."""
        tried = {mod.name for mod in self.mods.registry.mods} | {fault.mod for fault in self.mods.faults}
        return source.name in tried

    def _describe(self, source: ModSource) -> str:
        about, folder = self._about[source.name], mods.mods_folder()
        needs = ", ".join(map(str, about.requirements()))
        is_example = source in self._uncopied_examples
        records = (
            "This one is cosmetic, so runs still count."
            if about.cosmetic
            else "Modded runs have records of their own."
        )
        lines = [
            about.summary + f" Needs {needs}." * bool(needs),
            f"Switching it on copies it to {folder}, where you can edit it."
            if is_example
            else str(source.path),
            *(warning for warning in self.mods.registry.warnings if f"'{source.name}'" in warning),
            f"A mod is Python code with all of your permissions. {records}",
        ]
        return "\n".join(map(printable, filter(None, lines)))

    def _switch(self, source: ModSource) -> None:
        was_on = self._is_on(source)
        if source in self._uncopied_examples:
            _install(source.path)
        others = [name for name in self.settings.disabled_mods if name != source.name]
        if source in self._uncopied_examples or source.origin not in ("--mod", EXAMPLE):
            self.settings.set("disabled_mods", [*others, source.name] if was_on else others)
        (self.mods.dropped.add if was_on else self.mods.dropped.discard)(source.name)
        self.mods.reload()


def _install(example: Path) -> None:
    target = mods.mods_folder() / example.name
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if example.is_dir():
            shutil.copytree(example, target, ignore=shutil.ignore_patterns("__pycache__"))
        elif not target.exists():
            write_atomically(target, example.read_bytes())
    except OSError as error:
        raise unwritable(target, error) from None
