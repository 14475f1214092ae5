"""What Retro keeps."""

from dataclasses import dataclass, field

CHARGED = 16


@dataclass(slots=True)
class Pad:
    """The auto-shift counter, which shifts at `CHARGED`; and the frames and rows of the present soft drop, if any."""

    counter: int = 0
    soft_frames: int = 0
    soft_rows: int = 0


@dataclass(slots=True)
class Tally:
    """The pieces dealt, by letter; those since the last I, and the most; the lines cleared, and those by quads."""

    dealt: dict[str, int] = field(default_factory=dict)
    drought: int = 0
    longest_drought: int = 0
    lines: int = 0
    quad_lines: int = 0
    counted: int = 0
    """The entity of the last piece that was counted."""

    @property
    def quad_share(self) -> int:
        """The lines in a hundred that came from quads."""
        return 100 * self.quad_lines // max(self.lines, 1)
