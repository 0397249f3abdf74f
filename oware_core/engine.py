"""The computer player: the search, with the memory and the data that it works from."""

from micropython import const

from oware_core import rules, search
from oware_core.book import book_key, good_houses
from oware_core.datafile import HEADER_SIZE
from oware_core.game import IllegalMoveError
from oware_core.rules import BOWL, SEEDS

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.chance import Chance
    from oware_core.game import Game
    from oware_core.levels import Level

_TABLE_WEIGHT = const(4)  # so that a seed that the endgame table gives up outweighs any hunch


class Engine:
    """Make one and keep it: it takes its tables once. It follows one search at a time."""

    def __init__(self, folder: str = "") -> None:
        """`folder`, ending in a slash, holds other data files than the package's own."""
        from oware_core.tables import load  # not at the top, so that a board can forget it

        # All that is large is made now, while the heap is in one piece.
        self._endgame, self._book, self._learned, self._houses, self._tables, self._buffers = load(folder)
        self.spare = self._tables[1][0]  # 4 KB that may be used between two slices, and then refilled
        self.damaged = not (self._learned and self._endgame.file and self._book)  # and so it plays less well
        self._report = self._buffers[-1]
        self._first_house = 0
        self._slices: Iterator[int] | None = search.search((), (), (), (), None)  # never run: see `_search`
        self.wake()

    def refill_spare(self) -> None:
        if self._learned:
            self._learned.seek(HEADER_SIZE)
            self._learned.readinto(self.spare)  # type: ignore[attr-defined]

    def rest(self) -> None:
        """Lend out the heap that the search's many small objects take. No search may run until `wake`."""
        if not self._buffers[1][0]:  # the first thing that `wake` makes
            return
        for lent in (self._tables[0], self._buffers[0], self._buffers[1]):
            for at in range(len(lent)):
                lent[at] = None

    def wake(self, most_seeds: int = SEEDS) -> None:
        """Get ready for positions with up to so many seeds in play."""
        phases, boards, frames = self._tables[0], self._buffers[0], self._buffers[1]
        for ply in range(search.MOST_PLIES):
            frames[ply] = [0] * search.FRAME_SIZE
            boards[ply] = [0] * 12
        fewest = 0
        for phase in self._houses:
            if fewest > most_seeds:
                break
            size, view = len(phase) // 12, memoryview(phase)
            houses = tuple([view[at : at + size] for at in range(0, len(phase), size)])
            for seeds in range(fewest, size):
                phases[seeds] = houses
            fewest = size

    @property
    def move(self) -> int:
        """The best house so far. It is legal from the moment that `think` returns."""
        return self._first_house + self._report[search.MOVE] - 1

    @property
    def score(self) -> int:
        """The mover's expected lead in sixteenths of a seed, or beyond `search.PROVEN` for a sure result."""
        return self._report[search.SCORE]

    @property
    def depth(self) -> int:
        return self._report[search.DEPTH]

    @property
    def nodes(self) -> int:
        return self._report[search.NODES]

    def think(self, game: "Game", level: "Level", chance: "Chance") -> "Iterator[int]":
        """Choose a move, in slices: step the iterator until it ends, or until time is up."""
        moves = game.legal_moves()
        if len(moves) > 1 and level.parts & search.BOOK and self._book and not game.no_slam:
            good = good_houses(self._book, book_key(game.board, game.side))
            known = [house for house in moves if good >> house % 6 & 1]
            if known:
                moves = [known[chance.below(len(known))]]
        slices = self.analyse(game, level, moves, chance)
        return slices if len(moves) > 1 else iter(())

    def analyse(
        self, game: "Game", level: "Level", moves: list[int], chance: "Chance | None" = None
    ) -> "Iterator[int]":
        """Search among `moves` for the best and its score, even if there is only one."""
        if not moves:
            raise IllegalMoveError("the game is over, so there is no move to find")
        board, side = game.board, game.side
        in_play = SEEDS - board[BOWL] - board[BOWL + 1]
        if not self._tables[0][in_play]:
            raise RuntimeError("the engine is resting: wake it before it thinks")
        parts = level.parts if self._learned else level.parts & ~search.LEARNED
        if game.no_slam:
            parts &= ~search.ENDGAME
        legal, whims = 0, [0] * 7
        for house in moves:
            legal = legal << 3 | house % 6 + 1
            whims[house % 6 + 1] = -chance.below(level.whim + 1) if chance else 0
        if parts & search.ENDGAME and in_play <= self._endgame.most_seeds:
            # The table knows the worth of each move, but not the way there, nor what would repeat.
            # So it only weighs the moves, and the search finds the progress.
            parts -= search.ENDGAME
            for house in moves:
                whims[house % 6 + 1] -= _TABLE_WEIGHT * search.SEED * self._conceded(board, house)

        self._first_house = 6 * side
        self._report[:] = [legal & 7, 0, 0, 0]
        root = (
            list(board[:12]),
            side,
            board[BOWL + side],
            board[BOWL + 1 - side],
            legal,
            whims,
            game.keys,
            game.no_slam,
        )
        limits = (level.most_depth, level.enough_nodes, level.most_nodes, parts, self._endgame.most_seeds)
        return self._search(root, limits)

    def _conceded(self, board: bytearray, house: int) -> int:
        after = bytearray(board)
        rules.play(after, house)
        return min(self._endgame.most_seeds, max(0, self._endgame.share(list(after[:12]), 1 - house // 6)))

    def _search(self, root: tuple, limits: tuple) -> "Iterator[int]":
        # A search's frame is a large block. Giving up the last one only now leaves a gap that fits the next.
        self._slices = None
        self._slices = search.search(root, limits, self._tables, self._buffers, self._endgame.share)
        return _relay(self._slices)


def _relay(slices: "Iterator[int]") -> "Iterator[int]":
    """A board's generator holds on to the module that last stepped it. Let that be this one, and not a screen."""
    yield from slices
