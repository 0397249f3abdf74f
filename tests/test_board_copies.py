"""A board's two copies of its save, under power cuts, bad bits, failed writes and a PC."""

import contextlib
import random
import struct

import pytest

from helpers import boot, held, holding, played, reboot, screen_text, shows, visit, with_a_pc
from oware_core.game import Game
from oware_handheld.model.profile import Player, Profile
from oware_handheld.model.settings import PREVIEW
from oware_handheld.save.flash import FlashStorage
from oware_handheld.save.framing import checksum
from oware_handheld.save.layout import PADDING, STRIDE
from oware_handheld.save.past_games import keep
from oware_handheld.save.storage import (
    DAMAGED,
    GAMES_DROPPED,
    LATEST_LOST,
    MOVE,
    NO_FILE,
    OTHER_COPY,
    TURN,
)
from oware_host.saves.archive import pack
from oware_tools.bench.board import power_on, replay, unseen
from oware_tools.bench.saves import long_game, match_of, well_used
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import board_flash
from oware_tools.rig.flash import Flash, PowerCut

BOARDS = ("pybadge", "pajenicko_picopad")
FAMILIES = ("rp2", "samd")
FRESH = pack(Profile(), None)


def take_turn(store, profile, match, house=None):
    match.game.play(match.game.legal_moves()[0] if house is None else house)
    store.save(profile, match, MOVE)
    return store.save(profile, match, TURN)


def family_at_play(flash):
    store, profile, _ = boot(flash)
    profile.players, profile.numbered = [Player(b"AMA", 1), Player(b"KOF", 2)], 2
    profile.player = profile.players[1]
    match = match_of(Game(), None, profile.player)
    store.save(profile, match)
    for house in played("FfBeCa").moves:
        take_turn(store, profile, match, house)
    return store, profile, match


def finish(store, profile, match):
    match.game.resign(0)
    profile.players[0].points += 10
    store.save(profile, match)


def add_a_game(store, profile, match):
    past = match_of(long_game(200), 0)
    past.game.resign(0)
    keep(profile, past, store)
    store.save(profile, match)


def rename(store, profile, match):
    profile.players[0].name = b"NEW"
    store.save(profile, match)


@pytest.mark.parametrize("deed", [take_turn, finish, add_a_game, rename])
@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("board", BOARDS)
def test_a_cut_anywhere_in_a_write_leaves_the_old_save_or_the_new_and_harms_no_other_file(board, crowded, deed):
    first = well_used(board, long_game(200)) if crowded else board_flash(board)
    if not crowded:
        family_at_play(first)
    old, done = held(first)[0], first.copy()
    done.power = 10**6
    deed(*boot(done))
    new, needed = held(done)[0], 10**6 - done.power
    assert new != old
    for power in {*range(0, needed, 61 * (1 + 2 * crowded)), *range(max(0, needed - 12), needed)}:
        flash = first.copy()
        flash.power = power
        with pytest.raises(PowerCut):
            deed(*boot(flash))
        state, notices = held(flash)
        assert state in (old, new) and set(notices) <= {OTHER_COPY, LATEST_LOST}, power
        assert flash.drive.owners_are_whole() and not flash.drive.risks
        store, profile, match = boot(flash)  # and saving goes on from there
        rename(store, profile, match)
        assert held(flash) == (pack(profile, match), [])


@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("board", BOARDS)
def test_any_one_bad_bit_loses_a_turn_at_most_and_no_loss_goes_unsaid(board, crowded):
    flash = well_used(board, long_game(200)) if crowded else board_flash(board)
    store, profile, match = boot(flash) if crowded else family_at_play(flash)
    rename(store, profile, match)
    for _ in range(6):
        before = pack(profile, match)
        take_turn(store, profile, match)
    latest, told, dice = pack(profile, match), 0, random.Random(1)
    in_slots = [PADDING + slot * STRIDE + at for slot in range(store.slots) for at in range(store.used)]
    for in_nvm, places in ((True, range(store.used)), (False, in_slots)):
        for at in {*dice.sample(places, min(len(places), 200)), *places[:25], *places[-35:]}:
            damaged = flash.copy()
            (damaged.cells if in_nvm else damaged.drive.file)[at] ^= 1 << dice.randrange(8)
            state, notices = held(damaged)
            assert state == latest or (state == before and notices), (in_nvm, at)
            told += OTHER_COPY in notices
    assert told > 20


