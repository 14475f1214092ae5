"""Pure Pillow painters. Each takes its size in pixels first and returns an RGBA image."""
