"""Two real windows play through a relay on loopback."""

import json
import re
from pathlib import Path

import pytest

from tests.support.display import Program, virtual_display
from tests.support.relays import relay_here, until

pytestmark = pytest.mark.window

MANUAL = Path(__file__).parents[2] / "docs" / "api" / "seats.md"
VERSUS = {"game": "drop", "mode": "versus", "rules": {"height": 8}}


@pytest.mark.parametrize("scenario", [VERSUS, {"game": "snowballs"}], ids=["versus", "a mod's game"])
def test_two_windows_end_with_the_same_replay(scenario, launch, blockdrop, tmp_path):
    (mod := tmp_path / "snowballs.py").write_text(
        re.search(r"# snowballs.py\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1], encoding="utf-8"
    )
    (rules := tmp_path / "room.json").write_text(json.dumps({**scenario, "countdown": 1}), encoding="utf-8")
    records = [tmp_path / "ann.json", tmp_path / "bob.json"]
    with relay_here() as relay, virtual_display() as other_display:
        joining = ("join", f"{relay.address}/a", "--mod", mod, "--mute", "--scenario", rules, "--record")
        ann = launch(*joining, records[0], "--name", "Ann")
        room = until(lambda: relay.relay.rooms.get("a"))
        bob = Program(other_display, *joining, records[1], env={"BLOCKDROP_HOME": str(tmp_path / "bob")})
        try:
            for seat, window in enumerate((ann, bob)):
                until(lambda: len(room.members) > seat and room.members[seat].status.revision)  # noqa: B023
                window.keys("Return")
            until(lambda: room.record)
            until(lambda: len(room.record.open) < 2, lambda: bob.keys("space"))
            until(lambda: all(each.exists() for each in records))
        finally:
            errors = bob.quit()
    assert bob.process.returncode == 0, errors
    assert records[0].read_bytes() == records[1].read_bytes()
    (result,) = blockdrop("replay", "verify", records[0], "--mod", mod).results
    assert (result["over"], result["won"]) == (True, scenario is VERSUS)
