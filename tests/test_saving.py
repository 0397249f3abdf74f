import contextlib
import random
import struct

import pytest

from helpers import boot, held, holding, level_number, played, ranked_game, reboot, screen_text, shows, visit
from oware_core.game import Game
from oware_handheld.model.profile import Player, Profile
from oware_handheld.model.results import record
from oware_handheld.save import restore, storage
from oware_handheld.save.storage import Storage
from oware_tools.bench.saves import long_game, match_of
from oware_tools.rig.flash import Flash, PowerCut

FAMILIES = ("rp2", "samd")
FRESH = pack(Profile(), None)


def family_at_play(flash, moves="FfBeCa"):
    store, profile, _ = boot(flash)
    profile.players = [Player(b"AMA", 1), Player(b"KOF", 2)]
    profile.numbered = 2
    profile.player = profile.players[1]
    match = match_of(Game(), 1, profile.player)
    states = [FRESH]
    for house in (None, *played(moves).moves):
        if house is not None:
            match.game.play(house)
        store.save_move(profile, match) if house is not None and flash.appends else store.save(profile, match)
        states.append(pack(profile, match))
    return store, profile, match, states


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("plies", [255, 256, 257, 1100])
def test_a_long_game_comes_back_with_its_history(family, plies):
    flash, whole = Flash(family), long_game(plies)
    store, profile, _ = boot(flash)
    match = match_of(Game(), None)
    for house in whole.moves:
        match.game.play(house)
        store.save_move(profile, match)
    if not flash.appends:
        store.save(profile, match)
    game = boot(flash)[2].game
    assert (game.position(), game.moves, game.keys) == (whole.position(), whole.moves, whole.keys)
    while game.moves:
        game.undo()
    assert game.position() == Game().position()


