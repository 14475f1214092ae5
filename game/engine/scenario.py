"""The part of the scenario format that every game shares."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec

from game.engine.errors import BadInput

SCENARIO_VERSION = 1
MAX_SEED = (1 << 64) - 1
LONGEST_COUNTDOWN = 600
LONGEST_TRAVEL = 60


class _NoDataclass(msgspec.StructMeta):
    """Stops `@dataclass` at its first step, with advice instead of a failure deep inside it."""

    def __setattr__(self, name: str, value: object) -> None:
        if name == "__dataclass_params__":
            raise BadInput(f"remove @dataclass from {self.__name__}: a Scenario's fields need no decorator")
        super().__setattr__(name, value)


class Scenario(msgspec.Struct, metaclass=_NoDataclass, kw_only=True, frozen=True, omit_defaults=True):
    """A starting position and what is pressed. A game subclasses it to add its own keys.

    Checks of its own go in `__post_init__` and raise `BadInput`.
    """

    game: str
    version: int = SCENARIO_VERSION
    mode: str = ""
    seed: int = 0
    rules: dict[str, Any] = msgspec.field(default_factory=dict)
    seats: list[dict[str, Any]] = msgspec.field(default_factory=list)
    countdown: Annotated[int, msgspec.Meta(ge=0, le=LONGEST_COUNTDOWN)] = 0
    travel: Annotated[int, msgspec.Meta(ge=1, le=LONGEST_TRAVEL)] = 1
    script: str = ""
    name: str = ""
    note: str = ""
    expect: dict[str, Any] = msgspec.field(default_factory=dict)

    def _named_options(self) -> Iterable[tuple[str, str, str]]:
        """The entries of `OptionTable` rules that its own keys name: the rule, the name, and their place."""
        return ()


def check_version(kind: str, found: object, newest: int) -> None:
    """Refuses a stored file whose format this release cannot know."""
    if isinstance(found, int) and found > newest:
        raise BadInput(
            f"is a version {found} {kind}; this Block Drop reads up to version {newest}, so update it"
        )


def to_data(scenario: Scenario) -> dict[str, Any]:
    """A scenario as it is stored."""
    data: dict[str, Any] = msgspec.to_builtins(scenario)
    return {"version": SCENARIO_VERSION, **data}
