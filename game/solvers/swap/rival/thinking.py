"""Choosing what to do next. It is a generator that yields after each small piece of work."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.rules.swap.panels import COLUMNS, GARBAGE
from game.rules.swap.tables import SWAP_TICKS
from game.solvers.slices import Work
from game.solvers.swap.rival.forecast import NEIGHBOURS, THREES, THREES_THROUGH, Forecast, forecast, lines_of
from game.solvers.swap.rival.plans import Idea, Plan, heights, ideas, piles, shoves, worked_out
from game.solvers.swap.rival.sight import CELLS, Sight

LINES = {3: THREES, 4: lines_of(4), 5: lines_of(5)}
IN_PLACE = range(CELLS)
LINKS_WEIGHED = 4
DEEPENED = 4

# What things are worth. A cell of garbage sent by a combo is the measure.
LINK, POP, HIT, ANY_HIT = 9.0, 0.4, 0.5, 12.0
BUMP, HOLLOW, TOWER = 0.3, 0.25, 1.2
LACK, ENOUGH_PANELS = 0.05, 28
READY = 10.0
# A link that is worth this much is taken without a look at anything else.
GOOD_LINK = 4.0
SAFE_HEIGHT = 8
PRESS, PRESS_IN_DANGER = 0.35, 1.2
LATER = 0.8


@dataclass(frozen=True, slots=True)
class Skill:
    """How well a rival plays.

    Attributes:
        pace: Ticks from one key press to the next.
        reaction: The fewest ticks from a look at the board to the first press.
        breadth: How many ways to make a match it weighs.
        longest_line: 3 for threes alone, or up to 5 for combos.
        longest_chain: It arranges links until its chain is this long.
        foresight: How many further links it looks for before it chooses.
        care: For how many plans it asks whether garbage could be hit after them.
        stack: It raises its stack to this height, for panels to work with.
    """

    pace: int
    reaction: int
    breadth: int
    longest_line: int
    longest_chain: int
    foresight: int
    care: int
    stack: int


class Choice(NamedTuple):
    """A plan, what would come of it, and its worth beyond that of doing nothing."""

    worth: float
    plan: Plan
    future: Forecast


def think(sight: Sight, skill: Skill) -> Work[Choice | None]:
    """The best plan in sight, if any beats waiting."""
    mind = _Mind(sight, skill)
    untouched = Choice(0, Plan((), 0, sight.cells), forecast(sight, sight.cells))
    yield 1
    choices = yield from mind.links(untouched, LINKS_WEIGHED)
    if not any(choice.worth > GOOD_LINK for choice in choices):
        choices += yield from mind.openings(untouched)
    choices.sort(key=_worth, reverse=True)
    if skill.care and untouched.future.slabs:
        as_it_is, weighed = mind.readiness(untouched), []
        for choice in choices[: skill.care]:
            weighed.append(choice._replace(worth=choice.worth + mind.readiness(choice) - as_it_is))
            yield 2
        choices = sorted(weighed, key=_worth, reverse=True)
    for place, choice in enumerate(choices[: DEEPENED * bool(skill.foresight)]):
        further, share = choice, 1.0
        for _ in range(skill.foresight):
            if not (links := (yield from mind.links(further, 2))):
                break
            further, share = max(links, key=_worth), share * LATER
            choices[place] = choice._replace(worth=choices[place].worth + share * further.worth)
    best = max(choices, key=_worth, default=None)
    return best if best and (best.worth > 0 or not (sight.clears or sight.flagged)) else None


def _worth(choice: Choice) -> float:
    return choice.worth


class _Mind:
    def __init__(self, sight: Sight, skill: Skill) -> None:
        self.sight, self.skill = sight, skill
        is_in_danger = max(heights(sight.cells)) > 10 and sight.safe < 120
        self.is_threatened = GARBAGE in sight.cells or sight.incoming > 0
        self.press = PRESS_IN_DANGER if is_in_danger else PRESS

    def links(self, before: Choice, most: int) -> Work[list[Choice]]:
        """Ways to add a link to what follows a plan, that there is time for."""
        sight, skill, (_, done, future), found = self.sight, self.skill, before, []
        cursor, fixed = (sight.cursor, *done.swaps)[-1], sight.stuck | future.used
        for chance in future.chances[:2] if sight.chain + future.links < skill.longest_chain else ():
            spare = (
                (chance.ticks - skill.reaction * (1 + bool(done.swaps)) - SWAP_TICKS) // skill.pace
                + 1
                - done.presses
            )
            lines = dict.fromkeys(line for at in chance.flagged for line in THREES_THROUGH[at])
            thought = (
                sorted(ideas(done.cells, fixed, cursor, lines, chance.cells, chance.origins))
                if spare > 0
                else []
            )
            yield 2
            plans = (
                worked_out(idea, done.cells, fixed, cursor, ends_in_a_match=False)
                for idea in thought[: 3 * most]
            )
            for plan in islice((plan for plan in plans if plan and plan.presses <= spare), most):
                after = forecast(sight, plan.cells, done.presses * skill.pace)
                if after.links > future.links:
                    worth = self._value(after) - self._value(future) - PRESS * plan.presses
                    found.append(Choice(worth, plan._replace(presses=plan.presses + done.presses), after))
                yield 2
        return found

    def openings(self, untouched: Choice) -> Work[list[Choice]]:
        """Ways to make a match at once, or to level the stack."""
        sight, found, as_it_is = self.sight, [], self._value(untouched.future)
        fixed = sight.stuck | untouched.future.used
        for plan in self._matches_and_shoves(fixed):
            if plan:
                after = forecast(sight, plan.cells, plan.presses * self.skill.pace + self.skill.reaction)
                found.append(Choice(self._value(after) - as_it_is - self.press * plan.presses, plan, after))
            yield 1
        return found

    def _matches_and_shoves(self, fixed: frozenset[int]) -> Iterator[Plan | None]:
        """None stands for work that gave no plan."""
        sight, skill, cells = self.sight, self.skill, self.sight.cells
        by_garbage = {near for slab in sight.slabs for at in slab.cells() for near in NEIGHBOURS[at]}
        thought: list[Idea] = []
        for length in range(3, skill.longest_line + 1):
            for start in range(0, len(LINES[length]), 36):
                thought += ideas(
                    cells, fixed, sight.cursor, LINES[length][start : start + 36], cells, IN_PLACE
                )
                yield None
        thought.sort(
            key=lambda idea: idea.presses - 5 * len(idea.line) - 12 * (not by_garbage.isdisjoint(idea.line))
        )
        for idea in thought[: skill.breadth]:
            yield worked_out(idea, cells, sight.stuck, sight.cursor, ends_in_a_match=True)

        def promise(plan: Plan) -> int:
            return plan.presses + 2 * sum(pile * pile for pile in piles(plan.cells))

        yield from sorted(shoves(cells, fixed, sight.cursor), key=promise)[: skill.breadth // 2 + 2]

    def _value(self, future: Forecast) -> float:
        panels, tops = piles(future.cells), heights(future.cells)
        bumps = sum(pile * pile for pile in panels) - sum(panels) ** 2 / COLUMNS
        towers = (
            sum(max(top - SAFE_HEIGHT, 0) ** 2 for top in tops) / 6
            + max(max(panels) - SAFE_HEIGHT, 0) ** 2 / 2
        )
        earned = (
            LINK * future.links
            + future.sent
            + POP * future.popped
            + HIT * future.hit
            + ANY_HIT * bool(future.hit)
        )
        hollows = COLUMNS * max(panels) - sum(panels)
        shape = (BUMP * bumps + HOLLOW * hollows) * (1 + self.is_threatened) + TOWER * towers
        return earned - shape - LACK * max(ENOUGH_PANELS - sum(panels), 0) ** 2

    def readiness(self, choice: Choice) -> float:
        """What it is worth that the garbage which is left could soon be hit."""
        future = choice.future
        if not future.slabs:
            return READY
        near = {at for slab in future.slabs for cell in slab.cells() for at in NEIGHBOURS[cell]}
        lines = dict.fromkeys(
            line for at in near if future.cells[at] != GARBAGE for line in THREES_THROUGH[at]
        )
        cursor = (self.sight.cursor, *choice.plan.swaps)[-1]
        quickest = min(ideas(future.cells, (), cursor, lines, future.cells, IN_PLACE), default=None)
        return READY * (1 - min(quickest.presses, 20) / 40) if quickest else 0
