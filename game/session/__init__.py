"""A game being played, with no window: seats, keys, pause, undo, ranking and saving."""
