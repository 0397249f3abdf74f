"""The computer player: the search, with the memory and the data that it works from."""

from array import array
from binascii import crc32

from oware_core.constant import const
from oware_core.datafile import HEADER_SIZE
from oware_core.engine import search
from oware_core.engine.endgame import lead
from oware_core.engine.search_constants import (
    DEPTH,
    FRAME_SIZE,
    MEMORY_PAGES,
    MOST_PLIES,
    MOVE,
    NODES,
    PACE,
    PAGE_SIZE,
    PROVEN,
    SCORE,
    SURE,
    TABLE_BONUS,
)
from oware_core.engine.search_flags import (
    ATTACKING,
    BOOK,
    ENDGAME,
    EXACTING,
    HOARDING,
    LEARNED,
    MARGINS,
    SPECIALISTS,
    STARVING,
)
from oware_core.game import IllegalMoveError
from oware_core.rules import BOWL, SEEDS

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.chance import Chance
    from oware_core.engine.endgame import Endgame
    from oware_core.engine.levels import Level
    from oware_core.game import Game

# The most seeds in play for each set of the evaluation's tables. A small drive has only the broad ones.
BROAD_STAGES = const((22, 34, 48))
NARROW_STAGES = const((15, 18, 21, 24, 27, 31, 35, 41, 48))
NARROW_LEAST = const(12)  # the narrow sets have not learned about fewer seeds, which are for the endgame table
_WHOLE = const(0x2144DF1C)  # the CRC-32 of any bytes that end in their own
SLICE_NODES = const(24)
IDLE_NODES = const(4)  # in a slice that is to take about as long as the main loop would otherwise rest


