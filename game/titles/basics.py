"""What a mod's own game starts with, so that `Award`, `Score` and `Banner` work in it as in the others."""

from game.api import GameEditor, Result, Score, World
from game.engine.definition import Game
from game.engine.registry import Registry
from game.engine.schedule import BUILT_IN
from game.systems.awards import PayAwards
from game.systems.banners import Banners


def furnish(registry: Registry, game: Game) -> None:
    """Adds the slots `awards` and `banners`, and puts the score in the result."""
    own_result = game.result

    def result(world: World) -> Result:
        score = world.first(Score)
        return {"score": score.points if score else 0, **(own_result(world) if own_result else {})}

    game.result = result
    editor = GameEditor(registry, game, BUILT_IN)
    editor.add("awards", PayAwards)
    editor.add("banners", Banners)
