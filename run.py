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
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
EXTRAS = {"test": "test", "lint": "dev", "bench": "bench", "build": "build"}
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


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
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The packages could not be installed. Check the connection, and use Python 3.11 to 3.13.")
    for done in (stamp, VENV / "installed-game"):
        done.write_text(wanted)


def run(command: "list[str]", folder: "Path | None" = None) -> int:
    """Runs one of the environment's programs."""
    program = [str(TOOLS / command[0]), *command[1:]]
    if folder is None and os.name != "nt":
        os.execv(program[0], program)  # Signals then reach the program itself.
    return subprocess.call(program, cwd=folder)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
