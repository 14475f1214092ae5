"""Two boards: the match, its lobby and its story."""
