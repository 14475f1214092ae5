import textwrap

import pytest

JACKPOT = """\
import esper
from game.api import Award, RowsCleared

class Jackpot(esper.Processor):
    def process(self, tick):
        for cleared in tick.events(RowsCleared):
            tick.emit(Award(50 * len(cleared.rows)))

def register(api):
    api.game("drop").add("jackpot", Jackpot, after="line_clear")
"""


@pytest.fixture
def write(tmp_path):
    """Writes a file under the test's folder and returns its path."""

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8", newline="")
        return path

    return write_file


@pytest.fixture
def jackpot():
    """The source of a mod that pays 50 more a row. Line 7 pays, and line 10 registers."""
    return JACKPOT
