"""Takes banners down when their time is up."""

import esper

from game.components.common import Banner
from game.engine.tick import Tick


class Banners(esper.Processor):
    """Counts each banner down and deletes it at zero."""

    def process(self, tick: Tick) -> None:
        for entity, banner in esper.get_component(Banner):
            banner.ticks -= 1
            if banner.ticks <= 0:
                esper.delete_entity(entity)
