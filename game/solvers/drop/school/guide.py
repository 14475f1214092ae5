"""The way on from where a lesson or a drill stands."""

from game.components.drop.school import Desk, Exercise, Supply, Targets
from game.components.lessons import Measure
from game.engine.course import Aim
from game.engine.world import World
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.position import Position, can_follow, is_at_hand
from game.solvers.drop.reading import position_of
from game.solvers.drop.ruleset import NONE, Placement, Ruleset
from game.solvers.drop.school.aims import BUDGET, DEEPEST, SPINS, Found, search
from game.solvers.drop.school.notation import placements_of, school_rules
from game.solvers.drop.school.shapes import Shape, order_for
from game.solvers.slices import Work

PERFECT, FEW_PIECES = Aim({"perfect": 1}), 4


def way_on(world: World, budget: int = BUDGET) -> Work[Found]:
    """The rest of the plan while the player keeps to it, and otherwise a way that a search finds."""
    rules, supply = school_rules(world.rules), world.first(Supply)
    now = position_of(world, rules, DEEPEST if supply and supply.total else None)
    if now is None:
        return Found()
    now = now._replace(bag=None)
    if (targets := world.first(Targets)) and targets.left:
        shape = Shape(now.board, tuple(Placement(*each) for each in targets.left))
        return Found(order_for(rules, shape, now.queue, now.hold, now.can_hold) or ())
    if rest := _rest_of_plan(world, rules, now):
        return Found(rest)
    answers = placements_of(rules, getattr(world.rules, "answers", ()), "answers")
    if usable := [each for each in answers if is_at_hand(rules, now, each.piece)]:
        return Found((usable[0],))
    if aim := PERFECT if world.first(Exercise) else getattr(world.rules, "aim", None):
        counts = {measure.name: measure.count for _, measure in world.all(Measure)}
        aim = aim if world.rules.hold else Aim(aim.do, aim.within, (*aim.never, "hold"))
        most = min(len(now.queue + now.hold), aim.within.get("piece", 1_000_000) - counts.get("piece", 0))
        if aim.do == PERFECT.do and not aim.never and aim.within.keys() <= {"piece"} and most > FEW_PIECES:
            found = yield from _perfect(rules, now, most, budget)
        else:
            found = yield from search(rules, aim, now, world.one(Desk).garbage, counts, budget)
        return found if aim.do.keys() & {*SPINS, "spin", "mini", "b2b"} else _unspun(rules, now.board, found)
    return _unspun(rules, now.board, (yield from _longest_combo(rules, now, budget)))


def _unspun(rules: Ruleset, board: int, found: Found) -> Found:
    """The same way with no spin where a straight drop will do, since that would waste presses."""
    moves = []
    for move in found.moves:
        moves.append(move if move.cells & rules.grid.skyline(board) else move._replace(spin=NONE))
        board = rules.grid.clear(board | move.cells)[0]
    return found._replace(moves=tuple(moves))


def _perfect(rules: Ruleset, now: Position, pieces: int, budget: int) -> Work[Found]:
    """Its own search is far quicker, though it does not prefer the plainest way."""
    size = max(piece.shapes[0].cells.bit_count() for piece in rules.pieces.values())
    height = (now.board.bit_count() + size * pieces) // rules.grid.width
    moves, proven = yield from perfect_clear(rules, now, height, budget)
    return Found(tuple(moves), proven)


def _rest_of_plan(world: World, rules: Ruleset, now: Position) -> tuple[Placement, ...]:
    plan = placements_of(rules, getattr(world.rules, "plan", ()), "plan")
    board = rules.grid.parse([row for row in world.scenario.board if row.strip()])
    for done, move in enumerate(plan):
        if board == now.board and can_follow(rules, now, plan[done:][: len(now.queue + now.hold)]):
            return tuple(plan[done:])
        board = rules.grid.clear(board | move.cells)[0]
    return ()


def _longest_combo(rules: Ruleset, now: Position, budget: int) -> Work[Found]:
    for length in range(len(now.queue + now.hold), 0, -1):
        aim = Aim({"combo": length}, {"piece": length})
        if (found := (yield from search(rules, aim, now._replace(combo=0), budget=budget))).moves:
            return found
    return Found()
