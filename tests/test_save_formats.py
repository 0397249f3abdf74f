"""Each format's sample, the migration from the first, and what is kept of a later release's."""

import contextlib
import random
import struct
from pathlib import Path

import pytest

from helpers import boot, held, holding, level_number, played, screen_text, shows, visit
from oware_core.game import NO_SLAM, Game
from oware_handheld.model.profile import DEFAULTS, Player, Profile
from oware_handheld.model.results import record
from oware_handheld.model.settings import LEVEL, SPEED
from oware_handheld.model.ticks import learned_by, solved_by
from oware_handheld.save import decoding, tags
from oware_handheld.save.framing import checksum, field
from oware_host.saves.archive import pack
from oware_host.saves.reading import read
from oware_tools.bench.board import power_on
from oware_tools.bench.saves import long_game, match_of, quiet_game, saved, well_used
from oware_tools.rig.flash import PowerCut

EASY, NORMAL, EXPERT = map(level_number, ("Easy", "Normal", "Expert"))
DATA = Path(__file__).parent / "data"
SAMPLES = {version: (DATA / f"save-v{version}.bin").read_bytes() for version in (1, 2)}


def framed(body, version=2):
    record = struct.pack("<4sBH", b"OWAR", version, len(body)) + body
    return record + checksum(record)


def version_1(game, appended=0, players=((b"AMA", 7, 0, 1, 2, 0, 0, 0, 0, 3, 2, 26, 10),), stopped=0):
    """A save as the first release laid it out, with the last moves in records of their own."""
    moves = game.moves[: len(game.moves) - appended]
    body = bytes([1, 1, 1, 0, 0, 3, 0, 1, 0, 0, 1]) + bytes(16) + bytes([0, 255, len(players)])
    body += b"".join(struct.pack("<3s9H3B", *player) for player in players)
    body += game.start[0] + struct.pack(
        "<10BH", game.start[1], game.no_slam, 1, 0, 255, 1, 0, 2, 1, stopped, len(moves)
    )
    body += bytes(sum(house % 6 * 6**at for at, house in enumerate(moves[ply:][:3])) for ply in range(0, len(moves), 3))
    log = framed(body, 1)
    for house in game.moves[len(moves) :]:
        log += bytes([house]) + checksum(log[-4:] + bytes([house]))
    return log


