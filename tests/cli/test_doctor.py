"""`blockdrop doctor` reports on a broken installation as readily as on a sound one."""

import json
import os
import subprocess
import sys

from game import __version__


def doctor(*options):
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    command = [sys.executable, "-m", "game", "doctor", *options]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done.stdout


def test_with_no_display_it_reports_every_trouble_and_changes_nothing(home):
    (home / "mods").mkdir(parents=True)
    files = {
        "settings.toml": "music_volume = 500\ndisabled_mods = ['quiet']",
        "saves.sqlite3": "not a database at all",
        "mods/good.py": "print('hello')\ndef register(api): pass",
        "mods/broken.py": "def register(api): 1 / 0",
        "mods/quiet.py": "raise SystemExit",
    }
    for name, text in files.items():
        (home / name).write_text(text)
    report = json.loads(doctor("--json"))
    assert report["Versions"]["Block Drop"] == __version__ and report["Versions"]["esper"] == "3.9"
    assert list(report["Devices"]) == ["OpenGL", "Sound", "Controllers"]
    assert "damaged" in report["Folders"]["Saves"] and "music_volume" in str(report["Folders"])
    mods = report["Mods"]
    assert "ZeroDivisionError" in mods["broken"] and (mods["good"][:3], mods["quiet"][:3]) == ("on,", "off")
    assert {file.read_text() for file in home.rglob("*") if file.is_file()} == set(files.values())


def test_it_finds_slips_in_handling_and_in_every_table_of_bindings(home):
    home.mkdir(parents=True, exist_ok=True)
    text = '[handling]\ndas = "soon"\n[keys.drop]\nhrad = "X"\n[keys.arcade]\npasue = "O"'
    (home / "settings.toml").write_text(text)
    report = doctor()
    assert all(words in report for words in ("has problems", "soon", "hrad", "pasue"))
