"""The rounds that a visitor makes. The tests and the bench take them on every layout, and on small interpreters."""

from oware_core.captures import threats
from oware_core.engine.levels import EXPERT, LEVELS
from oware_core.game import Game
from oware_core.rules import play
from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from oware_handheld.model.profile import Player, Profile
from oware_handheld.screens.learn.learn import PAGES
from oware_tools.assets import catalogue
from oware_tools.bench.board import unseen
from oware_tools.bench.saves import match_of, saved
from oware_tools.bench.visitor import PUZZLES, Visitor
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.puzzles import listing

BUSY = "2-5-0-5-12-1-1-2-4-1-2-1-6-6-S"  # with previews that differ from house to house, and a lap to sow


def tour(visitor: Visitor) -> None:
    """Visit every screen, and play whole games."""
    visitor.press(A, DOWN, A, B)  # the question that a new player is asked
    for name in ("AMA", "AWWWMWWW"):  # as wide as a name can be
        visitor.sign_up(name)
    visitor.choose("Players", "New player")
    visitor.change_name(keep=False)
    visitor.press(B)
    visitor.choose("Settings")
    visitor.set("Sound", "Low")
    visitor.set("Threats", "On")
    visitor.set("Turn board", "On")
    visitor.set("Brightness", "50%")
    visitor.set("Only move", "Auto")
    visitor.press(B)
    _learn(visitor)
    _play_the_computer(visitor)
    _play_a_friend(visitor)
    visitor.choose("Last game", "Title", "Players", "AW", "Record")
    visitor.read()
    visitor.choose("Rename")
    visitor.change_name(keep=True)
    visitor.choose("Delete", "Yes", "AMA", "Sign in", "Players", "Play as guest")
    visitor.choose("Past games", "Kusie", "Export")
    visitor.read()
    visitor.choose("Title")
    _hold_a_tournament(visitor)
    _play_against_the_clock(visitor)
    for idle_ms in (200_000, 310_000):  # it dims, and it sleeps
        visitor.wait(idle_ms)
        visitor.press(B)


def _learn(visitor: Visitor) -> None:
    visitor.choose("Learn", "Lessons")
    visitor.choose("The goal")
    visitor.press(A, A, B, START)
    for name in ("sowing", "defusing", "ending"):  # between them they have every kind of step
        visitor.take_lesson(f"lesson.{name}")
    visitor.press(B)
    visitor.choose("Learn")
    for title, _ in PAGES:
        visitor.choose(catalogue.messages()[title][0])
        visitor.read()
    visitor.choose("About")
    visitor.read()
    visitor.choose("Puzzles", "Next puzzle")
    visitor.solve(0)
    visitor.press(START)
    visitor.choose("Solution")
    visitor.press(B, B, B)
    for kind in range(len(listing.KINDS)):
        longest = max(puzzle.moves for puzzle in PUZZLES if puzzle.kind == kind)
        place = next(at for at, puzzle in enumerate(PUZZLES) if (puzzle.kind, puzzle.moves) == (kind, longest))
        visitor.open_puzzle(place)
        visitor.fail(place)
        visitor.choose("Hint")
        visitor.press(START)
        visitor.choose("Resume")
        visitor.solve(place)
        visitor.press(B, B)
    visitor.press(B)
    visitor.choose("Set up", "Set the seeds")
    visitor.press(A, LEFT, LEFT, A, *[RIGHT] * 6, A, RIGHT, A, RIGHT, B)
    visitor.set("You play", "North")
    visitor.choose("Play from here")
    visitor.press(START)
    visitor.choose("Quit", "Learn", "Set up", "The one")
    visitor.press(B, B)


def _danger(game: Game, house: int) -> int:
    after = bytearray(game.board)
    return -play(after, house) + threats(after, 1 - game.side)[0]


def careful(game: Game) -> int:
    """Return a move that leaves the least to capture, so that a strong opponent does not win too soon."""
    return min(game.legal_moves(), key=lambda house: _danger(game, house))


def careless(game: Game) -> int:
    return max(game.legal_moves(), key=lambda house: _danger(game, house))


def _take_a_hint(visitor: Visitor) -> None:
    """Go from the pause menu, through a hint's line and its move, to the pause menu again."""
    visitor.choose("Hint", "Yes")
    visitor.press(SELECT if SELECT in visitor.simulator.board.roles else START, RIGHT, LEFT, A, START)


