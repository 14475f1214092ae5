"""Makes dist/blockdrop, a folder that runs without Python, and tries it.

python run.py build
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import PyInstaller.__main__

from game.ui.platform import icon

ROOT = Path(__file__).resolve().parent.parent
WORK, FOLDER = ROOT / "build", ROOT / "dist" / "blockdrop"
PROGRAM = FOLDER / ("blockdrop.exe" if os.name == "nt" else "blockdrop")
# Commands, titles and views are imported by name, and arcade picks its OpenGL backend the same way.
# zeroconf's compiled modules hide their imports.
IMPORTED_BY_NAME = ("game", "arcade.gl.backends.opengl", "zeroconf", "miniaudio")
FONTS = ("fontpkg_inconsolata", "fontpkg_press_start_2p", "font_fredoka_one")
# A mod has only the standard modules that are bundled: those that the game uses, and these.
FOR_MODS = "bisect decimal fractions heapq random statistics string textwrap"
UNUSED = ("tkinter", "fsrs.optimizer", "numpy", "pytest", "hypothesis", "setuptools", "mypy")
UNUSED_ARCADE_FILES = ("resources/assets", "examples")
# These must be the machine's own, or its graphics driver will not load.
SYSTEM_LIBRARIES = (
    "libstdc++*",
    "libgcc_s*",
    "libGL*",
    "libEGL*",
    "libglapi*",
    "libX*",
    "libxcb*",
    "libdrm*",
    "libopenal*",
    "libfontconfig*",
)


def build() -> None:
    WORK.mkdir(exist_ok=True)
    icon.paint(256).save(icon_file := WORK / "block-drop.png")
    options = [str(ROOT / "game" / "__main__.py"), "--name=blockdrop", "--noconfirm", "--log-level=WARN"]
    options += [f"--workpath={WORK}", f"--specpath={WORK}", f"--distpath={FOLDER.parent}", f"--paths={ROOT}"]
    options += [f"--add-data={ROOT / 'resources'}{os.pathsep}game/resources"]
    options += [f"--collect-submodules={name}" for name in IMPORTED_BY_NAME]
    options += [f"--collect-all={name}" for name in FONTS]
    options += [f"--hidden-import={name}" for name in ["_cffi_backend", *FOR_MODS.split()]]
    options += [f"--exclude-module={name}" for name in UNUSED]
    options += [f"--icon={icon_file}"] if sys.platform != "linux" else []
    PyInstaller.__main__.run(options)
    for unused in UNUSED_ARCADE_FILES:
        shutil.rmtree(FOLDER / "_internal" / "arcade" / unused, ignore_errors=True)
    shutil.copy(ROOT / "LICENSE", FOLDER)
    shutil.copytree(ROOT / "docs", FOLDER / "docs")
    if sys.platform == "linux":
        for file in [icon_file, *(ROOT / "packaging").iterdir()]:
            shutil.copy(file, FOLDER)
        for pattern in SYSTEM_LIBRARIES:
            for library in (FOLDER / "_internal").glob(pattern):
                if not library.is_symlink():
                    library.unlink()


def try_headless(home: Path) -> None:
    """Writes a mod with the built program, and has it play a line with that mod and each other game."""

    def run(*arguments: str, stdin: str = "") -> str:
        return subprocess.run(
            [PROGRAM, *arguments],
            input=stdin,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
            cwd=home,
            timeout=300,
        ).stdout

    run("mod", "new", "bonus")
    scenarios = [
        {"game": "drop", "queue": "O", "board": ["XXXX..XXXX"], "script": "hard"},
        {"game": "coffee"},
        {"game": "swap"},
    ]
    results = [
        json.loads(line)
        for line in run("sim", "-", "--mod", "bonus.py", stdin=json.dumps(scenarios)).splitlines()
    ]
    assert [result["score"] for result in results] == [186, 0, 0], results
    # Its workers are the program itself, started again.
    contest = json.loads(
        run("match", "easy", "easy", "--games", "2", "--jobs", "2", "--pieces", "20", "--json")
    )
    assert contest["games"] == 2, contest
    field = "2\nXXXX____XX\nXXXX____XX"
    assert json.loads(run("chance", "-", "*,*", "--jobs", "2", stdin=field)) == {"solved": 4, "of": 49}
    run("mod", "check", "snake")
    run("mod", "check", "minesweeper")


def try_match(home: Path) -> None:
    """Has the built program host a match on loopback, which two more copies of it play to the end."""
    rules = {"game": "drop", "mode": "versus", "seed": 1, "rules": {"height": 8}, "board": ["XXXXXXXX.."] * 5}
    (home / "room.json").write_text(json.dumps(rules), encoding="utf-8")
    with ExitStack() as running:

        def start(*arguments: str) -> subprocess.Popen[str]:
            process = subprocess.Popen([PROGRAM, *arguments], stdout=subprocess.PIPE, text=True, cwd=home)
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        room = start("serve", "--port", "0").stdout.readline().split()[-1] + "/trial"
        bots = [start("join", room, "--scenario", "room.json", "--bot", bot) for bot in ("beginner", "hard")]
        first, second = (json.loads(bot.communicate(timeout=300)[0]) for bot in bots)
    assert first == second and first["over"], (first, second)


def try_window(home: Path) -> None:
    """Opens each game, and two from the mods folder, under Xvfb."""
    from tests.support.display import Program, virtual_display

    (home / "mods").mkdir()
    shutil.copy(ROOT / "resources" / "mods" / "snake.py", home / "mods")
    shutil.copytree(ROOT / "resources" / "mods" / "minesweeper", home / "mods" / "minesweeper")
    games = ("drop", "drop practice", "drop versus", "coffee", "swap", "snake", "minesweeper")
    with virtual_display() as display:
        for arguments in ([], *(["play", *game.split()] for game in games)):
            program = Program(display, *arguments, command=[PROGRAM], cwd=home)
            before = program.shot()
            program.keys("Return", "space", "Escape")
            program.wait_for(lambda image, before=before: image != before)
            errors = program.quit()
            assert (program.process.returncode, errors) == (0, ""), errors


def main() -> None:
    build()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLOCKDROP_HOME"] = home
        try_headless(Path(home))
        try_match(Path(home))
        has_display = bool(shutil.which("Xvfb") and shutil.which("xdotool"))
        if has_display:
            try_window(Path(home))
    size = sum(file.stat().st_size for file in FOLDER.rglob("*") if file.is_file() and not file.is_symlink())
    tried = "with and without a window" if has_display else "without a window, for want of Xvfb and xdotool"
    print(f"Built {FOLDER} ({size / 2**20:.0f} MB), and tried it {tried}.")


if __name__ == "__main__":
    main()
