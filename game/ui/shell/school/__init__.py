"""The school: courses, and lessons to watch and to try, for any game."""
