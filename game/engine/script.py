"""The script language of scenarios and replays: parsing it, and writing it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.engine.clock import MAX_TICKS
from game.engine.commands import EARLIEST_MS, Action, Args, Command, timed
from game.engine.errors import BadInput, quote
from game.engine.match import QUIT
from game.engine.registry import Blueprint
from game.engine.schema import pick

Batch = tuple[Command, ...]

MOST_PER_TICK = 200

_SPACED_PUNCTUATION = re.compile(r"(?<!\s)\s*+([,:])\s*+")
_COMMAND = re.compile(r"(?:([1-9])/)?([+-]?)([^:]+)((?::[^:]*)*+)")
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_PLAIN_ARGUMENT = re.compile(r"[^\s,:]+")


class Wait(NamedTuple):
    """Ticks with no change of input."""

    ticks: int


class Rewind(NamedTuple):
    """Going back in time."""

    ticks: int


class WaitUntil(NamedTuple):
    """One of a game's own waiting words."""

    word: str


class Press(NamedTuple):
    """One tick's commands."""

    commands: Batch


Step = Wait | Rewind | WaitUntil | Press


def parse(text: str, blueprint: Blueprint, key: str = "script") -> list[Step]:
    """A script's steps. All of it is checked before any is played."""
    steps: list[Step] = []
    seen: dict[str, Step] = {}
    ticks = 0
    for number, found in enumerate(re.finditer(r"\S+", _SPACED_PUNCTUATION.sub(r"\1", text)), 1):
        word = found.group()
        try:
            step = seen.get(word) or seen.setdefault(word, _parse_word(word, blueprint))
            ticks += step.ticks if isinstance(step, Wait) else 1
            if ticks > MAX_TICKS:
                raise BadInput(f"the script is longer than the limit of {MAX_TICKS:,} ticks")
        except BadInput as error:
            raise error.within(place=f"{key}, word {number}") from None
        steps.append(step)
    return steps


def write(batches: Mapping[int, Batch], length: int) -> str:
    """The script that plays each tick's commands and lasts `length` ticks."""
    words = []
    now = 0
    for tick, batch in batches.items():
        if tick >= length:
            break
        if tick > now:
            words.append(f"wait:{tick - now}")
        words.append(",".join(_spell(batch)))
        now = tick + 1
    if length > now:
        words.append(f"wait:{length - now}")
    return " ".join(words)


def _parse_word(word: str, blueprint: Blueprint) -> Step:
    name, _, count = word.lower().partition(":")
    if name in ("wait", "rewind"):
        if not (count.isascii() and count.isdigit()):
            raise BadInput(f"{quote(word)} needs a whole number of ticks, as in {name}:30")
        ticks = int(count.lstrip("0")[:18] or 0)
        return Wait(ticks) if name == "wait" else Rewind(ticks)
    if word.lower() in blueprint.game.waits:
        return WaitUntil(word.lower())
    if word.count(",") >= MOST_PER_TICK:
        raise BadInput(f"holds more than the limit of {MOST_PER_TICK} actions in one tick")
    return Press(tuple(command for part in word.split(",") for command in _parse_command(part, blueprint)))


def _parse_command(text: str, blueprint: Blueprint) -> Batch:
    found = _COMMAND.fullmatch(text)
    if found is None:
        raise BadInput("an action is missing beside a comma or a colon")
    player, sign, name, arguments = found.groups()
    name, at, early = name.partition("@")
    if at and not (sign != "-" and _NUMBER.fullmatch(early) and 0 <= int(early) <= EARLIEST_MS):
        raise BadInput(f"{quote(text)} should be a press and 0 to {EARLIEST_MS} milliseconds, as in +left@8")
    seat = int(player or 1) - 1
    if seat >= len(blueprint.seats):
        raise BadInput(f"{blueprint.mode.name} has no player {player}")
    if name == QUIT and len(blueprint.seats) > 1 and not arguments:
        return (Command(QUIT, seat=seat),)
    if name not in blueprint.actions and name in blueprint.game.actions:
        raise BadInput(f"the action {quote(name)} is not part of the mode {blueprint.mode.name}")
    name = pick("action", name, [*blueprint.actions, *blueprint.game.waits, "wait", "rewind"])
    if name not in blueprint.actions:
        raise BadInput(f"{quote(name)} must be a word of its own")
    release = Command(name, False, (), seat)
    if sign == "-" and not arguments:
        return (release,)
    press = Command(
        name, sign != "-", _parse_arguments(blueprint.actions[name], arguments.split(":")[1:]), seat
    )
    press = timed(press, int(early)) if at else press
    return (press,) if sign else (press, release)


def _parse_arguments(action: Action, given: list[str]) -> Args:
    if not given and action.works_bare:
        return ()
    if len(given) != len(action.args) or not all(
        _NUMBER.fullmatch(text) if kind is int else text
        for kind, text in zip(action.args, given, strict=True)
    ):
        form = ":".join([action.name, *("NUMBER" if kind is int else "TEXT" for kind in action.args)])
        raise BadInput(f"{quote(':'.join([action.name, *given]))} should have the form {form}")
    return tuple(kind(text) for kind, text in zip(action.args, given, strict=True))


def _spell(batch: Sequence[Command]) -> Iterator[str]:
    position = 0
    while position < len(batch):
        action, pressed, args, seat = batch[position]
        if not all(_PLAIN_ARGUMENT.fullmatch(str(arg)) for arg in args):
            raise ValueError(
                f"arguments of {action} cannot be empty or hold spaces, commas or colons: {args}"
            )
        is_tap = pressed and tuple(batch[position + 1 : position + 2]) == (Command(action, False, (), seat),)
        sign = "" if is_tap or action == QUIT else "+" if pressed else "-"
        name = f"{action}@{early}" if (early := batch[position].early) else action
        yield f"{seat + 1}/" * (seat > 0) + ":".join([sign + name, *map(str, args)])
        position += 1 + is_tap
