"""The order in which a game's systems run, and the edits that mods make to it."""

from dataclasses import dataclass, field, replace

import esper

from game.engine.errors import BadInput, unknown

PHASES = ("input", "move", "collide", "clear", "score", "spawn", "react")
BUILT_IN = ""
"""The owner of whatever no mod supplied."""

Modes = frozenset[str] | None
"""Mode names or tags that an edit is limited to; `None` for every mode."""


def applies(modes: Modes, labels: frozenset[str]) -> bool:
    """Whether an edit reaches a mode that has these names and tags."""
    return modes is None or not modes.isdisjoint(labels)


@dataclass(frozen=True)
class Slot:
    """A named place in the schedule. `system` is `None` where it has been disabled."""

    name: str
    system: type[esper.Processor] | None
    phase: str
    owner: str = BUILT_IN
    modes: Modes = None
    follows: str | None = None


@dataclass
class Schedule:
    """One master order of slots for all of a game's modes, so that a name means the same place in each."""

    slots: list[Slot] = field(default_factory=list)
    overrides: list[Slot] = field(default_factory=list)
    homes: dict[str, tuple[str, frozenset[str]]] = field(default_factory=dict)
    """For a slot that once ran in one mode alone: that mode's name, and all its names and tags."""

    def add(self, slot: Slot, after: str | None, before: str | None) -> None:
        """Places a new slot beside another, or else at the end of its phase."""
        if after is not None:
            anchor = self._position(after)
            slot = replace(slot, phase=self.slots[anchor].phase, follows=after)
            position = self._end_of_followers(anchor)
        elif before is not None:
            position = self._position(before)
            slot = replace(slot, phase=self.slots[position].phase, follows=self.slots[position].follows)
        elif slot.phase in PHASES:
            position = sum(PHASES.index(each.phase) <= PHASES.index(slot.phase) for each in self.slots)
        else:
            raise BadInput(unknown("phase", slot.phase, PHASES))
        self.slots.insert(position, slot)

    def override(self, name: str, system: type[esper.Processor] | None, owner: str, modes: Modes) -> None:
        """Replaces or disables what runs in a slot. The last override to reach a mode wins."""
        self.overrides.append(
            replace(self.slots[self._position(name)], system=system, owner=owner, modes=modes)
        )

    def enable(self, name: str, modes: Modes, like: frozenset[str] | None = None) -> None:
        """Runs a slot's first system in further modes, or else the one that it runs under the labels `like`."""
        position = self._position(name)
        slot = self.slots[position]
        model = (
            slot if like is None else next((each for each in self.for_mode(like) if each.name == name), slot)
        )
        self.slots[position] = replace(slot, modes=slot.modes and modes and slot.modes | modes)
        self.overrides.append(replace(model, modes=modes))

    def confined(self, name: str, modes: Modes) -> Modes:
        """The modes that a mod's override of a slot reaches. Whatever would include its home means just that."""
        if name not in self.homes:
            return modes
        home, labels = self.homes[name]
        return (modes or labels) - labels | {home} if applies(modes, labels) else modes

    def rename(self, old: str, new: str) -> None:
        """Gives a slot another name."""
        for slots in (self.slots, self.overrides):
            slots[:] = [
                replace(
                    slot,
                    name=new if slot.name == old else slot.name,
                    follows=new if slot.follows == old else slot.follows,
                )
                for slot in slots
            ]

    def for_mode(self, labels: frozenset[str]) -> tuple[Slot, ...]:
        """The slots of one mode in running order, disabled ones included."""
        latest = {each.name: each for each in self.overrides if applies(each.modes, labels)}
        return tuple(latest.get(slot.name, slot) for slot in self.slots if applies(slot.modes, labels))

    def _position(self, name: str) -> int:
        names = [slot.name for slot in self.slots]
        if name not in names:
            raise BadInput(unknown("system", name, names))
        return names.index(name)

    def _end_of_followers(self, anchor: int) -> int:
        """Past whatever was already put after the anchor, so that ties follow load order."""
        family = {self.slots[anchor].name}
        position = anchor + 1
        while position < len(self.slots) and self.slots[position].follows in family:
            family.add(self.slots[position].name)
            position += 1
        return position
