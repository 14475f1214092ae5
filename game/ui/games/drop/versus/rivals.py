"""The small wells of a match with three or more seats."""

from collections.abc import Iterator, Sequence

from game.api import ActivePiece, Icon, Incoming, LockedCell, Rounds, Tile, Tint, Well, World
from game.ui.games.drop.board import BoardView, color_of
from game.ui.games.drop.danger import is_in_danger
from game.ui.games.drop.skins import BUILT_IN, BlockSkin
from game.ui.games.drop.versus.art import paint_portrait
from game.ui.games.drop.versus.cast import Character
from game.ui.games.drop.versus.side import MOST_PIPS, Seat
from game.view import NARROW, PIXEL, Area, Box, Canvas, Settings, fonts, shapes, theme

HEADING, FOOT, METER, PAD, GAP = 36, 22, 4, 4, 4
LARGEST_CELL, NAMED_WIDTH = 20, 112
CORNER = ("####", "#...", "#...", "#...")


def places(count: int, area: Box, worlds: Sequence[World]) -> Iterator[tuple[Box, int]]:
    """A card for each of so many wells, and the size of its cells: in one row or two, whichever shows more."""
    width, height = max(each.rules.width for each in worlds), max(each.rules.height for each in worlds)
    around = (2 * PAD + METER + 2, HEADING + FOOT + PAD)

    def cell_in(rows: int) -> int:
        across, down = (area.w + GAP) // -(-count // rows) - GAP, (area.h + GAP) // rows - GAP
        return max(int(min((across - around[0]) // width, (down - around[1]) // height, LARGEST_CELL)), 1)

    rows = max((1, 2), key=cell_in)
    cell, columns = cell_in(rows), -(-count // rows)
    pitch = (area.w + GAP) // columns
    size = (min(max(width * cell + around[0], NAMED_WIDTH), pitch - GAP), height * cell + around[1])
    pitch = min(pitch, size[0] + 4 * GAP)
    top = area.cy - (rows * (size[1] + GAP) - GAP) // 2
    for place in range(count):
        row, column = divmod(place, columns)
        left = area.cx - ((min(columns, count - row * columns) - 1) * pitch + size[0]) // 2
        yield Box(left + column * pitch, top + row * (size[1] + GAP), *size), cell


class SmallWell(BoardView):
    """No skin's detail would show at this size."""

    def choose_skin(self) -> BlockSkin:
        return BUILT_IN["flat"]


class Rival(Seat):
    """One seat on a card: face and name, the stack and the piece, the garbage that waits, and rounds won."""

    def __init__(self, settings: Settings, world: World, character: Character, card: Box, cell: int) -> None:
        left = card.cx - (world.rules.width * cell - METER - 2) // 2
        super().__init__(world, character, SmallWell(settings, world, left, card.y + HEADING + 2, cell))
        self.card = card
        self.meter = Box(self.well.box.x - METER - 2, self.well.box.y, METER, self.well.box.h)
        self._stack: list[tuple[Area, str, str]] = []
        self._revision: int | None = None

    def reset(self) -> None:
        super().reset()
        self._revision = None

    def draw(self, canvas: Canvas, *, is_target: bool, is_attacker: bool) -> None:
        """Draws it in a layer of its own, so that a change here moves none of the others' quads."""
        card, who, rounds = self.card, self.character, self.world.one(Rounds)
        with canvas.clip(card.inset(-2)):
            edge = (
                theme.GOLD
                if is_target
                else theme.DANGER
                if is_in_danger(self.world) and not self.stamp()
                else None
            )
            canvas.panel(card, theme.mix(theme.PAGE, who.color, 0.14), edge or theme.BORDER, radius=6)
            canvas.rect(self.well.box, theme.PAGE)
            canvas.rect(self.meter, theme.PAGE)
            canvas.art(
                paint_portrait, Box(card.x + PAD, card.y + PAD, 32, 32), who.head, who.color, self.mood()
            )
            room = card.w - 44
            font = PIXEL if fonts.measure(who.name) <= room and room > 120 else NARROW
            canvas.text(who.name * (room >= 32), card.x + 40, card.y + 21, who.color, font=font, width=room)
            self._draw_foot(canvas, rounds.wins, is_attacker)
            self._draw_stack(canvas)
            if rows := min(self.world.one(Incoming).rows, self.world.rules.height) * self.well.cell:
                canvas.rect((self.meter.x, self.meter.bottom - rows, self.meter.w, rows), theme.DANGER)
            self.draw_stamp(canvas, 32 if self.well.box.w >= 160 else 16)
            if is_target:
                self._draw_sights(canvas)

    def _draw_foot(self, canvas: Canvas, wins: int, is_attacker: bool) -> None:
        x, y, needed = self.card.x + PAD + 2, self.card.bottom - FOOT // 2 - 1, self.world.rules.first_to
        if is_attacker:
            canvas.text("ON YOU", self.card.right - PAD - 2, y, theme.DANGER, font=NARROW, align="right")
            if self.card.w < NAMED_WIDTH:
                return
        if needed > MOST_PIPS - 2:
            canvas.text(f"{wins}/{needed}", x, y, theme.GOLD if wins else theme.LABEL, font=NARROW)
        for pip in range(needed if needed <= MOST_PIPS - 2 else 0):
            canvas.text("★", x + 16 * pip, y, theme.GOLD if pip < wins else theme.BORDER)

    def _draw_stack(self, canvas: Canvas) -> None:
        world, well = self.world, self.well
        if (
            world.first(Tint) or world.first(Icon) or world.first(Tile)
        ):  # A mod's, which may change at any time.
            well.draw_contents(canvas)
            return
        board = world.one(Well).board
        if board.revision != self._revision:
            kinds = dict(world.all(LockedCell))
            cells = ((cell, kinds[each].kind) for cell, each in board.occupied_cells() if each in kinds)
            self._stack = [self._block(*each) for each in cells if each[0][1] >= 0][::-1]
            self._revision = board.revision
        for block in self._stack:
            well.skin.draw(canvas, *block)
        for _, piece in world.all(ActivePiece):
            for cell in piece.cells:
                if cell[1] >= 0:
                    well.skin.draw(canvas, *self._block(cell, piece.kind))
        well.effects.draw(canvas)

    def _block(self, cell: tuple[int, int], kind: str) -> tuple[Area, str, str]:
        settings = self.well.settings
        return (
            self.well.area(cell),
            color_of(kind, self.world.rules.pieces, settings),
            kind * settings.patterns,
        )

    def _draw_sights(self, canvas: Canvas) -> None:
        """Corners, so that the target is told by more than a colour."""
        box = self.well.box.inset(12)
        corners = ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
        for turn, (x, y) in enumerate(corners):
            canvas.art(shapes.bitmap, Box.around(x, y, 16, 16), CORNER, tint=theme.GOLD, angle=90 * turn)
