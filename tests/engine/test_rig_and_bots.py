"""A rig's shell, script words from a bot, and a class that is given as a component."""

from dataclasses import dataclass

import esper
import pytest

from game.api import Score
from game.engine.errors import BadInput, Slip
from game.testing import rig
from game.view import Layer


@dataclass
class Diary:
    ghosts: tuple[bool, ...] = ()


def test_a_rig_changes_a_setting_and_reads_what_a_layer_saved_at_the_end():
    class Writer(Layer):
        def on_finished(self, outcome):
            ghosts = self.shell.progress("diary", Diary).ghosts
            self.shell.save_progress("diary", Diary((*ghosts, self.settings.ghost)))

    game = rig(mods=lambda api: api.game("drop").layer(Writer))
    game.shell.settings.set("ghost", False)
    assert game.play("hard").shell.progress("diary", Diary) == Diary()
    assert game.play("hard " * 30).over and game.picture()
    assert game.shell.progress("diary", Diary) == Diary((False,))


def played_by(*words):
    def register(api):
        api.game("drop").bot("wordy", lambda world: iter(words))

    return rig(mode="versus", mods=register, queue="TT", seats=[{}, {"bot": "wordy"}]).step(40).at_seat(1)


def test_a_bot_may_yield_any_word_that_takes_one_tick():
    words = ["+left", *["wait:1"] * 30, "-left,cw", "hard"]
    assert played_by(*words).board == rig(mode="versus", queue="TT").play(" ".join(words)).board != []


@pytest.mark.parametrize(("word", "cause"), [("wait:2", "does not take one tick"), ("+lfet", "left")])
def test_and_no_other(word, cause):
    with pytest.raises(BadInput, match=cause):
        played_by(word)


def test_a_class_given_as_a_component_is_named():
    def register(api):
        api.add_game("mine", setup=lambda tick: esper.create_entity(Score)).mode("play")

    with pytest.warns(Slip, match=r"write Score\(\)"):
        rig(game="mine", mods=register)
