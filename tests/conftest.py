"""Fixtures that every test may use."""

import io
import json
import os
import random
import shutil
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import settings

from game.cli import main
from tests.support.display import Program, virtual_display

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user's data folder, and off the network."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLOCKDROP_HOME", str(folder))
    monkeypatch.setenv("BLOCKDROP_INTERFACE", "127.0.0.1")
    return folder


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """A game that names no seed is dealt the same ones in every run, so that no test passes by luck."""
    monkeypatch.setattr("secrets.randbelow", random.Random(1).randrange)
    random.seed(1)


@pytest.fixture(autouse=True)
def steady_chores(monkeypatch):
    """Each step of sliced work counts as a millisecond, so that a frame does as much on a busy machine as on any."""
    clock = SimpleNamespace(perf_counter=count(step=0.001).__next__)
    monkeypatch.setattr("game.session.chores.time", clock)


@pytest.fixture(scope="session")
def vectors_folder():
    folder = os.environ.get("BLOCKDROP_VECTORS")
    if not folder:
        pytest.skip("set BLOCKDROP_VECTORS to the folder of reference cases")
    return Path(folder)


@pytest.fixture(scope="session")
def vectors(vectors_folder):
    """`vectors("classic.json")` is the list of reference cases in that file."""
    return lambda name: json.loads((vectors_folder / name).read_text(encoding="utf-8"))


@pytest.fixture
def blockdrop(capsys, monkeypatch):
    """Runs the command line in this process: `blockdrop("sim", "-", stdin={...})`."""

    def run(*arguments, stdin=""):
        text = stdin if isinstance(stdin, str) else json.dumps(stdin)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        capsys.readouterr()
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return Outcome(status, out, err)

    return run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def results(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def driver():
    """The program on its home screen, with no window."""
    from tests.support.driver import Driver

    started = Driver()
    yield started
    started.app.close()


@pytest.fixture(scope="session")
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        reason = "window tests need Xvfb and xdotool"
        if os.environ.get("CI") and sys.platform == "linux":
            pytest.fail(reason)
        pytest.skip(reason)
    with virtual_display() as name:
        yield name


@pytest.fixture
def launch(display):
    """`launch("play", "drop")` starts the real program in a window. The test fails if it then crashes."""
    started = []

    def start(*arguments, **options):
        started.append(Program(display, *arguments, **options))
        return started[-1]

    yield start
    endings = [
        (program.quit(), program.process.returncode)
        for program in started
        if not program.process.stderr.closed
    ]
    for errors, status in endings:
        assert status == 0, errors
