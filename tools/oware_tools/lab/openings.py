"""Making the opening book from deep searches."""

import struct
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context

from tqdm import tqdm

from oware_core.engine.book import ENTRY, book_key
from oware_core.engine.levels import EXPERT
from oware_core.engine.search_constants import SEED
from oware_core.game import Game
from oware_tools.lab.compiled import CompiledEngine

PLIES = 8
AS_GOOD = SEED // 2  # a move this near the best is in the book too, so that games vary
MOST_CHOICES = 3

_engine = cache(CompiledEngine)


def _after(line: tuple[int, ...]) -> Game:
    game = Game()
    for house in line:
        game.play(house)
    return game


def _good_moves(folder: str, nodes: int, line: tuple[int, ...]) -> list[int]:
    engine, game, scores = _engine(folder), _after(line), {}
    level = EXPERT._replace(enough_nodes=nodes // 2, most_nodes=nodes)
    for house in game.legal_moves():
        for _ in engine.analyse(game, level, [house]):
            pass
        scores[house] = engine.score
    ranked = sorted(scores, key=lambda house: -scores[house])[:MOST_CHOICES]
    return [house for house in ranked if scores[house] >= scores[ranked[0]] - AS_GOOD]


def make_book(folder: str, nodes: int, plies: int = PLIES) -> bytes:
    """Return the book's body: every position where one side has kept to the book and the other has not had to."""
    book: dict[int, int] = {}
    lines: list[list[tuple[int, ...]]] = [[()], [(house,) for house in range(6)]]  # to look at, by their length
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for ply in range(plies):
            fresh = {book_key(game.board, game.side): line for line in lines[ply] for game in [_after(line)]}
            found = pool.map(partial(_good_moves, folder, nodes), fresh.values())
            lines.append([])
            for (key, line), good in tqdm(zip(fresh.items(), found), f"book, ply {ply + 1}", len(fresh), disable=None):
                book[key] = sum(1 << house % 6 for house in good)
                lines[-1] += [(*line, house, reply) for house in good for reply in _after((*line, house)).legal_moves()]
    return b"".join(struct.pack(ENTRY, key, good) for key, good in sorted(book.items()))
