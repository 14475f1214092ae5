"""Move generation, the bot, the perfect-clear solver and the coach. They never write to a world."""
