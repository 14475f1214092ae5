"""The deterministic core. It names no game and needs no window."""
