"""Floor tiles for Coffee Block Rush: milk, on which a crate cannot stop or turn, and one-way mats.

Any level file can name them. `blockdrop play coffee milk_bar --mod spilt_milk` has levels that show them off.
"""

from game.api import ModApi, PlacedCrate, TileKind

Step = tuple[int, int]


def slide_on(crate: PlacedCrate, step: Step) -> Step:
    return step


def mat(side: str, arrow: str, way: Step) -> TileKind:
    def lets_in(crate: PlacedCrate, step: Step) -> bool:
        return step == way

    return TileKind(
        f"mat_{side}", "#3f8f6b", arrow, lets_in=lets_in, reason="Mats only go the way they point"
    )


TILES = {
    "~": TileKind("milk", "#f4fbff", "~", carries=slide_on),
    "^": mat("north", "↑", (0, -1)),
    ">": mat("east", "→", (1, 0)),
    "v": mat("south", "↓", (0, 1)),
    "<": mat("west", "←", (-1, 0)),
}


def level(name: str, *rows: str, **gates: tuple[str, int, int]) -> dict[str, object]:
    """The keys of a level file. Each row has the board and then the floor; A has the first colour, B the next."""
    return {
        "name": name,
        "board": [row.split()[0] for row in rows],
        "floor": [row.split()[1] for row in rows],
        "tiles": {mark: kind.name for mark, kind in TILES.items()},
        "colors": dict(zip("ABCD", gates, strict=False)),
        "gates": [
            {"color": color, "side": side, "start": start, "length": length}
            for color, (side, start, length) in gates.items()
        ],
    }


# fmt: off
LEVELS = [
    level("Mind the spill",
          "A....  .~~~.",
          ".....  .~~~.",
          "....B  .....",
          red=("N", 2, 1), blue=("W", 0, 1)),
    level("Backstop",
          "C.....  .~~~~.",
          "......  .~~~~.",
          "A..#.B  .~~#~.",
          "......  .~~~~.",
          "......  .~~~~.",
          red=("N", 0, 1), blue=("W", 4, 1), yellow=("S", 2, 1)),
    level("This way out",
          "......  ..>...",
          "B##.#.  .##.#.",
          ".....A  ..<...",
          ".#.##.  .#.##.",
          ".....C  ...>..",
          red=("E", 4, 1), blue=("S", 1, 1), yellow=("N", 2, 1)),
    level("Closing time",
          "C.....B  ..~~~..",
          "C.....B  ..~~~..",
          ".#...#.  v#~~~#^",
          ".......  ..~~~..",
          "......D  ..~~~..",
          "......A  ..~~~..",
          red=("S", 3, 1), blue=("N", 2, 1), yellow=("S", 2, 1), green=("W", 5, 1)),
]
# fmt: on


def register(api: ModApi) -> None:
    coffee = api.game("coffee")
    for kind in TILES.values():
        coffee.option("tiles", kind.name, kind)
    coffee.mode("milk_bar", blurb="Spilt milk and one-way mats", rules={"levels": LEVELS}, record=None)
