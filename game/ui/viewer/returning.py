"""The way back from a game to the viewer that it was started from."""

from functools import partial

from game.ui.screen import Screen
from game.ui.widgets import Item


def way_back(screen: Screen) -> list[Item]:
    """A menu item if the screen lies on a viewer, or else none."""
    from game.ui.viewer.screen import ViewerScreen  # Most games never need it.

    app = screen.app
    viewer = app.screens[app.screens.index(screen) - 1]
    if not isinstance(viewer, ViewerScreen):
        return []
    name = next((tool.showing for tool in viewer.tools if tool.showing), "replay")
    return [(f"BACK TO {name.upper()}", partial(app.pop_to, viewer))]
