"""Working out which notation a game's moves are in, and saying so if there is any doubt."""

from oware_core.records.notations import A_LINE_EACH, NOTATIONS, NUMBERED, OPENSPIEL
from oware_core.records.playing import Reading
from oware_core.records.prose import DIGITS, only
from oware_core.records.remarks import Remark
from oware_core.records.tokens import NUMBER, TOTAL, WORD, Token
from oware_core.rules import LETTERS, SEEDS

if False:  # for the type checker alone
    from oware_core.game import Game
    from oware_core.records.games import Draft

_IN_DIGITS = ("sheet", "houses", OPENSPIEL)


def _lines(steps: list[Token], kinds: tuple[int, ...] = (WORD,)) -> list[list[Token]]:
    lines: list[list[Token]] = []
    for token in steps:
        if token.kind in kinds:
            if not lines or lines[-1][0].line != token.line:
                lines.append([])
            lines[-1].append(token)
    return lines


def _as_numbers(steps: list[Token], numbers: list[Token]) -> list[Token]:
    chosen = {id(token) for token in numbers}
    return [Token(NUMBER, token.text, token.value, token.line) if id(token) in chosen else token for token in steps]


def _rows(draft: "Draft") -> list[list[Token]]:
    """Return its lines if they start with numbers that have no dots, most of which count up. A row may be missing."""
    lines = [] if draft.numbers else _lines(draft.steps)
    if not all(only(line[0].text, DIGITS) and len(line[0].text) < 5 for line in lines):
        return []
    counting = [int(below[0].text) - int(above[0].text) == 1 for above, below in zip(lines, lines[1:])]
    from_one = bool(counting) and lines[0][0].text == b"1" and len(lines[0]) == 3
    return lines if from_one or 2 * sum(counting) > len(counting) else []


def is_a_table(draft: "Draft") -> bool:
    """Whether its lines so plainly start with the moves' numbers that those cannot be houses."""
    rows = _rows(draft)
    if not rows or len(rows[0]) == 1:
        return False
    return (
        3 in [len(row) for row in rows[:2]] or len(rows) > 9 or [int(row[0].text) for row in rows[:4]] == [1, 2, 3, 4]
    )


def _with_bare_numbers(draft: "Draft") -> list[Token]:
    """Return the steps with each row's first word as a move's number, or every third word, if those count up."""
    rows, words = _rows(draft), [token for token in draft.steps if token.kind == WORD]
    if rows and len(rows[0]) > 1 and (rows[0][0].text == b"1" or is_a_table(draft)):
        return _as_numbers(draft.steps, [row[0] for row in rows])
    thirds = [words[at] for at in range(0, len(words), 3)]
    count_up = not draft.numbers and words[1:] and all(word.text == b"%d" % (at + 1) for at, word in enumerate(thirds))
    return _as_numbers(draft.steps, thirds) if count_up else []


def _ways(draft: "Draft", wanted: str | None) -> list[tuple[str, str, list[Token]]]:
    """Return the name, the notation and the steps of each way to read it. Of two equal ones, the first is taken."""
    bare, table = _with_bare_numbers(draft), is_a_table(draft) and wanted != "houses"
    ways = [] if table else [(name, name, draft.steps) for name, _ in NOTATIONS]
    if bare:
        names = [name for name, _ in NOTATIONS] if table else _IN_DIGITS[:2]
        numbered = [(NUMBERED if name == "houses" else name, name, bare) for name in names]
        ways = numbered + ways if draft.words == 3 else ways + numbered
    if wanted:
        return [way for way in ways if way[0] == ("letters" if wanted == A_LINE_EACH else wanted)]
    openspiel, others = [way for way in ways if way[0] == OPENSPIEL], [way for way in ways if way[0] != OPENSPIEL]
    if table or draft.numbers or any(len(token.text) > 1 for token in draft.steps if token.kind == WORD):
        return others  # OpenSpiel writes only lists of single digits
    return openspiel + others if draft.is_a_list else ways


def readings(draft: "Draft", start: "Game", wanted: str | None) -> list[tuple[str, Reading]]:
    """Return each way to read the moves, by its name: the legal ones first, and then those that get furthest."""
    ways = _ways(draft, wanted) or [(NUMBERED, "houses", draft.steps)]
    found = [
        (name, Reading(start, steps, dict(NOTATIONS)[notation], at)) for at, (name, notation, steps) in enumerate(ways)
    ]
    return sorted(found, key=lambda each: each[1].rank())


def _opening(reading: Reading) -> str:
    return "".join([LETTERS[house] for house in reading.moves[:12]])


def _drawn_at(draft: "Draft") -> int:
    """Return the line of a drawing of a board that has no letters, or 0. It is two rows, of up to 48 seeds."""
    rows = [line for line in _lines(draft.steps, (WORD, TOTAL)) if len(line) > 5]
    seeds = [
        int(token.text) if only(token.text, DIGITS) and len(token.text) < 3 else 99 for row in rows for token in row
    ]
    return rows[0][0].line if len(rows) == 2 and len(seeds) <= 16 and sum(seeds) <= SEEDS else 0


def choose(draft: "Draft", start: "Game", wanted: str | None) -> Reading:
    """Return the best reading, or raise its fault. The draft gets a note if another could be meant."""
    (name, reading), *others = readings(draft, start, wanted)
    drawn_at = 0 if wanted else _drawn_at(draft)
    if reading.fault:
        raise Remark("reader.drawing", line=drawn_at) if drawn_at else reading.fault
    draft.notes += list(reading.notes.values())
    if drawn_at:
        draft.notes.append(Remark("reader.maybe_a_drawing", line=drawn_at))
    moves = _opening(reading)
    for other, rival in others:
        if not rival.fault and rival.moves and rival.moves != reading.moves:
            draft.notes.append(
                Remark("reader.two_ways", moves=moves, notation=name, other=_opening(rival), rival=other)
            )
            return reading
    for other, rival in others if name in _IN_DIGITS and not reading.is_numbered() else ():
        # One slip in a likelier notation must not turn it into another game.
        is_likelier = other == NUMBERED or (other in _IN_DIGITS and rival.likelihood < reading.likelihood)
        if is_likelier and rival.fault and (rival.could_be_meant() or other == OPENSPIEL):
            draft.notes.append(Remark("reader.second_choice", moves=moves, notation=name, rival=other))
            break
    return reading
