"""The look of the modern modes, and their own screens."""
