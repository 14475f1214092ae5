"""A mod written against the first release keeps its names, whatever the built-in games gain."""

import re
from pathlib import Path

import esper
import pytest

from game.api import Award, BadInput, ModApi, PieceSet, Scenario
from game.engine import claims, mods, replay
from game.engine.timeline import Timeline
from game.titles import built_in

FIRST_RELEASE = 542
"""How many lines of the sample it had."""


def paying(points, when=lambda tick: True):
    def process(self, tick):
        if when(tick):
            tick.emit(Award(points))

    return type("Pay", (esper.Processor,), {"process": process})


def on_zone(tick):
    return any(command.action == "zone" for command in tick.commands) or "zone" in tick.held


def later_release():
    registry = built_in()
    drop = ModApi(registry).game("drop")
    drop.option("randomizer", "future", lambda kinds, rng, recent: ["I"])
    drop.mode("future", tags="shiny", rules={"randomizer": "future"}, own_rules={"bonus": 7})
    drop.mode("further", base="future")
    drop.set_rules(modes="shiny", width=6)
    drop.add("future_pay", paying(1, lambda tick: tick.rules.bonus == 7), modes=["future", "shiny"])
    drop.action("zone", keys="Q")
    drop.add("zone", paying(1000, on_zone), before="scoring")
    drop.shortcut("peek_ahead", keys="F7")
    drop.wait_word("calm", lambda world: True)
    drop.bot("champion", lambda world: iter(()))
    ModApi(registry).add_game("lamps").mode("built_in")
    return registry


def old_mod(api):
    drop = api.game("drop")
    drop.option("randomizer", "future", lambda kinds, rng, recent: ["O"])
    drop.mode("future", base="classic", tags="shiny", rules={"randomizer": "future"})
    for action in ("zone", "peek_ahead", "calm"):
        drop.action(action, modes="future")
    drop.add("zone", paying(5, on_zone), after="line_clear", modes="shiny")
    api.add_game("lamps").mode("mine")


def with_mod(registry, register):
    register(ModApi(registry, "old"))
    return registry


def played(registry, mode, script):
    return Timeline.played(registry.blueprint({"game": "drop", "mode": mode, "script": script}))


def test_its_replay_verifies_in_a_release_that_has_gained_all_its_names():
    then = played(with_mod(built_in(), old_mod), "future", "+zone wait:3 -zone calm peek_ahead hard wait:70")
    registry = with_mod(later_release(), old_mod)
    assert replay.played(replay.record(then), registry).match.result() == then.match.result()
    assert then.match.result()["score"] == 5 * 5 + 36
    assert list(registry.games["lamps"].modes) == ["mine"]
    taken = [re.search(r"built-in (.*?) '(.*?)'", warning).groups() for warning in registry.warnings]
    assert taken == [
        ("option", "randomizer future"),
        ("mode", "future"),
        ("tag", "shiny"),
        ("action", "zone"),
        ("shortcut", "peek_ahead"),
        ("script word", "calm"),
        ("system", "zone"),
        ("game", "lamps"),
    ]


@pytest.mark.parametrize("mode", ["further", "classic"])
def test_the_built_in_modes_that_it_has_no_hand_in_play_as_without_it(mode):
    plain, modded = (
        played(each, mode, "zone hard wait:9")
        for each in (later_release(), with_mod(later_release(), old_mod))
    )
    assert modded.match.result() == plain.match.result()
    assert plain.match.result()["score"] > 1000


def test_a_mods_rule_or_bot_takes_a_newer_name_and_built_in_systems_keep_their_value():
    def register(api):
        api.game("drop").mode("mine", base="future", own_rules={"bonus": "none"})
        api.game("drop").bot("champion", lambda world: iter(["hard"]))

    registry = with_mod(later_release(), register)
    timeline = played(registry, "mine", "wait:4")
    assert (timeline.world.rules.bonus, timeline.match.result()["score"]) == ("none", 3)
    assert [part.owner for part in registry.game("drop").parts_of("bot") if part.name == "champion"] == [
        "old"
    ]
    assert len(registry.warnings) == 2


def test_a_newer_mode_that_its_rules_do_not_suit_costs_it_only_a_warning(tmp_path):
    registry, path = built_in(), tmp_path / "narrow.py"
    ModApi(registry).game("drop").mode(
        "huge", rules={"pieces": PieceSet({"I": [".....", "#####"] + ["....."] * 3})}
    )
    path.write_text("def register(api): api.game('drop').set_rules(width=4)")
    registry, faults = mods.load(registry, [mods.named(path)])
    assert (faults, registry.blueprint({"game": "drop"}).rules.width) == ([], 4)
    assert any("'narrow', the mode 'huge' of drop cannot be played" in each for each in registry.warnings)


def test_a_games_own_seats_key_stays_its_own():
    class Table(Scenario):
        seats: tuple[dict[str, int], ...] = ()

    registry = with_mod(built_in(), lambda api: api.add_game("cards", scenario=Table).mode("play"))
    blueprint = registry.blueprint({"game": "cards", "seats": [{"chips": 1}, {"chips": 2}]})
    assert (len(blueprint.seats), blueprint.scenario.seats[1]) == (1, {"chips": 2})
    assert "takes the name of the built-in scenario key 'seats'" in registry.warnings[0]


@pytest.mark.parametrize(
    "register",
    [
        lambda api: api.game("drop").mode("versus"),
        lambda api: api.game("drop").add("ghost", paying(1)),
        lambda api: api.game("drop").action("hold"),
        lambda api: api.game("drop").shortcut("hold"),
        lambda api: api.game("drop").mode("mine", own_rules={"width": 3}),
        lambda api: api.game("swap").action("settle"),
        lambda api: api.add_game("swap"),
        lambda api: api.add_game("mine").add("awards", paying(1)),
    ],
)
def test_a_name_of_the_first_release_is_refused(register):
    with pytest.raises(BadInput, match="is taken"):
        with_mod(built_in(), register)


def test_the_list_of_first_names_is_the_first_releases_and_never_grows():
    sample = Path(__file__).parents[1] / "samples" / "public-surface.txt"
    lines = sample.read_text(encoding="utf-8").splitlines()[:FIRST_RELEASE]
    pinned = {line for line in lines if re.match(r"(drop|coffee|swap) (?!scenario key)", line)}
    listed = {
        f"{game} {kind.replace('system', 'slot')} {name}"
        for game in ("drop", "coffee", "swap")
        for kind, names in claims._first_names()[game].items()
        for name in names
        if kind not in ("tag", "script word")
    }
    assert listed == pinned
