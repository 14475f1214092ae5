"""Fixtures that every test may use."""

import io
import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from game.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user's data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLOCKDROP_HOME", str(folder))
    return folder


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
