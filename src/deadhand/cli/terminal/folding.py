"""Folding text to a width in terminal cells. Rich breaks lines only at spaces, which Chinese does not have."""

import re
from collections.abc import Iterable

from rich.cells import cell_len, chop_cells
from rich.text import Text

_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENING = "“‘（【《「"
_CLOSING = "，。、；：！？）】》」”’"
# A word, or one Chinese character, with the punctuation that must stay beside it.
_PIECE = re.compile(rf"[{_OPENING}]*(?:[^\s{_WIDE}{_OPENING}]+|\S)[{_CLOSING}]*\s*")


def fold(text: str, width: int) -> list[str]:
    """The lines of a paragraph."""
    lines = [""]
    for piece in _PIECE.findall(text):
        for part in chop_cells(piece, width) if cell_len(piece.rstrip()) > width else [piece]:
            if lines[-1] and cell_len(lines[-1] + part.rstrip()) > width:
                lines.append("")
            lines[-1] += part
    return [line.rstrip() for line in lines]


def flow(items: Iterable[Text | str], width: int, gap: str = " ") -> list[Text]:
    """Lines of items that must each stay whole."""
    lines = [Text()]
    for item in map(Text.assemble, items):
        if lines[-1] and lines[-1].cell_len + cell_len(gap) + item.cell_len > width:
            lines.append(Text())
        lines[-1].append_text(Text(gap) + item if lines[-1] else item)
    return lines


def fit(text: Text, width: int, *, right: bool = False) -> Text:
    """`text` padded or cut to exactly `width` cells."""
    fitted = text.copy()
    fitted.truncate(width, overflow="ellipsis")
    padding = " " * (width - fitted.cell_len)
    return Text.assemble(padding, fitted) if right else Text.assemble(fitted, padding)
