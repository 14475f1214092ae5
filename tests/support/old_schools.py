"""Master and Retro a frame at a time, written from their rules alone. It shares no code with the game."""

import math
from fractions import Fraction


def drawings(text):
    lines = [line.split() for line in text.strip().splitlines()]
    return {
        kind: [
            [(x, y) for y, row in enumerate(state.split("/")) for x, mark in enumerate(row) if mark != "."]
            for state in states
        ]
        for kind, *states in lines
    }


class School:
    """`frame(down, fresh)` plays one frame, given the keys that are down in it and those newly pressed, in order."""

    def __init__(self, board, queue, start_level, lines=0):
        self.rows = [list(row) for row in ["." * 10] * (20 - len(board)) + list(board)]
        self.queue, self.start, self.lines = list(queue), start_level, lines
        self.score = self.wait = self.frames = 0
        self.kind, self.over, self.won = None, False, False

    def cells(self, dx=0, dy=0, turns=0):
        states = self.SHAPES[self.kind]
        return [(self.x + dx + x, self.y + dy + y) for x, y in states[(self.state + turns) % len(states)]]

    def is_blocked(self, x, y):
        return not 0 <= x < 10 or y >= 20 or (y >= 0 and self.rows[y][x] != ".")

    def fits(self, dx=0, dy=0, turns=0):
        return not any(self.is_blocked(*cell) for cell in self.cells(dx, dy, turns))

    def move(self, dx=0, dy=0, turns=0):
        if fits := self.fits(dx, dy, turns):
            self.x, self.y, self.state = self.x + dx, self.y + dy, self.state + turns
        return fits

    def stamp(self):
        for x, y in self.cells():
            if y >= 0:
                self.rows[y][x] = self.kind
        kept = [row for row in self.rows if "." in row]
        self.rows, self.kind = [list("." * 10) for _ in range(20 - len(kept))] + kept, None
        self.lines += 20 - len(kept)
        return 20 - len(kept)

    def facts(self):
        masks = tuple(sum(1 << x for x, mark in enumerate(row) if mark != ".") for row in self.rows)
        piece = sorted(self.cells()) if self.kind and not self.over else None
        return masks, piece, self.score, self.level, self.lines, self.over, self.won


class Master(School):
    SHAPES = drawings("""
        T .../TTT/.T. .T./TT./.T. .../.T./TTT .T./.TT/.T.
        J .../JJJ/..J .J./.J./JJ. .../J../JJJ .JJ/.J./.J.
        L .../LLL/L.. LL./.L./.L. .../..L/LLL .L./.L./.LL
        S .../.SS/SS. S../SS./.S.
        Z .../ZZ./.ZZ ..Z/.ZZ/.Z.
        I ..../IIII/..../.... ..I./..I./..I./..I.
        O .../.OO/.OO
    """)
    GRAVITY = """0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 170:144 200:4 220:32
        230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768 360:1024 400:1280 420:1024 450:768
        500:5120"""
    STEPS = tuple(tuple(map(int, step.split(":"))) for step in GRAVITY.split())

    def __init__(self, *start):
        super().__init__(*start)
        self.level, self.combo, self.clearing, self.since_press = self.start + self.lines, 1, 0, {}
        self.spawn(set())

    def spawn(self, down):
        self.kind, self.x, self.y, self.state = self.queue.pop(0), 3, -1, 0
        self.fraction = self.resting = self.soft = 0
        self.move(turns=-1 if "ccw" in down else 1 if "cw" in down else 0)
        self.over = not self.fits()
        if not self.over:
            self.fall(False)

    def frame(self, down, fresh):
        self.frames += 1
        if self.clearing:
            self.clearing -= 1
            return
        self.since_press = {key: frames + 1 for key, frames in self.since_press.items() if key in down}
        for key in ("left", "right"):
            if key in down and key not in self.since_press:
                self.since_press[key] = 0
        for key in fresh:
            if self.since_press.pop(key, None) is not None:
                self.since_press[key] = 0
        if self.kind is None:
            self.wait -= 1
            if not self.wait:
                self.level += self.level % 100 != 99 and self.level != 998
                self.spawn(down)
            return
        if "cw" in fresh or "ccw" in fresh:
            self.turn(-1 if "ccw" in fresh else 1)
        if self.since_press:
            key, frames = list(self.since_press.items())[-1]
            if frames == 0 or frames >= 15:
                self.move(dx=1 if key == "right" else -1)
        if self.fits(dy=1):
            self.fall("soft" in down)
        else:
            self.resting += 1
        if not self.fits(dy=1):
            self.fraction = 0
            if self.resting >= 30 or "soft" in down:
                self.lock()

    def turn(self, turns):
        if self.move(turns=turns) or self.kind == "I":
            return
        first = min((y, x) for x, y in self.cells(turns=turns) if self.is_blocked(x, y))
        if not (self.kind in "TJL" and first[1] == self.x + 1) and not self.move(1, 0, turns):
            self.move(-1, 0, turns)

    def fall(self, is_soft):
        speed = [speed for level, speed in self.STEPS if level <= self.level][-1]
        rows, self.fraction = divmod(self.fraction + max(speed, 256 * is_soft), 256)
        for _ in range(rows):
            if self.move(dy=1):
                self.resting, self.soft = 0, self.soft + is_soft
        if not self.fits(dy=1):
            self.fraction = 0

    def lock(self):
        lines, self.wait = self.stamp(), 30
        self.combo = self.combo + 2 * lines - 2 if lines else 1
        bravo = 1 if any(set(row) != {"."} for row in self.rows) else 4
        self.score += (math.ceil(Fraction(self.level + lines, 4)) + self.soft) * lines * self.combo * bravo
        self.level, self.clearing = min(self.level + lines, 999), 41 if lines else 0
        self.over = self.won = self.level == 999


