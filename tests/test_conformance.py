"""Every registered mode, with and without each example mod, must replay, rewind, draw and sound."""

from itertools import islice

import pytest

from game.api import Cue, ModApi
from game.engine import mods, replay, sound_bank
from game.engine.conformance import run_trial
from game.engine.random_play import random_input
from game.engine.timeline import Timeline
from game.titles import built_in
from game.titles.trials import trial_games
from tests.support.driver import Driver


def registry_with(example):
    registry, faults = mods.load(built_in(), [mods.named(example)] if example else [])
    assert not faults
    return registry


REGISTRIES = {
    name: registry_with(name) for name in ["", *(each.name for each in mods.in_folder(mods.EXAMPLES, ""))]
}
CASES = [
    pytest.param(example, game.name, mode, id=f"{game.name}-{mode}-{example or 'plain'}")
    for example, registry in REGISTRIES.items()
    for game in registry.games.values()
    for mode in game.modes
    if not example or registry.blueprint({"game": game.name, "mode": mode}).mods
]


@pytest.mark.parametrize(("example", "game", "mode"), CASES)
def test_snapshots_restore_into_fresh_worlds_and_systems_keep_no_state(example, game, mode):
    for blueprint in trial_games(REGISTRIES[example], game, mode):
        assert run_trial(blueprint, 120).problems == []


@pytest.mark.parametrize(("example", "game", "mode"), CASES)
def test_it_replays_and_draws_and_its_sounds_exist(example, game, mode):
    driver = Driver(mods=(example,) if example else ())
    registry = driver.app.registry
    timeline = Timeline(registry.blueprint({"game": game, "mode": mode, "seed": 3}))
    driver.app.carry_on(timeline)
    screen = driver.top
    sounds = {timeline.blueprint.game.tune} - {""}
    for number, commands in enumerate(islice(random_input(timeline.blueprint, 3), 200)):
        timeline.step(commands)
        screen.scene.on_tick()
        sounds |= {event.sound for event in timeline.world.emitted if isinstance(event, Cue)}
        if number % 40 == 0:
            screen.scene.update(0.1)
            assert driver.app.compose().layers
    assert screen.session.fault is None
    assert [name for name in sounds if not sound_bank.recipe(registry, name)] == []
    again = replay.played(replay.parse(replay.record(timeline).dumps()), registry)
    assert again.match.result() == timeline.match.result()
    driver.app.close()


@pytest.mark.parametrize(("game", "mode"), [case.values[1:] for case in CASES if not case.values[0]])
def test_any_one_system_can_be_disabled(driver, game, mode):
    scenario = {"game": game, "mode": mode, "seed": 3}
    for slot in REGISTRIES[""].blueprint(scenario).slots:
        registry = REGISTRIES[""].copy()
        ModApi(registry, "mod").game(game).disable(slot.name)
        timeline = Timeline(registry.blueprint(scenario))
        driver.app.carry_on(timeline)
        screen = driver.top
        for commands in islice(random_input(timeline.blueprint, 3), 60):
            timeline.step(commands)
            screen.scene.on_tick()
        assert driver.app.compose().layers, slot.name
        assert replay.record(timeline).ticks == timeline.match.result()["ticks"] == 60
        assert screen.session.fault is None, slot.name
        driver.app.back_to()


@pytest.mark.parametrize(("game", "mode"), [case.values[1:] for case in CASES if not case.values[0]])
def test_esc_opens_a_menu_also_under_the_inspector(driver, game, mode):
    driver.app.carry_on(Timeline(REGISTRIES[""].blueprint({"game": game, "mode": mode})))
    screen = driver.top
    assert driver.keys("F3", "F4", "ESCAPE").frames(2).top is not screen
    assert driver.top.focus is not None
