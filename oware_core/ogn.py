"""Writing a game as an OGN record."""

from micropython import const

from oware_core.game import AGREEMENT, RESIGNATION, Game
from oware_core.notation import START, format_position
from oware_core.rules import LETTERS, SIDE_NAMES, play

if False:  # for the type checker alone
    from collections.abc import Iterator

VARIANTS = const(("Oware Abapa", "Oware No Slam"))
_LINE = const(64)


def _tag(name: str, value: str) -> str:
    return '[%s "%s"]' % (name, value.replace("\\", "\\\\").replace('"', '\\"'))


def record(game: Game, names: tuple[str, str] = SIDE_NAMES, date: tuple[int, ...] | None = None) -> "Iterator[str]":
    """Yield the record's lines one by one, so that a long game takes no more memory than a short one."""
    result = "%d-%d" % game.result() if game.outcome else "*"
    yield _tag("Variant", VARIANTS[game.no_slam])
    day = "%04d.%02d.%02d" % date if date else "????.??.??"
    for name, value in (("Event", "?"), ("Site", "?"), ("Date", day), ("Round", "?")):
        yield _tag(name, value)
    yield _tag("South", names[0])
    yield _tag("North", names[1])
    yield _tag("Result", result)
    if format_position(*game.start) != START:
        yield _tag("FEN", format_position(*game.start))
    # The moves and the bowls cannot show these two endings.
    if game.outcome and game.outcome.reason == AGREEMENT:
        yield _tag("Termination", "agreement")
    elif game.outcome and game.outcome.reason == RESIGNATION:
        yield _tag("Termination", SIDE_NAMES[1 - game.outcome.winner] + " resigned")
    yield ""
    board, line = bytearray(game.start[0]), ""
    for ply, house in enumerate(game.moves):
        if ply % 2 == 0:
            if len(line) > _LINE:
                yield line.rstrip()
                line = ""
            line += "%d. " % (ply // 2 + 1)
        taken = play(board, house)
        line += LETTERS[house] + ("+%d " % taken if taken else " ")
    yield line + result
