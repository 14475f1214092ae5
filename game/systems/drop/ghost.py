"""Shows where the piece would land."""

import esper

from game.components.drop.state import ActivePiece, Ghost
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class CastGhost(esper.Processor):
    """Keeps one ghost under the active piece, and none when there is no piece."""

    def start(self, tick: Tick[DropRules]) -> None:
        self.process(tick)

    def process(self, tick: Tick[DropRules]) -> None:
        pieces, ghosts = esper.get_component(ActivePiece), esper.get_component(Ghost)
        if not pieces:
            for entity, _ in ghosts:
                esper.delete_entity(entity)
            return
        pose, board = pieces[0][1].pose, tick.one(Well).board
        if ghosts:
            ghost = ghosts[0][1]
        else:
            esper.create_entity(ghost := Ghost(pose))
        if ghost.cast_from != (source := (pose, board.revision)):
            ghost.cast_from = source
            spec, origin, rotation = pose
            ghost.pose = pose.translated(0, board.drop_distance(spec.rotations[rotation], origin))
