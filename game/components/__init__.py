"""Plain data: the components that hold a game's state and the events that systems exchange."""