@pytest.mark.parametrize("wiped", [b"\xff" * 4096, bytes(512), b'{"high score": 12}'], ids=["blank", "zeros", "other"])
@pytest.mark.parametrize("board", BOARDS)
def test_wiped_nvm_is_made_good_from_the_file_and_the_player_is_told_once(board, wiped):
    flash = well_used(board, long_game(40))
    state = held(flash)[0]
    flash.cells[: len(wiped)] = wiped
    visitor = visit(board, flash=flash)
    shows(visitor, "goes on from the other")
    visitor.read()
    visitor.choose("Continue")
    assert held(flash) == (state, [])


@pytest.mark.parametrize("family", FAMILIES)
def test_a_drive_copied_from_another_board_does_not_replace_the_save(family):
    ours, theirs = Flash(family), Flash(family)
    family_at_play(ours)
    rename(*boot(ours))
    state = held(ours)[0]
    for _ in range(3):
        family_at_play(theirs)
    ours.drive.cells[:] = theirs.drive.cells
    assert held(ours) == (state, [])


@pytest.mark.parametrize("family", FAMILIES)
def test_a_change_that_is_taken_back_on_a_pc_stays_taken_back(family):
    flash = Flash(family)
    store, profile, match = family_at_play(flash)
    store.save(profile, match)
    rename(store, profile, match)
    store, profile, match = boot(with_a_pc(flash))
    profile.players[0].name = b"AMA"
    store.save(profile, match)
    assert held(flash) == (pack(profile, match), [])


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("plies", [255, 256, 257, 1100])
def test_a_long_game_comes_back_with_its_history(family, plies):
    flash, whole = Flash(family), long_game(plies)
    store, profile, _ = boot(flash)
    match = match_of(Game(), None)
    for house in whole.moves:
        take_turn(store, profile, match, house)
    game = boot(flash)[2].game
    assert (game.position(), game.moves, game.keys) == (whole.position(), whole.moves, whole.keys)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("cells", [b"", bytes(4096), random.Random(1).randbytes(4096), b'{"high score": 12}'])
def test_blank_memory_or_another_program_s_is_a_quiet_fresh_start(family, cells):
    flash = holding(cells, family)
    assert held(flash) == (FRESH, [])
    _, profile, match = family_at_play(flash)
    assert held(flash) == (pack(profile, match), [])


def test_a_newer_save_is_kept_unless_the_player_says_otherwise():
    record = struct.pack("<4sBH", b"OWAR", 9, 3) + b"new"
    flash = holding(record + checksum(record))
    before = flash.copy()
    visitor = visit(flash=flash)
    shows(visitor, "newer")
    visitor.press("a")
    visitor.new_game()
    visitor.press("a", "start")
    shows(visitor, "Not saved")
    assert (flash.cells, flash.drive.cells) == (before.cells, before.drive.cells)
    reboot(visitor).choose("Erase")
    assert reboot(visitor).screen == "Title"


class Worn(Flash):
    fails = False

    def __setitem__(self, where, value):
        if not self.fails:  # an RP2 does not say that a write has failed
            super().__setitem__(where, value)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_failed_write_is_told_once_and_tried_again_at_the_next_move(family):
    flash = Worn(family)
    visitor = visit(flash=flash)
    visitor.new_game(Against="A friend")
    flash.fails = flash.drive.fails = True
    visitor.play(1)
    while visitor.screen == "Page":
        shows(visitor, "could not")
        visitor.read()
    visitor.play(2)
    visitor.press("start")
    shows(visitor, "Not saved")
    visitor.press("start")
    flash.fails = flash.drive.fails = False
    visitor.press()
    visitor.play(1)
    shows(visitor, "works again")
    assert len(boot(flash.copy())[2].game.moves) == 4


@pytest.mark.parametrize("nvm_fails", [False, True])
@pytest.mark.parametrize("family", FAMILIES)
def test_either_copy_serves_while_the_other_fails(family, nvm_fails):
    flash = Worn(family)
    store, profile, match = family_at_play(flash)
    flash.fails, flash.drive.fails = nvm_fails, not nvm_fails
    rename(store, profile, match)
    assert take_turn(store, profile, match) and store.notices == ["saving.one_failed"]
    assert held(flash)[0] == pack(profile, match)


