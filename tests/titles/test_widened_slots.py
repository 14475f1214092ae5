"""`attack`, `exchange` and `garbage` were released as versus slots, and mods of that time still mean versus."""

import esper
import pytest

from game.api import BadInput, ModApi
from game.titles import built_in


class Mine(esper.Processor):
    def process(self, tick):
        pass


def reached(edit):
    registry = built_in()
    drop = ModApi(registry, "old").game("drop")
    drop.mode("duel", base="versus", seats=2)
    edit(drop)
    modes = registry.game("drop").modes
    slots = {mode: registry.blueprint({"game": "drop", "mode": mode}).slots for mode in modes}
    return {mode for mode in modes if any(slot.owner == "old" for slot in slots[mode])}


@pytest.mark.parametrize("slot", ["attack", "exchange", "garbage"])
@pytest.mark.parametrize("modes", [None, "modern", "custom", "versus"])
def test_what_reached_versus_alone_still_does(slot, modes):
    assert reached(lambda drop: drop.disable(slot, modes=modes)) == {"versus", "duel"}
    assert reached(lambda drop: drop.replace(slot, Mine, modes=modes)) == {"versus", "duel"}


def test_another_mode_is_reached_by_its_name():
    assert reached(lambda drop: drop.disable("garbage", modes="sprint")) == {"sprint"}
    assert reached(lambda drop: drop.disable("garbage", modes=["dig", "modern"])) == {"dig", "versus", "duel"}


def test_only_the_author_can_widen_a_slot():
    with pytest.raises(BadInput, match="own author"):
        ModApi(built_in(), "mine").game("drop").widened("lock", home="classic")
