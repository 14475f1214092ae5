"""The workshop: shelves of puzzles, and one editor for every game that lends it a `Workbench`."""
