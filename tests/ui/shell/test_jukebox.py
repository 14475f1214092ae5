"""What is heard for a name: the player's files, then a mod's sounds, then ours."""

import wave
from itertools import islice

import pytest

from game.api import Voice
from game.titles import built_in
from game.ui.shell.jukebox import Album, Jukebox, Tune


def record(path, level=1000, seconds=0.05, rate=44100):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(level.to_bytes(2, "little") * int(seconds * rate))
    return path


def levels(album, chunks):
    return [int.from_bytes(chunk[:2], "little") for chunk in islice(album.samples(), chunks)]


@pytest.mark.parametrize("rate", [22050, 44100, 48000])
def test_an_effect_of_ones_own_at_any_rate(tmp_path, rate):
    record(tmp_path / "sounds" / "Drop.Lock.WAV", seconds=0.5, rate=rate)
    jukebox = Jukebox(built_in(), tmp_path)
    assert len(jukebox.effect("drop.lock")) == pytest.approx(44100, abs=20)
    assert (isinstance(jukebox.effect("drop.move"), tuple), jukebox.problems.take()) == (True, [])


@pytest.mark.parametrize(
    ("name", "seconds", "said"),
    [
        ("drop.lokc.wav", 0.1, "did you mean 'drop.lock'"),
        ("drop.lock.m4a", 0.1, "save it as WAV"),
        ("drop.lock.wav", 0, "holds no sound"),
        ("drop.lock.wav", 11, "may last 10 seconds"),
    ],
)
def test_a_file_that_will_not_do_is_named_and_ours_plays(tmp_path, name, seconds, said):
    record(tmp_path / "sounds" / name, seconds=seconds)
    jukebox = Jukebox(built_in(), tmp_path)
    assert isinstance(jukebox.effect("drop.lock"), tuple)
    (problem,) = jukebox.problems.take()
    assert name in problem and said in problem


def test_music_plays_in_turn_in_every_game_and_passes_over_a_bad_file(tmp_path):
    for name, level in (("a.wav", 1), ("Пластинка/b.wav", 2)):
        record(tmp_path / "music" / name, level, seconds=0.01)
    for name in ("broken.mp3", "cover.jpg"):
        (tmp_path / "music" / name).write_bytes(b"not sound")
    jukebox = Jukebox(built_in(), tmp_path)
    album = jukebox.tune("swap.tune")
    assert (levels(album, 3), levels(album, 3)) == ([1, 2, 1], [2, 1, 2])
    assert album is jukebox.tune("drop.tune.versus") and isinstance(jukebox.tune("menu.tune"), Tune)
    (problem,) = jukebox.problems.take()
    assert "broken.mp3: holds no sound" in problem


def test_replacing_a_games_tune_replaces_its_variants(tmp_path):
    registry = built_in()
    registry.sounds["drop.tune"] = mine = (Voice("C4"),)
    path = record(tmp_path / "sounds" / "swap.tune.wav")
    jukebox = Jukebox(registry, tmp_path)
    assert jukebox.tune("drop.tune.versus") == Tune(mine)
    assert jukebox.tune("swap.tune.versus") == Album((path,), jukebox.problems)


@pytest.mark.parametrize(("rows", "is_tense"), [(3, False), (15, True)])
def test_the_music_tightens_over_a_high_stack_and_eases_in_the_menu(driver, rows, is_tense):
    driver.play(game="drop", mode="marathon", countdown=0, board=["XXX....XXX"] * rows).frames(25)
    assert driver.app.host.is_tense is is_tense
    assert driver.keys("ESCAPE").frames(1).app.host.is_tense is False


def test_tracks_play_in_the_order_of_their_numbers(tmp_path):
    tracks = [record(tmp_path / "music" / f"{number} song.wav") for number in (1, 2, 10)]
    assert list(Jukebox(built_in(), tmp_path).tune("drop.tune").paths) == tracks
