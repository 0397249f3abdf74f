"""Clocks and handicaps."""

import random

import pytest

from helpers import boot, held, parse_record, reboot, screen_text, shows, visit
from large import PHONE, WINDOW, Person
from oware_core.engine.levels import LEVELS, MASTER
from oware_core.game import ABAPA, TIME, Game
from oware_core.records.writing import written
from oware_core.rules import NORTH, SOUTH
from oware_handheld.model.conditions import new_match
from oware_handheld.model.profile import Profile
from oware_handheld.model.settings import BEST_OF, CLOCK, CLOCK_END, HANDICAP, OPPONENT
from oware_handheld.model.turns import Turns
from oware_handheld.screens.play.clocks import written_time
from oware_handheld.screens.play.start_match import seats_for
from oware_host.match_notes import tree_of
from oware_host.saves.reading import read
from oware_tools.bench.board import replay, unseen
from oware_tools.bench.saves import long_game
from oware_tools.bench.visitor import Visitor

PAD = "pajenicko_picopad"


def timed(board="pybadge", clock="3+2", **options):
    visitor = visit(board, draws=False)
    visitor.new_game(**{"Against": "A friend", "Clock": clock} | options)
    return visitor


def think(visitor, seconds):
    for _ in range(seconds):
        visitor.wait(1000)


def seconds_left(match):
    return [round(ms / 1000) for ms in match.left_ms]


@pytest.mark.parametrize(
    ("ms", "text"),
    [(0, "0:00"), (1, "0:01"), (59_001, "1:00"), (900_000, "15:00"), (3_599_001, "1h00"), (5_390_000, "1h30")],
)
def test_a_time_is_rounded_up(ms, text):
    assert written_time(ms) == text.encode()


def test_there_is_no_clock_unless_one_is_chosen_and_left_and_right_step_through_the_usual_ones():
    visitor, values = visit(draws=False), []
    visitor.choose("New game")
    visitor.point_at("Clock")
    for _ in range(5):
        values.append(visitor.words(visitor.item().value))
        visitor.press("right")
    assert values == ["None", "3+2", "10+0", "15+5", "None"]


def test_only_the_mover_s_clock_runs_and_not_while_seeds_fall_or_in_a_pause():
    visitor = timed()
    visitor.patient, match = True, visitor.app.match
    think(visitor, 10)
    shows(visitor, "3:00", "2:50")
    visitor.sow(2)  # whose seeds take more than a second
    assert seconds_left(match) == [172, 180]
    think(visitor, 5)
    visitor.press("start")
    assert not visitor.simulator.reader.tiles
    think(visitor, 100)
    visitor.choose("Resume")
    assert seconds_left(match) == [172, 175]
    visitor.press("up")  # to see the last move again is the player's own time
    assert match.left_ms[NORTH] < 174_000


def test_an_undo_gives_back_no_time_and_takes_back_what_the_move_added():
    visitor = timed()
    for _ in range(5):
        think(visitor, 1)
        visitor.sow(2)
        visitor.press("b")
    assert seconds_left(visitor.app.match) == [175, 180]


def test_each_side_can_have_its_own_time_and_a_rematch_keeps_the_clock():
    visitor = visit(draws=False)
    visitor.sign_up("AMA")
    visitor.choose("New game", "Clock")
    for label, value in (("Minutes", "20"), ("Extra seconds", "10"), ("North's minutes", "2")):
        visitor.set(label, value)
    visitor.press("b")
    shows(visitor, "Unequal")
    visitor.point_at("Start")
    shows(visitor, "unranked")
    visitor.choose("Start")
    think(visitor, 3)
    visitor.press("start")
    visitor.choose("Resign", "Yes", "Rematch")
    match = visitor.app.match
    assert (match.clock, match.ranked, seconds_left(match)[SOUTH]) == (bytes([20, 10, 2, 10]), False, 1200)
    assert '[SouthTimeControl "1200+10"]\n[NorthTimeControl "120+10"]' in written(tree_of(match))


@pytest.mark.parametrize("board", ["pybadge", PAD])
def test_running_out_loses_even_when_ahead_and_the_save_and_the_record_say_so(board, oware, tmp_path):
    visitor = timed(board)
    for house in long_game(100).moves:
        game = visitor.app.match.game
        if game.board[12 + game.side] <= game.board[13 - game.side]:
            visitor.sow(house)
    assert game.board[12 + game.side] > game.board[13 - game.side]
    loser = ("South", "North")[game.side]
    think(visitor, seconds_left(visitor.app.match)[game.side] + 2)
    shows(visitor, f"{loser} ran out of time")
    match = reboot(visitor).app.match
    assert match.game.outcome == (1 - game.side, TIME) and match.left_ms[game.side] == 0
    text = written(tree_of(match))
    assert f'[Termination "{loser} lost on time"]' in text and '[TimeControl "180+2"]' in text
    assert f'[Result "{game.side}-{1 - game.side}"]' in text
    record = parse_record(text)
    assert (record.game.outcome, record.notes) == (match.game.outcome, [])
    (tmp_path / "game.ogn").write_text(text)
    assert f"{loser} lost on time" in oware("replay", "game.ogn")[1]


