"""Helpers for driving the program in tests."""
