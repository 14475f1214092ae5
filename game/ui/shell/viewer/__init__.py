"""Watching a replay, moving through it, and exporting it."""
