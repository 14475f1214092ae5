"""Pure Pillow painters. Each takes its width and height in pixels first and returns an RGBA image."""
