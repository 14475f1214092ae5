"""Fumen, the text format in which players of falling-block games share boards."""

from game.rules.fumen.codec import decode, encode, has_prefix
from game.rules.fumen.lines import decode_lines
from game.rules.fumen.page import Page, Placed

__all__ = ["Page", "Placed", "decode", "decode_lines", "encode", "has_prefix"]
