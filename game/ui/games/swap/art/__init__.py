"""The built-in pixel art and the packs that replace it. Pillow only: no window is needed."""
