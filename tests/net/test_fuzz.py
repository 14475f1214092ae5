"""A little of scripts/fuzz_net.py, and the wire format as it was first written."""

from itertools import islice
from pathlib import Path
from typing import get_args

import pytest

from game.net import messages
from scripts import fuzz_net

SAMPLE = Path(__file__).parent.parent / "samples" / f"protocol-{messages.PROTOCOL}.txt"


@pytest.mark.parametrize("end", ["relay", "player"])
def test_damaged_messages_bring_neither_end_down(end):
    counts, findings = zip(*islice(fuzz_net.attempts(end, 1), 6), strict=True)
    assert set(findings) == {""} and sum(counts) > 6 * fuzz_net.PARSED_A_CASE


def test_no_message_changes_without_the_version():
    kinds = {kind.__name__ for kind in (*get_args(messages.ToRelay), *get_args(messages.FromRelay))}
    for line in SAMPLE.read_text(encoding="utf-8").splitlines():
        end, wire, meaning = line.split(" ", 2)
        message = getattr(messages, f"read_at_{end}")(bytes.fromhex(wire))
        assert (repr(message), messages.encode(message).hex()) == (meaning, wire)
        kinds.discard(type(message).__name__)
    assert not kinds
