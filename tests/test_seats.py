"""A match's two seats, and its turns. The computer can have either seat."""

import pytest

from helpers import boot, level_number, reboot, screen_counts, shows, visit
from oware_core.engine.engine import Engine
from oware_core.game import ABAPA, OPENING, Game
from oware_core.rules import NORTH, SOUTH
from oware_handheld.devices.handheld import Handheld
from oware_handheld.model.conditions import new_match
from oware_handheld.model.match import Computer, Match, Person
from oware_handheld.model.profile import Player, Profile
from oware_handheld.model.results import record
from oware_handheld.model.turns import Turns
from oware_handheld.screens.play.start_match import seats_for, start_match
from oware_tools.bench.board import replay, unseen
from oware_tools.bench.saves import long_game, saved
from oware_tools.bench.visitor import Visitor

NORTH_WINS_IN_ONE = "1-2-0-4-1-0-1-2-0-3-2-1-8-23-N"


def turns_of(match, clock, roomy=True):
    handheld = Handheld(None, None, lambda: clock[0], 0)
    handheld.roomy = roomy
    return Turns(match, Engine(), handheld, 1)


def as_north(position, level="Easy"):
    visitor = visit()
    visitor.sign_up("AMA")
    match = new_match(seats_for(level_number(level), visitor.app.profile, NORTH), SOUTH, ABAPA)
    match.game = Game(position)
    start_match(visitor.app, match)
    visitor.press()
    return visitor


def test_turns_need_no_screen_and_the_computer_plays_alike_in_either_seat():
    games = []
    for side in (SOUTH, NORTH):
        seats = (Computer(level_number("Normal")), Person())
        match = Match(Game((OPENING, side)), *seats[:: -1 if side else 1])
        turns, game = turns_of(match, [0]), match.game
        while not game.outcome:
            search = turns.begin()
            assert bool(search) == (game.side == side)
            list(search or ())
            turns.play(turns.choice if search else game.legal_moves()[-1])
        games.append(([house % 6 for house in game.moves], game.outcome.winner == side))
    assert games[0] == games[1] and games[0][1]


def test_each_turn_is_timed_from_its_beginning_even_as_a_board_s_clock_wraps():
    clock = [(1 << 29) - 300]
    turns = turns_of(Match(Game(), Person(), Person()), clock)
    turns.begin()
    clock[0] = 700
    assert turns.elapsed_ms() == 1000
    turns.play(0)
    turns.begin()
    assert turns.elapsed_ms() == 0


@pytest.mark.parametrize(("roomy", "plies", "ponders"), [(True, 500, True), (True, 502, False), (False, 20, False)])
def test_master_ponders_only_where_there_is_room(roomy, plies, ponders):
    turns = turns_of(Match(long_game(plies), Person(), Computer(level_number("Master"))), [0], roomy)
    turns.begin()
    assert bool(turns.pondering and turns.pondering.finds_replies) == ponders


def test_as_north_the_person_has_the_bottom_row_and_can_undo_and_come_back():
    visitor = as_north((OPENING, SOUTH))
    game = visitor.app.match.game
    assert len(game.moves) == 1 and screen_counts(visitor.simulator)[:12] == [*game.board[6:12], *game.board[:6]]
    visitor.sow(7)
    assert len(game.moves) == 3 and game.moves[1] == 7
    visitor.press("b")
    visitor.choose("Yes")
    assert len(game.moves) == 1
    match = reboot(visitor).app.match
    assert (match.is_computer(SOUTH), match.name(NORTH).name, match.game.moves) == (True, b"AMA", game.moves)


def test_a_win_as_north_is_the_person_s_and_a_rematch_keeps_the_seats():
    visitor = as_north(NORTH_WINS_IN_ONE)
    visitor.sow(11)
    shows(visitor, "AMA wins")
    player = boot(visitor.simulator.flash)[1].player
    assert (player.points, record(player, level_number("Easy"))) == (10, [1, 0, 0, 25, 8])
    visitor.choose("Rematch")
    assert visitor.app.match.is_computer(SOUTH) and visitor.app.match.ranked


def test_resigning_as_north_is_the_person_s_loss():
    visitor = as_north((OPENING, SOUTH))
    visitor.press("start")
    visitor.choose("Resign", "Yes")
    assert record(visitor.app.profile.player, level_number("Easy"))[:3] == [0, 0, 1]
    assert visitor.app.match.game.outcome.winner == SOUTH


def test_a_whole_game_as_north_goes_the_same_on_micropython(micropython):
    profile = Profile()
    profile.players = [Player(b"AMA", 1)]
    profile.sign_in(profile.players[0])
    match = new_match(seats_for(level_number("Easy"), profile, NORTH), SOUTH, ABAPA)
    visitor = Visitor(unseen("pybadge", saved("pybadge", profile, match)))
    visitor.choose("Continue")
    visitor.play()
    assert visitor.screen == "Result" and visitor.app.match.is_computer(SOUTH)
    run = replay(micropython, visitor.simulator)
    assert run.saved_as(visitor.simulator), run.console
