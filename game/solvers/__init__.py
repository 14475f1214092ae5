"""Bots, move generation and puzzle solvers. They work on plain data, never on a world."""
