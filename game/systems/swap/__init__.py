"""The systems of Panel Pals, one for each step of a tick. `game.titles.swap` puts them in order."""
