"""A tune that goes round with no gap, and changes to its tense form and back without losing its place."""

from array import array

FADE_SAMPLES = 441
SAMPLE_BYTES = 2


class Loop:
    """Mono samples without end. The two forms hold the same bars, so one place is a share of the way through both."""

    def __init__(self, calm: bytes) -> None:
        self.calm = self.tense = self._playing = calm
        self.is_tense = False
        self._at = 0

    def read(self, size: int) -> bytes:
        """The next samples, in about that many bytes."""
        wanted, faded = self.tense if self.is_tense else self.calm, b""
        if wanted is not self._playing:
            share = self._at / len(self._playing)
            old = array("h", self._take(FADE_SAMPLES * SAMPLE_BYTES))
            self._playing, self._at = wanted, int(share * len(wanted) / SAMPLE_BYTES) * SAMPLE_BYTES
            new = array("h", self._take(FADE_SAMPLES * SAMPLE_BYTES))
            pairs = enumerate(zip(old, new, strict=True))
            faded = array("h", [a + (b - a) * step // FADE_SAMPLES for step, (a, b) in pairs]).tobytes()
        return faded + self._take(size - size % SAMPLE_BYTES - len(faded))

    def _take(self, size: int) -> bytes:
        taken = b""
        while len(taken) < size:
            part = self._playing[self._at : self._at + size - len(taken)]
            taken, self._at = taken + part, (self._at + len(part)) % len(self._playing)
        return taken
