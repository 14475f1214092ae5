from game.api import Cue
from game.components.versus import GarbageRose, GarbageSent
from game.testing import rig


def test_a_larger_attack_sounds_higher():
    game = rig("audio", "versus_audio", mode="versus").emit(GarbageSent(4), GarbageRose(2)).step()
    assert game.events(Cue) == [Cue("versus.rise"), Cue("versus.send", 4)]