def test_a_repetition_is_still_seen_after_a_restart():
    visitor = visit("pimoroni_picosystem", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", draws=False)
    visitor.play(11)
    visitor = reboot(visitor)
    visitor.choose("Continue")
    visitor.play(1)
    assert visitor.app.match.game.outcome == (None, "repetition")


@pytest.mark.parametrize("write", ["move", "snapshot"])
def test_a_cut_at_any_byte_of_an_append_costs_that_write_alone(write):
    for power in range(200):
        flash = Flash("rp2")
        store, profile, match, states = family_at_play(flash)
        match.game.play(match.game.legal_moves()[0])
        flash.power = power
        with contextlib.suppress(PowerCut):
            store.save_move(profile, match) if write == "move" else store.save(profile, match)
        was_cut, flash.power = flash.power < 0, -1
        state, notice = held(flash)
        assert state == (states[-1] if was_cut and (notice or not power) else pack(profile, match))
        store, profile, match = boot(flash)  # and saving goes on from there, still without an erase
        match.game.play(match.game.legal_moves()[0])
        store.save_move(profile, match)
        assert (held(flash), flash.erases) == ((pack(profile, match), ""), 0)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_cut_at_any_byte_of_an_erasing_write_never_gives_a_wrong_game(family):
    flash = Flash(family)
    store, profile, match, _ = family_at_play(flash)
    while True:  # until the next write is one that erases
        match.series[0] += 1
        before, erases = bytes(flash.cells), flash.erases
        store.save(profile, match)
        if flash.erases > erases:
            break
    new = pack(profile, match)
    for power in range(len(flash)):
        flash = holding(before, family)
        store = boot(flash)[0]
        flash.power = power
        with pytest.raises(PowerCut):
            store.save(profile, match)
        assert held(flash) == ((new, "") if power >= len(new) else (FRESH, restore.DAMAGED if power else ""))


def test_a_save_gives_back_the_table_that_it_borrows_from_the_engine():
    visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", draws=False)
    visitor.press("select")  # so that the engine has read a set of tables
    engine, table = visitor.app.engine, bytes(visitor.app.engine.spare)
    assert visitor.app.save() and any(table) and engine.spare == table and len(table) >= visitor.app.storage.size


@pytest.mark.parametrize("family", FAMILIES)
def test_any_flipped_bit_gives_an_earlier_state_and_says_so(family):
    flash = Flash(family)
    store, _, _, states = family_at_play(flash)
    for bit in range(8 * store.used):
        damaged = holding(flash.cells, family)
        damaged.cells[bit // 8] ^= 1 << bit % 8
        state, notice = held(damaged)
        assert state in states[:-1] and notice


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("cells", [b"", bytes(4096), random.Random(1).randbytes(4096), b'{"high score": 12}'])
def test_blank_memory_or_another_program_s_is_a_quiet_fresh_start(family, cells):
    flash = holding(cells, family)
    assert held(flash) == (FRESH, "")
    states = family_at_play(flash)[3]
    assert held(flash) == (states[-1], "")


def test_a_newer_save_is_kept_unless_the_player_says_otherwise():
    record = struct.pack("<4sBH", b"OWAR", 3, 3) + b"new"
    flash = holding(record + storage.checksum(record))
    before = bytes(flash.cells)
    visitor = visit(flash=flash)
    assert "newer" in screen_text(visitor.simulator)
    visitor.press("a")
    visitor.new_game()
    visitor.press("a", "start")
    assert flash.cells == before and "Not saved" in screen_text(visitor.simulator)
    reboot(visitor).choose("Erase")
    assert reboot(visitor).screen == "Title"


def test_failing_memory_is_mentioned_once_and_play_goes_on():
    class Worn(Flash):
        def __setitem__(self, where, value):
            raise RuntimeError("Unable to write to nvm.")

    visitor = visit(flash=Worn("rp2"))
    visitor.new_game()
    shows(visitor, "cannot save")
    visitor.read()
    visitor.play()
    assert visitor.screen == "Result"


def test_a_write_that_is_silently_ignored_is_not_called_saved(monkeypatch):
    store, profile, match, _ = family_at_play(Flash("samd"))
    monkeypatch.setattr(Flash, "__setitem__", lambda flash, where, value: None)
    match.series[0] += 1  # the snapshot that stays in the flash is whole, and as long as the new one
    assert (store.save(profile, match), store.holds(match), store.notice) == (False, False, storage.CANNOT_SAVE)


def test_no_memory_at_all_is_mentioned():
    store = Storage(None, False)
    profile, match = restore.restore(store)
    assert (store.notice, store.save(profile, match)) == (storage.CANNOT_SAVE, False)


@pytest.mark.parametrize("plies", [13_000, 70_000])
def test_a_game_too_long_to_save_leaves_the_rankings_saved(plies):
    flash = Flash("samd")
    store, profile, match, _ = family_at_play(flash)
    match.game.moves.extend(bytes(plies))
    assert (store.save(profile, match), store.notice) == (False, storage.TOO_LONG)
    assert held(flash) == (pack(profile, None), "")


@pytest.mark.parametrize(("board", "most"), [("pybadge", 6 * 12), ("pimoroni_picosystem", 5)])
def test_erases_over_twelve_games_with_a_pause_in_each(board, most):
    visitor = visit(board, draws=False)
    visitor.new_game(Against="A friend")
    flash = visitor.simulator.flash
    for _ in range(12):
        before = flash.erases
        visitor.play(5)
        visitor.press("start", "b", "start", "b")
        visitor.play()
        assert flash.erases - before <= 6
        visitor.choose("Rematch")
    assert 0 < flash.erases <= most


def says_saved(visitor):
    """Whether the screen says so, having checked that it is true."""
    says, kept = "(saved)" in screen_text(visitor.simulator), boot(visitor.simulator.flash)[2]
    assert says == bool(kept and kept.game.moves == visitor.board_screen.game.moves and not kept.game.outcome)
    return says


def idle(visitor, seconds):
    visitor.simulator.do("wait", 1000 * seconds)
    visitor.press()


def test_flash_that_wears_is_written_at_ply_30_of_every_line_and_says_only_that():
    visitor = visit()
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


def test_flash_that_wears_is_written_after_half_a_minute_within_six_erases_a_game():
    visitor, kept = visit(), []
    visitor.new_game(Against="A friend")
    flash, whole = visitor.simulator.flash, long_game(150)
    for house in whole.moves:
        visitor.sow(house)
        idle(visitor, 29)
        assert not says_saved(visitor)
        idle(visitor, 2)
        kept.append(says_saved(visitor))
    assert kept == [True] * 5 + [False] * 145
    shows(visitor, "(unsaved)")
    visitor.play()
    assert flash.erases == 6
    visitor.choose("Rematch")
    visitor.play(2)
    idle(visitor, 31)
    assert says_saved(visitor)


def test_a_long_game_on_flash_that_wears_leaves_an_erase_for_being_put_down():
    visitor = visit()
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


def test_idleness_costs_no_write_where_every_move_is_saved():
    visitor = visit("pimoroni_picosystem", draws=False)
    visitor.new_game()
    visitor.play(2)
    before = bytes(visitor.simulator.flash.cells)
    idle(visitor, 31)
    assert visitor.simulator.flash.cells == before


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
@pytest.mark.parametrize(("level", "points"), [("Easy", 10), ("Normal", 30), ("Expert", 100), ("Master", 120)])
def test_a_win_pays_once_and_is_saved_before_it_is_shown(board, level, points):
    visitor = ranked_game(board, level=level)
    visitor.move_to(4)
    visitor.simulator.tap("a")  # and the power goes while the seeds still move
    visitor = reboot(visitor)
    visitor.choose("Last game", "Review", "Step through")
    visitor.press("a")
    visitor.choose("Play from here")
    visitor.sow(4)
    player = reboot(visitor).app.profile.player
    assert (player.points, record(player, level_number(level)), len(player.records)) == (points, [1, 0, 0, 25, 9], 9)


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
@pytest.mark.parametrize("key", ["select", "b"])
def test_a_hint_or_an_undo_warns_first_and_then_unranks_for_good(board, key):
    visitor = ranked_game(board, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "Easy")
    visitor.press("a", key, "a")
    assert visitor.app.match.ranked and len(visitor.board_screen.game.moves) == 2
    visitor.press(key)
    visitor.choose("Yes")
    assert not reboot(visitor).app.match.ranked


def test_resigning_is_a_loss():
    visitor = ranked_game("pybadge", level="Easy")
    visitor.press("start")
    visitor.choose("Resign", "Yes")
    assert record(reboot(visitor).app.profile.player, level_number("Easy"))[:3] == [0, 0, 1]


def test_players_can_be_added_renamed_ranked_and_deleted():
    visitor = ranked_game("pybadge")
    visitor.sow(4)
    visitor.choose("Title")
    for letter in "BCDEFGH":
        visitor.sign_up("AA" + letter)
    visitor.sign_up("AAB")
    assert visitor.screen == "NameEntry"  # that name is taken
    visitor = reboot(visitor, draws=True)
    assert visitor.app.profile.player.name == b"AAH"
    visitor.choose("Players")
    assert screen_text(visitor.simulator).split("\n")[1].split() == [
        "1",
        "AMA",
        str(visitor.app.profile.players[0].rating),
        "100",
    ]
    visitor.choose("AMA", "Rename")
    visitor.press("down", "a", "a", "a", "a")
    visitor.choose("Record")
    assert "25-9 over Expert" in screen_text(visitor.simulator)
    visitor.press("b")
    visitor.choose("Delete", "Yes")
    app = reboot(visitor).app
    assert (len(app.profile.players), app.match.players()) == (7, [None, None])


def test_two_players_see_their_names_and_their_rematch_score():
    visitor = visit()
    visitor.sign_up("ABA")
    visitor.sign_up("ADA")
    visitor.new_game(Against="A friend", North="ABA")
    for heading, score in (("ADA to sow", "0-1"), ("ABA to sow", "1-1")):
        assert heading in screen_text(visitor.simulator)
        visitor.press("start")
        visitor.choose("Resign", "Yes")
        visitor.press("a")
        assert f"Games won: {score}" in screen_text(visitor.simulator)
        visitor.choose("Rematch")
    assert not any(player.points for player in visitor.app.profile.players)


def test_playing_on_from_a_review_keeps_the_score_and_does_not_count_the_game_again():
    visitor = visit()
    visitor.new_game(Against="A friend")
    visitor.play(2)
    visitor.press("start")
    visitor.choose("Resign", "Yes", "Review", "Step through")
    visitor.press("right", "a")
    visitor.choose("Play from here")
    assert reboot(visitor).app.match.series == [0, 1]
    visitor.press("start")
    visitor.choose("Resign", "Yes", "Rematch")
    visitor.press("start")
    visitor.choose("Resign", "Yes")
    shows(visitor, "resigned")
    assert visitor.app.match.series == [1, 1]


@pytest.mark.parametrize(("signing", "name"), [(("Play as guest",), None), (("ABA", "Sign in"), b"ABA"), ((), b"AMA")])
def test_a_rematch_is_for_whoever_is_signed_in_now(signing, name):
    visitor = ranked_game("pybadge")
    visitor.app.profile.players.append(Player(b"ABA", 2))
    visitor.sow(4)
    visitor.choose("Title", *(("Players", *signing) if signing else ()), "Last game", "Rematch")
    match = visitor.app.match
    assert (match.players()[0] and match.players()[0].name, match.ranked) == (name, name is not None)
    assert match.series == [name == b"AMA", 0]


def test_settings_last():
    visitor = visit(draws=False)
    visitor.choose("Settings")
    visitor.set("Brightness", "25%")
    visitor.press("b")
    assert reboot(visitor).simulator.panel.display.brightness == 0.25


def test_a_name_has_up_to_eight_letters_and_a_blank_ends_it():
    visitor = visit(draws=False)
    visitor.sign_up("KWABENA1")
    visitor.choose("Players", "KW", "Rename")
    visitor.press("right", "right", "up", "a")  # from its A to the blank
    visitor.press("b", "b")
    visitor.sign_up("KWABENA1")
    assert [player.name for player in reboot(visitor).app.profile.players] == [b"KW", b"KWABENA1"]


def test_a_slow_save_in_the_middle_of_a_game_waits_until_the_seeds_have_landed():
    visitor = visit(draws=False)
    simulator, flash, game = visitor.simulator, visitor.simulator.flash, long_game(29)
    simulator.open(game, None)
    visitor.press()
    visitor.move_to(next(house for house in game.legal_moves() if not game.outcome_after(house)))
    erases = flash.erases
    simulator.tap("a")
    while visitor.board_screen.moving:
        assert flash.erases == erases
        simulator.step()
    visitor.press()
    assert (flash.erases, len(boot(flash)[2].game.moves)) == (erases + 1, 30)


def test_an_export_s_page_is_drawn_before_the_record_is_printed():
    visitor, shown = visit(position=played("Ec").position(), draws=False), []
    visitor.app.handheld.export = None
    visitor.app.handheld.console = lambda line: shown.append(screen_text(visitor.simulator))
    visitor.press("start")
    visitor.choose("Export")
    assert len(shown) > 8 and all("console" in text for text in shown)
