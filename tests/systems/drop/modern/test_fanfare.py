from game.api import Cue
from game.components.drop.events import LockScored
from game.components.drop.modern_events import Held
from game.engine.folders import RESOURCES
from game.engine.reader import load
from game.engine.sounds import Voice

EVERYTHING = LockScored(2, 0, "mini", combo=3, back_to_back=True, perfect=True)


def test_each_feat_has_a_sound_that_exists(modern):
    game = modern("fanfare").emit(EVERYTHING, LockScored(1, 0, "full"), Held("T")).step()
    sounds = {cue.sound.removeprefix("modern.") for cue in game.events(Cue)}
    assert sounds == {"mini", "spin", "back_to_back", "combo", "perfect", "hold"}
    assert sounds <= set(load(RESOURCES / "sounds" / "modern.json", dict[str, list[Voice]]))


def test_a_combo_climbs_in_pitch_and_levels_off(modern):
    game = modern("fanfare").emit(*(LockScored(1, 0, combo=combo) for combo in (0, 1, 2, 15, 40))).step()
    assert [cue.pitch for cue in game.events(Cue)] == [0, 2, 24, 24]
