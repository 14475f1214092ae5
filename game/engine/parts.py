"""What a game or a mod lends to the window: views, pages, keys and bots. The engine only lists them."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from game.engine.schedule import BUILT_IN, Modes

Lazy = str | Callable[..., Any]
"""A class or function, or its name as `package.module:Name`, which is imported on first use."""

Kind = Literal[
    "view", "layer", "tool", "hud", "home", "lobby", "menu", "settings", "demo", "card", "preview",
    "prepare", "progress", "label", "shortcut", "split", "bot", "personal", "course", "group", "picture",
    "school", "workbench",
    "danger",
]  # fmt: skip


@dataclass(frozen=True)
class Part:
    """One thing lent. What `target` is depends on the `kind`; `WindowEditor` has a method for each."""

    kind: Kind
    target: Any
    name: str = ""
    title: str = ""
    blurb: str = ""
    modes: Modes = None
    owner: str = BUILT_IN

    def load(self) -> Any:
        """The target, imported if it was given by name."""
        return pkgutil.resolve_name(self.target) if isinstance(self.target, str) else self.target
