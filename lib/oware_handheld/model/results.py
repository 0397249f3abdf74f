"""A player's results against each opponent, and against each other player. They are kept packed, as in the save."""

import struct

from oware_handheld.model.profile import OPPONENTS, RECORD, RIVALRY

if False:  # for the type checker alone
    from oware_handheld.model.profile import Player


def _find(packed: bytes, layout: str, key: int) -> tuple[int, int, list[int]]:
    """Return where the entry with this key starts and ends, or would, and its other numbers."""
    size = struct.calcsize(layout)
    for at in range(0, len(packed), size):
        if packed[at] == key & 255:  # a board is slow to unpack, so the key's low byte is tried first
            found, *counts = struct.unpack_from(layout, packed, at)
            if found == key:
                return at, at + size, counts
    return len(packed), len(packed), list(struct.unpack(layout, bytes(size)))[1:]


def record(player: "Player", level: int) -> list[int]:
    """Return the games won, drawn and lost against a level, and the bowls of the best win."""
    return _find(player.records, RECORD, OPPONENTS[level])[2]


def records_after(player: "Player", level: int, result: int, own: int, other: int) -> bytes:
    """Return their records with one more game in them. The result is 0 for a win, 1 for a draw and 2 for a loss."""
    start, end, counts = _find(player.records, RECORD, OPPONENTS[level])
    counts[result] = min(0xFFFF, counts[result] + 1)
    if not result and (own - other, own) > (counts[3] - counts[4], counts[3]):
        counts[3:] = [own, other]
    return player.records[:start] + struct.pack(RECORD, OPPONENTS[level], *counts) + player.records[end:]


def rivalry(player: "Player", other: "Player") -> list[int]:
    """Return the games that a player has won, drawn and lost against another. Whoever joined first keeps them."""
    if other.number < player.number:
        return list(reversed(rivalry(other, player)))
    return _find(player.rivalries, RIVALRY, other.number)[2]


def rivalries_after(elder: "Player", other: "Player", result: int | None) -> bytes:
    """Return `elder.rivalries` with one more game against `other`, or with no entry for them if `result` is None.

    `elder` is the one who joined first, and `result` is theirs: 0 for a win, 1 for a draw and 2 for a loss.
    """
    start, end, counts = _find(elder.rivalries, RIVALRY, other.number)
    entry = b""
    if result is not None:
        counts[result] = min(0xFFFF, counts[result] + 1)
        entry = struct.pack(RIVALRY, other.number, *counts)
    return elder.rivalries[:start] + entry + elder.rivalries[end:]
