"""The coach on screen: advice in practice, and analysis in the replay viewer."""

from game.ui.coach.hint import Coach

__all__ = ["Coach"]
