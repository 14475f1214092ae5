"""Coffee Block Rush's public names. Import them from `game.api`."""

from game.components.coffee import Crate, CrateMoved, CrateServed

__all__ = ["Crate", "CrateMoved", "CrateServed"]
