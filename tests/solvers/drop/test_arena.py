"""The arena is a twin of the versus systems, for speed. Here both play the same match."""

import msgspec
import pytest

from game.api import Attacked, GarbageRose, Match, Rng, tap
from game.components.versus import Cancelled
from game.solvers.drop import arena
from game.solvers.drop.bot import Bot, find_level
from game.solvers.drop.paths import key_path
from game.solvers.drop.reading import position_of
from game.solvers.drop.ruleset import guideline
from game.titles import built_in
from game.toolkit import BagRandomizer

RULES = guideline()
PIECES = 50


class Watched(Bot):
    def __init__(self, pace):
        super().__init__(RULES, msgspec.structs.replace(find_level("medium"), pace=pace))
        self.turns = []

    def think(self, position):
        placement = yield from super().think(position)
        self.turns.append((position, placement))
        return placement


@pytest.mark.parametrize(("seed", "paces"), [(1, (10, 10)), (2, (15, 10)), (3, (7, 31)), (4, (5, 6))])
def test_the_systems_show_each_player_what_the_arena_did(seed, paces, monkeypatch):
    # The two seats of a real match draw their holes from equal streams.
    monkeypatch.setattr(arena, "Rng", lambda seed, name: Rng(seed, "garbage" if "garbage" in name else name))
    players = [Watched(pace) for pace in paces]
    tallies = arena.play_game(RULES, players, seed, PIECES)
    bags = [BagRandomizer(RULES.pieces, Rng(seed, f"pieces {seat}")) for seat in range(2)]
    seats = [{"queue": "".join(bag.peek(PIECES + 9))} for bag in bags]
    scenario = {"game": "drop", "mode": "versus", "seed": seed, "seats": seats, "rules": {"gravity": "none"}}
    match, events = Match(built_in().blueprint(scenario)), [[], []]
    for now in range(max(len(player.turns) * player.pace for player in players) + 1):
        commands, turns = [], [divmod(now, player.pace) for player in players]
        for seat, (player, (done, late)) in enumerate(zip(players, turns, strict=True)):
            if not late and 0 < done <= len(player.turns):
                position, placement = player.turns[done - 1]
                keys = ["hold"] * (placement.piece != position.queue[0]) + key_path(
                    RULES, position.board, placement
                )
                commands += [command for key in keys for command in tap(key, seat=seat)]
        match.step(commands)
        for world, player, (done, late) in zip(match.worlds, players, turns, strict=True):
            events[world.seat] += world.emitted
            if not late and done < len(player.turns):
                assert position_of(world, RULES) == player.turns[done][0]._replace(bag=None)
    match.step()
    assert [world.over and not world.won for world in match.worlds] == [tally.lost for tally in tallies]
    for tally, seen in zip(tallies, events, strict=True):
        assert tally.attack == sum(event.rows for event in seen if isinstance(event, Attacked))
    kinds = {type(event) for seen in events for event in seen}
    assert GarbageRose in kinds and (Cancelled in kinds or match.over)
