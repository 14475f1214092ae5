#!/usr/bin/env python3
"""Sets up a private environment in .venv, then plays or tests. It needs only Python 3.11 or later.

python run.py [ARGUMENTS]       the `blockdrop` command
python run.py test [ARGUMENTS]  the tests, or pytest with those arguments
python run.py lint              ruff, mypy and the import rules
python run.py bench [NAMES]     the benchmarks
python run.py build             a stand-alone folder in dist/
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
EXTRAS = {"test": "test", "lint": "dev", "bench": "bench", "build": "build"}
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
# What arcade needs besides our own dependencies, in versions that have wheels where its own choices have none.
FOR_ARCADE = ["pymunk>=7.1,<8", "pytiled-parser~=2.2.9"]
INTERRUPTED = 130


def main(arguments: "list[str]") -> int:
    """Returns the exit status of whatever was asked for."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Block Drop needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    task, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    install(EXTRAS.get(task, ""))
    if task == "test":
        return run(["pytest", *rest]) if rest else run(["pytest", "-n", "auto", "--maxprocesses", "4"], ROOT)
    if task == "lint":
        return max(run(command, ROOT) for command in LINTERS)
    if task == "bench":
        return run(["python", "-m", "benchmarks", *rest], ROOT)
    if task == "build":
        return run(["python", "-m", "scripts.build", *rest], ROOT)
    os.environ["BLOCKDROP_LAUNCHER"] = f"python {sys.argv[0]}"
    return run(["blockdrop", *arguments])


def install(extra: str) -> None:
    """Installs the project with one group of extras, unless that has been done since pyproject.toml changed."""
    stamp = VENV / f"installed-{extra or 'game'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Setting up .venv, which takes a minute the first time...", file=sys.stderr)
    if not any(TOOLS.glob("pip*")) and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit(
            "Python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    pip = [str(TOOLS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for step in pip_steps(extra, sys.version_info[:2], sysconfig.get_platform()):
        if subprocess.call([*pip, "--prefer-binary", *step], cwd=ROOT, stdout=sys.stderr):
            sys.exit(
                "The packages could not be installed. Check the connection, and use Python 3.11 to 3.14."
            )
    spell_path_in_ascii(VENV, ROOT)
    for done in (stamp, VENV / "installed-game"):
        done.write_text(wanted)


def pip_steps(extra: str, python: "tuple[int, int]", platform: str) -> "list[list[str]]":
    """The arguments of each `pip install`.

    arcade pins pymunk 6.9, which has no wheel for Python 3.14, nor for Arm Linux or Windows. We use no physics,
    so there arcade goes in without its pins.
    """
    if python < (3, 14) and not re.search(r"linux-a|win-arm", platform):
        return [["--editable", f".[{extra}]" if extra else "."]]
    import tomllib  # An older Python must get as far as being told so.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = [*project["dependencies"], *project["optional-dependencies"].get(extra, [])]
    if "block-drop[test]" in needed:
        needed += project["optional-dependencies"]["test"]
    others = [each for each in needed if not each.startswith(("arcade", "block-drop"))]
    arcade = [each for each in needed if each.startswith("arcade")]
    return [["--no-warn-conflicts", *others, *FOR_ARCADE], ["--no-deps", *arcade, "--editable", "."]]


def spell_path_in_ascii(venv: Path, root: Path) -> None:
    """An editable install's .pth file is UTF-8, which Python 3.11 on Windows reads in the ANSI code page."""
    for file in venv.glob("[Ll]ib*/**/site-packages/*block_drop.pth") if not str(root).isascii() else ():
        file.write_text(f"import sys; sys.path.append({str(root)!a})\n", encoding="ascii")


def run(command: "list[str]", folder: "Path | None" = None) -> int:
    """Runs one of the environment's programs."""
    program = [str(TOOLS / command[0]), *command[1:]]
    if folder is None and os.name != "nt":
        os.execv(program[0], program)  # Signals then reach the program itself.
    signal.signal(
        signal.SIGINT, lambda *_: None
    )  # The program hears Ctrl+C too, and may have a game to save.
    return subprocess.call(program, cwd=folder)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
