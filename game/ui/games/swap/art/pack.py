"""The art in force: a pack's files where they are sound, the built-in art everywhere else."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PIL import Image

from game.api import BadInput
from game.rules.swap.artwork import background_path, load_manifest, pack_folder
from game.rules.swap.panels import COLORS
from game.rules.swap.story import STAGES_PER_ROUND, STORY_FILE, Round, Story, load_story, shipped_story
from game.ui.games.swap.art import backdrops, panels, portraits
from game.ui.games.swap.art.backdrops import BACKDROP_SIZE
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.files import open_font, open_image
from game.ui.games.swap.art.portraits import CHARACTER_SIZE, FRIENDS

_ROUND_PORTRAIT = 192
_built_in_portrait = cache(portraits.portrait)


class ArtPack:
    """Reads a manifest, its sheets and the story beside it. Each fault is added to `problems`.

    A file at fault, or an empty frame, falls back alone. To reload, make a new pack.
    """

    def __init__(self, manifest_path: Path | None = None) -> None:
        manifest = load_manifest(manifest_path)
        self.entries = manifest.entries
        self.problems = manifest.problems
        self.story = self._story((manifest_path.parent if manifest_path else pack_folder()) / STORY_FILE)
        self.font = self._font()
        rounds = self.story.rounds
        poses = len(Pose) * min(len(rounds), len(FRIENDS))
        self._panels = self._sheet(
            "panels", "6 frames across and 1 or 2 down", lambda across, down: across * down in (6, 12)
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

    def check_backgrounds(self) -> None:
        """Opens every background now, instead of when its round begins, to find their faults."""
        for friend in self.story.rounds:
            for step in range(1, STAGES_PER_ROUND + 1):
                self._background(friend, step)

    def _note(self, error: BadInput) -> None:
        if str(error) not in self.problems:
            self.problems.append(str(error))

    def _story(self, path: Path) -> Story:
        try:
            return load_story(path) if path.exists() else shipped_story()
        except OSError:
            return shipped_story()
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
        frame = _frame(self._panels, row * len(COLORS) + COLORS.index(letter)) if letter in COLORS else None
        return frame and _fitted(frame, (panels.PANEL_SIZE, panels.PANEL_SIZE))

    def _background(self, friend: Round, step: int) -> Image.Image | None:
        pattern = self.entries["backgrounds"].path
        if not pattern:
            return None
        path = background_path(pattern, friend.character_id, step)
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