class Retro(School):
    SHAPES = drawings("""
        T .../TTT/.T. .T./TT./.T. .T./TTT/... .T./.TT/.T.
        J .../JJJ/..J .J./.J./JJ. J../JJJ/... .JJ/.J./.J.
        L .../LLL/L.. LL./.L./.L. ..L/LLL/... .L./.L./.LL
        S .../.SS/SS. .S./.SS/..S
        Z .../ZZ./.ZZ ..Z/.ZZ/.Z.
        I ..../..../IIII/.... ..I./..I./..I./..I.
        O .../OO./OO.
    """)

    def __init__(self, *start):
        super().__init__(*start)
        self.counter = 0
        self.spawn()

    @property
    def level(self):
        level, rise = self.start, min(10 * self.start + 10, max(100, 10 * self.start - 50))
        while self.lines >= rise:
            level, rise = level + 1, rise + 10
        return level

    @staticmethod
    def frames_per_row(level):
        if level < 10:
            return (48, 43, 38, 33, 28, 23, 18, 13, 8, 6)[level]
        return 5 if level <= 12 else 4 if level <= 15 else 3 if level <= 18 else 2 if level <= 28 else 1

    def spawn(self):
        self.kind, self.state, self.timer, self.hold = self.queue.pop(0), 0, 0, None
        self.x, self.y = (3, -2) if self.kind == "I" else (4, -1)

    def frame(self, down, fresh):
        if self.kind is None:
            self.wait -= 1
            if not self.wait:
                self.spawn()
            return
        is_sideways = "left" in down or "right" in down
        if is_sideways and "soft" not in down:
            self.shift(1 if "right" in down else -1, "left" in fresh or "right" in fresh)
        if "cw" in fresh or "ccw" in fresh:
            self.move(turns=1 if "cw" in fresh else -1)
        if is_sideways or "soft" not in down:
            self.hold = None
        elif "soft" in fresh:
            self.hold = {"frames": 0, "rows": 0}
        self.timer += 1
        is_pushed = self.hold is not None and self.hold["frames"] % 2 == 0
        if self.hold:
            self.hold["frames"] += 1
        if is_pushed or self.timer >= self.frames_per_row(self.level):
            self.timer = 0
            if not self.move(dy=1):
                self.lock()
            elif self.hold:
                self.hold["rows"] += 1

    def shift(self, dx, is_press):
        self.counter = 0 if is_press else self.counter + 1
        if is_press or self.counter >= 16:
            self.counter = 0 if is_press else 10
            if not self.move(dx):
                self.counter = 16

    def lock(self):
        if not self.fits():
            self.over = True
            return
        row = self.y + (2 if self.kind == "I" else 1)
        lines = self.stamp()
        self.wait = 10 if row >= 18 else 12 if row >= 14 else 14 if row >= 10 else 16 if row >= 6 else 18
        self.wait += 18 if lines else 0
        self.score += (0, 40, 100, 300, 1200)[lines] * (self.level + 1) + (
            self.hold["rows"] if self.hold else 0
        )