def test_no_memory_at_all_is_mentioned():
    store = FlashStorage(None, False)
    profile, match = store.open()
    assert (store.notices, store.save(profile, match)) == (["saving.nowhere"], False)


def test_a_block_that_starts_with_blank_bytes_can_still_be_written_again():
    flash = Flash("samd")
    store, profile, match = family_at_play(flash)
    profile.unknown = struct.pack("<BH", 200, 2000) + (b"\xff" * 31 + b"\0") * 62 + bytes(16)
    for turn in range(12):
        profile.unknown = profile.unknown[:3] + profile.unknown[3:].replace(bytes([turn]), bytes([turn + 1]))
        assert take_turn(store, profile, match)
        assert held(flash) == (pack(profile, match), []) and not store.notices


@pytest.mark.parametrize("board", BOARDS)
def test_the_fullest_save_keeps_all_five_past_games_and_nvm_alone_has_all_the_rest(board):
    flash = well_used(board, long_game(900))
    _, profile, match = boot(flash)
    assert (len(profile.kept), len(match.game.moves), held(flash)[1]) == (5, 900, [])
    store, alone, same = boot(holding(flash.cells[:4096]))
    assert len(alone.kept) < 5 and store.notices == [GAMES_DROPPED]
    alone.kept = profile.kept
    assert pack(alone, same) == pack(profile, match)


@pytest.mark.parametrize("board", BOARDS)
def test_on_a_pc_the_file_s_past_games_are_kept_and_one_that_has_no_room_anywhere_is_told(board):
    flash = with_a_pc(well_used(board, long_game(1000)))
    store, profile, match = boot(flash)
    rename(store, profile, match)
    assert held(flash) == (pack(profile, match), []) and not store.notices
    for _ in range(5):
        add_a_game(store, profile, match)
    assert store.notices == [GAMES_DROPPED] and not flash.drive.risks


def test_past_games_too_large_for_a_slot_are_never_written_beyond_it():
    flash = well_used("pybadge", Game())
    store, profile, match = boot(flash)
    profile.kept = [game + struct.pack("<BH", 99, 1200) + bytes(1200) for game in profile.kept]
    for _ in range(store.slots):
        take_turn(store, profile, match)
    padding = [flash.drive.file[slot * STRIDE :][:PADDING] for slot in range(store.slots + 1)]
    assert store.notices == [GAMES_DROPPED] and not any(map(any, padding))
    assert boot(flash)[1].kept == profile.kept[:3]


def test_a_game_that_outgrows_nvm_loses_its_first_moves_and_says_so():
    flash = well_used("pybadge", Game())
    store, profile, _ = boot(flash)
    match, position = match_of(long_game(2990), None), long_game(2990).position()
    assert store.save(profile, match) and store.notices == ["shortened.text"]
    _, alone, kept = boot(holding(flash.cells, "samd"))
    assert (len(alone.players), kept.game.position()) == (12, position) and len(kept.game.moves) > 500


@pytest.mark.parametrize("against", ["A friend", "Computer"])
def test_a_pybadge_keeps_every_turn_at_once_and_writes_nothing_while_seeds_move(against):
    visitor = visit(draws=False)
    simulator, flash = visitor.simulator, visitor.simulator.flash
    visitor.patient, watch = True, {"writes": 0, "still since": 0}

    def after_step(rest_ms):
        writes, moving = flash.erases + sum(flash.drive.erases), getattr(visitor.app.screen, "moving", None)
        if moving or getattr(visitor.app.screen, "thinking", 0):
            watch["still since"] = simulator.clock_ms
        assert writes == watch["writes"] or (not moving and simulator.clock_ms < watch["still since"] + 2000)
        watch["writes"] = writes

    simulator.after_step = after_step
    visitor.new_game(Against=against)
    while visitor.screen in ("Play", "Offer"):
        visitor.play(1)
        kept = boot(flash.copy())[2].game
        assert kept.moves == visitor.app.match.game.moves
    assert kept.outcome and len(kept.moves) > 28


