"""The systems that turn two modern games into a match."""
