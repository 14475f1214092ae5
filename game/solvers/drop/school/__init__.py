"""The searches behind lessons, openers, puzzles and drills."""
