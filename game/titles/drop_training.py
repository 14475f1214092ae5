"""Block Drop's tools for getting better, beside its lessons."""

from functools import partial

from game.api import ModApi

UI = "game.ui.games.drop.training"


def register(api: ModApi) -> None:
    """Adds them to `drop`."""
    drop = api.game("drop")
    drop.action("mirror", args=(str,), sample=lambda _: ("all",), modes="practice")
    shortcut = partial(drop.shortcut, group="Practice", modes="practice")
    shortcut("reflect", label="Mirror the position", keys="M")
    shortcut("chance", label="Chance of a perfect clear", keys="F", buttons="rightstick")
    shortcut("previous_clear", label="Previous perfect clear", keys="BRACKETLEFT")
    shortcut("next_clear", label="Next perfect clear", keys="BRACKETRIGHT")
    shortcut("shelf", label="Shelf of positions", keys="B")

    drop.layer(f"{UI}.recorder:Recorder")
    drop.page(f"{UI}.review:ReviewPage", title="Daily review", place="school")
    drop.page(f"{UI}.progress:ProgressPage", title="Progress", place="school")
