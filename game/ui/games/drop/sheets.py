"""A player's own blocks: a PNG with one row of tiles, in the folder `skins`."""

import difflib
import warnings
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps, ImageStat

from game.api import BadInput
from game.rules.drop.pieces import GARBAGE, TETROMINOES
from game.view import Settings, blocks, theme

FOLDER = "skins"
ORDERS = {9: f"{GARBAGE}-ZLOSIJT", 12: f"ZLOSIJT--{GARBAGE}--"}
"""What each tile is for, by how many there are. `-` is one that we have no use for."""
SMALLEST_TILE, LARGEST_TILE = 4, 256
LARGEST_PIXEL_ART = 16
SIZES = (
    "A sheet is one row of 9 or 12 square tiles, of 4 to 256 pixels: "
    "such as 270x30, 288x32 or 360x30, or 372x30 with a gap after each tile"
)
_USUAL_COLORS = {**{color: kind for kind, color in TETROMINOES.colors.items()}, blocks.GARBAGE_COLOR: GARBAGE}


class Sheet:
    """The tile of each piece, and of garbage."""

    def __init__(self, tiles: dict[str, Image.Image]) -> None:
        self._tiles = tiles

    def tile(self, color: str, size: tuple[int, int]) -> Image.Image:
        """The tile of the piece that usually has a colour. For any other colour, the T's is dyed."""
        tile = self._tiles[_USUAL_COLORS.get(color, "T")]
        if color not in _USUAL_COLORS:
            tile = _dyed(tile, color)
        is_crisp = size[0] % tile.width == 0 or tile.width <= min(LARGEST_PIXEL_ART, size[0])
        return tile.resize(size, Image.Resampling.NEAREST if is_crisp else Image.Resampling.LANCZOS)


def folder_of(settings: Settings) -> Path | None:
    """Where the sheets are, beside the settings."""
    return settings.path and settings.path.parent / FOLDER


def files(settings: Settings) -> list[Path]:
    """The PNG files in the folder."""
    folder = folder_of(settings)
    try:
        found = list(folder.iterdir()) if folder else []
    except OSError:
        return []
    return sorted(path for path in found if path.suffix.lower() == ".png" and not path.name.startswith("."))


def find(name: str, settings: Settings, others: Iterable[str] = ()) -> Sheet:
    """The sheet of a name, with or without `.png`. `others` are names to suggest besides the files'."""
    paths, wanted = files(settings), name.strip().casefold()
    for path in paths:
        if wanted in (path.name.casefold(), path.stem.casefold()):
            return read(path)
    near = difflib.get_close_matches(wanted, [*others, *(path.name for path in paths)], 1)
    advice = (
        f"Did you mean '{near[0]}'?" if near else f"Sheets go in the folder {FOLDER}, beside the settings."
    )
    raise BadInput(f"There is no skin '{name[:60]}'. {advice}")


def read(path: Path) -> Sheet:
    """The sheet in a file as it is now, or `BadInput`."""
    try:
        stat = path.stat()
        return _read(path, stat.st_mtime_ns, stat.st_size)
    except BadInput:
        raise
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "it is not a whole picture"
        raise BadInput(f"{FOLDER}/{path.name} cannot be read: {cause.lower()}") from None


@lru_cache(maxsize=8)
def _read(path: Path, changed: int, length: int) -> Sheet:
    if not path.is_file():
        raise OSError
    with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
        width, side = image.size
        # Tiles may stand a thirtieth of their size apart, with or without a gap after the last.
        pitches = (side, side + max(round(side / 30), 1))
        layouts = [
            (order, pitch)
            for pitch in pitches
            for count, order in ORDERS.items()
            if width in (count * pitch, (count - 1) * pitch + side)
        ]
        if not (layouts and SMALLEST_TILE <= side <= LARGEST_TILE):
            raise BadInput(f"{FOLDER}/{path.name} is {width}x{side}. {SIZES}.")
        (order, pitch), whole = layouts[0], image.convert("RGBA")
    return Sheet(
        {kind: whole.crop((at * pitch, 0, at * pitch + side, side)) for at, kind in enumerate(order)}
    )


def _dyed(tile: Image.Image, color: str) -> Image.Image:
    """The tile's shading, with its average shade turned into the colour."""
    grey, opacity = tile.convert("L"), tile.getchannel("A")
    average = round(ImageStat.Stat(grey, opacity).sum[0] / max(ImageStat.Stat(grey, opacity).count[0], 1))
    level = grey.point(lambda shade: min(max(shade - average + 128, 0), 255))
    dyed = ImageOps.colorize(level, "black", "white", theme.rgba(color)[:3])
    dyed.putalpha(opacity)
    return dyed
