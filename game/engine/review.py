"""The checks of a mod that have to wait until it has registered everything."""

from contextlib import suppress

from game.engine import sound_bank
from game.engine.claims import is_from_first_release
from game.engine.definition import Game, Mode, Record
from game.engine.errors import BadInput, unknown
from game.engine.game_editor import judge_value
from game.engine.match import result_of
from game.engine.registry import Registry
from game.engine.rule_values import names_an_option, resolve_rules, rule_names
from game.engine.schedule import BUILT_IN, applies
from game.engine.waking import triggers_of
from game.engine.world import World


def check_modes(registry: Registry, owner: str) -> None:
    """Refuses a mod that leaves a mode unable to start, unless the mode is newer than the mod may be."""
    for game in registry.games.values():
        if not game.modes:
            raise BadInput(f"the game '{game.name}' needs at least one mode; add one with .mode(name)")
        for mode in game.modes.values():
            try:
                registry.blueprint(game.scenario_type(game=game.name, mode=mode.name))
            except BadInput as error:
                if mode.owner != BUILT_IN or is_from_first_release(game.name, "mode", mode.name):
                    raise
                cause = f" the mode '{mode.name}' of {game.name} cannot be played: {error}"
                if not any(warning.endswith(cause) for warning in registry.warnings):
                    registry.warnings.append(f"with the mod '{owner}',{cause}")


def review(registry: Registry, owner: str) -> None:
    """Refuses what cannot work, and notes as slips what would work wrongly."""
    for game in registry.games.values():
        _check_triggers(game, owner)
        if game.owner == owner and game.tune and not sound_bank.recipe(registry, game.tune):
            registry.slip(owner, f"its tune is an {unknown('sound', game.tune, sound_bank.names(registry))}")
        for mode in game.modes.values():
            _check_words(registry, game, mode, owner)
            if mode.owner == owner:
                _check_choices(registry, game, mode)
                _check_record(registry, game, mode)
                _check_lent_actions(registry, game, mode)


def _check_triggers(game: Game, owner: str) -> None:
    for slot in (*game.schedule.slots, *game.schedule.overrides):
        for action in triggers_of(slot.system).actions if slot.system and slot.owner == owner else ():
            if action not in game.actions:
                raise BadInput(
                    f"the system '{slot.name}' wakes on an {unknown('action', action, game.actions)}"
                )


def _check_words(registry: Registry, game: Game, mode: Mode, owner: str) -> None:
    """Text as a rule's value is the name of an option, or else has to suit the rule."""
    edits = [
        edit.values for edit in game.rule_edits if edit.owner == owner and applies(edit.modes, mode.labels)
    ]
    for values in [mode.rules, *edits] if mode.owner == owner else edits:
        for rule, value in values.items():
            is_word = isinstance(value, str) and rule in rule_names(mode.defaults)
            if is_word and not names_an_option(game, mode.defaults, rule, value):
                judge_value(registry, game, owner, mode.defaults, rule, value)


def _check_choices(registry: Registry, game: Game, mode: Mode) -> None:
    for rule, values in game.choices(mode).items():
        if not values:
            registry.slip(mode.owner, f"the mode '{mode.name}' offers no value for the rule '{rule}'")
        for value in values:
            try:
                resolve_rules(game, mode, game.scenario_type(game=game.name, mode=mode.name), {rule: value})
            except BadInput as error:
                registry.slip(
                    mode.owner, f"the mode '{mode.name}' offers {value!r}, which is refused: {error}"
                )


def _check_lent_actions(registry: Registry, game: Game, mode: Mode) -> None:
    """An action that is named after a slot does nothing without it. One that a mode's base has so is as meant."""
    bases = (each for each in game.modes.values() if each.name in mode.labels and each.owner != mode.owner)
    for name in sorted(_unanswered(game, mode).difference(*(_unanswered(game, base) for base in bases))):
        if game.actions[name].owner != mode.owner:
            cause = f"the mode '{mode.name}' has the action '{name}', but not the system that answers it"
            registry.slip(mode.owner, f"{cause}; add enable('{name}', modes='{mode.name}')")


def _unanswered(game: Game, mode: Mode) -> set[str]:
    absent = {slot.name for slot in game.schedule.slots} - {
        slot.name for slot in game.schedule.for_mode(mode.labels)
    }
    return absent.intersection(game.actions_of(mode))


def _check_record(registry: Registry, game: Game, mode: Mode) -> None:
    if mode.record is None or mode.record.key in ("ticks", Record().key):
        return
    result, key = None, mode.record.key
    with suppress(Exception):  # A game that cannot start says why when it is played.
        result = result_of(World(registry.blueprint({"game": game.name, "mode": mode.name})))
    if result is not None and key not in result:
        registry.slip(mode.owner, f"the record of '{mode.name}' has an {unknown('result key', key, result)}")
    elif result is not None and not isinstance(result[key], int | float | None):
        registry.slip(mode.owner, f"the record of '{mode.name}' needs a number, and '{key}' is not one")
