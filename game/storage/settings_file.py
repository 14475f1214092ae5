"""Reading the settings file, and changing values in it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from game.engine import reader
from game.engine.errors import BadInput
from game.engine.schema import fold
from game.storage import toml_text
from game.storage.files import write_atomically
from game.storage.problems import aside_path, set_aside

SETTINGS_VERSION = 1
MAX_SETTINGS_BYTES = reader.MEGABYTE // 16


def read(path: Path, blank: str) -> toml_text.Parsed:
    """The file, or `blank` if there is none."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return toml_text.parse(blank)
    except OSError:
        pass  # The reader has the words for it.
    return toml_text.parse(reader.decode(reader.read_bytes(path, MAX_SETTINGS_BYTES)))


def save(
    path: Path, changes: Mapping[tuple[str, ...], object], blank: str, report: Callable[[BadInput], None]
) -> bool:
    """Edits the file as it is now, so that edits by a person or by another running copy are kept.

    Returns false for a newer release's file, which is left alone. Any other failure is an `OSError`.
    """
    try:
        parsed = read(path, blank)
    except BadInput as error:
        if error.cause.startswith("cannot be read"):
            raise OSError(error.cause) from None
        report(BadInput(f"is damaged; it is kept as {set_aside(path).name}"))
        parsed = toml_text.parse(blank)
    version = next((value for key, value in parsed.data.items() if fold(key) == "version"), None)
    if isinstance(version, int) and version > SETTINGS_VERSION:
        return False
    if parsed.left_out:
        write_atomically(aside := aside_path(path), path.read_bytes())
        report(BadInput(f"its bad lines are now comments; the original is kept as {aside.name}"))
    text = parsed.text
    for keys, value in changes.items():
        try:
            text = toml_text.edited(text, keys, value)
        except Exception as error:  # tomlkit refuses some rare layouts, with errors of many kinds.
            raise OSError(f"its layout is too unusual to edit ({error})") from None
    write_atomically(path, text)
    return True
