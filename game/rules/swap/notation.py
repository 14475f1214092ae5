"""Panel Attack's ways of writing down a stack, panels to come, and a player's keys."""

import re
import string

from game.engine.errors import BadInput, quote
from game.rules.swap.formats import MOST_BLOCKS, MOST_LETTERS, SKY_ROWS, Block
from game.rules.swap.panels import COLUMNS, EMPTY, GARBAGE, GREY, ROWS

Digits = str | int | list[str]

LONGEST_SOLUTION = 36_000
# Panel Attack numbers the colours in another order than our sheets do.
_LETTER_OF = dict(zip("0123456789._", ".RGCYPBO!X..", strict=True))
_BLOCK = re.compile(r"\[=*\]|\{=*\}")
_INPUTS = re.compile(r"([A-Za-z0-9+/])(\d{1,6})")
_KEYS = {8: "up", 4: "down", 2: "left", 1: "right"}
_SWAP = 16


def read_stack(given: Digits, *, keeps_empty_rows: bool = False) -> tuple[tuple[str, ...], list[Block]]:
    """The rows in sight and the garbage of a stack, which ends at the bottom right."""
    text = _joined(given) if keeps_empty_rows else _joined(given).lstrip("0")
    text = "0" * (-len(text) % COLUMNS) + text
    if len(text) > (ROWS + SKY_ROWS) * COLUMNS:
        raise BadInput(f"is taller than {ROWS + SKY_ROWS} rows", place="Stack")
    top = ROWS - len(text) // COLUMNS
    blocks = [_block(found, top) for found in _BLOCK.finditer(text)]
    plain = _BLOCK.sub(lambda found: GARBAGE * len(found.group()), text.replace(GARBAGE, "?"))
    if stray := next((mark for mark in plain if mark in "[]{}="), None):
        raise BadInput(
            f"has a {quote(stray)} that is no part of a block such as [==] or {{====}}", place="Stack"
        )
    letters = "".join(mark if mark == GARBAGE else _letter(mark, "Stack") for mark in plain)
    if letters[: -ROWS * COLUMNS].strip(EMPTY + GARBAGE) or len(blocks) > MOST_BLOCKS:
        raise BadInput(f"is taller than {ROWS} rows; only garbage may lie above those", place="Stack")
    return tuple(letters[start : start + COLUMNS] for start in range(0, len(letters), COLUMNS))[
        -ROWS:
    ], blocks


def read_panels(given: Digits, key: str) -> str:
    """A buffer of panels as letters."""
    if len(text := _joined(given)) > MOST_LETTERS:
        raise BadInput(f"has more than the limit of {MOST_LETTERS:,} panels", place=key)
    return "".join(_letter(mark, key) for mark in text).replace(EMPTY, GREY)


def read_inputs(text: str) -> str:
    """A stored solution as a script. It is only an aid, so one that cannot be read is none."""
    text = "".join(text.split())
    runs = [
        (string.ascii_letters.swapcase().find(letter), int(count)) for letter, count in _INPUTS.findall(text)
    ]
    if _INPUTS.sub("", text) or not 0 < sum(count for _, count in runs) <= LONGEST_SOLUTION:
        return ""
    words, held, idle, has_just_swapped = [], 0, 0, False
    for keys in (max(keys, 0) for keys, count in runs for _ in range(count)):
        # Panel Attack drops a press in the tick that a swap starts, where we would keep it.
        has_just_swapped = bool(keys & _SWAP) and not has_just_swapped
        changes = [
            f"{'+' if keys & bit else '-'}{name}" for bit, name in _KEYS.items() if (keys ^ held) & bit
        ]
        if word := ",".join(changes + ["swap"] * has_just_swapped):
            words += [f"wait:{idle}"] * bool(idle) + [word]
        held, idle = keys, 0 if word else idle + 1
    return " ".join([*words, *[f"wait:{idle}"] * bool(idle), "settle"])


def _joined(given: Digits) -> str:
    return "".join(("".join(given) if isinstance(given, list) else str(given)).split())


def _letter(mark: str, key: str) -> str:
    if mark not in _LETTER_OF:
        raise BadInput(f"{quote(mark)} is not a panel; use the digits 0 to 9", place=key)
    return _LETTER_OF[mark]


def _block(found: re.Match[str], top: int) -> Block:
    (row, column), (last_row, last_column) = divmod(found.start(), COLUMNS), divmod(found.end() - 1, COLUMNS)
    if last_row > row and (column, last_column) != (0, COLUMNS - 1):
        raise BadInput(f"the block {quote(found.group())} runs over the end of a row", place="Stack")
    return Block(column, top + row, last_column - column + 1, last_row - row + 1, found.group()[0] == "{")
