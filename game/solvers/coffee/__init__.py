"""The Coffee Block Rush solver, its hints and the level generator."""
