import json

from game.components.swap.state import ClearLine, Rise
from game.rules.swap.story import shipped_story
from game.ui.games.swap import progress
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.cutscene import Cutscene, begin_stage
from game.ui.games.swap.finale import Finale
from game.ui.games.swap.stages import StageSelect
from game.ui.games.swap.title import TitleScreen

STORY = shipped_story()
TOWER = ["XXXXXX"] * 12


def open_title(driver):
    driver.app.push(TitleScreen(driver.app))
    return driver.frames()


def win(driver):
    """Stands in for the digging: puts the line above the stack, and waits for the result."""
    world = driver.world
    world.one(Rise).rows = world.one(ClearLine).beneath + 12
    while not world.over:
        driver.session.step()
    return driver.frames(12, seconds=0.125)


def test_the_intro_plays_one_line_for_each_press_and_then_the_stage(driver):
    open_title(driver).keys("ENTER", "ENTER")
    for line, key in zip(STORY.rounds[0].intro_lines, ("SPACE", "Q", "LEFT", "ENTER"), strict=True):
        assert driver.frames(30, seconds=0.05).shows(line)
        driver.keys(key)
    assert driver.shows("STAGE 1-1")


def test_the_intros_backdrop_is_any_of_the_friends_five(driver):
    assert {Cutscene(driver.app, STORY.stages[5], {}).view_number for _ in range(200)} == {1, 2, 3, 4, 5}


def test_all_thirty_stages_lead_to_the_ending_and_are_saved(driver):
    open_title(driver).keys("ENTER", "ENTER")
    for stage in STORY.stages:
        assert isinstance(driver.top, Cutscene) == (stage.step == 1)
        if stage.step == 1:
            driver.keys("ESCAPE")
        assert driver.shows(f"STAGE {stage.label}")
        assert any(map(win(driver).shows, stage.friend.win_lines))
        driver.keys("ENTER")
    assert isinstance(driver.top, Finale)
    assert driver.shows("60 OF 90 STARS")
    assert isinstance(driver.keys("ENTER").top, StageSelect)


def test_progress_outlives_the_program_and_only_opens_the_next_stage(driver):
    progress.record_choice(driver.app, "difficulty", "hard")
    begin_stage(driver.app, STORY.stages[0])
    win(driver.keys("ESCAPE")).app.close()
    again = open_title(type(driver)()).keys("ENTER")
    assert (again.top.focus, again.top.progress.stars(STORY.stages[0])) == (2, 3)
    assert [key for key in again.top._declared_spots if isinstance(key, int)] == [1, 2]


def test_a_loss_saves_nothing_and_the_friend_frets_with_you(driver, play):
    play(mode="stage", stage=7, board=TOWER)
    driver.frames(5)
    assert driver.view.friend.pose is Pose.WORRIED
    driver.frames(140)
    assert driver.shows("BURIED!")
    assert any(map(driver.shows, STORY.rounds[1].lose_lines))
    assert progress.load(driver.app).stages == {}
    assert not driver.keys("ENTER").session.over


def test_lines_are_picked_at_random(driver, play):
    said = set()
    for seed in range(12):
        play(mode="stage", board=TOWER, seed=seed, script="wait:99")
        said.add(driver.view.friend.line(STORY.rounds[0]))
    assert said == set(STORY.rounds[0].lose_lines)


def test_the_friend_is_neutral_then_happy_at_a_combo(driver, play):
    play(mode="endless", board=["RRRRXX"])
    combo = driver.view.friend
    assert combo.pose is Pose.NEUTRAL
    driver.frames(2)
    assert combo.pose is Pose.HAPPY
    driver.frames(110)
    assert combo.pose is Pose.NEUTRAL


def test_f5_reloads_a_rethemed_story_and_names_what_is_wrong(driver, home):
    open_title(driver).keys("ENTER")
    (home / "swap").mkdir(parents=True)
    rounds = [{"characterId": f"pal{number}", "introLines": ["Hello there."]} for number in range(8)]
    (home / "swap" / "stages.json").write_text(json.dumps({"stageClear": {"rounds": rounds}}))
    (home / "swap" / "artwork.json").write_text('{"panels": "gone.png"}')
    driver.keys("F5")
    assert driver.shows("PAL0")
    assert driver.shows("gone.png")
    assert driver.keys("ENTER").frames(20).shows("Hello there.")


def test_a_mode_asked_for_by_name_goes_on_where_it_was_left_and_restart_stays_put(driver):
    progress.record_stage(driver.app, 1, 2)
    driver.app.start({"game": "swap", "mode": "stage"})
    assert driver.shows("STAGE 1-2")
    assert win(driver).keys("R").shows("STAGE 1-2")
    progress.record_puzzle(driver.app, ["..G...", "..GG.."], 1, progress.UNAIDED)
    driver.app.start({"game": "swap", "mode": "puzzle"})
    assert driver.shows("PUZZLE 2")
    assert progress.bars(driver.app) == [("Stages", 2, 30), ("Puzzles", 1, 30), ("Rivals", 0, 6)]
