from functools import partial

import pytest

from game.testing import rig


@pytest.fixture(scope="session")
def modern():
    """`rig` in marathon mode, with T pieces first unless a test says otherwise."""
    return partial(rig, mode="marathon", queue="TTTTTT")
