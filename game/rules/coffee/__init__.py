"""The rules of Coffee Block Rush as pure data and functions."""
