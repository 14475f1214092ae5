"""Runs the tests and the real window under Windows Python, in Wine. It is no part of `.ci/run`.

python -m scripts.wine FOLDER              the real window, then all the tests
python -m scripts.wine FOLDER --window     the real window alone
python -m scripts.wine FOLDER ARGUMENTS    pytest with those arguments

It needs Linux on x86-64, Wine (Debian's `wine` and `wine64`), Xvfb, xdotool and micromamba. FOLDER keeps Python,
the wheels, Wine's prefix and a copy of this tree, about 2 GB, so only the first run takes minutes to set up.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from functools import partial
from pathlib import Path

from PIL import Image

from tests.support import spy
from tests.support.display import PATIENCE_SECONDS, Program, set_layout, virtual_display

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.11"  # 3.12 needs a newer Wine than Debian 12 has.
TOOLS = ("wine", "Xvfb", "xdotool", "setxkbmap", "git")
# pip reads markers for the machine that it runs on, so it misses colorama. The others build the project.
ALSO_NEEDED = ("colorama", "hatchling", "editables")
# The accent is there on purpose: Python 3.11 on Windows misreads such a folder in a .pth file.
COPY = "Block Drop é"
# Under the Russian layout Wine 8 makes up the scan codes of letter keys, so no place can be told.
LAYOUTS = ("us", "de", "fr")
DESKTOP_KEY = r"HKCU\Control Panel\Desktop"


def main(folder: Path, arguments: list[str]) -> int:
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Not found: {', '.join(missing)}. On Debian: sudo apt install wine wine64 xvfb xdotool")
    get_python(folder / "python")
    get_wheels(folder / "wheels")
    copy_tree(folder / COPY)
    with virtual_display("1920x1080") as display:
        env = environment(folder, display)
        run_py = partial(wine, env, folder / COPY, str(folder / "python" / "python.exe"), "run.py")
        try:
            if not (folder / "prefix" / "ready").exists():
                wine(env, folder, "wineboot", "-i")
                wine(env, folder, "winecfg", "-v", "win10")
                wine(
                    env,
                    folder,
                    "reg",
                    "add",
                    DESKTOP_KEY,
                    "/v",
                    "LogPixels",
                    "/t",
                    "REG_DWORD",
                    "/d",
                    "144",
                    "/f",
                )
                (folder / "prefix" / "ready").touch()
            if arguments in ([], ["--window"]):
                if status := run_py("--version"):  # It installs whatever is new.
                    return status
                for layout in LAYOUTS:
                    try_window(folder, env, layout)
            return 0 if arguments == ["--window"] else run_py("test", *(arguments or ["-q"]))
        finally:
            stop_wine(env)


class Unseen(Program):
    def wait_for(self, looks_right, what=""):
        """Screenshots of Wine's OpenGL windows are black."""


def try_window(folder: Path, env: dict[str, str], layout: str) -> None:
    """Two players press every key, at a scale of 150%. What OpenGL then holds is kept as a picture."""
    stop_wine(env)  # It reads the layout once.
    set_layout(env["DISPLAY"], layout)
    shutil.rmtree(home := folder / "home", ignore_errors=True)
    notes = spy.Notes(home)
    (home / "two.json").write_text('{"game": "drop", "mode": "versus", "seats": [{}, {}]}')
    arguments = ("run.py", "play", "--scenario", on_drive(home / "two.json"), "--mod", "tests/support/spy.py")
    program = Unseen(
        env["DISPLAY"],
        *arguments,
        command=["wine", folder / "python" / "python.exe"],
        env={**env, "BLOCKDROP_HOME": on_drive(home)},
        cwd=folder / COPY,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    program.until(notes.fresh, "the first frame")
    spy.try_both_halves(program, notes, layout)
    program.keys("F8", "F7")
    assert (program.process.wait(PATIENCE_SECONDS), notes.fresh()) == (0, ["closed"])
    with Image.open((home / spy.PICTURE).replace(folder / f"{layout}.png")) as picture:
        assert picture.height <= 1000 and len(picture.getcolors(1 << 20)) > 20, picture.size
        print(
            f"{layout}: both players' keys work in a window of {picture.size}; see {picture.filename}",
            flush=True,
        )
    stop_wine(env)
    set_layout(env["DISPLAY"], "us")


def stop_wine(env: dict[str, str]) -> None:
    """Ends what runs in this prefix, and nothing else."""
    for order in ("--kill", "--wait"):
        subprocess.run(["wineserver", order], env=env, check=False)


def get_python(folder: Path) -> None:
    if (folder / "python.exe").exists():
        return
    if not shutil.which("micromamba"):
        sys.exit("micromamba is needed, to fetch Windows Python from conda-forge.")
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", folder, f"python={PYTHON}"], check=True)
    shutil.rmtree(folder / "lib", ignore_errors=True)  # To Wine it is the same folder as Lib.


def get_wheels(folder: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"], *ALSO_NEEDED]
    stamp = folder / "wanted.txt"
    if stamp.is_file() and stamp.read_text().splitlines() == wanted:
        return
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    target = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
    subprocess.run([*download, *target, "--dest", folder, *wanted], check=True)
    stamp.write_text("\n".join(wanted))


def copy_tree(copy: Path) -> None:
    """Makes the copy the same as this tree, but for its own .venv."""
    for old in copy.glob("*"):
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in map(os.fsdecode, subprocess.check_output(listing, cwd=ROOT).split(b"\0")):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, copy / name)


def environment(folder: Path, display: str) -> dict[str, str]:
    for name in [name for name in os.environ if name.startswith(("PYTHON", "PIP_"))]:
        del os.environ[name]  # They are meant for this machine's own Python.
    env = dict(os.environ)
    python = on_drive(folder / "python")
    env |= {
        "DISPLAY": display,
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
        "WINEPATH": rf"{python};{python}\Library\bin",
        "PYGLET_WIN32_DISABLE_XINPUT": "1",  # Wine 8 lacks the WMI calls that pyglet makes for it.
        "PYGLET_AUDIO": "silent",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": on_drive(folder / "wheels"),
    }
    if vectors := env.get("BLOCKDROP_VECTORS"):
        env["BLOCKDROP_VECTORS"] = on_drive(Path(vectors).resolve())
    return env


def on_drive(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine(env: dict[str, str], folder: Path, *command: str) -> int:
    """Runs a program with pipes for its streams, since Python under Wine cannot start with a file for one."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        ["wine", *command], env=env, cwd=folder, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    )
    process.stdin.close()
    while chunk := process.stdout.read1():
        sys.stdout.buffer.write(chunk)
        sys.stdout.flush()
    return process.wait()


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
