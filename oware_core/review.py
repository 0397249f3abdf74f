"""Going over a game: who stood better at each move, and which moves cost the most.

Every move is judged, but only so many notes are kept. In a longer game each note is for a run of one side's moves,
and tells of the costliest of them.
"""

from array import array

from oware_core.game import Game
from oware_core.levels import DEEPEST, Level, effort
from oware_core.rules import BOWL, SOUTH, play
from oware_core.search import DEFENCE, EVERYTHING, SEED

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.engine import Engine

QUICK = effort(DEEPEST, 250, 420, EVERYTHING - DEFENCE)
PER_SEED = 8  # leads and costs are in eighths of a seed, so that each fits a byte
DECIDED = 12 * PER_SEED  # a bigger lead wins no more surely, so giving some of it up costs nothing
MOST_NOTES = 256
_HISTORY = 48  # plies, after which the replay starts afresh to stay small, as it does after a capture


class Review:
    def __init__(self, game: Game, most_notes: int = MOST_NOTES) -> None:
        plies = len(game.moves)
        self.game = game
        self.done = 0  # how many moves have been looked at
        self._run = 2 * max(1, (plies + most_notes - 1) // most_notes)  # the plies that share a pair of notes
        notes = max(self._note(plies - 1), self._note(plies - 2)) + 1
        self.leads = array("b", bytearray(notes + 1))  # South's, before each note's move and at the end
        self.leads[-1] = _capped((game.board[BOWL] - game.board[BOWL + 1]) * SEED)
        self.best = bytearray(notes)
        self.costs = bytearray(notes)  # of the move played, against the best
        self._places = bytearray(notes)  # where in its run that move is
        self._replay = Game(game.start, game.rule_set)
        self._boards = bytearray(game.start[0])  # one for every eighth run, as far as the review has got

    def run(self, engine: "Engine", level: Level = QUICK) -> "Iterator[int]":
        """Look at each move in turn, yielding after each slice of search. A second run goes on where one was left."""
        for ply in range(self.done, len(self.game.moves)):
            replay, played, note = self._replay, self.game.moves[ply], self._note(ply)
            yield from engine.analyse(replay, level, replay.legal_moves())
            best, score, cost = engine.move, _capped(engine.score), 0
            if best != played:
                # To the same depth, or the two scores would differ by their horizons alone.
                same = effort(max(1, engine.depth), level.most_nodes, level.most_nodes, level.parts)
                yield from engine.analyse(replay, same, [played])
                cost = max(0, score - _capped(engine.score))
            if ply % self._run < 2 or cost > self.costs[note]:
                self.leads[note] = score if replay.side == SOUTH else -score
                self.best[note] = best if cost >= PER_SEED else played
                self.costs[note], self._places[note] = cost, ply % self._run
            self.done += 1
            if replay.play(played) or len(replay.moves) == _HISTORY:
                self._replay = Game((replay.board, replay.side), replay.rule_set)
            if self.done % (8 * self._run) == 0 and not replay.outcome:
                self._boards.extend(replay.board)
            yield 0

    def known(self) -> int:
        """Return how many of the leads are final."""
        return len(self.leads) if self.done == len(self.game.moves) else self.done // self._run * 2

    def note_on(self, ply: int) -> int | None:
        """Return a move's place in `leads`, `best` and `costs`, if it has one."""
        note = self._note(ply)
        return note if ply < self.done and self._places[note] == ply % self._run else None

    def board_before(self, ply: int) -> bytearray:
        """Return the board before a move, or at the end, without playing the whole game again."""
        if ply == len(self.game.moves):
            return self.game.board
        kept = min(ply // (8 * self._run), len(self._boards) // 14 - 1)
        board = self._boards[14 * kept : 14 * kept + 14]
        for earlier in range(kept * 8 * self._run, ply):
            play(board, self.game.moves[earlier])
        return board

    def costliest(self, sides: tuple[int, ...]) -> list[tuple[int, int]]:
        """Return the ply and the note of the three costliest moves that `sides` made, the worst first."""
        worst: list[tuple[int, int, int]] = []
        for note, cost in enumerate(self.costs):
            if cost >= PER_SEED and (self.game.start[1] + note) % 2 in sides:
                worst = sorted(worst + [(-cost, note // 2 * self._run + self._places[note], note)])[:3]
        return [mistake[1:] for mistake in worst]

    def _note(self, ply: int) -> int:
        return ply // self._run * 2 + ply % 2


def _capped(score: int) -> int:
    return max(-DECIDED, min(DECIDED, score * PER_SEED // SEED))


def in_seeds(eighths: int) -> int:
    return (eighths + PER_SEED // 2) // PER_SEED
