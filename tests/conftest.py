"""Fixtures that every test may use."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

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
