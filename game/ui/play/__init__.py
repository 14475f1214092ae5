"""Playing a timeline: the clock, the keys, the overlays and the inspector."""
