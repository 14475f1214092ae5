"""Panel Pals in the window."""
