"""A mod's own pictures, as painters."""

from functools import lru_cache
from pathlib import Path

from PIL import Image

from game.engine.errors import BadInput

MOST_PIXELS = 4096 * 4096
# Up to this size a picture is taken for pixel art, and is enlarged with hard edges.
LARGEST_PIXEL_ART = 32


class Kept:
    """An image as a painter's argument. Images cannot be hashed, so it is known by its identity."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def __hash__(self) -> int:
        return id(self.image)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kept) and other.image is self.image


@lru_cache(maxsize=512)
def found(caller: str, name: str | Path) -> Kept:
    """The picture in a file beside some code. It is read at once, so that a bad one is named by the line that asked."""
    path = Path(caller).parent / name
    try:
        with Image.open(path) as image:
            if image.width * image.height > MOST_PIXELS:
                raise BadInput("is larger than the limit of 4096 by 4096 pixels", source=str(path))
            return Kept(image.convert("RGBA"))
    except (OSError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "it is not a picture that Pillow can read"
        raise BadInput(f"cannot be drawn: {cause[0].lower()}{cause[1:]}", source=str(path)) from None


def paint(width: int, height: int, kept: Kept) -> Image.Image:
    """The picture at a size."""
    image = kept.image.convert("RGBA")
    is_pixel_art = max(image.size) <= LARGEST_PIXEL_ART and width >= image.width
    return image.resize(
        (width, height), Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.LANCZOS
    )
