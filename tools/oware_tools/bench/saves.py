"""Games and saves that would take a person hours to make."""

import random
import struct
from functools import cache

from oware_core.captures import capture
from oware_core.engine.levels import EASY, LEVELS
from oware_core.game import Game
from oware_handheld.model.match import DATE, Computer, Match, Person
from oware_handheld.model.profile import OPPONENTS, Player, Profile
from oware_handheld.model.results import records_after, rivalries_after
from oware_handheld.model.settings import EXPERIENCE, THREATS
from oware_handheld.model.tournament import Tournament
from oware_handheld.save.past_games import keep
from oware_handheld.save.storage import Storage
from oware_handheld.save.tournament_games import enter
from oware_handheld.save.tournaments import load, store
from oware_host.saves.keeper import Keeper, Place
from oware_tools.hosts.simulator.device import board_flash
from oware_tools.hosts.simulator.drive import storage_on
from oware_tools.rig.flash import Flash


@cache
def _long_moves(plies: int) -> bytes:
    dice, game = random.Random(1), Game()
    while len(game.moves) < plies:
        moves = [house for house in game.legal_moves() if not game.outcome_after(house)]
        if not moves or (len(game.keys) == 1 and game.board[12] + game.board[13] > 25 * len(game.moves) // plies):
            game.rewind(max(0, len(game.moves) - dice.randint(1, 8)))
        else:
            game.play(dice.choice(moves))
    return bytes(game.moves)


def long_game(plies: int) -> Game:
    """A game that dodges endings and spreads its captures, to last as long as asked."""
    return Game(moves=bytearray(_long_moves(plies)))


def quiet_game(plies: int) -> Game:
    """A game that ends with so many plies in which nothing is captured."""
    dice, game = random.Random(1), long_game(60)
    while sum(game.board[:12]) > 14 or len(game.keys) > 1:
        game.play(dice.choice(game.legal_moves()))
        if game.outcome:
            game.rewind(60)
    first = len(game.moves)
    while len(game.moves) < first + plies:
        moves = [house for house in game.legal_moves() if not capture(game.board, house)[0]]
        if moves := [house for house in moves if not game.outcome_after(house)]:
            game.play(dice.choice(moves))
        else:
            game.rewind(max(first, len(game.moves) - dice.randint(1, 8)))
    return game


def match_of(game: Game, level: int | None, south: Player | None = None, north: Player | None = None) -> Match:
    """Return an unranked match against that `level`, or with none against `north`."""
    return Match(game, Person(south), Person(north) if level is None else Computer(level))


def saved(board_id: str, profile: Profile, match: Match | None) -> Flash:
    flash = board_flash(board_id)
    storage = storage_on(flash)
    storage.open()
    storage.save(profile, match)
    return flash


def _crowd(players: int, games: int, level: int | None, storage: Storage) -> Profile:
    """Each player has met every level and the eleven who joined before them, and has their ticks."""
    profile, dice = Profile(), random.Random(1)
    for number in range(1, players + 1):
        player = Player(b"P%02d" % number, number)
        for opponent in dice.sample(range(len(OPPONENTS)), len(OPPONENTS)) * 3:
            player.records = records_after(player, opponent, dice.randrange(3), 25, 20)
        for elder in profile.players[-11:]:
            elder.rivalries = rivalries_after(elder, player, dice.randrange(3))
        player.points, player.rating, player.doubt = 10 * dice.randrange(500), dice.randrange(3000), 80
        player.solved, player.learned = dice.randbytes(40), dice.randbytes(2)
        profile.players.append(player)
    profile.numbered, profile.solved = players, dice.randbytes(40)
    for number in range(games):
        past = match_of(Game(moves=bytearray(_long_moves(200)[: 100 + number % 50])), level, profile.players[0])
        past.game.agree_to_stop()
        past.date = struct.pack(DATE, 2030, 1, 1 + number % 28) if isinstance(storage, Keeper) else b""
        keep(profile, past, storage)
    profile.player, profile.rival = [*profile.players, None, None][:2]
    profile.settings[THREATS] = profile.settings[EXPERIENCE] = 1
    return profile


def add_tournament(profile: Profile, storage: Storage) -> None:
    """Twelve players have played all of its games but the last, and their moves fill the room for them."""
    store(profile, Tournament(profile.players[:12], 0, b""))
    games = len(load(profile).results) - 1
    for number in range(games):
        match = match_of(
            Game(moves=bytearray(_long_moves(200)[: 3 * (storage.most_tournament_bytes // games - 6)])), None
        )
        match.game.resign(number % 3 // 2)
        match.pairing = number
        enter(profile, match, storage)


def club(players: int, games: int) -> tuple[Profile, Match]:
    """Return what a window might hold after years, with a game in progress."""
    profile = _crowd(players, games, LEVELS.index(EASY), Keeper(Place()))
    return profile, match_of(long_game(20), None, profile.player, profile.rival)


def well_used(board_id: str, game: Game, level: int | None = LEVELS.index(EASY), tournament: bool = False) -> Flash:
    """Return a board with twelve busy players, five past games and perhaps a tournament. Its nvm and file are full."""
    flash = board_flash(board_id)
    storage = storage_on(flash)
    storage.open()
    profile = _crowd(storage.most_players, storage.most_games, level, storage)
    for player in profile.players if len(game.moves) > 1000 else ():
        player.solved = b""  # or nvm would have no room for all of the game
    if tournament:
        add_tournament(profile, storage)
    match = match_of(game, level, profile.player, profile.rival)
    storage.save(profile, match)
    assert not storage.notices, storage.notices
    size = storage.used
    while match.series[0] < storage.slots or (flash.appends and storage.used + size <= storage.size):
        match.series[0] += 1
        storage.save(profile, match)
    return flash
