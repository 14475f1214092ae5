"""The keys that bring a piece to a placement."""

from collections import deque
from typing import NamedTuple

from game.rules.drop.spins import DEEP_KICK
from game.solvers.drop.movegen import corner_masks, spawn_pose, stuck
from game.solvers.drop.mover import Mover
from game.solvers.drop.ruleset import FULL, MINI, NONE, Placement, Pose, Ruleset


class Step(NamedTuple):
    """One key press, and the pose that it is pressed in."""

    action: str
    pose: Pose


def key_path(rules: Ruleset, board: int, goal: Placement, start: Pose | None = None) -> list[str] | None:
    """The actions, ending in a drop, that bring a piece to `goal` with its spin; None if there are none."""
    steps = route(rules, board, goal, start)
    if steps is None:
        return None
    keys = [step.action for step in steps]
    return keys if rules.has_hard_drop else keys[:-1] + ["soft"] * ("soft" in rules.actions)


def route(rules: Ruleset, board: int, goal: Placement, start: Pose | None = None) -> list[Step] | None:
    """`key_path`, with the pose before each press so that a pilot can tell when gravity has interfered."""
    start = start or spawn_pose(rules, board, goal.piece)
    if start is None:
        return None
    finder = Finder(rules, board, goal)
    if not finder.fits[start.state] >> start.place & 1 or not any(finder.goals):
        return None
    if rules.instant:
        start = Pose(start.state, finder.landed(*start))
    # People seldom stop a piece half way down, and leaving that out makes the search far smaller.
    steps = finder.search(start, half_way=False) or finder.search(start, half_way=True)
    if steps is None or "floor" in rules.actions:
        return steps
    stride = rules.grid.stride
    spelled = []
    for action, (state, place) in steps:
        if action == "floor":
            spelled += [
                Step("soft", Pose(state, at)) for at in range(place, finder.landed(state, place), -stride)
            ]
        else:
            spelled.append(Step(action, Pose(state, place)))
    return spelled


class Finder(Mover):
    """A breadth-first search over poses."""

    def __init__(self, rules: Ruleset, board: int, goal: Placement) -> None:
        super().__init__(rules, board, goal.piece)
        self.instant = rules.instant
        self.spin = goal.spin
        self.corners = [corner_masks(rules, board, shape) for shape in self.shapes]
        self.stuck = [stuck(fit, self.stride) if rules.all_spins else 0 for fit in self.fits]
        # For each state, the goal's place as a mask, if that state has the goal's shape and can rest there.
        self.goals = []
        for shape, fit in zip(self.shapes, self.fits, strict=True):
            place = 1 << max(goal.cells.bit_length() - shape.cells.bit_length(), 0)
            self.goals.append(place & fit & ~(fit << self.stride) if shape.cells * place == goal.cells else 0)

    def search(self, start: Pose, half_way: bool) -> list[Step] | None:
        """The fewest presses, or None."""
        if self.wins(start, NONE):
            return [Step("hard", start)]
        came_by: dict[Pose, Step | None] = {start: None}
        waiting = deque([start])
        while waiting:
            pose = waiting.popleft()
            for action, after, spin in self.moves(pose, half_way):
                if self.instant and (rest := self.landed(*after)) != after.place:
                    after, spin = Pose(after.state, rest), NONE
                if self.wins(after, spin):
                    steps = [Step("hard", after), Step(action, pose)]
                    while earlier := came_by[steps[-1].pose]:
                        steps.append(earlier)
                    return steps[::-1]
                if after not in came_by:
                    came_by[after] = Step(action, pose)
                    waiting.append(after)
        return None

    def wins(self, pose: Pose, spin: int) -> bool:
        """Whether a hard drop from here, after a press that earned `spin`, is the goal."""
        goal = self.goals[pose.state]
        if not goal or (pose.place - goal.bit_length() + 1) % self.stride:
            return False
        rest = self.landed(*pose)
        return goal == 1 << rest and self.spin == (spin if rest == pose.place else NONE)

    def moves(self, pose: Pose, half_way: bool) -> list[tuple[str, Pose, int]]:
        """Each press that has room, where it leads, and the spin that a lock there would earn."""
        state, place = pose
        found = []
        for action, after, kick in self.turns(pose):
            three, front = self.corners[after.state]
            is_full = front >> after.place & 1 or (kick == DEEP_KICK and action != "flip")
            spin = (FULL if is_full else MINI) if three >> after.place & 1 else NONE
            found.append((action, after, spin or MINI * (self.stuck[after.state] >> after.place & 1)))
        for action, after in self.shifts(pose):
            found.append((action, after, NONE))
        if (rest := self.landed(state, place)) != place:
            found.append(("floor", Pose(state, rest), NONE))
            if half_way:
                found.append(("soft", Pose(state, place - self.stride), NONE))
        return found
