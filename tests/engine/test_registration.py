import esper
import pytest

from game.api import BadInput, ModApi, PieceSet, RotationSystem, Well
from game.testing import rig
from game.titles import built_in


class Idle(esper.Processor):
    def process(self, tick):
        pass


@pytest.fixture
def registry():
    return built_in()


@pytest.fixture
def drop(registry):
    return ModApi(registry, "mine").game("drop")


def slots(registry, mode="classic"):
    return {slot.name: slot for slot in registry.blueprint({"game": "drop", "mode": mode}).slots}


def test_ties_follow_load_order(registry, drop):
    drop.add("a", Idle, after="line_clear")
    drop.add("after_a", Idle, after="a")
    drop.add("before_a", Idle, before="a")
    drop.add("b", Idle, after="line_clear")
    drop.add("c", Idle, before="scoring")
    drop.add("d", Idle, before="scoring")
    drop.add("e", Idle, phase="clear")
    names = list(slots(registry))
    between = names[names.index("line_clear") + 1 : names.index("scoring")]
    assert between == ["before_a", "a", "after_a", "b", "e", "c", "d"]


def test_a_name_outlives_replacement_and_disabling(registry, drop):
    drop.replace("gravity", Idle)
    drop.disable("ghost")
    drop.add("a", Idle, after="gravity")
    drop.add("b", Idle, after="ghost")
    found = slots(registry)
    assert (found["gravity"].system, found["gravity"].owner, found["ghost"].system) == (Idle, "mine", None)
    assert list(found).index("b") == list(found).index("ghost") + 1


def test_an_edit_can_be_limited_to_modes_tags_and_what_is_based_on_them(registry, drop):
    drop.add("a", Idle, modes="classic")
    drop.add("b", Idle, modes=["modern"])
    drop.mode("child", base="classic")
    assert {mode: {"a", "b"} & set(slots(registry, mode)) for mode in ("classic", "child", "sprint")} == {
        "classic": {"a"},
        "child": {"a"},
        "sprint": {"b"},
    }


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda drop: drop.add("a", Idle, after="line_cleer"), "did you mean 'line_clear'? Known: input, "),
        (lambda drop: drop.disable("nope"), "unknown system 'nope'"),
        (lambda drop: drop.add("a", Idle, phase="late"), "Known: input, move, collide"),
        (lambda drop: drop.add("a", Idle, after="lock", before="spawn"), "only one of"),
        (lambda drop: drop.add("gravity", Idle), "use replace"),
        (lambda drop: drop.add("a", Idle()), "the class Idle itself"),
        (lambda drop: drop.add("a", dict), "subclass of esper.Processor"),
        (lambda drop: drop.add("a", Idle, modes="clasic"), "did you mean 'classic'"),
        (lambda drop: drop.mode("wide", rules={"widht": 12}), "did you mean 'width'"),
        (lambda drop: drop.mode("classic"), "is taken"),
        (lambda drop: drop.action("two words"), "must be a letter"),
        (lambda drop: drop.action("wait"), "is taken"),
    ],
)
def test_a_mistake_says_what_would_work(drop, edit, message):
    with pytest.raises(BadInput) as error:
        edit(drop)
    assert message in str(error.value)


def test_board_pieces_randomizer_and_rotation_are_independent_values():
    def register(api):
        drop = api.game("drop")
        drop.option("randomizer", "in_turn", lambda kinds, rng, recent: kinds)
        pieces = PieceSet({"A": ["#"], "B": ["##", ".."]})
        drop.set_rules(
            modes="classic", width=4, pieces=pieces, randomizer="in_turn", rotation=RotationSystem([(-1, 0)])
        )

    assert rig(mods=register, script="hard cw hard").board == [".B..", ".B..", ".A.."]


def test_a_modes_setup_runs_after_the_games_and_is_inherited():
    def register(api):
        drop = api.game("drop")
        drop.mode("ledge", setup=lambda tick: tick.one(Well).place((0, 19)))
        drop.mode("two_ledges", base="ledge", setup=lambda tick: tick.one(Well).place((9, 19)))

    assert rig(mods=register, mode="two_ledges").board == ["X........X"]


def test_only_mods_with_a_hand_in_a_mode_mark_it(blockdrop, tmp_path):
    out = tmp_path / "replay.json"
    blockdrop(
        "sim",
        "-",
        "--mod",
        "snake",
        "--mod",
        "pentominoes",
        "--mod",
        "bombs",
        "--record",
        out,
        stdin={"game": "drop"},
    )
    assert [name for name in ("snake", "pentominoes", "bombs") if name in out.read_text()] == ["bombs"]
