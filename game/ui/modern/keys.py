"""The keys of the practice tools."""

from game.engine.commands import Action

PRACTICE = "practice"
"""The name under which settings keep the bindings of these actions."""
COACH = Action("coach", "Coach", keys=("G",), buttons=("leftstick",))
QUEUE = Action("queue", "Set the queue", keys=("Q",))
PREVIOUS_PAGE = Action("previous_page", "Previous page", keys=("PAGEUP",), buttons=("lefttrigger",))
NEXT_PAGE = Action("next_page", "Next page", keys=("PAGEDOWN",), buttons=("righttrigger",))
PRACTICE_ACTIONS = (COACH, QUEUE, PREVIOUS_PAGE, NEXT_PAGE)
