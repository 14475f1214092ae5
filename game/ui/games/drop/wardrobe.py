"""The settings page on which a skin is tried and chosen."""

from functools import partial

from game.api import BadInput
from game.ui.games.drop import sheets, skins
from game.ui.games.drop.board import BoardView, color_of
from game.ui.games.drop.scenery.places import paint_place
from game.ui.games.drop.skins import BlockSkin
from game.view import Box, Canvas, MenuPage, Shell, theme

STACK = (
    "I.........", "I.......OO", "IJ......OO", "IJJJ...SLL", "ZZTTT..SSL", "LZZTOO.ZSL", "LLLJOO.ZZI",
    "XXXXXX.XXX",
)  # fmt: skip
SAMPLE = {"game": "drop", "mode": "custom", "board": STACK, "queue": "T", "script": "soft soft cw right"}
ROWS, LARGEST_CELL = 13, 34
ROW_HEIGHTS, SWITCH_PITCH = (38, 72), 44
SWITCHES = ("drop.skin_in_classic", "drop.scenery", "color_blind", "patterns")


class Fitting(BoardView):
    """A well that wears whatever it is handed."""

    tried = skins.CLASSIC

    @property
    def skin(self) -> BlockSkin:
        return self.tried


class Wardrobe(MenuPage):
    """The skin in focus shows in a well."""

    title, reflows = "SKINS", True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._world = shell.try_out({**SAMPLE, "rules": {"height": ROWS}}, mods=False).world
        self._names = [*skins.BUILT_IN, *(path.name for path in sheets.files(self.settings))]
        self._tried: dict[str, BlockSkin | str] = {}
        self._place = next((at for at, name in enumerate(self._names) if self._is_worn(name)), 0)
        self.focus = ("skin", self._place)

    def keys(self) -> list[tuple[str, str]]:
        return [("↑ ↓", "try"), ("ENTER", "choose")]

    def draw_body(self, canvas: Canvas) -> None:
        most_lines = 2 if self.body.w > self.body.h else 3
        note = self.body._replace(y=self.body.bottom - 22 * most_lines - 8, h=22 * most_lines + 8)
        left, preview = self.split(self.body._replace(h=note.y - 8 - self.body.y), 0.425, 0.47)
        switches = left.bottom - len(SWITCHES) * SWITCH_PITCH + 4
        self._place = self.focus[1] if isinstance(self.focus, tuple) else self._place
        self._draw_list(canvas, left._replace(h=switches - 12 - left.y))
        for number, key in enumerate(SWITCHES):
            box, is_on = (
                left._replace(y=switches + number * SWITCH_PITCH, h=SWITCH_PITCH - 4),
                self.settings[key],
            )
            self.switch(
                key, box, self.settings.declared[key].label, is_on, partial(self.settings.set, key, not is_on)
            )
        shown = (
            self._try(self._names[self._place])
            if isinstance(self.focus, tuple)
            else skins.chosen(self.settings)[0]
        )
        self._draw_preview(canvas, preview, shown)
        canvas.panel(note, theme.BOARD, None)
        folder = sheets.folder_of(self.settings)
        words = f"For blocks of your own, put a PNG of 9 or 12 tiles in a row in {folder}"
        words = self.settings.declared[self.focus].help if isinstance(self.focus, str) else words
        lines = min(len(self.pen.lines(words, note.w - 24)), most_lines)
        self.pen.paragraph(words, Box.around(note.cx, note.cy, note.w - 24, 22 * lines), theme.LABEL)

    def _draw_list(self, canvas: Canvas, area: Box) -> None:
        """Two columns, which scroll to keep the skin in focus clear of their ends."""
        count, (lowest, highest) = len(self._names), ROW_HEIGHTS
        pitch = min(max(int(area.h + 6) // -(-count // 2), lowest + 6), highest + 6)
        side = 36 if pitch > 56 else 24
        rows = int(area.h + 6) // pitch
        first = 2 * max(min(self._place // 2 - rows // 2, -(-count // 2) - rows), 0) * (count > 2 * rows)
        if count > 2 * rows:
            track, every = Box(area.right + 4, area.y, 4, rows * pitch - 6), count + count % 2
            canvas.rect(track, theme.PANEL)
            canvas.rect(
                track._replace(y=track.y + track.h * first / every, h=track.h * 2 * rows / every), theme.LABEL
            )
        for at, name in list(enumerate(self._names))[first : first + 2 * rows]:
            row, col = divmod(at - first, 2)
            box = Box(area.x + col * (area.w + 6) // 2, area.y + row * pitch, (area.w - 6) // 2, pitch - 6)
            ink, skin = (
                self.pen.plate(box, self.spot(("skin", at), box, partial(self._wear, name))),
                self._try(name),
            )
            if isinstance(skin, str):
                canvas.text("!", box.x + 10 + side / 2, box.cy, theme.DANGER, align="center")
            else:
                skin.draw(
                    canvas,
                    (box.x + 10, box.cy // 1 - side // 2, side, side),
                    color_of("T", self._world.rules.pieces, self.settings),
                )
            label = name.upper() if name in skins.BUILT_IN else name
            self.pen.text(
                label, box.x + side + 20, box.cy, ink, align="left", narrow=True, width=box.w - side - 46
            )
            canvas.text("★" * self._is_worn(name), box.right - 8, box.cy, theme.GOLD, align="right")

    def _draw_preview(self, canvas: Canvas, box: Box, skin: BlockSkin | str) -> None:
        canvas.panel(box, theme.BOARD)
        if isinstance(skin, str):
            self.pen.paragraph(skin, Box.around(box.cx, box.cy + 20, box.w - 64, 200), theme.DANGER)
            return
        if self.settings["drop.scenery"]:
            canvas.art(paint_place, box.inset(4), int(box.w) // 4 - 2, int(box.h) // 4 - 2, "dusk")
        cell = min(int(box.h - 24) // ROWS, LARGEST_CELL)
        well = Fitting(
            self.settings, self._world, box.cx // 1 - 5 * cell, box.cy // 1 - ROWS * cell // 2, cell
        )
        well.tried = skin
        well.draw(canvas)

    def _try(self, name: str) -> BlockSkin | str:
        """A skin, or what is wrong with it."""
        if name not in self._tried:
            try:
                self._tried[name] = skins.named(name, self.settings)
            except BadInput as error:
                self._tried[name] = str(error)
        return self._tried[name]

    def _is_worn(self, name: str) -> bool:
        return self.settings["drop.skin"].strip().casefold() in (
            name.casefold(),
            name.casefold().removesuffix(".png"),
        )

    def _wear(self, name: str) -> None:
        if not isinstance(self._try(name), str):
            self.settings.set("drop.skin", name)
