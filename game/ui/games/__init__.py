"""The views and pages of the built-in games, written against `game.view` as a mod's would be."""
