"""Unpacking a zipped mod, so that its code finds its art as plain files."""

import atexit
import lzma
import os
import shutil
import tempfile
import zipfile
import zlib
from functools import cache
from pathlib import Path, PureWindowsPath

from game.engine.errors import BadInput, quote
from game.engine.reader import MEGABYTE

MAX_BYTES = 128 * MEGABYTE
MOST_FILES = 5000


def unpacked(archive: Path) -> Path:
    """A temporary folder with a zip's files. Each save of the zip gets one, which lasts until the program ends."""
    status = archive.stat()
    found = _unpack_once(archive, status.st_mtime_ns, status.st_size)
    if isinstance(found, str):
        raise BadInput(found)
    return found


@cache
def _unpack_once(archive: Path, saved: int, size: int) -> Path | str:
    """The folder, or else the cause of the failure, so that a bad zip is not tried again."""
    try:
        if size > MAX_BYTES:
            raise BadInput(f"the zip is larger than the limit of {MAX_BYTES // MEGABYTE} MB")
        with _opened(archive) as opened:
            entries = _checked_entries(opened)
            folder = Path(tempfile.mkdtemp(prefix=f"block-drop-mod.{os.getpid()}.")).resolve()
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            for entry, parts in entries:
                target = folder.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                with opened.open(entry) as packed, target.open("wb") as file:
                    shutil.copyfileobj(packed, file)
        return folder
    except BadInput as error:
        return error.cause
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError):
        return "the zip is damaged or incomplete; download or make it again"
    except NotImplementedError:
        return "the zip is packed in a way that Python cannot read; pack it again with Deflate"
    except OSError as error:
        return f"the zip cannot be unpacked: {(error.strerror or str(error)).lower()}"


def _opened(archive: Path) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(archive, metadata_encoding="utf-8")  # macOS writes UTF-8 and does not say so.
    except UnicodeDecodeError:
        return zipfile.ZipFile(archive)


def _checked_entries(opened: zipfile.ZipFile) -> list[tuple[zipfile.ZipInfo, tuple[str, ...]]]:
    """The files to unpack, each with its path. zipfile never reads more of one than the size that it declares."""
    entries = opened.infolist()
    if len(entries) > MOST_FILES:
        raise BadInput(f"the zip holds more than the limit of {MOST_FILES:,} files")
    if sum(entry.file_size for entry in entries) > MAX_BYTES:
        raise BadInput(f"the zip unpacks to more than the limit of {MAX_BYTES // MEGABYTE} MB")
    wanted = []
    for entry in entries:
        path = PureWindowsPath(entry.filename)  # It splits at either slash, and knows drives.
        if path.anchor or any(":" in part or not part.strip(". ") for part in path.parts):
            raise BadInput(f"the zip holds {quote(entry.filename)}, which would lie outside its folder")
        if entry.flag_bits & 1:
            raise BadInput("the zip has a password; pack it again without one")
        is_litter = "__MACOSX" in path.parts or "__pycache__" in path.parts or path.name.startswith("._")
        if path.parts and not is_litter and not entry.filename.endswith(("/", "\\")):
            wanted.append((entry, path.parts))
    return wanted
