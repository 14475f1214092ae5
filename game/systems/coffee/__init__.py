"""The systems of Coffee Block Rush, in `game.titles.coffee`'s order."""
