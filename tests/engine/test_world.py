import copy
import gc
import graphlib
from dataclasses import dataclass

import esper
import pytest

from game.api import LockedCell, Score, tap
from game.engine.digest import digest
from game.testing import rig


@dataclass
class Mark:
    value: int = 0


@dataclass(frozen=True)
class Ping:
    number: int


def system(process):
    return type("System", (esper.Processor,), {"process": lambda self, tick: process(tick)})


def game_of(countdown=0, **processes):
    def register(api):
        toy = api.add_game("toy")
        toy.mode("play")
        toy.action("go")
        for name, process in processes.items():
            toy.add(name, system(process), phase="input" if name == "input" else "move")

    return rig(game="toy", mods=register, countdown=countdown)


def test_every_system_sees_an_event_exactly_once_within_a_lap():
    seen = []

    def listener(name):
        return lambda tick: seen.extend((name, tick.number) for _ in tick.events(Ping))

    def sender(tick):
        listener("sender")(tick)
        if tick.number == 1:
            tick.emit(Ping(1))

    game_of(early=listener("early"), sender=sender, late=listener("late")).step(5)
    assert seen == [("late", 1), ("early", 2), ("sender", 2)]


def test_a_step_returns_its_own_events_only():
    world = game_of(sender=lambda tick: tick.emit(Ping(tick.number))).world
    assert [world.step(), world.step()] == [[Ping(0)], [Ping(1)]]


def test_worlds_run_side_by_side_and_leave_espers_own_alone():
    before = esper.current_world
    first, second = rig(queue="O"), rig(queue="I")
    first.play("hard")
    second.play("left")
    assert (first.score, second.score, second.board) == (36, 0, [])
    assert esper.current_world == before
    assert esper.get_component(Score) == []


def test_the_context_is_restored_when_a_system_raises():
    before = esper.current_world
    with pytest.raises(ZeroDivisionError):
        game_of(broken=lambda tick: 1 / 0).step()
    assert esper.current_world == before


def test_queries_come_in_entity_order_also_after_a_restore():
    orders = []

    def churn(tick):
        orders.append([entity for entity, _ in esper.get_components(Mark)])
        for _ in range(7):
            esper.create_entity(Mark())
        for entity, _ in esper.get_component(Mark)[::2]:
            esper.delete_entity(entity)

    game = game_of(churn=churn).step(30)
    game.world.restore(game.world.snapshot())
    game.step(5)
    assert all(order == sorted(order) for order in orders)
    assert len(orders[-1]) > 5


def test_deleting_an_entity_twice_is_harmless():
    def careless(tick):
        entity = esper.create_entity(Mark())
        esper.delete_entity(entity)
        esper.delete_entity(entity, immediate=True)

    assert game_of(careless=careless).step(3).all(Mark) == []


def test_components_that_cannot_be_pickled_still_rewind():
    @dataclass
    class Local:
        roll: int

    game = game_of(roller=lambda tick: esper.create_entity(Local(tick.rng().below(1000)))).step(2)
    snapshot = game.world.snapshot()
    expected = digest(game.step(3).world)
    game.world.restore(snapshot)
    assert len(game.all(Local)) == 2
    assert digest(game.step(3).world) == expected


def test_only_input_runs_during_a_countdown():
    ran = []
    game_of(
        countdown=2,
        input=lambda tick: ran.append(("input", tick.number)),
        move=lambda tick: ran.append(("move", tick.number)),
    ).step(3)
    assert ran == [("input", -2), ("input", -1), ("input", 0), ("move", 0)]


def test_after_the_end_ticks_count_but_nothing_runs():
    ran = []
    game = game_of(ender=lambda tick: tick.end(won=True), later=lambda tick: ran.append(tick.over)).step(5)
    assert (ran, game.won, game.ticks, game.world.elapsed) == ([True], True, 5, 1)


def test_held_and_pressed():
    seen = []
    game_of(watch=lambda tick: seen.append((tick.pressed("go"), "go" in tick.held))).play("+go wait:1 -go go")
    assert seen == [(True, True), (False, True), (False, False), (True, False)]


def test_a_mods_random_numbers_do_not_change_the_pieces():
    def register(api):
        api.game("drop").add("dice", system(lambda tick: tick.rng().below(6)), before="spawn")

    assert rig(mods=register, script="hard " * 8).board == rig(script="hard " * 8).board


def test_a_dropped_world_frees_its_context():
    rig().step()
    gc.collect()
    count = len(esper.list_worlds())
    rig().step()
    gc.collect()
    assert len(esper.list_worlds()) == count


def test_esper_still_has_the_private_parts_that_a_world_relies_on():
    assert esper.__version__ == "3.9"
    with rig().world.active():
        entity = esper.create_entity(mark := Mark())
        assert esper._entities[entity] == {Mark: mark}
        assert esper._components[Mark] == {entity}
        assert next(esper._entity_count) == entity + 1
        assert esper.get_component(Mark) is esper._get_component_cache[Mark]
        assert esper.get_components(Mark) is esper._get_components_cache[Mark,]
        esper.delete_entity(entity)
        assert esper._dead_entities == {entity}
        assert esper.current_world in esper._context_map


def test_a_copy_of_a_world_goes_its_own_way():
    world = rig(queue="OT", script="hard").world
    twin = copy.deepcopy(world)
    assert digest(twin) == digest(world)
    before = digest(world)
    twin.step(tap("hard"))
    assert (digest(world), len(twin.all(LockedCell))) == (before, 8)


def test_no_engine_file_is_in_a_circle_of_imports():
    grimp = pytest.importorskip("grimp")
    graph = grimp.build_graph("game", cache_dir=None)  # It sees TYPE_CHECKING and imports in functions too.
    modules = graph.find_children("game.engine")
    edges = {module: graph.find_modules_directly_imported_by(module) & modules for module in modules}
    assert len(list(graphlib.TopologicalSorter(edges).static_order())) == len(modules) > 30
