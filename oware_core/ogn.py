"""Writing a game as an OGN record."""

from oware_core.constant import const
from oware_core.game import AGREEMENT, DRAW_AGREED, TIME, Game
from oware_core.notation import START, format_position
from oware_core.rules import LETTERS, SIDE_NAMES, play

if False:  # for the type checker alone
    from collections.abc import Iterator, Sequence

    Tags = Sequence[tuple[str, str]]

VARIANTS = const(("Oware Abapa", "Oware No Slam"))
DATE = const("%04d.%02d.%02d")
RESIGNED = const(" resigned")  # after a side's name
LOST_ON_TIME = const(" lost on time")
AGREED_DRAW = const("agreed draw")
_LINE = const(64)


def tag(name: str, value: str) -> str:
    if '"' in value:  # Aualé would end the tag at a bracket after that, so it is written wide
        value = value.replace("]", "\uff3d")
    return '[%s "%s"]' % (name, value.replace("\\", "\\\\").replace('"', '\\"'))


def result(game: Game) -> str:
    if not game.outcome:
        return "*"
    return "1/2-1/2" if game.result() == DRAW_AGREED else "%d-%d" % game.result()


def termination(game: Game) -> str:
    """Return an ending that the moves and the bowls cannot show, or "" if there is none."""
    if not (game.outcome and game.was_stopped()):
        return ""
    winner, why = game.outcome
    if why == AGREEMENT:
        return AGREED_DRAW if game.result() == DRAW_AGREED else why
    return SIDE_NAMES[1 - winner] + (LOST_ON_TIME if why == TIME else RESIGNED)


def tags(
    game: Game, names: tuple[str, str] = SIDE_NAMES, date: tuple[int, ...] | None = None, own: "Tags" = ()
) -> list[tuple[str, str]]:
    """Any `own` tags take the place of the usual ones, or else follow them."""
    found = [("Variant", VARIANTS[game.no_slam]), ("Event", "?"), ("Site", "?")]
    found += [("Date", DATE % date if date else "????.??.??"), ("Round", "?")]
    found += [("South", names[0]), ("North", names[1]), ("Result", result(game))]
    if format_position(*game.start) != START:
        found.append(("FEN", format_position(*game.start)))
    if game.was_stopped():
        found.append(("Termination", termination(game)))
    values, usual = dict(own), dict(found)
    return [(name, values.get(name, value)) for name, value in found] + [each for each in own if each[0] not in usual]


def record(
    game: Game, names: tuple[str, str] = SIDE_NAMES, date: tuple[int, ...] | None = None, own: "Tags" = ()
) -> "Iterator[str]":
    """Yield the record's lines one by one, so that a long game takes no more memory than a short one."""
    heading = tags(game, names, date, own)
    for name, value in heading:
        yield tag(name, value)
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
    yield line + dict(heading)["Result"]
