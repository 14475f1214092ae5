"""Bytes as few letters and digits, for share codes. Stored codes depend on every detail here, so it never changes.

A puzzle is a few hundred bytes, too few for a general compressor to learn from. So short text is predicted from
its last few bytes (PPM), by a model that has first read some typical puzzles. Longer text goes through zlib.
"""

import zlib
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from string import ascii_letters, digits

from game.engine.folders import RESOURCES

DIGITS = digits + ascii_letters
BASE = len(DIGITS)
LONGEST_PREDICTED = 3000
ORDERS = (12, 5, 3, 2, 1, 0)
PRECISION = 7
END, ESCAPE = 256, -1
OWN_WEIGHT = 5
"""A byte of the text itself counts for this much, and one of the typical puzzles for 2."""

Weights = dict[int, int]
Counts = dict[bytes, Weights]

_IS_DEFLATED = {0: 63, 1: 1}


class Garbled(ValueError):
    """Digits that `squeezed` never gives."""


def squeezed(data: bytes) -> str:
    """The digits of some bytes."""
    writer = _Writer()
    if writer.put(_IS_DEFLATED, len(data) > LONGEST_PREDICTED):
        for byte in zlib.compress(data, 9):
            writer.narrow(byte, 1, 256)
        return writer.finish()
    model = _Model(_primed())
    for symbol in (*data, END):
        for weights in model.guesses():
            if writer.put(weights, symbol if symbol in weights else ESCAPE) == symbol:
                break
        model.learn(symbol, OWN_WEIGHT)
    return writer.finish()


def unsqueezed(text: str, limit: int) -> bytes:
    """The bytes of some digits. Past `limit` it stops, with one more byte than that."""
    reader = _Reader(text)
    if reader.take(_IS_DEFLATED):
        return _inflated(bytes(reader.take_byte() for _ in text), limit)
    model = _Model(_primed())
    while len(model.past) <= LONGEST_PREDICTED:
        symbol = next(symbol for symbol in map(reader.take, model.guesses()) if symbol != ESCAPE)
        if symbol == END:
            return bytes(model.past)
        model.learn(symbol, OWN_WEIGHT)
    raise Garbled


def _inflated(stream: bytes, limit: int) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(stream, limit + 1)
    except zlib.error:
        raise Garbled from None
    if not inflater.eof and len(data) <= limit:
        raise Garbled
    return data


class _Model:
    """How often each byte has followed each run of bytes. It never writes to what it was `primed` with."""

    def __init__(self, primed: Counts) -> None:
        self._primed = primed
        self.counts: Counts = {}
        self.past = bytearray()

    def guesses(self) -> Iterator[Weights]:
        """Ever wider sets of next bytes, each with a way on to the next. The last has all that are left."""
        offered: set[int] = set()
        for _, seen in self._contexts():
            if weights := {symbol: weight for symbol, weight in seen.items() if symbol not in offered}:
                yield {**weights, ESCAPE: len(weights)}
                offered.update(weights)
        yield {symbol: 1 for symbol in range(END + 1) if symbol not in offered}

    def learn(self, symbol: int, weight: int) -> None:
        """Counts a byte in each context, down to the first that knew it."""
        for context, seen in self._contexts():
            self.counts[context] = {**seen, symbol: seen.get(symbol, -1) + weight}
            if symbol in seen:
                break
        if symbol == END:
            self.past.clear()
        else:
            self.past.append(symbol)

    def _contexts(self) -> Iterator[tuple[bytes, Weights]]:
        recent = bytes(self.past[-ORDERS[0] :]).rjust(ORDERS[0])
        for order in ORDERS:
            context = recent[ORDERS[0] - order :]
            yield context, self.counts.get(context) or self._primed.get(context, {})


@cache
def _primed() -> Counts:
    model = _Model({})
    for line in (RESOURCES / "share" / "primer-1.txt").read_bytes().splitlines():
        for symbol in (*line, END):
            model.learn(symbol, 2)
    return model.counts


class _Writer:
    """A range coder. The text is a fraction in base 62, and each symbol narrows where that may lie."""

    def __init__(self) -> None:
        self._digits, self._width = [0] * PRECISION, BASE**PRECISION

    def put(self, weights: Weights, symbol: int) -> int:
        starts = dict(zip(weights, accumulate(weights.values(), initial=0), strict=False))
        self.narrow(starts[symbol], weights[symbol], sum(weights.values()))
        return symbol

    def narrow(self, start: int, weight: int, total: int) -> None:
        step = self._width // total
        self._add(start * step)
        self._width = step * weight
        while self._width < BASE ** (PRECISION - 1):
            self._width *= BASE
            self._digits.append(0)

    def finish(self) -> str:
        """Rounds up to the shortest fraction that is sure to be in range."""
        self._add(BASE ** (PRECISION - 1) - 1)
        return "".join(DIGITS[digit] for digit in self._digits[: 1 - PRECISION])

    def _add(self, carry: int) -> None:
        place = -1
        while carry:
            carry, self._digits[place] = divmod(self._digits[place] + carry, BASE)
            place -= 1


class _Reader:
    """Follows a `_Writer`. Past the end of the text every digit is 0."""

    def __init__(self, text: str) -> None:
        self._digits = map(DIGITS.index, text)
        self._offset, self._width = 0, 1
        self._widen()
        self._shift()

    def take(self, weights: Weights) -> int:
        step, start = self._width // sum(weights.values()), 0
        for symbol, weight in weights.items():
            if self._offset < (start + weight) * step:
                self._narrow(start * step, weight * step)
                return symbol
            start += weight
        raise Garbled

    def take_byte(self) -> int:
        step = self._width // 256
        byte = min(self._offset // step, 255)
        self._narrow(byte * step, step)
        self._offset %= self._width  # Only in garbled text is it past the width.
        return byte

    def _narrow(self, start: int, width: int) -> None:
        self._offset, self._width = self._offset - start, width
        self._widen()

    def _widen(self) -> None:
        while self._width < BASE ** (PRECISION - 1):
            self._shift()

    def _shift(self) -> None:
        self._offset, self._width = self._offset * BASE + next(self._digits, 0), self._width * BASE
