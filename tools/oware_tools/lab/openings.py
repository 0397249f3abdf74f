"""Making the opening book from deep searches, of the likeliest positions first.

One side keeps to the book. The other stands for a person, who may play anything, but a poor move less often.
"""

import heapq
import os
import struct
import threading
from binascii import crc32
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import islice

from tqdm import tqdm

from oware_core.engine.book import ENTRY, NO_MOVE, SCORE_UNIT, book_key, good_houses
from oware_core.engine.levels import DEEPEST, effort
from oware_core.engine.search_constants import SEED
from oware_core.engine.search_flags import DEFENCE, EVERYTHING
from oware_core.game import Game
from oware_core.library.compiled import StrongEngine

HALVING = 1.5 * SEED  # a person is taken to play a move half as often for each so much that it gives away
CONTENDS = 3 * SEED // 2  # a move that a short search finds further behind gets no long one
SHORT = 8  # times fewer nodes
GROWTH = 16  # the book grows by one part in so many, and then sees again which positions are likeliest

Line = tuple[int, ...]
Scores = dict[int, int]  # of the legal houses, 0-5 along the mover's row


@cache
def _engine(folder: str, thread: int) -> StrongEngine:
    return StrongEngine(folder)


def _after(line: Line) -> Game:
    return Game(moves=bytearray(line))


@cache
def _key(line: Line) -> int:
    game = _after(line)
    return book_key(game.board, game.side)


def searched(folder: str, nodes: int, line: Line) -> Scores:
    engine, game = _engine(folder, threading.get_ident()), _after(line)

    def score(house: int, nodes: int) -> int:
        list(engine.analyse(game, effort(DEEPEST, nodes // 2, nodes, EVERYTHING - DEFENCE), [house]))
        return engine.score

    short = {house: score(house, nodes // SHORT + 1) for house in game.legal_moves()}
    least = max(short.values()) - CONTENDS
    return {house % 6: score(house, nodes) if short[house] >= least else short[house] for house in short}


def _stored(scores: Scores) -> tuple[int, ...]:
    return tuple(max(-127, min(127, round(scores[at] / SCORE_UNIT))) if at in scores else NO_MOVE for at in range(6))


def _chances(scores: Scores, by_the_book: bool) -> dict[int, float]:
    """Return how likely each move is. Half of the book's games are Master's, who plays only the best."""
    if by_the_book:
        good, best = (good_houses(_stored(scores), list(scores), exacting) for exacting in (False, True))
        return {house: 0.5 / len(good) + 0.5 * (house in best) / len(best) for house in good}
    weights = {house: 2 ** ((score - max(scores.values())) / HALVING) for house, score in scores.items()}
    return {house: weight / sum(weights.values()) for house, weight in weights.items()}


def _onward(line: Line, house: int) -> Line:
    return (*line, house + 6 * (len(line) % 2))


def _backed_up(line: Line, book: dict[int, Scores], done: dict[int, Scores]) -> Scores:
    """A move that leads to another position of the book takes its score from there, which has looked deeper."""
    if (key := _key(line)) not in done:
        done[key] = scores = dict(book[key])
        for house in scores:
            if _key(_onward(line, house)) in book:
                scores[house] = -max(_backed_up(_onward(line, house), book, done).values())
    return done[key]


def _likeliest(book: dict[int, Scores], backed_up: dict[int, Scores]) -> Iterator[Line]:
    """Yield a line to each position that the book has or leads to, the likeliest first."""
    waiting: list[tuple[float, Line, bool]] = [(-1.0, (), False), (-1.0, (), True)]
    met = set()
    while waiting:
        chance, line, by_the_book = heapq.heappop(waiting)
        key = _key(line)
        if (key, by_the_book) not in met:
            met.add((key, by_the_book))
            if (key, not by_the_book) not in met and not _after(line).outcome:
                yield line
            for house, share in _chances(_backed_up(line, book, backed_up), by_the_book).items() if key in book else ():
                heapq.heappush(waiting, (chance * share, _onward(line, house), not by_the_book))


def make_book(folder: str, nodes: int, positions: int) -> bytes:
    """Return the body of a book of so many positions, where each move that may be best is searched with `nodes`."""
    book: dict[int, Scores] = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool, tqdm(desc="book", total=positions, disable=None) as progress:
        while len(book) < positions:
            fresh = (line for line in _likeliest(book, {}) if _key(line) not in book)
            lines = list(islice(fresh, min(len(book) // GROWTH + 2, positions - len(book))))
            book.update(zip(map(_key, lines), pool.map(partial(searched, folder, nodes), lines)))
            progress.update(len(lines))
    backed_up: dict[int, Scores] = {}
    keys = [_key(line) for line in _likeliest(book, backed_up) if _key(line) in book]
    entries = [(key, *_stored(backed_up[key]), place.bit_length()) for place, key in enumerate(keys)]
    return b"".join(
        struct.pack(ENTRY, *entry, crc32(struct.pack(ENTRY[:-1], *entry)) & 255) for entry in sorted(entries)
    )
