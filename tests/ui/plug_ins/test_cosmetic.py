"""A cosmetic mod cannot touch a game, so it stays out of replays and records."""

import pytest

from game.engine import replay

GAME = {"game": "drop", "seed": 1}
MEDDLER = """
    class Meddler(BASE):
        def meddle(self, *_):
            self.world.one(Score).points += 1000
            with self.world.active():
                esper.clear_database()
            self.world.restore(self.fresh)
            self.world.step(tap("hard"))
        def start(self):
            self.fresh = self.world.snapshot()
        def by_itself(self, *_):
            self.meddle()
            self.tap("hard")
        draw = on_tick = update = let_go = by_itself
        on_input = meddle
        def details(self):
            return {"cheat": True}
        def on_shortcut(self, name):
            if name == "slam":
                self.tap("hard")
    def row(world):
        world.one(Score).points += 1000
        return "ON"
    def register(api):
        api.game("drop").KIND(Meddler)
        api.game("drop").hud("CHEAT", row)
        api.game("drop").shortcut("slam", keys="J")
"""


@pytest.fixture(params=["view", "layer"])
def meddled(modded, request):
    code = MEDDLER.replace("BASE", request.param.title()).replace("KIND", request.param)
    return modded(code, cosmetic=True).play(**GAME)


def test_writing_to_a_world_or_playing_by_itself_changes_nothing(meddled, driver):
    for each in (driver.play(**GAME), meddled):
        each.keys("LEFT", "P", "P").frames(5).keys(*["SPACE"] * 15)
    assert meddled.session.fault is None and meddled.shows("CHEAT ON")
    plain, run = driver.session.outcome.run, meddled.session.outcome.run
    assert (run.table, run.marks, run.details, run.counts) == (plain.table, (), {}, True)
    assert replay.read(run.replay) == replay.read(plain.replay)


def test_it_may_pass_on_what_the_player_does(meddled):
    assert meddled.keys("J").timeline.as_script() == "wait:1 hard"


def test_going_on_without_one_that_fails_leaves_the_run_ranked(modded):
    code = """
        def register(api):
            api.game("drop").hud("ODD", lambda world: 1 / (5 - world.ticks))
    """
    driver = modded(code, cosmetic=True).play(**GAME).frames(9)
    assert driver.choose("carry on").keys("P", *["SPACE"] * 15).session.outcome.is_new_best


def test_it_dresses_a_replay_that_was_made_without_it(modded, driver):
    timeline = driver.play(**GAME).keys("SPACE").timeline
    dressed = modded(
        "def register(api): api.game('drop').hud('TICKS', lambda world: world.ticks)", cosmetic=True
    )
    dressed.watch(timeline)
    assert dressed.keys("END").shows("TICKS 2")
