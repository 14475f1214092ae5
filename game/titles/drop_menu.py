"""How the list of modes shows Block Drop: its groups, the moment in each picture, and the words for the options."""

from game.api import GameEditor

GROUPS = {
    "Long game": ("classic", "marathon"),
    "Clock": ("sprint", "ultra", "dig", "survival"),
    "Old school": ("master", "retro"),
    "Rivals": ("versus",),
    "Train": ("practice", "master_practice", "retro_practice"),
    "Your way": ("zen", "custom"),
}
RAGGED = ("S.........", "SS..T...OO", "JSZTTT.LOO", "J.ZZIIIILL", "JJLZOO.SSL", "LLL.OOSSTT")
TIDY = ("....OO....", "L..TOOSS..", "L.TTTSSJJ.", "LLIIIIZJT.", "OOSSJZZJT.", "OSSLJZIIT.", "ZZLLJJOOS.")
SLOT = ("LL........", "LJJ..ZZ..I", "LJ...SZZOI", "OJT.SSLLOI", "OOTTSJJL.I")
RISEN = ("..TTT.....", "L..TSS.OOJ", *["XX.XXXXXXX"] * 3, *["XXXXXXX.XX"] * 2, *["XXXX.XXXXX"] * 3)
FALLING = "soft " * 4
# A mode takes the last picture that reaches it or its base, so bases come first.
MOMENTS: dict[str, dict[str, object]] = {
    "custom": {"board": RAGGED, "script": FALLING},
    "classic": {"board": RAGGED, "queue": "TS", "score": 4200, "lines": 23, "script": FALLING},
    "marathon": {"board": SLOT, "queue": "T", "hold": "I", "score": 86_400, "lines": 64, "script": FALLING},
    "sprint": {"board": TIDY, "queue": "I", "lines": 24, "script": f"cw {'right ' * 4}{FALLING}"},
    "ultra": {"board": SLOT, "queue": "T", "hold": "L", "score": 21_300, "script": f"cw {FALLING}"},
    "dig": {"script": FALLING},
    "survival": {"board": RISEN, "queue": "L", "script": f"wait:200 {FALLING}"},
    "master": {"board": TIDY, "queue": "TI", "score": 31_200, "rules": {"start_level": 437}},
    "master_practice": {"board": TIDY[2:], "queue": "JS", "rules": {"start_level": 700}},
    "retro": {"board": TIDY, "queue": "IT", "score": 22_800, "script": f"cw {'right ' * 4}{FALLING}"},
    "retro_practice": {"board": RAGGED, "queue": "LZ", "rules": {"start_level": 19}, "script": "wait:9"},
    "versus": {"board": RISEN[:6], "script": f"hard 2/left 2/left 2/hard {FALLING}"},
    "practice": {"board": SLOT, "queue": "TIO", "hold": "S"},
    "zen": {"board": TIDY[3:], "score": 1_204_500, "lines": 1312, "script": FALLING},
}


def register(drop: GameEditor) -> None:
    """Nothing here changes a rule."""
    for title, modes in GROUPS.items():
        drop.group(title, *modes)
    for mode, moment in MOMENTS.items():
        drop.picture(moment, modes=mode)
    lengths = {seconds: f"{seconds // 60}:{seconds % 60:02}" for seconds in (30, 60, 120, 180, 300, 600)}
    drop.label("goal_lines", "Lines", {0: "endless"})
    drop.label("goal_garbage", "Rows")
    drop.label("goal_seconds", "Length", lengths)
    drop.label("start_level", "Start level", {0: "0"})
    drop.label("lock_shrinks", "Shrinking lock delay")
    drop.label("messiness", "Messiness", {share: f"{share}%" for share in range(101)})
    drop.label("tide", "First row after", {wait: f"{wait / 1000:g} s" for wait in (1500, 3000, 5000, 8000)})
    drop.label("spins", "Spins", {"t": "T only"})
    drop.label("half_turns", "180 turns")
    drop.label("rotation", "Rotation", {"srs": "SRS", "srs+": "SRS+"})