@pytest.mark.parametrize("version", SAMPLES)
@pytest.mark.parametrize("rewritten", [False, True])
def test_each_stored_sample_opens_whole(version, rewritten):
    flash = holding(SAMPLES[version])
    store, profile, match = boot(flash)
    if rewritten:
        store.save(profile, match)
        store, profile, match = boot(flash)
    assert [(player.name, player.points) for player in profile.players] == [(b"AMA", 110), (b"KOF", 0)]
    assert record(profile.players[0], EXPERT) == [1, 0, 0, 25, 20]
    assert [record(profile.players[1], level)[:3] for level in (EASY, NORMAL, EXPERT)] == [
        [0, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
    ]
    assert (profile.player.name, profile.rival.name) == (b"AMA", b"KOF")
    assert (list(profile.settings), profile.shared_solved) == (
        [0, 2, 1, 1, 0, 1, 0, EXPERT, 1, 1, 1, 0, 0, 1, *DEFAULTS[14:]],
        1 | 1 << 71,
    )
    assert (match.computer.level, match.ranked, match.series, match.players()) == (
        EXPERT,
        True,
        [1, 2],
        [profile.player, None],
    )
    expected = played("fFeBaC", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", NO_SLAM)
    assert (match.game.position(), match.game.moves, match.game.no_slam) == (expected.position(), expected.moves, True)
    assert not store.notices


@pytest.mark.parametrize(("family", "appended"), [("samd", 0), ("rp2", 0), ("rp2", 90)])
@pytest.mark.parametrize("plies", [90, 2500])
def test_a_game_from_version_1_keeps_its_undo_history_through_the_migration(family, appended, plies):
    whole = long_game(plies)
    flash = holding(version_1(whole, appended), family)
    store, profile, match = boot(flash)
    assert store.save(profile, match) and b"OWAR\2" in flash.cells
    store, profile, match = boot(flash)
    assert (match.game.moves, match.game.position(), store.notices) == (whole.moves, whole.position(), [])
    assert (profile.player.points, record(profile.player, NORMAL)) == (130, [2, 0, 0, 26, 10])
    assert profile.settings[LEVEL] == NORMAL
    match.game.rewind(0)
    assert match.game.position() == Game().position()


@pytest.mark.parametrize(
    ("stopped", "outcome"), [(1, (1, "agreement")), (2, (1, "resignation")), (3, (0, "resignation"))]
)
def test_an_ending_by_choice_survives_the_migration(stopped, outcome):
    assert read(held(holding(version_1(played("F"), stopped=stopped)))[0]).match.game.outcome == outcome


@pytest.mark.parametrize("family", ["rp2", "samd"])
def test_a_cut_in_the_migration_costs_nothing(family):
    old = version_1(long_game(20), 5 if family == "rp2" else 0)
    state = held(holding(old))[0]
    for power in range(0, 16_500, 47):
        flash = holding(old, family)
        store, profile, match = boot(flash)
        flash.power = power
        with contextlib.suppress(PowerCut):
            store.save(profile, match)
        assert held(flash)[0] == state


def test_an_agreed_draw_is_still_a_draw_whoever_has_more_seeds():
    match = match_of(played("F"), None)
    match.game.agree_to_draw()
    game = boot(saved("pybadge", Profile(), match))[2].game
    assert (game.outcome, game.position(), game.result()) == ((None, "agreement"), played("F").position(), (0, 0))


def test_data_that_spells_the_magic_is_no_damage():
    old = version_1(played("Ff"), 1, players=[(b"OWA", 82, *[0] * 11)])
    profile = Profile()
    profile.players = [Player(b"OWAR", 1)]
    for log in (old, saved("pajenicko_picopad", profile, None).cells):
        assert log.count(b"OWAR") == 2 and held(holding(log))[1] == []
        assert boot(holding(log))[1].players[0].name.startswith(b"OWA")


def test_opponents_are_known_by_id_whatever_their_order(monkeypatch):
    for function in (decoding.read_match, record):
        monkeypatch.setitem(function.__globals__, "OPPONENTS", b"X?EN")
    for sample in SAMPLES.values():
        _, profile, match = boot(holding(sample))
        assert (match.computer.level, profile.settings[LEVEL], record(profile.player, 0)) == (0, 0, [1, 0, 0, 25, 20])


STRANGER = struct.pack("<B3H2B", ord("Z"), 3, 0, 9, 30, 2)  # a record against an opponent of a later release
LATER = {
    "a field": field(200, b"OWAR" + bytes(300)),
    "a setting": field(tags.BODY_SETTING, bytes([40, 7])),
    "a setting's new choice": field(tags.BODY_SETTING, bytes([SPEED, 9])),
    "a new opponent chosen": field(tags.BODY_SETTING, bytes([LEVEL]) + b"Z"),
    "a puzzle set": field(tags.BODY_SHARED_SOLVED, b"\4" + b"\xff" * 16),
    "a longer puzzle set": field(tags.BODY_SHARED_SOLVED, b"\2" + b"\xff" * 40),
}
OF_A_PLAYER = (field(99, b"rating"), field(tags.PLAYER_NAME, "Adwoa Ɔsɛe".encode()))
OF_A_MATCH = field(77, b"best of five")


def later_save(opponent=b"E"):
    player = (
        b"".join(OF_A_PLAYER) + field(tags.PLAYER_NUMBER, b"\7\0") + field(tags.PLAYER_POINTS, struct.pack("<I", 900))
    )
    match = OF_A_MATCH + field(tags.MATCH_START, bytes([1, 2, 0, 0, 3, 1, 3, 2, 0, 4, 1, 0, 22, 9, 0]))
    match += (
        field(tags.MATCH_RULES, b"\0") + field(tags.MATCH_OPPONENT, opponent) + field(tags.MATCH_SEATS, b"\7\0\0\0")
    )
    match += field(tags.MATCH_STANDING, b"\1\0\0\0") + field(tags.MATCH_MOVES, b"\0\0")
    people = field(tags.BODY_PLAYER, player + field(tags.PLAYER_RECORDS, STRANGER)) + field(
        tags.BODY_PEOPLE, b"\7\0\0\0\7\0"
    )
    return framed(b"".join(LATER.values()) + people + field(tags.BODY_MATCH, match)), match


def test_what_a_later_release_adds_is_kept_through_play():
    flash = holding(later_save()[0], "samd")
    visitor = visit(flash=flash)
    visitor.choose("Continue")
    visitor.sow(4)
    visitor.press("a")
    shows(visitor, "910")
    state, notice = held(flash)
    assert not notice and all(kept in state for kept in (*LATER.values(), *OF_A_PLAYER, STRANGER, OF_A_MATCH))
    assert (record(boot(flash)[1].player, EASY)[0], visitor.simulator.reader.faults) == (1, set())


def test_a_game_against_a_later_opponent_is_kept_until_another_is_begun():
    log, match = later_save(b"Z")
    flash = holding(log + b"\0" + checksum(log[-4:] + b"\0"))
    visitor = visit(flash=flash)
    shows(visitor, "needs a newer Oware")
    visitor.read()
    visitor.sign_up("ABA")
    assert [player.number for player in boot(flash)[1].players] == [7, 8]
    assert match + field(tags.MATCH_MORE, b"\0") in held(flash)[0]
    visitor.choose("New game", "Start", "Yes")
    assert held(flash)[1] == [] and match not in held(flash)[0]


def newest_snapshot(log):
    _, profile, match = boot(holding(log))
    return bytes(saved("pybadge", profile, match).cells).rstrip(b"\xff")


@pytest.mark.parametrize("version", SAMPLES)
def test_nonsense_with_a_good_checksum_never_stops_the_boot_or_the_next_save(version):
    dice = random.Random(1)
    good = (version_1(long_game(20)) if version == 1 else newest_snapshot(SAMPLES[2]))[7:-4]
    for trial in range(2000):
        body = bytearray(good)
        for _ in range(dice.choice((1, 1, 3))):
            body[dice.randrange(len(body))] = dice.choice((0, 1, 255, dice.randrange(256)))
        flash = holding(framed(body[: dice.choice((999, 999, 999, dice.randrange(len(body))))], version))
        store, profile, match = boot(flash)
        assert (not match or sum(match.game.board) == 48) and store.save(profile, match)
        if trial % 40 == 0:
            visitor = visit(flash=flash, draws=False)
            while visitor.screen == "Page":
                visitor.read()
            visitor.choose("Players")
            assert visitor.screen == "Leaderboard"


def test_a_game_that_cannot_be_loaded_costs_no_player_and_is_told():
    game = played("Ff")
    game.moves += bytes([5, 11, 5])  # the last from an empty house
    visitor = visit(flash=holding(version_1(game)))
    shows(visitor, "could not be opened")
    visitor.read()
    assert "Continue" not in screen_text(visitor.simulator) and visitor.app.profile.player.points == 130


def test_so_does_one_that_there_is_no_room_for(monkeypatch):
    monkeypatch.setattr(decoding, "_read_moves", lambda *arguments: bytearray(2**60))
    store, profile, match = boot(holding(SAMPLES[1]))
    assert (len(profile.players), match, store.notices) == (2, None, [decoding.GAME_LOST])


@pytest.mark.parametrize("ended", [False, True])
def test_a_board_lets_go_of_the_first_moves_of_too_long_a_game_and_says_so(ended):
    whole = long_game(100)
    flash = holding(version_1(whole, stopped=2 * ended))
    visitor = visit(flash=flash, most_plies=99)
    shows(visitor, "first ones are let go")
    game = boot(flash)[2].game
    assert (game.position(), game.moves, bool(game.outcome)) == (whole.position(), whole.moves[52:], ended)


def test_a_long_game_that_has_filled_the_heap_is_shortened_before_it_goes_on(monkeypatch):
    visitor = visit(flash=well_used("pybadge", long_game(1200), None), draws=False)
    visitor.choose("Continue")
    monkeypatch.setattr(visitor.board_screen, "draw", lambda: bytearray(2**60))
    visitor.press("right")
    visitor.read()
    visitor.choose("Continue")
    visitor.read()
    assert (len(visitor.board_screen.game.moves), visitor.board_screen.game.board) == (598, long_game(1200).board)


def test_it_does_so_in_play_too():
    visitor, whole = visit(most_plies=20, draws=False), long_game(60)
    visitor.new_game(Against="A friend")
    for house in whole.moves:
        visitor.sow(house)
        if visitor.screen == "Shortened":
            visitor.read()
        assert len(visitor.board_screen.game.moves) <= 20
    assert visitor.board_screen.game.position() == whole.position()


@pytest.mark.parametrize(("make", "plies"), [(quiet_game, 511), (long_game, 2500), (long_game, 2990)])
def test_a_long_save_from_version_1_boots_and_plays_under_the_heap_cap(micropython, make, plies):
    game, keys = make(plies), (1, 4, 4, 4, 4, 4, 4, 2)  # Continue, the cursor on every house, and pause
    script = [(600 * at + 5, "key", key, pressed) for at, key in enumerate(keys) for pressed in (1, 0)]
    run = power_on(micropython, "pybadge", [*script, (6000, "off", 0, 0)], flash=holding(version_1(game), "samd"))
    store, profile, match = boot(run.flash("pybadge"))
    assert run.ok and match.game.moves.startswith(game.moves) and not store.notices, run.console


def test_the_fullest_save_of_version_1_still_boots_under_the_heap_cap(micropython):
    game = Game(
        "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S",
        moves=bytearray(played("FfAaBbCcDdEe", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S").moves * 1000),
    )
    run = power_on(
        micropython, "pybadge", [(5, "key", 1, 1), (900, "off", 0, 0)], flash=holding(version_1(game), "samd")
    )
    assert run.ok and boot(run.flash("pybadge"))[1].player.points == 130, run.console


@pytest.mark.parametrize("family", ["rp2", "samd"])
def test_the_fullest_save_of_version_2_fits_nvm_again_with_its_ticks_for_everyone(family):
    flash = holding((DATA / "save-v2-fullest.bin").read_bytes(), family)
    state = held(flash)[0]
    store, profile, match = boot(flash)
    assert store.save(profile, match) and not store.notices
    _, profile, match = boot(holding(flash.cells, family))
    assert (pack(profile, match), len(profile.players), len(match.game.moves)) == (state, 12, 2990)
    for one in (*profile.players, None):
        assert (solved_by(one, profile), learned_by(one, profile)) == (2**323 - 1, 2**16 - 1)


@pytest.mark.parametrize("name", ["save-v1.bin", "save-v2.bin", "save-v2-fullest.bin", "save-v2-past-games.bin"])
def test_a_window_opens_each_sample_just_as_a_board_does(name):
    sample = (DATA / name).read_bytes()
    contents = read(sample)
    assert contents.is_whole() and pack(contents.profile, contents.match) == held(holding(sample))[0]


def test_the_past_games_of_version_2_say_who_played_and_who_won():
    visitor = visit("pajenicko_picopad", flash=holding((DATA / "save-v2-past-games.bin").read_bytes()))
    visitor.choose("Past games")
    shows(visitor, "Easy beat AMA", "KOF beat AMA", "Draw: AMA, KOF 24-24")


def test_the_sample_of_version_3_opens_whole():
    contents = read((DATA / "save-v3.bin").read_bytes())
    profile, match = contents.profile, contents.match
    assert contents.is_whole() and [(player.name, player.points) for player in profile.players] == [
        (b"AMA", 110),
        (b"KOF", 0),
        (b"ABA", 0),
    ]
    assert [learned_by(player, profile) for player in profile.players] == [0, 0, 2]
    assert [solved_by(player, profile) for player in profile.players] == [1 | 1 << 71] * 2 + [0]
    past = decoding.read_past_game(profile.kept[0], profile)
    assert (len(past.game.moves), past.game.outcome.reason) == (7, "resignation")
    assert (match.players()[0], match.date, len(match.game.moves)) == (profile.player, b"\xea\x07\x0c\x1e", 2)
