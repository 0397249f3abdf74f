"""Measuring the endings: how soon a narrow win is taken, and whether the computer ever gives up a game too soon."""

import random
import statistics
from collections.abc import Iterator
from functools import partial

from oware_core.engine.adjudication import GLANCE, STUDY, WON, agrees_to_stop, by_rows, foreseen
from oware_core.engine.levels import Level
from oware_core.game import Game
from oware_core.rules import NORTH, SOUTH
from oware_tools.strength.arena import processes
from oware_tools.strength.players import fastest_engine, make_player

_MIDDLING = ("normal", "pataku", "adowa")


def _played_out(game: Game, dice: random.Random) -> Game:
    game, expert = Game(game.start, game.rule_set, bytearray(game.moves)), make_player("expert")
    while not game.outcome:
        game.play(expert(game, dice))
    return game


def _south_won(game: Game) -> bool:
    return bool(game.outcome and game.outcome.winner == SOUTH)


def _narrow_win(seed: int, number: int) -> tuple[int, bool]:
    """Return the plies that Expert takes over a 25-23 win with ten seeds, against itself, and whether it wins."""
    dice = random.Random(f"narrow {seed} {number}")
    while True:
        houses = [dice.randrange(12) for _ in range(10)]
        game = Game((bytes([*map(houses.count, range(12)), 19, 19]), SOUTH))
        if not game.outcome and fastest_engine().lead(game.board, SOUTH, False) == 2:
            game = _played_out(game, dice)
            return len(game.moves), _south_won(game)


def _given_up(seed: int, number: int) -> dict[str, bool]:
    """Play a middling game. At the first moment that North would resign, or stop and lose, see if South really wins."""
    dice, game, engine = random.Random(f"giving up {seed} {number}"), Game(), fastest_engine()
    players, found = (make_player(dice.choice(_MIDDLING)), make_player("normal")), dict[str, bool]()

    def searched(level: Level) -> Game:
        list(engine.analyse(game, level, game.legal_moves()))
        return game

    while not game.outcome and len(found) < 2:
        if game.side == SOUTH:
            if "resigns" not in found and foreseen(engine, searched(GLANCE)) == WON:
                found["resigns"] = _south_won(_played_out(game, dice))
            if "stops" not in found and by_rows(game, SOUTH) == WON and agrees_to_stop(engine, searched(STUDY), NORTH):
                found["stops"] = _south_won(_played_out(game, dice))
        game.play(players[game.side](game, dice))
    return found


def report(games: int, seed: int, jobs: int | None) -> Iterator[str]:
    pool = processes(jobs)
    try:
        plies, won = zip(*pool.map(partial(_narrow_win, seed), range(games)))
        median = statistics.median_low(plies)
        yield f"Narrow ten-seed wins take a median of {median} plies, and {won.count(False)} of {games} slip."
        given_up = list(pool.map(partial(_given_up, seed), range(games)))
    finally:
        pool.shutdown(cancel_futures=True)
    for kind in ("resigns", "stops"):
        verdicts = [found[kind] for found in given_up if kind in found]
        yield f"The computer {kind} and loses in {len(verdicts)} games. Expert would save {verdicts.count(False)}."
