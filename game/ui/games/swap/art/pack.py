"""The art in force: a pack's files where they are sound, the built-in art everywhere else."""

import os
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PIL import Image

from game.api import BadInput
from game.rules.swap.artwork import WEB_FOLDER, background_path, load_manifest
from game.rules.swap.panels import COLORS, GREY, SHOCK
from game.rules.swap.story import Round, Story, load_story, shipped_story
from game.ui.games.swap.art import backdrops, garbage, panels, portraits
from game.ui.games.swap.art.backdrops import BACKDROP_SIZE
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.files import open_font, open_image
from game.ui.games.swap.art.garbage import Mood
from game.ui.games.swap.art.portraits import CHARACTER_SIZE, FRIENDS

_ROUND_PORTRAIT = 192
# A panel sheet that is eight frames across has these after the colours.
_EXTRA_PANELS = SHOCK + GREY
_GARBAGE_FRAMES = 1 + len(Mood)
_built_in_portrait = cache(portraits.portrait)
_built_in_slab = cache(garbage.slab)


class ArtPack:
    """Reads a manifest, its sheets and the story beside it. Each fault is added to `problems`.

    A file at fault, or an empty frame, falls back alone. To reload, make a new pack.
    """

    def __init__(self, pack: Path | None = None) -> None:
        manifest = load_manifest(pack)
        self.entries = manifest.entries
        self.problems = manifest.problems
        self.story_file = manifest.story
        self.story = self._story(manifest.story)
        self.font = self._font()
        rounds = self.story.rounds
        poses = len(Pose) * min(len(rounds), len(FRIENDS))
        self._panels = self._sheet(
            "panels",
            "6 frames across, or 8 with shock and grey, and 1 or 2 down",
            lambda across, down: across * down in (6, 12) or (across == 8 and down <= 2),
        )
        self._letters = COLORS + _EXTRA_PANELS * (len(self._panels) % 8 == 0)
        self._garbage = self._sheet(
            "garbage",
            f"{_GARBAGE_FRAMES} frames across and 1 or 2 down",
            lambda across, down: across == _GARBAGE_FRAMES and down <= 2,
        )
        self._characters = self._sheet(
            "characters",
            f"3 frames across and {poses // len(Pose)} down",
            lambda across, down: across * down == poses or (across == len(Pose) and across * down > poses),
        )
        self._portraits = self._sheet("portraits", "a whole number of frames", lambda across, down: True)
        for friend in rounds:
            if 0 < len(self._portraits) <= friend.sprite_index:
                cause = (
                    f"has {len(self._portraits)} frames, but {friend.title} is frame {friend.sprite_index}"
                )
                self._note(BadInput(cause, source=self.entries["portraits"].path or ""))
        self._backdrops: dict[tuple[str, int], Image.Image] = {}

    def panel(self, letter: str) -> Image.Image:
        """A panel at rest."""
        return self._panel_frame(letter, 0) or panels.panel(letter)

    def startled(self, letter: str) -> Image.Image:
        """A matched panel. A sheet with no second row gets its own first row, tinted."""
        if face := self._panel_frame(letter, 1):
            return face
        resting = self._panel_frame(letter, 0)
        return panels.flashed(resting, 0.4) if resting else panels.startled(letter)

    def slab(self, columns: int, rows: int, shock: bool, color: str) -> Image.Image:
        """A block of garbage with no face. Only the built-in one takes its sender's colour."""
        frame = self._garbage_frame(0, shock) or _built_in_slab(color, shock=shock)
        return garbage.stretched(frame, columns, rows)

    def block_face(self, mood: Mood, shock: bool) -> Image.Image:
        """A block's face. On a slab of its own, a pack has only the faces that it has painted."""
        if self._garbage_frame(0, shock):
            own = self._garbage_frame(mood, shock) or self._garbage_frame(Mood.SMUG, shock)
            return own or Image.new("RGBA", garbage.FRAME_SIZE)
        return self._garbage_frame(mood, shock) or garbage.face(mood, shock=shock)

    def character(self, turn: int, pose: Pose) -> Image.Image:
        """The friend of round `turn`: from the character sheet, else the portrait sheet, else built in."""
        friend = self.story.rounds[turn]
        if frame := _frame(self._characters, turn * len(Pose) + pose):
            return _fitted(frame, CHARACTER_SIZE)
        if frame := _frame(self._portraits, friend.sprite_index):
            return portraits.framed(_fitted(frame, (_ROUND_PORTRAIT, _ROUND_PORTRAIT)), look_of(friend), pose)
        return _built_in_portrait(look_of(friend), pose)

    def backdrop(self, turn: int, step: int) -> Image.Image:
        """The view behind a stage. Asking for another friend's frees this friend's."""
        friend = self.story.rounds[turn]
        key = (friend.character_id, step)
        if key not in self._backdrops:
            self._backdrops = {held: image for held, image in self._backdrops.items() if held[0] == key[0]}
            self._backdrops[key] = self._background(friend, step) or backdrops.backdrop(look_of(friend), step)
        return self._backdrops[key]

    def free_backdrops(self) -> None:
        """Lets go of the backdrops that are held."""
        self._backdrops = {}

    def check_backgrounds(self) -> int:
        """Opens every background now, not when its round begins, to find faults. Returns how many are painted."""
        painted = [
            (stage.friend, stage.step)
            for stage in self.story.stages
            if self._painted(stage.friend, stage.step)
        ]
        for friend, step in painted:
            self._background(friend, step)
        if (pattern := self.entries["backgrounds"].path) and not painted:
            first = background_path(pattern, self.story.rounds[0].character_id, 1)
            self._note(BadInput("is missing, and so is every other background", source=str(first)))
        return len(painted)

    def _note(self, error: BadInput) -> None:
        if str(error) not in self.problems:
            self.problems.append(str(error))

    def _story(self, path: Path | None) -> Story:
        try:
            is_web = (
                path is not None and path.parent.name == WEB_FOLDER
            )  # There it shares a file with other data.
            return load_story(path, self._note, ignore_unknown=is_web) if path else shipped_story()
        except BadInput as error:
            self._note(error)
            return shipped_story()

    def _font(self) -> bytes | None:
        entry = self.entries["font"]
        try:
            return open_font(Path(entry.path), entry.size) if entry.path else None
        except BadInput as error:
            self._note(error)
            return None

    def _sheet(self, kind: str, layout: str, fits: Callable[[int, int], bool]) -> list[Image.Image]:
        entry = self.entries[kind]
        wide, tall = entry.frame_width, entry.frame_height

        def rule(width: int, height: int) -> str | None:
            whole = width % wide == height % tall == 0
            return None if whole and fits(width // wide, height // tall) else f"{layout}, each {wide}x{tall}"

        if not entry.path:
            return []
        try:
            sheet = open_image(Path(entry.path), rule)
        except BadInput as error:
            self._note(error)
            return []
        corners = ((x, y) for y in range(0, sheet.height, tall) for x in range(0, sheet.width, wide))
        return [sheet.crop((x, y, x + wide, y + tall)) for x, y in corners]

    def _panel_frame(self, letter: str, row: int) -> Image.Image | None:
        letters = self._letters
        frame = (
            _frame(self._panels, row * len(letters) + letters.index(letter)) if letter in letters else None
        )
        return frame and _fitted(frame, (panels.PANEL_SIZE, panels.PANEL_SIZE))

    def _garbage_frame(self, column: int, shock: bool) -> Image.Image | None:
        frame = _frame(self._garbage, shock * _GARBAGE_FRAMES + column)
        return frame and _fitted(frame, garbage.FRAME_SIZE)

    def _painted(self, friend: Round, step: int) -> Path | None:
        """A background's file, if there is one. A pack is painted a few at a time, so the lack of one is no fault."""
        pattern = self.entries["backgrounds"].path
        path = background_path(pattern, friend.character_id, step) if pattern else None
        return path if path and os.path.lexists(path) else None

    def _background(self, friend: Round, step: int) -> Image.Image | None:
        if (path := self._painted(friend, step)) is None:
            return None
        try:
            return open_image(path, lambda *size: None if size == BACKDROP_SIZE else "1920x1080")
        except BadInput as error:
            self._note(error)
            return None


def look_of(friend: Round) -> str:
    """Which built-in friend stands in for this one: by name, else by `spriteIndex`, else any, for good."""
    if friend.character_id.lower() in FRIENDS:
        return friend.character_id.lower()
    by_index = {each.sprite_index: each.character_id for each in shipped_story().rounds}
    fallback = list(FRIENDS)[zlib.crc32(friend.character_id.encode()) % len(FRIENDS)]
    return by_index.get(friend.sprite_index, fallback)


def _frame(frames: list[Image.Image], index: int) -> Image.Image | None:
    return frames[index] if index < len(frames) and frames[index].getbbox() else None


def _fitted(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Enlarging keeps pixel art crisp; shrinking is smooth."""
    return image.resize(
        size, Image.Resampling.NEAREST if image.width <= size[0] else Image.Resampling.LANCZOS
    )
