from game.api import Progress
from game.components.drop.events import LockScored
from game.components.drop.modern_events import FinesseFault

EVERYTHING = LockScored(2, 0, "mini", combo=3, back_to_back=True, perfect=True)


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
