"""Counting a finished game, and a player's record against each opponent."""

import struct

from oware_core.rules import BOWL, SOUTH
from oware_handheld.save.profile import OPPONENTS, RECORD

if False:  # for the type checker alone
    from oware_handheld.save.match import Match
    from oware_handheld.save.profile import Player


def _find(records: bytes, level: int) -> tuple[int, int]:
    """Return where a level's record starts and ends, or would."""
    at, size = 0, struct.calcsize(RECORD)
    while at < len(records) and records[at] != OPPONENTS[level]:
        at += size
    return at, at + size


def record(player: "Player", level: int) -> tuple[int, ...]:
    """Return the games won, drawn and lost against a level, and the bowls of the best win."""
    start, end = _find(player.records, level)
    return struct.unpack(RECORD, player.records[start:end])[1:] if start < len(player.records) else (0, 0, 0, 0, 0)


def records_after(player: "Player", level: int, result: int, own: int, other: int) -> bytes:
    """Return their records with one more game in them. The result is 0 for a win, 1 for a draw and 2 for a loss."""
    counts, (start, end) = list(record(player, level)), _find(player.records, level)
    counts[result] = min(0xFFFF, counts[result] + 1)
    if not result and (own - other, own) > (counts[3] - counts[4], counts[3]):
        counts[3:] = [own, other]
    return player.records[:start] + struct.pack(RECORD, OPPONENTS[level], *counts) + player.records[end:]


def settle(match: "Match") -> None:
    """Count a finished game, once. That is done in one statement, so that no error can leave it half counted."""
    if match.settled or not match.game.outcome:
        return
    winner, player, series = match.game.outcome.winner, match.players[SOUTH], list(match.series)
    if winner is not None:
        series[winner] = min(99, series[winner] + 1)
    if match.ranked and player and match.level is not None:
        records = records_after(player, match.level, 1 if winner is None else 2 * winner, *match.game.board[BOWL:])
        points = min(999_999_999, player.points + match.points())
        match.settled, match.series, player.records, player.points = True, series, records, points
    else:
        match.settled, match.series = True, series
