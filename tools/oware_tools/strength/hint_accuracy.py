"""How often what a board's hint says is borne out by the strong search's lines, for its move and the next best."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tqdm import tqdm

from oware_core import rules
from oware_core.captures import threats
from oware_core.coaching.best_lines import LINE, best_two
from oware_core.coaching.comparing import after, gain
from oware_core.coaching.reasons import KROO, in_hand, point, warning
from oware_core.coaching.verdicts import FIRST_LOOK
from oware_core.engine.engine import Engine
from oware_core.engine.search_constants import PROVEN, SEED
from oware_core.game import Game
from oware_tools.strength.arena import processes
from oware_tools.strength.players import fastest_engine
from oware_tools.strength.samples import BANDS, band_of, best_of, game_between, strong

if TYPE_CHECKING:
    from oware_core.coaching.weighing import Weighed

FILLER = "why.slight"

_NODES = 200_000  # for each move of a line
_HORIZONS = (4, LINE, 8, 10)  # the plies after which two lines' seeds are compared


class Checked(NamedTuple):
    reason: str
    is_borne_out: bool
    is_fair: bool
    says_may: bool  # that seeds may be lost, which no line can disprove,
    needlessly: bool  # though the referee's loses none


class _Truth:
    """What follows a move, by an engine's best play."""

    def __init__(self, engine: Engine, game: Game, house: int, nodes: int) -> None:
        line, side = [house], game.side
        self.standing = best_of(engine, game, line, 2 * nodes)[2]
        ahead = game.ahead()
        self.takings = [ahead.play(house)]
        while not ahead.outcome and (len(line) < max(_HORIZONS) or self.takings[-1]):
            line.append(best_of(engine, ahead, ahead.legal_moves(), 2 * nodes if len(line) == 1 else nodes)[0])
            self.takings.append(ahead.play(line[-1]))
        self.takings.append(0)  # for the reply, if the game ends at once
        self.gains = [gain(game, after(game, line, plies)) for plies in _HORIZONS]
        self.is_lost = self.standing < -PROVEN or bool(ahead.outcome and ahead.outcome.winner == 1 - side)
        board = bytearray(game.board)
        rules.play(board, house)
        self.own, self.theirs = [list(board[6 * row : 6 * row + 6]) for row in (side, 1 - side)]
        self.in_hand, self.their_hand = in_hand(board, side), in_hand(board, 1 - side)
        self.threat, self.danger = threats(board, side)[0], threats(board, 1 - side)[0]


def _is_borne_out(reason: str, count: int, game: Game, house: int, one: _Truth, two: _Truth) -> bool:
    outcome, leads = game.outcome_after(house), [first - second for first, second in zip(one.gains, two.gains)]
    ends_ahead = one.standing - two.standing >= SEED
    tactical = {
        "why.wins_now": bool(outcome and outcome.winner == game.side),
        "why.draws_now": bool(outcome and outcome.winner is None),
        "why.only_move": game.legal_moves() == [house],
        "why.wins": one.standing > PROVEN or one.standing > 0 < one.standing % 2,
        "why.all_lose": max(one.standing, two.standing) < 0,
        "why.takes": count == one.takings[0] > two.takings[0],
        "why.saves": two.danger >= count > one.danger and (two.takings[1] > one.takings[1] or max(leads) > 0),
        "why.other_loses": one.standing >= 0 > two.standing,
        "why.gains": (max(leads) > 0 and max(one.gains) > 0) or ends_ahead,
        "why.loses_less": (max(leads) > 0 and any(two.takings[1::2])) or ends_ahead,
    }
    if reason in tactical:
        return tactical[reason]
    if min(leads[:3]) > 0 and ends_ahead:  # then seeds are the true reason
        return False
    return {
        "why.kroo": max(one.own) >= KROO > max(two.own),
        "why.in_hand": one.in_hand > two.in_hand,
        "why.their_hand": one.their_hand < two.their_hand,
        "why.starves": one.theirs.count(0) > two.theirs.count(0),
        "why.keeps_seeds": sum(one.own) > sum(two.own),
        "why.choices": one.own.count(0) < two.own.count(0),
        "why.threatens": one.threat > two.threat,
        "why.builds": max(one.own) > max(two.own),
        "why.fewer_targets": sum(map(one.own.count, (1, 2))) < sum(map(two.own.count, (1, 2))),
        FILLER: True,
    }[reason]


def _is_fair(told: str, count: int, truth: _Truth) -> bool:
    """Whether a warning is true, and no loss in the next three moves goes untold."""
    if told == "warning.losing":
        return truth.standing < 0
    if truth.is_lost:
        return False
    if told == "warning.at_once":
        return truth.danger == count
    if told == "warning.soon":
        return not truth.takings[1]
    return not truth.takings[1] and min(truth.gains[:2]) >= 0


def checked(game: Game, referee: Engine, nodes: int = _NODES) -> Checked:
    moves: list[Weighed] = []
    lines: list[list[int]] = []
    list(best_two(fastest_engine(), game, FIRST_LOOK, moves, lines))
    reason, told = point(game, moves, lines), warning(game, moves[0], lines[0]) or ("", 0)
    truths = [_Truth(referee, game, move[0], nodes) for move in moves]
    borne_out = _is_borne_out(*reason, game, moves[0][0], truths[0], truths[-1])
    needless = told[0] == "warning.soon" and not any(truths[0].takings[1::2])
    return Checked(reason[0], borne_out, _is_fair(*told, truths[0]), told[0] == "warning.soon", needless)


def position(seed: int) -> Game:
    moves = game_between(BANDS[band_of(seed)], seed).moves
    return Game(moves=moves[: random.Random(seed).randrange(len(moves))])


def _checked(seed: int) -> Checked:
    return checked(position(seed), strong())


def report(games: int, seed: int, jobs: int | None) -> Iterator[str]:
    strong()  # to say at once if it is not installed
    with processes(jobs) as pool:
        results = pool.map(_checked, range(seed, seed + games))
        hints = list(tqdm(results, "checking", games, unit="hint", disable=None, leave=False))
    given, wrong = (
        Counter(hint.reason for hint in hints),
        Counter(hint.reason for hint in hints if not hint.is_borne_out),
    )
    for reason, count in given.most_common():
        yield f"{reason:18} {count:4} given, {wrong[reason]:3} not borne out"
    yield f"{sum(not hint.is_fair for hint in hints)} hide a coming loss, or tell of a false one."
    yield f"So {sum(hint.is_borne_out and hint.is_fair for hint in hints)} of {games} hints are right."
    yield f"{given[FILLER]} name no difference."
    may, needless = sum(hint.says_may for hint in hints), sum(hint.needlessly for hint in hints)
    yield f"Of {may} that say that seeds may soon be lost, {needless} lose none in the strong search's line."
