"""The systems of lessons and drills."""
