"""The object that `register(api)` is given, by built-in games and mods alike."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import msgspec

from game.engine import claims, sound_bank
from game.engine.definition import Game, NoRules, Result
from game.engine.errors import BadInput, quote
from game.engine.game_editor import CosmeticEditor, GameEditor, checked_function, refuse_cosmetic
from game.engine.parts import Lazy
from game.engine.registry import Change, Registry
from game.engine.rule_values import as_rules
from game.engine.scenario import Scenario
from game.engine.schedule import BUILT_IN
from game.engine.schema import convert
from game.engine.sounds import Voice
from game.engine.tick import Tick
from game.engine.window_editor import checked_view
from game.engine.world import World

__all__ = ["GameEditor", "ModApi"]

DEFAULT_VIEW = "tiles"


class ModApi:
    """Registers games and sounds, and hands out editors for the games that exist."""

    def __init__(self, registry: Registry, owner: str = BUILT_IN) -> None:
        self._registry = registry
        self._owner = owner

    def game(self, name: str) -> GameEditor:
        """The editor of a registered game: `drop`, `coffee`, `swap` or a mod's."""
        editor = CosmeticEditor if self._registry.is_cosmetic(self._owner) else GameEditor
        return cast(GameEditor, editor(self._registry, self._registry.game(name), self._owner))

    def add_game(
        self,
        name: str,
        *,
        title: str = "",
        blurb: str = "",
        rules: Any = None,
        scenario: type[Scenario] = Scenario,
        setup: Callable[[Tick], None] | None = None,
        result: Callable[[World], Result] | None = None,
        fingerprint: Callable[[World], object] | None = None,
        rules_version: int = 1,
        view: Lazy = DEFAULT_VIEW,
        tune: str = "",
    ) -> GameEditor:
        """Registers a new game, which then needs at least one `mode`.

        `rules` are default values, as a dict or a frozen dataclass. `setup` creates the first entities. `result`
        adds keys to what `sim` prints. `fingerprint` gives the JSON-like facts that replays checksum, by
        default the result. Raise `rules_version` whenever the same input starts to give a different game.
        """
        registry = self._registry
        if registry.is_cosmetic(self._owner):
            refuse_cosmetic("add_game")
        claims.check_name("game", name)
        if name in registry.games:
            claims.take(registry, name, "game", name, registry.games.pop(name).owner, self._owner)
            registry.settings = [each for each in registry.settings if each.table != name]
        registry.games[name] = Game(
            name=name,
            title=title or name.replace("_", " ").title(),
            blurb=blurb,
            scenario_type=scenario,
            rules=NoRules() if rules is None else as_rules(rules),
            rules_version=rules_version,
            setup=setup and checked_function("setup", setup),
            result=result and checked_function("result", result),
            fingerprint=fingerprint and checked_function("fingerprint", fingerprint),
            view=checked_view(registry, view),
            tune=tune,
            owner=self._owner,
            own_keys=self._own_keys(name, scenario),
        )
        borrows_a_look = view != DEFAULT_VIEW and view in registry.views
        if registry.furnish and not borrows_a_look:
            registry.furnish(registry, registry.games[name])
        return self.game(name)

    def sound(self, name: str, *voices: Voice) -> None:
        """Registers a sound for `Cue(name)`, or replaces a built-in one such as `drop.lock`."""
        if not voices or not all(isinstance(voice, Voice) for voice in voices):
            raise BadInput(f"sound {quote(name)} needs one or more Voice values")
        for voice in voices:
            try:
                convert(msgspec.structs.asdict(voice), Voice, place=f"the sound '{name}'")
            except BadInput as error:
                self._registry.slip(self._owner, str(error))
        if self._owner != BUILT_IN and (meant := sound_bank.near_miss(self._registry, name)):
            cause = f"the sound '{name}' replaces no built-in one; did you mean '{meant}'?"
            self._registry.slip(self._owner, f"{cause} Start a new sound's name with a word of your own")
        self._contest_sound(name)
        self._registry.sounds[name] = voices

    def sounds(self, path: str | Path) -> None:
        """Registers a JSON file of recipes. The entry `lock` of `drop.json` is the sound `drop.lock`."""
        file = Path(path)
        if self._owner != BUILT_IN:  # The built-in files are read only once a sound is played.
            try:
                for entry in sound_bank.read(file):
                    self._contest_sound(f"{file.stem}.{entry}")
            except BadInput as error:
                self._registry.slip(self._owner, f"its sounds are left out: {error}")
                return
            claims.contest(
                self._registry, Change(f"register a file of sounds named '{file.stem}'", self._owner)
            )
        self._registry.sound_files[file.stem] = file

    def _contest_sound(self, name: str) -> None:
        claims.contest(self._registry, Change(f"register the sound '{name}'", self._owner))

    def _own_keys(self, game: str, scenario: type[Scenario]) -> frozenset[str]:
        """The keys that a scenario class declares and that every game has gained since the first release."""
        if not (isinstance(scenario, type) and issubclass(scenario, Scenario)):
            raise BadInput(f"scenario takes a subclass of Scenario, not {quote(scenario)}")
        own = scenario.__mro__[: scenario.__mro__.index(Scenario)]
        declared = {key for kind in own for key in inspect.get_annotations(kind)} & {
            *Scenario.__struct_fields__
        }
        taken = sorted(key for key in declared if not claims.is_from_first_release(game, "scenario key", key))
        for key in taken:
            claims.take(self._registry, game, "scenario key", key, BUILT_IN, self._owner)
        return frozenset(taken)
