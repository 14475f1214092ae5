"""The screens around the games. They name no game, and ask each one's front for what is its own."""
