import textwrap

import pytest

from tests.support.driver import Driver

IMPORTS = "import esper, dataclasses; from game.api import *; from game.view import *\n"


@pytest.fixture
def modded(tmp_path):
    """Starts the program with `mine.py`: one line of imports, and then the code that is given."""
    started = []

    def start(code, *, cosmetic=False, **options):
        about = '\n__mod__ = {"cosmetic": True}' * cosmetic
        (tmp_path / "mine.py").write_text(IMPORTS + textwrap.dedent(code).lstrip("\n") + about)
        started.append(Driver(mods=(str(tmp_path / "mine.py"),), **options))
        assert started[-1].app.mods.faults == []
        return started[-1]

    yield start
    for driver in started:
        driver.app.close()
