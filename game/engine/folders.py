"""Where the shipped resources and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the resources inside the package; a checkout has them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def user_folder() -> Path:
    """The folder of settings, saves, replays and mods. It may not exist yet."""
    chosen = os.environ.get("BLOCKDROP_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("block-drop", appauthor=False)