class Engine:
    """Make one and keep it, since it allocates its large tables only once. It runs one search at a time."""

    def __init__(self, folder: str = "") -> None:
        """`folder`, ending in a slash, holds other data files than the package's own."""
        from oware_core.engine.tables import make_room, open_files  # not at the top, so that a board can unload it

        # All that is large is made now, while the heap is in one piece.
        # `spare` is 4 KB of the evaluation. Saving borrows it between two slices, and then calls `refill_spare`.
        self.spare, self._words, tables, self._buffers = make_room()
        self._learned, self._book, self._shares, self._ways = open_files(folder)
        files = [self._learned, self._book] + [table.file for table in self._shares + self._ways]
        self._stage = -1  # the number of the set of the evaluation's tables that is in the heap
        self._lacking = 0  # a bit for each set that is not on the drive, or not whole
        files += [self._load(stage) for stage in range(len(BROAD_STAGES))]
        self.damaged = not all(files)  # and so it plays less well
        self._report = self._buffers[-1]
        self._first_house = self._margins = 0
        # This first search is never run. It holds a place in the heap for the real ones: see `_search`.
        # A search refers to more tables than a board's collector can queue, and it would then scan the heap twice.
        # It takes a list from the end, so this way it has dealt with the tables before it comes to the search.
        self._search_and_tables: list = [search.search((), (), (), (), None), tables]
        self.wake()

    def refill_spare(self) -> None:
        if self._stage >= 0:
            self._read(self._stage, self.spare)

    def rest(self) -> None:
        """Free the search's stack and memory, so that other code has that heap. No search may run until `wake`."""
        for part in range(4):  # with no allocation, since a full heap is one reason to rest
            for at in range(len(self._buffers[part])):
                self._buffers[part][at] = None

    def wake(self) -> None:
        boards, frames, checks, notes = self._buffers[:4]
        if boards[-1]:
            return
        places, zero = range(PAGE_SIZE), [0]  # made once, or each would leave a small hole in the heap
        for page in range(MEMORY_PAGES):
            notes[page], checks[page] = array("i", places), array("H", places)
        for ply in range(MOST_PLIES):
            frames[ply], boards[ply] = zero * FRAME_SIZE, zero * 12

    def pace(self, nodes: int) -> None:
        """Set how many nodes each slice of this search has from now on."""
        self._report[PACE] = nodes

    @property
    def move(self) -> int:
        """The best house so far. It is legal from the moment that `think` returns."""
        return self._first_house + self._report[MOVE] - 1

    @property
    def score(self) -> int:
        """The mover's expected lead in sixteenths of a seed, or beyond `PROVEN` for a proven result.

        Without MARGINS, a lead that is `sure` is only the least that the winner can get.
        """
        score = self._report[SCORE]
        if abs(score) > PROVEN:
            return score
        if self.sure:  # from the endgame table: round away the plies in it
            return self.sure * (abs(score) - SURE + 31 & ~31)
        if self._margins and score % 2:
            return score - TABLE_BONUS if score > 0 else score + TABLE_BONUS
        return score

    @property
    def standing(self) -> int:
        """What the search goes by: the score, with a bonus if it is from the endgame table."""
        return self._report[SCORE]

    @property
    def sure(self) -> int:
        """1 if the mover wins by best play and -1 if they lose, by a proof or by the endgame table; else 0."""
        score = self._report[SCORE]
        return (score > SURE) - (score < -SURE)

    @property
    def depth(self) -> int:
        return self._report[DEPTH]

    @property
    def nodes(self) -> int:
        return self._report[NODES]

    def think(self, game: "Game", level: "Level", chance: "Chance") -> "Iterator[int]":
        """Choose a move, in slices: step the iterator until it ends, or until time is up."""
        moves = game.legal_moves()
        if len(moves) > 1 and level.parts & BOOK and (scores := self.book_scores(game)):
            from oware_core.engine.book import good_houses

            good = good_houses(scores, moves, bool(level.parts & EXACTING))
            moves = [good[chance.below(len(good))]]
        slices = self.analyse(game, level, moves, chance)
        return slices if len(moves) > 1 else iter(())

    def analyse(
        self, game: "Game", level: "Level", moves: list[int], chance: "Chance | None" = None
    ) -> "Iterator[int]":
        """Search among `moves` for the best and its score, even if there is only one."""
        if not moves:
            raise IllegalMoveError("the game is over")
        board, side = game.board, game.side
        in_play = SEEDS - board[BOWL] - board[BOWL + 1]
        if not self._buffers[0][-1]:  # the last thing that `wake` makes
            raise RuntimeError("the engine is resting: wake it")
        parts = level.parts
        if parts & LEARNED and not self._load_for(in_play, parts & SPECIALISTS):
            parts -= LEARNED
        legal, whims = 0, [0] * 7
        for house in moves:
            legal = legal << 3 | house % 6 + 1
            whims[house % 6 + 1] = -chance.below(level.whim + 1) if chance else 0
            if parts & (HOARDING | ATTACKING | STARVING):
                from oware_core.engine.styles import liking  # not at the top, so that a board can unload it

                whims[house % 6 + 1] += liking(parts, board, house)
        shares = self._shares[game.no_slam]
        table_seeds = shares.most_seeds if parts & ENDGAME else -1
        if in_play <= table_seeds:
            from oware_core.engine.ranking import rank_by_table  # not at the top, so that a board can unload it

            table_seeds = rank_by_table(shares, self._ways[game.no_slam], game, moves, whims)

        self._first_house, self._margins = 6 * side, parts & MARGINS
        self._report[:] = [legal & 7, 0, 0, 0, SLICE_NODES]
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
        limits = (level.most_depth, level.enough_nodes, level.most_nodes, level.sight, parts, table_seeds)
        return self._search(root, limits, shares)

    def book_scores(self, game: "Game") -> tuple[int, ...]:
        """Return the book's score for each house of the mover's row, or nothing if it lacks the position."""
        from oware_core.engine import book  # not at the top, so that a board can unload it

        return book.book_scores(self._book, book.book_key(game.board, game.side)) if self._book else ()

    def lead(self, board: bytearray, side: int, no_slam: bool) -> int | None:
        """Return the mover's final lead by the endgame table, or None if the table does not reach so far."""
        return lead(self._shares[no_slam], board, side)

    def _load_for(self, in_play: int, narrow: int) -> bool:
        """Load the best set of tables for so many seeds, and say whether there was one."""
        stage = len(BROAD_STAGES) + sum([in_play > most for most in NARROW_STAGES])
        if narrow and in_play > NARROW_LEAST and self._load(stage):
            return True
        return self._load(sum([in_play > most for most in BROAD_STAGES]))

    def _load(self, stage: int) -> bool:
        """Each set is checked as it is read, since checking them all would slow the start."""
        if stage != self._stage and not self._lacking >> stage & 1:
            self._stage = -1  # until it is whole
            if self._read(stage, self.spare, self._words) and crc32(self._words, crc32(self.spare)) == _WHOLE:
                self._stage = stage
            else:
                self._lacking |= 1 << stage
        return stage == self._stage

    def _read(self, stage: int, *rooms: "bytearray | array") -> bool:
        if not self._learned:
            return False
        with open(self._learned, "rb") as file:
            file.seek(HEADER_SIZE + stage * (len(self.spare) + 4 * len(self._words)))
            return 0 not in [file.readinto(room) for room in rooms]

    def _search(self, root: tuple, limits: tuple, shares: "Endgame") -> "Iterator[int]":
        # A search's generator needs a large block of the heap. Freeing the last one only now leaves a gap that fits.
        self._search_and_tables[0] = None
        self._search_and_tables[0] = search.search(root, limits, self._search_and_tables[1], self._buffers, shares)
        return self

    # Callers iterate over the engine, and never hold the search's generator. A board's collector treats any stale
    # reference on a caller's stack as live, and that would keep the generator's memory from the next search. A board's
    # generator also refers to the module that last stepped it, which could then not be unloaded.
    def __iter__(self) -> "Engine":
        return self

    def __next__(self) -> int:
        return next(self._search_and_tables[0])