@pytest.mark.parametrize("board", ["pybadge", PAD])
def test_switching_off_gives_back_at_most_a_quarter_of_a_minute_however_long_the_game(board):
    visitor, dice = timed(board, "15+5"), random.Random(1)
    match = visitor.app.match
    for _ in range(40):
        visitor.wait(dice.randrange(900))
        think(visitor, dice.choice((0, 1, 3, 20, 40)))
        storage, _, saved = boot(visitor.simulator.flash.copy())
        assert saved.game.moves == match.game.moves and not storage.notices
        given_back = [saved.left_ms[side] - match.left_ms[side] for side in (match.game.side, 1 - match.game.side)]
        assert 0 <= given_back[0] < 15_000 and 0 <= given_back[1] < 1000
        visitor.play(1)
    visitor.press("start")
    assert seconds_left(reboot(visitor).app.match) == pytest.approx(seconds_left(match), abs=1)


def test_an_rp2_appends_the_time_and_one_bad_byte_of_that_loses_nothing():
    visitor = timed(PAD)
    flash = visitor.simulator.flash
    erases, start = (flash.erases, sum(flash.drive.erases)), visitor.app.storage.used
    for _ in range(6):
        think(visitor, 17)
        visitor.play(1)
    assert (flash.erases, sum(flash.drive.erases)) == erases
    whole = held(flash)[0]
    for at in range(start, visitor.app.storage.used):
        damaged = flash.copy()
        damaged.cells[at] ^= 0x14
        assert held(damaged)[0] == whole, at


def test_a_clock_keeps_the_screen_lit_and_then_stops_while_the_board_sleeps():
    visitor = timed(clock="10+0")
    think(visitor, 290)
    assert visitor.simulator.panel.display.brightness == 1
    think(visitor, 20)
    visitor.wait(8 * 3600_000)
    visitor.press("a")
    assert visitor.screen == "Play" and seconds_left(visitor.app.match) == pytest.approx([300, 600], abs=2)
    assert seconds_left(reboot(visitor).app.match) == pytest.approx([300, 600], abs=2)
    think(visitor, 5)
    assert visitor.app.match.left_ms[SOUTH] < 298_000


def test_a_loss_on_time_to_the_computer_is_ranked():
    visitor = visit(draws=False)
    visitor.sign_up("AMA")
    visitor.new_game(Clock="3+2")
    think(visitor, 181)
    shows(visitor, "Easy wins", "AMA ran out of time", "Rating")
    assert reboot(visitor).app.profile.player.doubt


def test_the_computer_cuts_its_thinking_to_suit_its_clock():
    def steps(left_ms):
        app = visit(draws=False).app
        match = new_match(seats_for(LEVELS.index(MASTER), Profile()), NORTH, ABAPA, bytes([90, 0, 90, 0]))
        match.game, match.left_ms[NORTH] = Game("2-5-0-5-12-1-1-2-4-1-2-1-6-6-N"), left_ms
        ticks = iter(range(0, 10**7, 10))
        app.handheld.ticks_ms = lambda: next(ticks)
        turns = Turns(match, app.engine, app.handheld, 1)
        count = len([*turns.begin()])
        assert turns.choice in match.game.legal_moves()
        return count

    assert steps(100) < 4 and 50 < steps(16_000) < 110 < steps(5_000_000)


def test_a_timed_game_goes_the_same_on_micropython(micropython):
    visitor = Visitor(unseen(PAD))
    visitor.new_game(Clock="3+2", Level="Master")
    for _ in range(4):
        think(visitor, 16)
        visitor.play(1)
    think(visitor, 130)
    run = replay(micropython, visitor.simulator)
    assert visitor.screen == "Result" and run.saved_as(visitor.simulator), run.console