def test_a_press_that_comes_during_a_turn_s_write_is_not_lost():
    visitor = visit(draws=False)
    simulator, drive = visitor.simulator, visitor.simulator.flash.drive
    visitor.new_game(Against="A friend")
    erases = sum(drive.erases)
    simulator.tap("a")
    while sum(drive.erases) == erases:
        simulator.step()
    simulator.tap("a")
    assert len(visitor.app.match.game.moves) == 2


@pytest.mark.parametrize(("board", "nvm_life"), [("pybadge", 10_000), ("pajenicko_picopad", 100_000)])
def test_the_flash_lasts_2000_long_games_with_pauses_in_each(board, nvm_life):
    visitor, games = visit(board, flash=well_used(board, Game()), draws=False), 3
    flash, nvm_erases = visitor.simulator.flash, visitor.simulator.flash.erases
    flash.drive.erases[:] = [0] * len(flash.drive.erases)
    visitor.new_game(Against="A friend")
    for _ in range(games):
        for ply, house in enumerate(long_game(160).moves):
            visitor.sow(house)
            if ply % 20 == 0:
                visitor.press("start", "start")
                idle(visitor, 31)
        visitor.press("start")
        visitor.choose("Resign", "Yes", "Title")
        visitor.new_game()
    assert 0 < (flash.erases - nvm_erases) / games <= nvm_life / 2000
    assert 0 < max(flash.drive.erases) / games <= 100_000 / 2000


def idle(visitor, seconds):
    visitor.simulator.do("wait", 1000 * seconds)
    visitor.press()


def says_saved(visitor):
    """Whether the screen says so, having checked that it is true, and that it says "unsaved" if not."""
    visitor.app.profile.settings[PREVIEW] = 0
    visitor.press("left", "right")
    text, kept = screen_text(visitor.simulator), boot(visitor.simulator.flash.copy())[2]
    is_saved = bool(kept and kept.game.moves == visitor.board_screen.game.moves and not kept.game.outcome)
    assert ("(saved)" in text, "(unsaved)" in text) == (is_saved, not is_saved), text
    return is_saved


def test_on_a_pc_a_pybadge_writes_only_nvm_at_ply_30_of_every_line_and_says_which_turns_are_saved():
    visitor = visit(flash=with_a_pc(Flash("samd")))
    visitor.new_game(Against="A friend")
    for _ in range(2):
        visitor.play(30)
        assert says_saved(visitor)
        visitor.press("b", "b", "b")
        assert not says_saved(visitor)
        visitor.play(3, lambda game: game.legal_moves()[0])
        assert says_saved(visitor)
        visitor.play(1)
        assert not says_saved(visitor)
        visitor.press("start")
        visitor.choose("Resign", "Yes", "Rematch")
    assert not any(visitor.simulator.flash.drive.erases)


def test_on_a_pc_a_pybadge_saves_after_half_a_minute_within_six_erases_a_game():
    visitor, kept = visit(flash=with_a_pc(Flash("samd"))), []
    visitor.new_game(Against="A friend")
    before = visitor.simulator.flash.erases
    for house in long_game(150).moves:
        visitor.sow(house)
        idle(visitor, 29)
        assert not says_saved(visitor)  # whose presses start the wait again
        idle(visitor, 31)
        kept.append(says_saved(visitor))
    assert kept == [True] * 5 + [False] * 145
    visitor.play()
    assert (before, visitor.simulator.flash.erases - before) == (1, 6)  # the first kept the answer to the welcome


def test_on_a_pc_a_long_game_leaves_an_erase_for_being_put_down():
    visitor = visit(flash=with_a_pc(Flash("samd")))
    visitor.new_game(Against="A friend")
    visitor.sow(0)
    visitor.press("start")
    visitor.choose("Quit")
    flash, before = visitor.simulator.flash, visitor.simulator.flash.erases
    visitor.new_game()
    for house in long_game(150).moves:
        visitor.sow(house)
    idle(visitor, 31)
    assert says_saved(visitor)
    visitor.play()
    assert flash.erases - before == 6


def test_on_a_pc_a_cut_falls_back_on_the_file_s_older_copy():
    flash = Flash("samd")
    _, profile, match = family_at_play(flash)
    store, *state = boot(with_a_pc(flash))
    flash.power = 20
    with contextlib.suppress(PowerCut):
        rename(store, *state)
    assert held(flash) == (pack(profile, match), [OTHER_COPY])


