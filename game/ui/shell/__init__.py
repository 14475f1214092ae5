"""The arcade around the games: home, menus, the play screen and the viewer. It names no game."""