def study_a_mistake(visitor: Visitor) -> None:
    """Go from a review's overview to all that can be done with its worst move, and back."""
    visitor.press(A, RIGHT, LEFT, A)
    visitor.choose("Find a better")
    for house in visitor.board_screen.game.legal_moves():
        if visitor.screen == "FindBetterMove":
            visitor.sow(house)
            visitor.press(A)
    visitor.choose("What it cost")
    visitor.press(A, B)
    visitor.choose("Every move")
    visitor.press(A, B, B, B, B)


def _play_the_computer(visitor: Visitor) -> None:
    visitor.new_game(Level="Expert", First="Computer")
    visitor.play(3, careful)
    visitor.sow_and_fidget(careful(visitor.board_screen.game))
    visitor.choose("Export")
    visitor.read()
    visitor.choose("Settings")
    visitor.press(B)
    visitor.choose("Quit", "Continue")
    visitor.press(START)
    visitor.choose("Rules")
    visitor.read()
    visitor.choose("Show that again")
    visitor.press(START)
    _take_a_hint(visitor)
    visitor.choose("Undo")
    visitor.play(2, careless)
    visitor.press(START)
    visitor.choose("Resign", "Yes", "Review")  # while it is short, since the review is much of the tour's time
    study_a_mistake(visitor)
    visitor.choose("Step through")
    visitor.press(RIGHT, RIGHT, RIGHT, A)
    visitor.choose("Play from here")
    visitor.press(START)
    visitor.choose("Resign", "Yes", "Title")
    visitor.new_game(Level="Master", First="You")
    visitor.play(3, careful)  # which keeps to the book, or its pondering would be half of the tour
    visitor.press(START)
    visitor.choose("Agree", "Yes")
    if visitor.screen == "Choice":
        visitor.choose("Play on")
        visitor.press(START)
        visitor.choose("Resign", "Yes")
    visitor.choose("Title", "New game", "Level")
    visitor.press(*[DOWN] * len(LEVELS), B, B)
    visitor.new_game(Level="Kusie", Rules="No slam", First="Computer")
    # With this the game has about 100 plies. Under the heap's cap the optional judging of a much longer one may stop
    # early, and a replay then falls out of step.
    visitor.play(1)
    visitor.play(choose=careful)  # well enough to be offered the win
    visitor.choose("Rematch")
    visitor.play(3)
    visitor.press(START)
    visitor.choose("Quit")


def _play_a_friend(visitor: Visitor) -> None:
    visitor.new_game(Against="A friend", Rules="Abapa", First="South", North="AMA", **{"Best of": "3"})
    patient, visitor.patient = visitor.patient, True  # so that whole sowings are seen and heard too
    visitor.play(20)
    visitor.patient = patient
    visitor.play()
    visitor.choose("Next game")
    visitor.play(4)
    visitor.press(START)
    visitor.choose("Agree", "Yes", "Title")


def _hold_a_tournament(visitor: Visitor) -> None:
    visitor.choose("Tournament", "Players")  # of whom there are too few
    visitor.press(B)
    for name in ("AB", "AWWWWMWW", "B"):
        visitor.sign_up(name)
    visitor.choose("Tournament", "Start")
    visitor.press(A)
    visitor.choose("Play it here")
    if visitor.screen == "Ask":
        visitor.choose("Yes")
    visitor.play(2)
    visitor.press(START)
    visitor.choose("Resign", "Yes", "Tournament")
    for answer in ("won", "draw"):
        visitor.press(A)
        visitor.choose("Enter", answer)
    visitor.choose("All games", "Round", "Round")
    visitor.press(DOWN, A)
    visitor.choose("Clear", "Yes")
    visitor.press(B)
    visitor.choose("Withdraw", "AWW")
    visitor.press(B)
    for row in ("Standings", "Export the games", "Export the table"):
        visitor.choose(row)
        visitor.read()
    visitor.choose("Delete", "Yes")


def _play_against_the_clock(visitor: Visitor) -> None:
    """South's clock shows only minutes, so that a picture does not depend on how long a press takes."""
    visitor.choose("New game", "Clock")
    visitor.set("Minutes", "90")
    visitor.set("North's minutes", "1")
    visitor.press(B, B)
    visitor.new_game(Against="A friend", Handicap="4", **{"Best of": "1"})
    visitor.press(RIGHT, START, B)
    visitor.play(1)
    visitor.wait(61_000)
    visitor.choose("Title")