def test_with_both_copies_gone_the_player_is_told():
    flash = with_a_pc(Flash("samd"))
    family_at_play(flash)
    flash.cells[20] ^= 1
    assert held(flash) == (FRESH, [DAMAGED])


def test_idleness_and_pauses_cost_an_rp2_no_write():
    visitor = visit("pimoroni_picosystem", draws=False)
    visitor.new_game()
    visitor.play(2)
    before = visitor.simulator.flash.copy()
    idle(visitor, 31)
    visitor.press("start")
    assert (visitor.simulator.flash.cells, visitor.simulator.flash.drive.cells) == (before.cells, before.drive.cells)


def two_turns(board, flash=None):
    visitor = Visitor(unseen(board, flash))
    visitor.new_game(Against="A friend")
    visitor.play(2)
    return visitor


@pytest.mark.parametrize("board", BOARDS)
def test_a_pc_that_comes_midway_closes_the_file_and_nvm_catches_up(micropython, board):
    visitor = two_turns(board)
    simulator, file = visitor.simulator, bytes(visitor.simulator.flash.drive.file)
    simulator.do("plug")
    visitor.press()
    assert len(boot(holding(simulator.flash.cells[:4096]))[2].game.moves) == 2
    visitor.play(2)
    visitor.press("start")
    run = replay(micropython, simulator)
    assert run.saved_as(simulator) and simulator.flash.drive.file == file, run.console
    simulator.flash.drive.pc = False  # so the next power-on uses the file again
    reboot(visitor).sign_up("AMA")
    simulator.flash.cells[:] = bytes(len(simulator.flash))
    assert len(boot(simulator.flash)[2].game.moves) == 4


@pytest.mark.parametrize("pieces", [0, 2])
@pytest.mark.parametrize("board", BOARDS)
def test_a_file_that_is_missing_or_in_pieces_is_never_written_and_the_owner_is_told(micropython, board, pieces):
    flash = board_flash(board)
    flash.drive.pieces = pieces
    visitor = Visitor(unseen(board, flash))
    if pieces:
        visitor.choose("New game")  # whose question's answer is the first thing to be saved
    assert visitor.app.screen._text == visitor.app.say(NO_FILE)
    visitor.read()
    visitor.choose(*["New game", "Start"][bool(pieces) :])
    visitor.play(2)
    visitor.press("start")
    run = replay(micropython, visitor.simulator)
    assert run.saved_as(visitor.simulator) and not any(flash.drive.file), run.console
    assert len(boot(flash)[2].game.moves) == 4


def test_stopping_the_game_from_the_console_saves_it_first(micropython):
    simulator = two_turns("pybadge", with_a_pc(Flash("samd"))).simulator
    script = [*simulator.script, (simulator.steps, "interrupt", 0, 0), (simulator.steps + 1, "off", 0, 0)]
    run = power_on(micropython, "pybadge", script, seed=simulator.seed, flash=simulator.first_flash)
    assert boot(simulator.flash)[2] is None and len(boot(run.flash("pybadge"))[2].game.moves) == 2 and run.ok


@pytest.mark.parametrize("board", BOARDS)
def test_the_installed_game_outlasts_a_cut_in_each_write_of_moves_a_result_and_a_new_player(micropython, board):
    visitor, states = Visitor(unseen(board, well_used(board, played("Ec"), None))), []
    simulator, flash = visitor.simulator, visitor.simulator.flash
    flash.power = plenty = 10**6

    def after_step(rest_ms):
        if not states or states[-1][0] != plenty - flash.power:
            states.append((plenty - flash.power, held(flash)[0]))

    simulator.after_step = after_step
    visitor.choose("Continue")
    visitor.play(2)
    visitor.press("start")
    visitor.choose("Resign", "Yes", "Title", "Players", "P03", "Sign in")
    assert len(states) > 4
    for (start, old), (end, new) in zip(states, states[1:]):
        for power in range(start + 2, end, 2048):  # each sector twice
            script = [(1, "cut", power, 0), *simulator.script, (simulator.steps, "off", 0, 0)]
            run = power_on(micropython, board, script, seed=simulator.seed, flash=simulator.first_flash, budget=0)
            after = run.flash(board)
            assert run.ok and run.number("steps") < simulator.steps and after.drive.owners_are_whole(), run.console
            assert held(after)[0] in (old, new)
