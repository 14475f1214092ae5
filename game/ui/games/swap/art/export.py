"""The built-in art as a pack, ready to paint over."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PIL import Image

from game.rules.swap.artwork import BACKGROUND_NAME, MANIFEST_FILE, SHIPPED, background_path
from game.rules.swap.panels import COLORS
from game.rules.swap.story import STORY_FILE, shipped_story
from game.ui.games.swap.art import backdrops, garbage, panels, portraits
from game.ui.games.swap.art.faces import Pose

_PORTRAIT_SHEET = (6, 5)
# The part of a character frame that the round frame covers.
_MEDALLION = (4, 74, 196, 266)


def pack_files() -> Iterator[tuple[Path, Callable[[], bytes]]]:
    """The name of each sheet and background, the story and the manifest, and what makes its contents."""
    yield Path("panels.png"), _panel_sheet
    yield Path("characters.png"), _character_sheet
    yield Path("portraits.png"), _portrait_sheet
    yield Path("garbage.png"), _garbage_sheet
    for stage in shipped_story().stages:
        friend = stage.friend.character_id
        yield background_path(BACKGROUND_NAME, friend, stage.step), partial(_background, friend, stage.step)
    yield Path(STORY_FILE), (SHIPPED / STORY_FILE).read_bytes
    yield Path(MANIFEST_FILE), _manifest


def _panel_sheet() -> bytes:
    return _png(_grid([paint(color) for paint in (panels.panel, panels.startled) for color in COLORS], 6))


def _character_sheet() -> bytes:
    friends = [friend.character_id for friend in shipped_story().rounds]
    return _png(_grid([portraits.portrait(friend, pose) for friend in friends for pose in Pose], len(Pose)))


def _garbage_sheet() -> bytes:
    rows = [
        [
            garbage.slab(garbage.BRICK, shock=shock),
            *(garbage.face(mood, shock=shock) for mood in garbage.Mood),
        ]
        for shock in (False, True)
    ]
    return _png(_grid([frame for row in rows for frame in row], len(rows[0])))


def _portrait_sheet() -> bytes:
    across, down = _PORTRAIT_SHEET
    frames = [Image.new("RGBA", (192, 192))] * (across * down)
    for friend in shipped_story().rounds:
        frames[friend.sprite_index] = portraits.portrait(friend.character_id, Pose.NEUTRAL).crop(_MEDALLION)
    return _png(_grid(frames, across))


def _background(friend: str, step: int) -> bytes:
    small = backdrops.backdrop(friend, step).convert("RGB")
    return _png(small.resize(backdrops.BACKDROP_SIZE, Image.Resampling.NEAREST))


def _manifest() -> bytes:
    manifest = json.loads((SHIPPED / MANIFEST_FILE).read_bytes())
    for kind in ("panels", "characters", "portraits", "garbage"):
        manifest[kind]["path"] = f"{kind}.png"
    manifest["backgrounds"] |= {"path": BACKGROUND_NAME, "extendSky": True}
    return json.dumps(manifest, indent=2).encode() + b"\n"


def _grid(frames: Sequence[Image.Image], across: int) -> Image.Image:
    width, height = frames[0].size
    sheet = Image.new("RGBA", (width * across, height * len(frames) // across))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % across * width, index // across * height))
    return sheet


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
