"""How a record says that its game ended, and whether the moves bear that out."""

from oware_core.ogn import AGREED_DRAW, LOST_ON_TIME, RESIGNED, termination
from oware_core.records.prose import DIGITS, only
from oware_core.records.remarks import Remark
from oware_core.rules import BOWL, NORTH, SIDE_NAMES, SOUTH, row_seeds

if False:  # for the type checker alone
    from oware_core.game import Game
    from oware_core.records.games import Draft

_POINTS = {b"1-0": SOUTH, b"0-1": NORTH, b"1/2-1/2": None}
# What other programs give as a Termination, where only the result says who lost.
_ON_TIME = ("time forfeit", "time", "timeout")
_BY_CHOICE = ("normal", "resignation", "resign", "resigned")
_SAYS_NOTHING = ("", "?", "*", "unterminated", "unknown")


def _our_terminations(ending: str) -> list[str]:
    return [name.lower() + ending for name in SIDE_NAMES]


def stop(game: "Game", how: str) -> bool:
    """End a game that is still going as one of our own terminations says. Return whether it did."""
    how = how.lower()
    if game.outcome:
        return False
    if how == "agreement":
        game.agree_to_stop()
    elif how == AGREED_DRAW:
        game.agree_to_draw()
    elif how in _our_terminations(RESIGNED):
        game.resign(_our_terminations(RESIGNED).index(how))
    elif how in _our_terminations(LOST_ON_TIME):
        game.lose_on_time(_our_terminations(LOST_ON_TIME).index(how))
    return bool(game.outcome)


def _in_our_words(how: str, result: bytes) -> str:
    if result not in _POINTS or how not in _ON_TIME + _BY_CHOICE:
        return how
    winner = _POINTS[result]
    if winner is None:
        return AGREED_DRAW if how == "normal" else how
    return SIDE_NAMES[1 - winner].lower() + (LOST_ON_TIME if how in _ON_TIME else RESIGNED)


def close(game: "Game", draft: "Draft", played_on: bool) -> None:
    """Apply an ending that the moves cannot show, and note one that they do not bear out."""
    results = [result for result in [draft.tag(b"result").encode()] + draft.results if result not in (b"", b"*", b"?")]
    said = draft.tag(b"termination").lower()
    how = _in_our_words(said, results[0].replace(b" ", b"") if results else b"")
    stop(game, how)
    for result in results:
        if not (game.outcome and _bears_out(game, result.replace(b" ", b""), played_on)):
            message = "reader.other_result" if game.outcome else "reader.unfinished"
            draft.notes.append(Remark(message, text=result, south=game.board[BOWL], north=game.board[BOWL + 1]))
            return
    if said not in _SAYS_NOTHING and how != termination(game).lower() and not _suits(game, how):
        draft.leave_out_tag(draft.tags[b"termination"])


def _suits(game: "Game", how: str) -> bool:
    """Whether a termination that was not applied changes nothing, since the moves have ended the game as it says."""
    if not game.outcome:
        return False
    winner = game.outcome.winner
    losses = _our_terminations(RESIGNED) + _our_terminations(LOST_ON_TIME)
    return winner == 1 - losses.index(how) % 2 if how in losses else how != AGREED_DRAW or winner is None


def _bears_out(game: "Game", result: bytes, played_on: bool) -> bool:
    """Other programs add each row to its bowl at the end, and some play on past 25."""
    bowls = result.split(b"-")
    assert game.outcome
    if result in _POINTS:
        return _POINTS[result] == game.outcome.winner
    if len(bowls) != 2 or not all(only(bowl, DIGITS) and len(bowl) < 3 for bowl in bowls):
        return False
    given, ours = [int(bowl) for bowl in bowls], list(game.board[BOWL:])
    if played_on and given[SOUTH] != given[NORTH]:
        return game.outcome.winner == int(given[NORTH] > given[SOUTH])
    return given in (ours, [ours[side] + row_seeds(game.board, side) for side in (SOUTH, NORTH)])
