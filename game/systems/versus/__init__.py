"""Attack and garbage, which every mode has, and the systems that turn two modern games into a match."""
