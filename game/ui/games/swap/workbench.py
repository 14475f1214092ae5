"""What Panel Pals lends to the workshop."""

from collections.abc import Generator, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec

from game.api import BadInput, World
from game.components.swap.stack import Clearing, Stack, SwapPanel
from game.components.swap.state import Supply, Swaps
from game.rules.swap.formats import Block, checked_board, checked_letters
from game.rules.swap.garbage import cells_in
from game.rules.swap.panels import COLORS, COLUMNS, EMPTY, GARBAGE, GREY, ROWS, SHOCK, Cell, cells_of, rows_of
from game.solvers.swap.solving import solving
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.garbage import BRICK, Mood
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.panels import PANEL_SIZE as CELL
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.board import WELL, Well
from game.ui.games.swap.skin import BUTTON, LABEL, PalsSkin
from game.view import Box, Brush, Canvas, Knob, Proof, Request, Workbench, cycled

BOX = WELL._replace(x=92, y=chrome.FRAME)
INSIDE = [Box(BOX.right + 34, BOX.y + 56 + place * (CELL + 4), CELL, CELL) for place in range(COLUMNS)]
BESIDE = COLUMNS + 1
"""The column of the cells that say which panels garbage opens into."""
SHOCK_BLOCK = "shock block"
BLOCKS = (GARBAGE, SHOCK_BLOCK)
MOST_SWAPS = 20
BUDGET = 500_000
COLOR_NAMES = ("Red", "Yellow", "Green", "Cyan", "Purple", "Blue")
GOALS = {"All clear": ("puzzle", False), "One chain": ("puzzle", True), "Hit garbage": ("clear", False)}
SHORTEST = "Proven. No fewer swaps will do, if the board settles after each."
TIMED = "Proven. It takes a swap at just the right moment."
KEPT_KEYS = ("timing", "start", "stop", "shake", "rows", "incoming")
KEPT_RULES = ("one_chain", "difficulty", "level", "speed")


class Layout(NamedTuple):
    """What lies in the well, and the panels that its garbage opens into."""

    panels: dict[Cell, str]
    blocks: list[Block]
    reveal: str

    @classmethod
    def of(cls, puzzle: Request) -> "Layout":
        """That of a puzzle."""
        panels = {cell: letter for cell, letter in cells_of(puzzle["board"]).items() if letter != GARBAGE}
        return cls(panels, [Block(**block) for block in puzzle.get("garbage", ())], puzzle.get("reveal", ""))

    def without(self, cells: Iterable[Cell]) -> "Layout":
        """Less whatever touches some cells."""
        gone = set(cells)
        panels = {cell: letter for cell, letter in self.panels.items() if cell not in gone}
        return Layout(
            panels, [block for block in self.blocks if gone.isdisjoint(cells_in(block))], self.reveal
        )

    def put_in(self, puzzle: Request) -> Request:
        """A puzzle with this in the place of its own."""
        covered = {cell: GARBAGE for block in self.blocks for cell in cells_in(block) if cell[1] >= 0}
        extras = {"garbage": msgspec.to_builtins(self.blocks), "reveal": self.reveal.rstrip(GREY)}
        return {
            **{key: value for key, value in puzzle.items() if key not in extras},
            "board": rows_of(self.panels | covered),
            **{key: value for key, value in extras.items() if value},
        }


