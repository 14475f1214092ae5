"""Saving a moment of a game as a scenario file."""

import json
from pathlib import Path

from game.engine.folders import user_folder
from game.engine.scenario import to_data
from game.engine.timeline import Timeline
from game.storage.files import fresh_path, write_output


def save_moment(timeline: Timeline) -> Path:
    """Writes a scenario that plays up to the present tick and expects its result. Returns where."""
    path = fresh_path(user_folder() / "scenarios", timeline.blueprint.game.name, ".json")
    lines = (
        f" {json.dumps(key)}: {json.dumps(value)}" for key, value in to_data(timeline.as_scenario()).items()
    )
    write_output(path, "{\n" + ",\n".join(lines) + "\n}\n")
    return path
