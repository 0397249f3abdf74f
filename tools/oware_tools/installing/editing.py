"""Replacing parts of a module's source."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any


def edited(source: bytes, edits: Iterable[tuple[Any, str]]) -> bytes:
    """Put each text in its node's place, and leave the rest as it was written.

    Unparsing the whole tree would not do: that brackets `a, b = b, a`, and a board would then allocate a tuple.
    """
    starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]  # of each line, from 1
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        start, end = starts[node.lineno] + node.col_offset, starts[node.end_lineno] + node.end_col_offset
        source = source[:start] + text.encode() + source[end:]
    return source
