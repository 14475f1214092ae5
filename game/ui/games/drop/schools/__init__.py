"""Master and Retro in the window."""
