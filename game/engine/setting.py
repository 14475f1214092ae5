"""The one declaration of a setting, from which its line in the file, its checks and its row on a page follow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, Self, TypeVar, overload

import msgspec

from game.engine.errors import BadInput
from game.engine.schema import convert

T = TypeVar("T")

Tidy = Callable[[str, object], object]
"""Takes a setting's name and its value as a person wrote it, and gives the plain value."""


@dataclass(eq=False)
class Setting(Generic[T]):
    """A value that the player can change. In the body of a class it reads as that value.

    `table` is where the file keeps it, and `group` the heading that a page lists it under, if any does.
    """

    default: T
    label: str = ""
    help: str = ""
    group: str = ""
    choices: Sequence[Any] = ()
    limits: tuple[float, float] | None = None
    step: float = 1
    shape: Any = None
    tidy: Tidy | None = None
    table: str = ""
    name: str = ""
    owner: str = ""

    def __set_name__(self, holder: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, settings: None, holder: type) -> Self: ...
    @overload
    def __get__(self, settings: object, holder: type) -> T: ...
    def __get__(self, settings: Any, holder: type) -> Any:
        return self if settings is None else settings[self.key]

    @property
    def key(self) -> str:
        """Its full name, such as `ghost` or `handling.das`."""
        return f"{self.table}.{self.name}" if self.table else self.name

    def checked(self, value: object) -> T:
        """A person's value as the setting's type, or `BadInput`."""
        shape = self.shape or type(self.default)
        if self.choices and isinstance(self.default, str):
            shape = Literal[tuple(self.choices)]
        elif self.limits:
            shape = Annotated[shape, msgspec.Meta(ge=self.limits[0], le=self.limits[1])]
        if (
            self.limits == (0, 100)
            and isinstance(self.default, int)
            and isinstance(value, float)
            and 0 < value < 1
        ):
            raise BadInput(
                f"is a whole number from 0 to 100; for {value:g}, write {value * 100:.0f}", place=self.name
            )
        plain: T = convert(self.tidy(self.name, value) if self.tidy else value, shape, place=self.name)
        if self.choices and plain not in self.choices:
            raise BadInput(f"must be one of {', '.join(map(str, self.choices))}", place=self.name)
        return plain


def settings_of(shape: type[msgspec.Struct], table: str, tidy: Tidy | None = None) -> list[Setting[Any]]:
    """A setting for each field of a Struct, which declares its default and its limits."""
    return [
        Setting(field.default, shape=field.type, tidy=tidy, table=table, name=field.name)
        for field in msgspec.structs.fields(shape)
    ]
