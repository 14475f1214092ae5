"""What the versus pages share: each person's friend and level, which are kept in the settings."""

from functools import partial

from game.rules.swap.story import Story
from game.rules.swap.tables import DEFAULT_LEVEL, LEVELS
from game.ui.games.swap.page import PalsPage
from game.ui.games.swap.versus.side import turn_of
from game.view import Box, cycled

TABLES = ("pal", "pal_2")


class PalPage(PalsPage):
    """A page on which up to two players choose. `player` is 0 or 1."""

    def turn(self, player: int) -> int:
        """The place in the story of a player's friend."""
        return turn_of(self.settings[f"{TABLES[player]}.friend"], self.story, player)

    def level(self, player: int) -> int:
        """A player's level."""
        return int(self.settings[f"{TABLES[player]}.level"] or DEFAULT_LEVEL)

    def pal(self, player: int) -> dict[str, object]:
        """Both, as a seat has them. What nobody has chosen stays blank, as it is in the settings."""
        return {key: self.settings[f"{TABLES[player]}.{key}"] for key in ("friend", "level")}

    @property
    def story(self) -> Story:
        """The friends to choose from."""
        return self.studio.story

    def friend_stepper(self, player: int, box: Box, name: str = "FRIEND") -> None:
        """Chooses a player's friend."""
        title = self.story.rounds[self.turn(player)].title.upper()
        self.stepper(("friend", player), box, name, title, partial(self._change_friend, player))

    def level_stepper(self, player: int, box: Box, name: str = "LEVEL") -> None:
        """Chooses a player's level."""
        self.stepper(("level", player), box, name, self.level(player), partial(self._change_level, player))

    def _change_friend(self, player: int, step: int) -> None:
        friend = self.story.rounds[(self.turn(player) + step) % len(self.story.rounds)]
        self.settings.set(f"{TABLES[player]}.friend", friend.character_id)

    def _change_level(self, player: int, step: int) -> None:
        self.settings.set(f"{TABLES[player]}.level", cycled(list(LEVELS), self.level(player), step))