@pytest.mark.parametrize("size", [PHONE, WINDOW, (640, 320), (360, 480)])
def test_a_large_screen_s_clock_ticks_unspoken_and_stops_when_the_page_is_put_away(size):
    person = Person("keys", size)
    person.app.profile.settings[CLOCK:CLOCK_END] = bytes([3, 2, 3, 2])
    person.choose("New game", "Start")
    heard = len(person.heard)
    for _ in range(5):
        person.clock_ms += 1000
        person.session.advance()
        person.look()
    assert {"2:55", "2:54"} & {*person.texts()}
    assert len(person.heard) == heard and not person.faults
    person.key("p")
    assert "Clock of Easy: 3:00" in person.heard[-1]
    person.session.put_down()
    person.clock_ms += 3600_000
    person.step()
    assert person.screen == "Pause" and seconds_left(read(person.keeper.place.copies[0]).match)[SOUTH] > 170


@pytest.mark.parametrize(
    ("text", "clock"), [("15+5", (15, 5, 15, 5)), (" 7 ", (7, 0, 7, 0)), ("10+0, 5+3", (10, 0, 5, 3)), ("None", ())]
)
@pytest.mark.parametrize("start", [("--keys", "a down a a"), ("--fen", Game().position())])
def test_the_command_sets_a_clock(oware, tmp_path, text, clock, start):
    assert oware("play", "--headless", "--state", "s", "--clock", text, *start)[0] == 0
    assert read((tmp_path / "s/oware.save").read_bytes()).match.clock == bytes(clock)


@pytest.mark.parametrize("text", ["", "0+5", "181", "5+61", "1.5+0", "5+", "1,2,3", "٣", "9" * 5000])
def test_a_clock_that_makes_no_sense_is_refused(oware, capsys, text):
    with pytest.raises(SystemExit):
        oware("play", "--headless", "--clock", text)
    assert "minutes" in capsys.readouterr().err


@pytest.mark.parametrize("side", [SOUTH, NORTH])
@pytest.mark.parametrize("seeds", range(1, 7))
def test_a_handicap_is_taken_evenly_from_the_houses(side, seeds):
    board = new_match(seats_for(None, Profile()), SOUTH, ABAPA, handicap=bytes([side, seeds])).game.board
    assert (board[12 + side], board[13 - side], sum(board)) == (2 * seeds, 0, 48)
    assert board[:6] == board[6:12] and {*board[:12]} <= {3, 4}


@pytest.mark.parametrize("against", [{"Level": "Akoko"}, {"Against": "A friend", "North": "AB"}])
def test_a_game_with_a_handicap_is_unranked_and_so_is_its_rematch_after_a_restart(against):
    visitor = visit(draws=False)
    for name in ("AB", "AMA"):
        visitor.sign_up(name)
    visitor.new_game(**against, Handicap="8")
    assert "AMA 8" in screen_text(visitor.simulator)
    visitor.play()
    visitor.press("a")
    shows(visitor, "unranked")
    visitor = reboot(visitor)
    visitor.choose("Last game", "Rematch")
    match = visitor.app.match
    assert match.game.start[0][12] == 8 and not match.ranked and "[FEN" in written(tree_of(match))
    assert not any(player.doubt or player.points for player in visitor.app.profile.players)


def test_a_match_keeps_its_clock_and_handicap_when_a_game_is_played_on_from_the_study_board():
    person = Person("mouse", WINDOW)
    person.choose("New game")
    settings = person.app.profile.settings
    settings[OPPONENT], settings[BEST_OF], settings[HANDICAP], settings[CLOCK:CLOCK_END] = 1, 1, 2, bytes([3, 2, 3, 2])
    person.choose("Start")
    person.sow(0)
    person.choose("Pause", "Resign", "Yes", "Next", "Study board")
    person.key("Home")
    person.choose("Menu", "Play from here")
    match = person.app.match
    assert (match.game.moves, match.clock, match.handicap) == (b"", bytes([3, 2, 3, 2]), bytes([SOUTH, 2]))


def test_playing_on_from_the_study_of_a_past_game_does_not_bring_back_its_match():
    person = Person("mouse", WINDOW)
    person.choose("New game")
    settings = person.app.profile.settings
    settings[OPPONENT], settings[BEST_OF] = 1, 1
    person.choose("Start")
    for then in ("Next game", "Title"):  # the same person resigns both, and so loses the match
        person.sow(person.app.match.game.legal_moves()[0])
        if person.app.match.game.side == SOUTH:
            person.sow(person.app.match.game.legal_moves()[0])
        person.choose("Pause", "Resign", "Yes", "Next", then)
    person.choose("Past games")
    person.key("ArrowDown", "Enter")
    person.choose("Study board")
    person.key("Home")
    person.choose("Menu", "Play from here")
    assert (person.app.match.game.moves, person.app.match.series, person.app.match.best_of) == (b"", [0, 0], 1)
