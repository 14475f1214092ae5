import pytest

from game.api import Cue, PieceLocked, Progress
from game.components.drop.events import LockScored
from game.components.drop.modern import Callout
from game.components.drop.modern_events import FinesseFault, Held
from game.engine.folders import RESOURCES
from game.engine.reader import load
from game.engine.sounds import Voice

EVERYTHING = LockScored(2, 0, "mini", combo=3, back_to_back=True, perfect=True)


@pytest.mark.parametrize(
    ("lock", "texts"),
    [
        (LockScored(1, 0), []),
        (LockScored(4, 0), ["QUAD"]),
        (LockScored(5, 0), ["5 LINES"]),
        (LockScored(0, 0, "full"), ["T-SPIN"]),
        (EVERYTHING, ["MINI", "T-SPIN", "DOUBLE", "B2B ×1", "COMBO 3", "PERFECT CLEAR"]),
    ],
)
def test_callouts_name_what_a_piece_did(modern, lock, texts):
    game = modern("callouts").emit(PieceLocked("T", (), (), 0), lock).step()
    assert [text for _, text in game.one(Callout).lines] == texts


def test_each_feat_has_a_sound_that_exists(modern):
    game = modern("fanfare").emit(EVERYTHING, LockScored(1, 0, "full"), Held("T")).step()
    sounds = {cue.sound.removeprefix("modern.") for cue in game.events(Cue)}
    assert sounds == {"mini", "spin", "back_to_back", "combo", "perfect", "hold"}
    assert sounds <= set(load(RESOURCES / "sounds" / "modern.json", dict[str, list[Voice]]))


def test_a_combo_climbs_in_pitch_and_levels_off(modern):
    game = modern("fanfare").emit(*(LockScored(1, 0, combo=combo) for combo in (0, 1, 2, 15, 40))).step()
    assert [cue.pitch for cue in game.events(Cue)] == [0, 2, 24, 24]


def test_stats_count_presses_faults_and_feats(modern):
    game = (
        modern("stats", script="left +right wait:30 -right hold hard")
        .emit(FinesseFault(2, ()), EVERYTHING)
        .step()
    )
    assert (game.keys, game.faults, game.clean_pieces) == (4, 2, 0)
    assert (game.spins, game.perfect_clears, game.best_combo) == (1, 1, 3)


def test_a_split_is_taken_at_every_tenth_line(modern):
    game = modern("stats")
    for lines in (9, 12, 19, 20):
        game.one(Progress).lines = lines
        game.emit(LockScored(1, 0)).step(10)
    assert game.splits == [11, 31]
