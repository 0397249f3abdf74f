"""Going over a game: who stood better at each move, and which moves cost the most."""

from array import array

from oware_core.game import Game
from oware_core.levels import EXPERT, Level
from oware_core.rules import BOWL, SOUTH, play
from oware_core.search import SEED

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.engine import Engine

QUICK = Level("Review", EXPERT.most_depth, 250, 420, 0, 0, EXPERT.parts)
PER_SEED = 8  # leads and costs are in eighths of a seed, so that each fits a byte
DECIDED = 12 * PER_SEED  # a bigger lead wins no more surely, so giving some of it up costs nothing
_NOTICEABLE = PER_SEED
_KEPT_EVERY = 16  # plies


class Review:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.done = 0  # how many moves have been looked at
        self.leads = array("b", bytearray(len(game.moves) + 1))  # South's, before each move and at the end
        self.best = bytearray(game.moves)
        self.costs = bytearray(len(game.moves))  # of the move played, against the best
        self._replay = Game(game.start, game.rule_set)
        self._boards = bytearray(self._replay.board)  # one after another, as far as the review has got

    def run(self, engine: "Engine", level: Level = QUICK) -> "Iterator[int]":
        """Look at each move in turn, yielding after each slice of search. A second run goes on where one was left."""
        replay = self._replay
        for ply in range(self.done, len(self.game.moves)):
            played = self.game.moves[ply]
            yield from engine.analyse(replay, level, replay.legal_moves())
            best, score, cost = engine.move, _capped(engine.score), 0
            if best != played:
                # To the same depth, or the two scores would differ by their horizons alone.
                same = Level(level.name, max(1, engine.depth), level.most_nodes, level.most_nodes, 0, 0, level.parts)
                yield from engine.analyse(replay, same, [played])
                cost = max(0, score - _capped(engine.score))
            self.leads[ply] = score if replay.side == SOUTH else -score
            self.best[ply] = best if cost >= _NOTICEABLE else played
            self.costs[ply] = cost
            self.done += 1
            replay.play(played)
            if self.done % _KEPT_EVERY == 0 and not replay.outcome:
                self._boards.extend(replay.board)
            yield 0
        self.leads[-1] = _capped((self.game.board[BOWL] - self.game.board[BOWL + 1]) * SEED)

    def board_before(self, ply: int) -> bytearray:
        """Return the board before a move, or at the end, without playing the whole game again."""
        if ply == len(self.game.moves):
            return self.game.board
        kept = min(ply // _KEPT_EVERY, len(self._boards) // 14 - 1)
        board = self._boards[14 * kept : 14 * kept + 14]
        for house in self.game.moves[kept * _KEPT_EVERY : ply]:
            play(board, house)
        return board

    def costliest(self, sides: tuple[int, ...]) -> list[int]:
        """Return the plies of the three costliest moves that `sides` made, the worst first."""
        worst: list[tuple[int, int]] = []
        for ply, cost in enumerate(self.costs):
            if cost >= _NOTICEABLE and self.game.moves[ply] // 6 in sides:
                worst = sorted(worst + [(-cost, ply)])[:3]
        return [ply for _, ply in worst]


def _capped(score: int) -> int:
    return max(-DECIDED, min(DECIDED, score * PER_SEED // SEED))


def in_seeds(eighths: int) -> int:
    return (eighths + PER_SEED // 2) // PER_SEED
