"""Finding the positions in which a board's closest look prefers a move that the strong search finds far worse."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from tqdm import tqdm

from oware_core.coaching.every_move import CLOSE
from oware_core.coaching.weighing import JUDGING, chance
from oware_core.engine.engine import Engine
from oware_core.engine.levels import DEEPEST, effort
from oware_core.engine.search_constants import SEED
from oware_core.engine.search_flags import PRUNING, REDUCTIONS
from oware_core.game import Game
from oware_core.rules import BOWL, LETTERS
from oware_tools.strength.arena import processes
from oware_tools.strength.players import fastest_engine
from oware_tools.strength.samples import middling_game, strong

BLUNDER = 20  # points of the percent chance of winning, as a review reckons it
_SURE_NODES = 3_000_000
_SIFTING_NODES = 100_000
_MORE_EFFORT = (2, 4, 16, 64)
_OPEN = 8 * SEED  # with a larger lead the game is decided


def _best(engine: Engine, game: Game, houses: list[int], nodes: int, parts: int = JUDGING) -> tuple[int, int]:
    list(engine.analyse(game, effort(DEEPEST, nodes // 2, nodes, parts), houses))
    return engine.move, engine.standing


def _board_s_choice(game: Game, nodes: int = CLOSE, parts: int = JUDGING) -> tuple[int, int]:
    return _best(fastest_engine(), game, game.legal_moves(), nodes, parts)


@lru_cache(maxsize=16)  # for one position's moves
def _chance_after(position: str, house: int, nodes: int) -> int:
    return chance(_best(strong(), Game(position), [house], nodes)[1])


def _gives_away(game: Game, house: int, better: int) -> int:
    """Return how much less chance of winning a house leaves than a better one, if that makes it a blunder. Else 0."""
    if house == better:
        return 0
    for nodes, least in ((_SIFTING_NODES, BLUNDER // 2), (_SURE_NODES, BLUNDER)):
        lost = _chance_after(game.position(), better, nodes) - _chance_after(game.position(), house, nodes)
        if lost < least:
            return 0
    return lost


def _cure(game: Game, better: int) -> str:
    for times in _MORE_EFFORT:
        if not _gives_away(game, _board_s_choice(game, times * CLOSE)[0], better):
            return f"{times} times the nodes mend it"
    return f"even {_MORE_EFFORT[-1]} times the nodes do not mend it"


def _blunders(seed: int) -> tuple[Counter[str], list[str]]:
    """Return counts of a game's open positions, and a line about each blunder among them."""
    counts, lines, game = Counter[str](), [], Game()
    for played in middling_game(seed).moves:
        here = Game(game.position())  # without its history, so that the printed position is all there is to it
        game.play(played)
        house, score = _board_s_choice(here)
        if len(here.legal_moves()) > 1 and abs(score) < _OPEN:
            better = _best(strong(), here, here.legal_moves(), _SIFTING_NODES)[0]
            plain = _board_s_choice(here, parts=JUDGING - REDUCTIONS - PRUNING)[0]
            kroo = max(here.board[:BOWL]) >= 12
            counts.update(open=1, kroos=kroo, plain=bool(_gives_away(here, plain, better)))
            if lost := _gives_away(here, house, better):
                counts.update(blunders=1, with_kroos=kroo)
                blunder = f"{LETTERS[house]} gives away {lost} points beside {LETTERS[better]}"
                lines.append(f"{here.position()} {blunder}; {_cure(here, better)}")
    return counts, lines


def report(games: int, seed: int, jobs: int | None) -> Iterator[str]:
    strong()  # to say at once if it is not installed
    total = Counter[str]()
    with processes(jobs) as pool:
        results = pool.map(_blunders, range(seed, seed + games))
        for counts, lines in tqdm(results, "searching", games, unit="game", disable=None, leave=False):
            total += counts
            yield from lines
    yield f"In {total['blunders']} of {total['open']:,} open positions, a board gives away {BLUNDER} points or more."
    yield f"A house has twelve seeds or more in {total['with_kroos']} of those, and in {total['kroos']:,} of them all."
    yield f"With no shortcuts, the same nodes give away as much in {total['plain']} positions."
