"""The visits that are made on firmware. Each is a board as it is switched on, and what is then pressed."""

from itertools import count

from oware_core.engine.levels import LEVELS, MASTER
from oware_core.game import Game
from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, START, A, B
from oware_tools.bench.board import unseen
from oware_tools.bench.recording import NODE_MS, Visit, record
from oware_tools.bench.saves import long_game, saved, well_used
from oware_tools.bench.tour import BUSY, ready_to_visit, short_tour, tour
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.strength.samples import middling_game

BOARD = "pybadge"

_FIVE_HOUSES = ("6-0-0-0-0-6-1-5-2-2-1-2-11-12-S", "0-0-0-1-6-6-4-2-2-2-2-2-16-5-S")  # the largest previews
_DEEP_NODES = 1000  # only a position that is not in the book takes so many
_THINKS_MS = 4000
_SAVING_MS = 1000  # for a new game beside a full tournament, in which time a press does not sow
_PONDERED_STEPS = 90
_STEP_MS = 3  # of pondering, on a board. The simulator's clock only moves while the game rests


def whole_tour(release: str) -> Visit:
    """The page about the game shows the firmware's `release`."""

    def round_(visitor: Visitor) -> None:
        visitor.app.handheld.machine = (BOARD.encode(), b"CircuitPython " + release.encode())
        tour(visitor)

    return record("the tour", BOARD, None, round_)


def _ponder(simulator: Simulator, *roles: str) -> None:
    """Press each without waiting for Master, which is thinking all the while."""
    for role in roles:
        simulator.tap(role)
        for _ in range(_PONDERED_STEPS):
            if not simulator.step():
                simulator.clock_ms += _STEP_MS


def _leave_the_book(visitor: Visitor) -> None:
    """Play until Master has a reply to search for on the player's time."""
    simulator, table = visitor.simulator, visitor.board_screen
    while table.moving or not visitor.app.busy or visitor.app.engine.nodes < _DEEP_NODES:
        if not visitor.app.busy:
            visitor.move_to(table.game.legal_moves()[0])
        if table.moving or not visitor.app.busy:
            simulator.tap(A)
        simulator.step()
    # The simulator's clock stands still in a search, and the game would go on ignoring A as it does after a sowing.
    simulator.clock_ms += round(NODE_MS * _DEEP_NODES)
    simulator.step()


def _play_for_the_tournament(visitor: Visitor) -> None:
    visitor.choose(" v ", "Play it here")
    visitor.simulator.do("think", _SAVING_MS)
    visitor.play(3)
    visitor.press(START)
    visitor.choose("Resign", "Yes", "Tournament")
    visitor.press(B)


def crowded(tournament: bool) -> Visit:
    """The fullest heap: twelve players, their games, every screen's names, and then a timed game against Master."""

    def round_(visitor: Visitor) -> None:
        short_tour(visitor)
        while visitor.screen != "Pause":
            visitor.press(START)
        visitor.choose("Resign", "Yes", "Review", "Step through")  # again, now that all the names are loaded
        visitor.press(A)
        visitor.choose("Every move")
        visitor.press(DOWN, A, B, B, B, B, B)
        visitor.choose("Title")
        if tournament:
            visitor.choose("Tournament", "Standings")
            visitor.read()
            visitor.choose("All games")
            visitor.press(RIGHT, DOWN, A, B, B)
            _play_for_the_tournament(visitor)
        visitor.choose("New game", "Clock")
        visitor.set("Minutes", "90")  # which shows no seconds, and so does not change a picture
        visitor.press(B, B)
        visitor.new_game(Against="Computer", Level="Master", First="You")
        if tournament:  # beside which Master does not ponder
            visitor.simulator.do("think", _SAVING_MS)
            return visitor.play(3, lambda game: game.legal_moves()[0])
        _leave_the_book(visitor)
        _ponder(visitor.simulator, *[RIGHT] * 6, A)
        assert visitor.board_screen.moving
        visitor.simulator.tap(A)
        while not visitor.board_screen.moving:  # until the reply, since how far it has got by any other moment varies
            visitor.simulator.step()

    ready, crowd = ready_to_visit(BOARD).app, unseen(BOARD, well_used(BOARD, Game(), tournament=tournament)).app.profile
    for player, seasoned in zip(ready.profile.players, crowd.players):
        player.records, player.rivalries = seasoned.records, seasoned.rivalries
        player.solved, player.learned = bytes(39) + seasoned.solved[-1:], bytes(2)  # as large, but yet to be done
    crowd.players[: len(ready.profile.players)] = ready.profile.players
    ready.profile.players, ready.profile.numbered, ready.profile.kept = crowd.players, crowd.numbered, crowd.kept
    ready.profile.tournament, ready.profile.tournament_games = crowd.tournament, crowd.tournament_games
    return record(
        "12 players" + " and a tournament" * tournament, BOARD, saved(BOARD, ready.profile, ready.match), round_
    )


def while_master_ponders() -> Visit:
    def round_(visitor: Visitor) -> None:
        visitor.point_at("Continue")
        _ponder(visitor.simulator, A, *[RIGHT] * 6, *[LEFT] * 6, A, A, START)

    return record("Master pondering", BOARD, well_used(BOARD, Game(BUSY), LEVELS.index(MASTER)), round_)


def largest_previews() -> list[Visit]:
    def round_(visitor: Visitor) -> None:
        visitor.choose("Continue")
        visitor.press(*[RIGHT] * 6, *[LEFT] * 6)

    return [
        record(f"previews at {position}", BOARD, well_used(BOARD, Game(position), None), round_)
        for position in _FIVE_HOUSES
    ]


def switching_on(plies: int) -> Visit:
    flash = well_used(BOARD, long_game(plies), tournament=plies < 1000)  # there is no room for that beside more
    return record(f"{plies:,} plies", BOARD, flash, Visitor.press)


def _game_of(plies: int) -> Game:
    """Return the start of the first middling game that is so long."""
    game = next(game for game in map(middling_game, count()) if len(game.moves) > plies)
    return Game(moves=game.moves[:plies])


def review_of_a_past_game(plies: int) -> Visit:
    """Its last press starts the review."""
    game = _game_of(plies)
    game.agree_to_stop()
    flash = well_used(BOARD, game, None)
    return record("a past game's review", BOARD, flash, lambda visitor: visitor.choose("Last game", "Review"))


def review_of_a_game_just_played(plies: int) -> Visit:
    """Two people play it, and their presses meet the engine as it judges their moves. The last starts the review."""

    def round_(visitor: Visitor) -> None:
        visitor.choose("Continue")
        for house in _game_of(plies).moves:
            visitor.simulator.do("think", _THINKS_MS)
            visitor.sow(house)
        visitor.press(START)
        visitor.choose("Agree", "Yes", "Review")

    return record("a game and its review", BOARD, well_used(BOARD, Game(), None), round_)
