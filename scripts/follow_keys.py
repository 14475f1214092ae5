"""Presses just what the captions say, with the default keys, and counts what goes wrong.

python -m scripts.follow_keys [PIECES]

It follows the coach in practice, and the school's guide in each drill, over 1,000 seeded pieces each.
"""

import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial

from game.components.drop.modern import Stats
from game.components.drop.school import Drill
from game.components.drop.state import Progress
from game.session.options import Options
from game.session.session import Session
from game.solvers.drop.school import recital
from game.ui.games.drop.coach.hint import Coach
from game.ui.games.drop.school.guide import Guide
from game.ui.platform.launch import new_app
from game.ui.shell.app import App

PIECES_A_GAME, MOST_PRESSES = 100, 30
MODES = ("practice", "finesse_drill", "clear_drill", "combo_drill")
HELD = {action: press for press, action in recital.HELD.items()}
Reader = Callable[[], tuple[str, bool]]
"""Gives the label of the first key in a caption, and whether to hold it down."""


def follow(app: App, mode: str, pieces: int) -> Counter[str]:
    """Pieces placed, finesse faults, keys asked for that the player lacks, and a drill's misses."""
    found = Counter({"pieces": 0, "faults": 0, "keys lacked": 0})
    for seed, first in enumerate(range(0, pieces, PIECES_A_GAME)):
        rules = {"clear_pieces": 2 + seed % 5} if mode == "clear_drill" else {}
        session = app.try_out({"game": "drop", "mode": mode, "seed": seed, "rules": rules})
        world, key_for = session.world, session.controls.key_for
        actions = {key_for(action): action for action in world.actions if key_for(action) != "-"}
        is_coached = mode == "practice"
        read: Reader = (
            partial(_coach, Coach(app, key_for), session)
            if is_coached
            else partial(_guide, Guide(world, key_for), session)
        )
        for placed in range(min(PIECES_A_GAME, pieces - first)):
            for _ in range(MOST_PRESSES):
                key, is_held = read()
                found["keys lacked"] += key not in actions
                action = actions.get(key, "hard")
                recital.press(session.timeline, [HELD[action] if is_held else action])
                session.timeline.wait(1)
                if world.one(Progress).pieces > placed:
                    break
        found.update(pieces=world.one(Progress).pieces, faults=world.one(Stats).faults)
        if drill := world.first(Drill):
            found.update(misses=drill.goes - drill.successes)
    return found


def _coach(coach: Coach, session: Session) -> tuple[str, bool]:
    coach.update(session.world)
    while coach.advice is None and not session.over:
        coach.update(session.world)
    first = coach._caption.partition(":  ")[2].removeprefix("HOLD FIRST, WITH ").split("  ")[0]
    return first.partition(" ")[0], " TO " in first


def _guide(guide: Guide, session: Session) -> tuple[str, bool]:
    guide.ask()
    while guide.update() or guide.words in ("", "Thinking…"):
        pass
    first = re.search(r"\{(\w+)\}( held down)?", guide.words)
    # Where no way is left, as in a combo that the queue ends, the piece is just dropped.
    return session.controls.key_for(first[1] if first else "hard"), bool(first and first[2])


def main() -> None:
    """Prints a line for each mode."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLOCKDROP_HOME"] = home
        app = new_app(Options())
        for mode in MODES:
            print(mode, dict(follow(app, mode, int(sys.argv[1]) if sys.argv[1:] else 1000)), flush=True)
        app.close()


if __name__ == "__main__":
    main()