def many_games(visitor: Visitor, games: int) -> None:
    """Play game after game, weighing the heap at the start of each."""
    visitor.sign_up("AMA")
    visitor.new_game()
    for _ in range(games):
        visitor.simulator.do("weigh", 1)
        visitor.play()
        visitor.choose("Rematch")


def ready_to_visit(board_id: str, seed: int = 1, draws: bool = False) -> Simulator:
    """Return a board with two players, one of them in a ranked game against Expert."""
    profile = Profile()
    profile.players = [Player(b"AMA", 1), Player(b"KOF", 2)]
    profile.player = profile.players[0]
    match = match_of(Game(BUSY), LEVELS.index(EXPERT), profile.player)
    match.ranked = True
    return unseen(board_id, saved(board_id, profile, match), seed, draws)


def short_tour(visitor: Visitor) -> None:
    visitor.choose("Continue")
    visitor.press(*[RIGHT] * 8)
    visitor.press(A)
    visitor.press(LEFT, LEFT, START, *[DOWN] * 8)
    visitor.choose("Export")
    visitor.read()
    visitor.choose("Settings")
    visitor.press(DOWN, A, A, *[DOWN] * 5, B)
    visitor.choose("Rules")
    visitor.press(B)
    visitor.choose("Show that again")
    visitor.press(START)
    _take_a_hint(visitor)
    visitor.choose("Undo")
    visitor.sow_and_fidget(visitor.board_screen.game.legal_moves()[-1])
    visitor.choose("Resign", "Yes", "Review")
    study_a_mistake(visitor)
    visitor.press(A, A)
    visitor.choose("Play from here")
    visitor.press(START)
    visitor.choose("Resign", "Yes", "Title", "Past games")
    visitor.press(DOWN, A, B, B)
    visitor.choose("Players", "AMA", "Record")
    visitor.read()
    visitor.choose("Rename")
    visitor.press(DOWN, A, UP, B, B, B, B)
    visitor.choose("Learn", "Abapa")
    visitor.read()
    visitor.choose("Lessons")
    visitor.press(*[DOWN] * 11)
    visitor.take_lesson("lesson.lap")
    visitor.press(B)
    visitor.choose("Puzzles")
    visitor.open_puzzle(40)
    visitor.fail(40)
    visitor.choose("Hint")
    visitor.solve(40)
    visitor.press(START)
    visitor.choose("Solution")
    visitor.press(B, B, B, *[DOWN] * 6, B)
    visitor.choose("Set up", "Set the seeds")
    visitor.press(RIGHT, A, LEFT, A, B, B, B)
    visitor.new_game(Against="A friend")
    visitor.play(1)
    visitor.press(START)
    visitor.choose("Settings")
    visitor.hurry(B, B, START)
    visitor.choose("Quit")
    visitor.new_game(Against="Computer", Level="Master")  # last, when the heap holds every screen's names
    visitor.play(2, lambda game: game.legal_moves()[0])
    visitor.press(START)
    visitor.choose("Agree", "Yes", "Play on")
    visitor.press(START)
    visitor.choose("Hint", "Yes")


def club_tour(visitor: Visitor) -> None:
    """From a save with twelve players, their tournament and a game, go through the screens that such a save fills."""
    visitor.choose("Continue")
    visitor.press(*[RIGHT] * 6, *[LEFT] * 3)
    visitor.play(2)
    visitor.press(START, *[DOWN] * 8)
    visitor.choose("Settings")
    visitor.press(*[DOWN] * 5, B)
    visitor.choose("Resign", "Yes", "Title", "Past games")
    visitor.press(DOWN, A, B, B)
    visitor.choose("Players")
    visitor.press(DOWN, DOWN, B)
    visitor.choose("Tournament", "Standings")
    visitor.read()
    visitor.choose("All games")
    visitor.press(DOWN, DOWN, B, UP, UP, A)
    visitor.choose("Play it here")
    visitor.play(3)
    visitor.press(START)
    visitor.choose("Resign", "Yes", "Tournament")
    visitor.press(B)
    visitor.choose("Learn", "About")
    visitor.read()
    visitor.press(B)
    _play_against_the_clock(visitor)