class PalsBench(Workbench):
    """Panels may be left in the air, to fall as the puzzle starts."""

    blank: Request = {"mode": "puzzle", "board": [], "moves": 0}  # noqa: RUF012
    brushes = (
        *(Brush(letter, f"{name} panel") for letter, name in zip(COLORS, COLOR_NAMES, strict=True)),
        Brush(GREY, "Grey panel", help="It swaps and falls, but never matches, and need not be cleared."),
        Brush(
            GARBAGE,
            "Garbage",
            help="Drag out a block. Beside the well, paint what it opens into in each column.",
        ),
        Brush(SHOCK, "Shock panel", help="It matches its own kind, as a colour does."),
        Brush(
            SHOCK_BLOCK,
            "Shock garbage",
            help="A block that does not open along with plain ones that it touches.",
        ),
    )
    size, background = (472, WELL.h + 2 * chrome.FRAME), "#191238"
    move_word, pause = "swap", 30

    def position(self, world: World) -> Request:
        scenario, swaps, stack = world.scenario, world.one(Swaps), world.one(Stack)
        puzzle, is_puzzle = dict(self.blank), world.rules.is_puzzle
        if is_puzzle:
            given: dict[str, Any] = msgspec.to_builtins(scenario)
            rules = {rule: value for rule, value in scenario.rules.items() if rule in KEPT_RULES}
            puzzle |= {key: given[key] for key in KEPT_KEYS if key in given} | (
                {"rules": rules} if rules else {}
            )
            puzzle |= {"mode": "clear" if world.rules.clear_garbage else "puzzle"}
            puzzle |= {"moves": swaps.limit and max(swaps.limit - swaps.made, 1)}
        if is_puzzle and scenario.board is not None and not swaps.made:
            layout = Layout.of({"board": checked_board(scenario.board)})
            return Layout(
                layout.panels, [*scenario.garbage], checked_letters(scenario.reveal, "reveal")
            ).put_in(puzzle)
        panels = {
            cell: panel.color
            for cell, entity in stack.cells()
            if 0 <= cell[1] < ROWS
            and (panel := world.get(entity, SwapPanel))
            and not world.get(entity, Clearing)
        }
        blocks = [
            Block(
                block.column,
                max(block.row, 0),
                block.width,
                block.bottom - max(block.row, 0) + 1,
                block.shock,
            )
            for block in stack.blocks.values()
            if block.bottom >= 0
        ]
        return Layout(panels, blocks, world.one(Supply).reveal).put_in(puzzle)

    def cells(self, puzzle: Request) -> dict[Cell, Box]:
        rows = [*range(ROWS // 2), ROWS - 1, *range(ROWS // 2, ROWS - 1)]  # The cursor starts on the floor.
        well = {
            (col, row): Box(BOX.x + col * CELL, BOX.y + row * CELL, CELL, CELL)
            for row in rows
            for col in range(COLUMNS)
        }
        return well | {(BESIDE, place): box for place, box in enumerate(INSIDE) if _has_inside(puzzle)}

    def draw(self, canvas: Canvas, puzzle: Request) -> None:
        pen, well = PalsSkin(canvas, self.shell), Well(self.world_of(puzzle), self.settings, BOX)
        well.draw_frame(pen, BUTTON)
        canvas.grid(BOX._replace(h=ROWS * CELL), COLUMNS, ROWS)
        well.draw_stack(pen)
        if _has_inside(puzzle):
            for line, word in enumerate(("OPENS", "INTO")):
                pen.text(word, INSIDE[0].cx, BOX.y + 16 + 20 * line, LABEL, narrow=True)
            for col, letter in enumerate(puzzle.get("reveal", "").ljust(COLUMNS, GREY)[:COLUMNS]):
                pen.panel(letter, box := INSIDE[col])
                pen.text(col + 1, box.x - 9, box.cy, LABEL, narrow=True)
                pen.text(col + 1, BOX.x + (col + 0.5) * CELL, BOX.y + 16, LABEL, narrow=True, outline=INK)

    def draw_brush(self, canvas: Canvas, box: Box, brush: Brush) -> None:
        pen = PalsSkin(canvas, self.shell)
        if brush.mark in BLOCKS:
            is_shock = brush.mark == SHOCK_BLOCK
            canvas.art(ArtPack.slab, box.inset(-2, 2), pen.pack, 1, 1, is_shock, BRICK)
            canvas.art(ArtPack.block_face, Box.around(box.cx, box.cy, 48, 24), pen.pack, Mood.SMUG, is_shock)
        else:
            pen.panel(brush.mark, box)

    def paint(self, puzzle: Request, mark: str, stroke: Sequence[Cell]) -> Request:
        layout, inside = Layout.of(puzzle), {row for col, row in stroke if col == BESIDE}
        cells = [cell for cell in stroke if cell[0] != BESIDE]
        if mark in BLOCKS and not cells:
            raise BadInput("garbage opens into panels, so paint those here")
        if mark in BLOCKS:
            (left, right), (top, bottom) = (sorted(pair) for pair in zip(cells[0], cells[-1], strict=True))
            block = Block(left, top, right - left + 1, bottom - top + 1, mark == SHOCK_BLOCK)
            layout = layout.without(cells_in(block))
            return layout._replace(blocks=[*layout.blocks, block]).put_in(puzzle)
        layout, letter = layout.without(cells), mark.replace(EMPTY, GREY)
        layout.panels.update(dict.fromkeys(cells * (mark != EMPTY), mark))
        reveal = (
            letter if place in inside else old for place, old in enumerate(layout.reveal.ljust(COLUMNS, GREY))
        )
        return layout._replace(reveal="".join(reveal)).put_in(puzzle)

    def move(self, puzzle: Request, start: Cell, end: Cell) -> Request:
        layout = Layout.of(puzzle)
        if block := next((block for block in layout.blocks if start in cells_in(block)), None):
            layout = layout.without([start])
            block = msgspec.structs.replace(
                block, column=block.column + end[0] - start[0], row=block.row + end[1] - start[1]
            )
            is_inside = all(0 <= col < COLUMNS and 0 <= row < ROWS for col, row in cells_in(block))
            if not is_inside or layout.without(cells_in(block)) != layout:
                raise BadInput("there is no room for the block there")
            return layout._replace(blocks=[*layout.blocks, block]).put_in(puzzle)
        if BESIDE in (start[0], end[0]) or layout.without([end]).blocks != layout.blocks:
            raise BadInput("a panel can trade places only with another in the well, or with a gap")
        other = {start: end, end: start}
        return layout._replace(panels={other.get(at, at): each for at, each in layout.panels.items()}).put_in(
            puzzle
        )

    def knobs(self, puzzle: Request) -> list[Knob]:
        now = puzzle["mode"], bool(puzzle.get("rules", {}).get("one_chain"))
        goal = next((name for name, each in GOALS.items() if each == now), "Hit garbage")
        limits = range(max(MOST_SWAPS, puzzle["moves"]) + 1)
        return [
            Knob("Goal", goal, partial(_with_goal, puzzle, goal)),
            Knob(
                "Swaps allowed",
                puzzle["moves"] or "Any",
                lambda step: {**puzzle, "moves": cycled(limits, puzzle["moves"], step)},
            ),
        ]

    def prove(self, world: World) -> Generator[int, None, Proof]:
        if not world.rules.is_puzzle:
            return Proof(None, note="This is a game with no set goal. Edit it to make a puzzle of it.")
        if not any(panel.color != GREY for _, panel in world.all(SwapPanel)):
            raise BadInput("paint some panels: three of a colour in a line will clear")
        found = yield from solving(world, BUDGET)
        limit = world.one(Swaps).limit
        note = {
            True: TIMED if "wait" in found.script else SHORTEST,
            False: "No swaps will do it" + f" within the limit of {limit}" * bool(limit),
            None: "",
        }[found.solvable]
        return Proof(found.solvable, found.moves, found.script, note)

    def moves_made(self, world: World) -> int:
        return world.one(Swaps).made


def _has_inside(puzzle: Request) -> bool:
    return bool(puzzle.get("garbage") or puzzle["mode"] == "clear")


def _with_goal(puzzle: Request, goal: str, step: int) -> Request:
    mode, is_chain = GOALS[cycled(list(GOALS), goal, step)]
    rules = {rule: value for rule, value in puzzle.get("rules", {}).items() if rule != "one_chain"}
    rules |= {"one_chain": True} if is_chain else {}
    rest = {key: value for key, value in puzzle.items() if key != "rules"}
    return {**rest, "mode": mode, **({"rules": rules} if rules else {})}
