"""The views of Block Drop's lessons and drills."""
