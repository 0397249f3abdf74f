"""The save of a window or a browser: its two copies, its size, damage to it, and restoring another."""

import errno
import json
import os
import random
import struct
import zlib
from pathlib import Path

import pytest

from helpers import named, parse_record, played, random_game, shows, visit
from large import PHONE, TURNED_PHONE, Person
from oware_core.game import Game
from oware_handheld.model.profile import Player
from oware_handheld.save.past_games import keep
from oware_handheld.save.storage import CANNOT_SAVE, DAMAGED, MOVE, OTHER_COPY
from oware_handheld.screens.players.deleting import delete
from oware_host.opening import open_game
from oware_host.saves.archive import pack
from oware_host.saves.keeper import BROKEN, REPLACED, Keeper, Place
from oware_host.saves.reading import read
from oware_host.saves.restoring import offer_to_restore, undoing
from oware_tools.bench.saves import club, long_game, match_of, well_used
from oware_tools.hosts.desktop.game import Desktop
from oware_tools.languages import LANGUAGES
from oware_tools.saves.folder import COPIES, Folder

DATA = Path(__file__).parent / "data"
SAMPLE = (DATA / "save-v2.bin").read_bytes()


def opened(place):
    keeper = Keeper(place)
    return keeper, *keeper.open()


def in_use(place, players=12, games=5):
    """Return a place whose save has had a move since its base was made, and what it holds."""
    keeper, (profile, match) = opened(place)[0], club(players, games)
    keeper.save(profile, match)
    match.game.play(match.game.legal_moves()[0])
    profile.players[3].points += 1
    keeper.save(profile, match)
    return place, pack(profile, match)


def flipped(content, bit):
    cells = bytearray(content)
    cells[bit // 8] ^= 1 << bit % 8
    return bytes(cells)


def some_bits(content, count):
    ends = [*range(0, 8 * 40, 3), *range(8 * len(content) - 48, 8 * len(content))]
    return ends + random.Random(1).sample(range(8 * len(content)), count)


@pytest.mark.parametrize("copy", [0, 1])
def test_a_damaged_copy_is_set_aside_and_the_other_is_used_and_the_player_is_told_once(copy):
    good, state = in_use(Place())
    whole = good.copies[0]
    for content in [flipped(whole, bit) for bit in some_bits(whole, 60)] + [bytes(512) + whole[512:], whole[:-200]]:
        place = Place()
        place.copies = [whole, content] if copy else [content, whole]
        keeper, profile, match = opened(place)
        assert (pack(profile, match), keeper.notices) == (state, [OTHER_COPY, "saving.set_aside"])
        assert [place.get(name) for name in keeper.set_aside(BROKEN)] == [content]
        assert not opened(place)[0].notices


@pytest.mark.parametrize("content", [b"", None])
def test_an_emptied_or_missing_file_is_made_good_from_its_copy(content):
    place, state = in_use(Place())
    place.copies[0] = content
    keeper, profile, match = opened(place)
    assert (pack(profile, match), keeper.notices) == (state, [OTHER_COPY])


@pytest.mark.parametrize("name", ["save-v1.bin", "save-v2.bin", "save-v2-past-games.bin", "save-v3.bin"])
def test_one_bad_bit_in_a_save_that_has_no_copy_is_mended(name):
    whole = (DATA / name).read_bytes()
    state = pack(read(whole).profile, read(whole).match)
    for bit in some_bits(whole, 150):
        keeper, profile, match = opened(Place(flipped(whole, bit)))
        assert pack(profile, match) == state, bit
        if bit // 8 >= whole.rfind(b"OWAR") or name == "save-v3.bin":  # a log's earlier snapshots do not count
            assert keeper.notices and keeper.set_aside(BROKEN), bit


@pytest.mark.parametrize("form", [2, 3])
def test_what_still_decodes_is_salvaged_and_the_damaged_file_is_kept(form):
    content = bytes(well_used("pybadge", long_game(40)).cells[:4096])
    whole = read(content)
    content = pack(whole.profile, whole.match) if form == 3 else content
    place = Place(damaged := bytes(512) + content[512:])
    keeper, profile, match = opened(place)
    assert [vars(player) for player in profile.players] == [vars(player) for player in whole.profile.players[2:]]
    assert (profile.kept, match.game.moves) == (whole.profile.kept, whole.match.game.moves) and profile.kept
    assert keeper.notices == ["saving.salvaged", "damage.parts", "saving.set_aside"]
    assert place.get("oware-damaged-1.save") == damaged


def test_a_file_that_is_cut_short_is_said_to_be_and_keeps_all_that_is_there():
    whole = (DATA / "save-v3.bin").read_bytes()
    contents, shorter = read(whole), [read(whole[:-lost]) for lost in (1, 4, 20, 275, 280)]
    assert {each.damage for each in shorter} == {"damage.cut_short"}
    assert pack(shorter[1].profile, shorter[1].match) == pack(contents.profile, contents.match)
    assert [(len(each.profile.players), len(each.profile.kept)) for each in shorter[2:]] == [(3, 0), (2, 0), (1, 0)]


def test_a_missing_second_copy_is_made_at_once_and_one_that_cannot_be_read_does_not_stop_the_game(tmp_path):
    place, state = in_use(Folder(tmp_path))
    (tmp_path / COPIES[1]).unlink()
    assert not opened(place)[0].notices and place.read()[0] == place.read()[1]
    (tmp_path / COPIES[1]).unlink()
    (tmp_path / COPIES[1]).mkdir()
    keeper, profile, match = opened(place)
    assert (pack(profile, match), keeper.notices) == (state, ["saving.one_failed"])


def test_no_damage_makes_reading_raise_or_a_save_of_what_was_read_fail():
    dice = random.Random(1)
    for name in ("save-v1.bin", "save-v2.bin", "save-v2-past-games.bin", "save-v3.bin") * 150:
        cells = bytearray((DATA / name).read_bytes())
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(cells))
            cells[at : at + dice.choice((1, 1, 9, 99))] = dice.randbytes(dice.choice((0, 1, 1, 9)))
            cells += b"\0"
        keeper, profile, match = opened(Place(bytes(cells)))
        assert keeper.save(profile, match) and read(keeper.place.copies[0]).is_whole()


@pytest.mark.parametrize("content", [b"", b"hello", bytes(5000)])
def test_a_file_with_nothing_to_salvage_is_told_and_never_written_over(content):
    keeper = opened(place := Place(content))[0]
    assert keeper.notices[0] == DAMAGED and [place.get(name) for name in place.names()] == [content] * bool(content)


def test_a_damaged_file_that_cannot_be_set_aside_is_left_where_it_is():
    class Full(Place):
        def put(self, name, content):
            raise OSError(errno.ENOSPC)

    keeper, profile, match = opened(place := Full(b"OWAR\2 torn"))
    assert not keeper.save(profile, match) and place.copies[0] == b"OWAR\2 torn" and CANNOT_SAVE in keeper.notices


def test_a_file_that_is_put_in_the_save_s_place_is_used_and_the_save_can_be_had_back():
    place, state = in_use(Place())
    place.copies[0] = SAMPLE
    keeper, profile, match = opened(place)
    assert keeper.notices == ["saving.replaced"]
    replaced = read(place.get(*keeper.set_aside(REPLACED)))
    assert len(profile.players) == 2 and pack(replaced.profile, replaced.match) == state


@pytest.mark.parametrize(("behind", "in_a_browser"), [(0, True), (1, True), (1, False)])
def test_the_game_goes_on_from_the_later_copy_and_brings_the_other_up_to_date(behind, in_a_browser):
    place, _ = in_use(Place())
    earlier, (keeper, profile, match) = place.copies[0], opened(place)
    match.game.play(match.game.legal_moves()[0])
    keeper.save(profile, match)
    place.copies[behind], place.first_may_lag = earlier, in_a_browser
    keeper, *state = opened(place)
    assert pack(*state) == pack(profile, match) and not keeper.notices and not place.names()
    assert [read(copy).match.game.moves for copy in place.copies] == [match.game.moves] * 2
    assert keeper.save(*state) and not place.names()


def test_an_earlier_release_finds_only_newer_frames_in_the_first_4096_bytes():
    """It goes by the last whole frame there, and overwrites the file if it finds none."""
    for profile, match in (club(0, 0), club(200, 1000)):
        start, versions = pack(profile, match)[:4096], []
        for at in (at for at in range(len(start) - 7) if start[at : at + 4] == b"OWAR"):
            end = at + 7 + struct.unpack_from("<H", start, at + 5)[0]
            versions += [start[at + 4]] * (start[end : end + 4] == struct.pack("<I", zlib.crc32(start[at:end])))
        assert set(versions) == {3}


def test_200_players_and_1000_whole_games_are_kept_and_a_move_writes_only_a_little_anew():
    written = []

    class Watched(Place):
        def write(self, base, last):
            written.append((base, last))
            return super().write(base, last)

    place = in_use(Watched(), 200, 1000)[0]
    keeper, profile, match = opened(place)
    first, dice = profile.kept[0], random.Random(1)
    for step in range(60):
        if step % 20 == 19:
            delete(dice.choice(profile.players[2:]), profile, match, keeper)
            profile.numbered += 1
            profile.players.append(Player(b"NEW%d" % step, profile.numbered))
        elif step % 2:
            past = match_of(long_game(900) if step == 1 else random_game(step), 0, profile.player)
            if not past.game.outcome:
                past.game.agree_to_stop()
            keep(profile, past, keeper)
            dice.choice(profile.players).points += 1
        else:
            match.game.play(dice.choice(match.game.legal_moves()))
        keeper.save(profile, match, MOVE)
        assert step % 2 or (written[-1][0] == written[-2][0] and len(written[-1][1]) < 5000)
        assert step % 7 or pack(*opened(place)[1:]) == pack(profile, match)
    _, again, _ = opened(place)
    assert (len(again.players), len(again.kept), again.kept[27], keeper.notices) == (200, 1000, first, [])
    assert len(again.kept[26]) > 900 // 3


def test_at_its_limits_the_window_says_so():
    person = Person("keys", PHONE, place=Place(pack(*club(200, 1000))))
    person.choose("Past games")
    assert "Only 1000 games are kept" in person.heard[-1]
    person.session.key("Escape")
    person.choose("Players")
    for key in ("End", "ArrowUp", "Enter"):
        person.session.key(key)
    person.look()
    assert "room for only 200 players" in person.heard[-1] and not person.faults


def test_a_full_disk_is_told_once_and_saving_goes_on_at_the_next_move_that_it_can(tmp_path, monkeypatch, capsys):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    visitor = visit(keeper=Keeper(Folder(tmp_path)))
    visitor.new_game(Against="A friend")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        visitor.play(1)
        shows(visitor, "could not save")
        visitor.read()
        visitor.play(1)
        assert visitor.screen == "Play" and len(opened(Folder(tmp_path))[2].game.moves) == 0
    visitor.play(1)
    shows(visitor, "works again")
    assert len(opened(Folder(tmp_path))[2].game.moves) == 3 and sorted(os.listdir(tmp_path)) == sorted(COPIES)
    assert "No space" in capsys.readouterr().err


def test_a_cut_between_the_two_files_loses_nothing(tmp_path):
    place = in_use(Folder(tmp_path))[0]
    earlier, (keeper, profile, match) = place.read()[1], opened(place)
    match.game.play(match.game.legal_moves()[0])
    keeper.save(profile, match)
    (tmp_path / COPIES[1]).write_bytes(earlier)
    keeper, *state = opened(place)
    keeper.save(*state)
    assert (pack(*state), keeper.notices, place.names()) == (pack(profile, match), [], [])


def test_a_record_too_long_to_count_loses_its_first_moves_and_says_so():
    keeper, profile, _ = opened(Place())
    start = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"
    match = match_of(Game(start, moves=played("FfAaBbCcDdEe", start).moves * 6000), None)
    assert keeper.save(profile, match) and keeper.notices == ["shortened.text"]
    assert 30_000 < len(opened(keeper.place)[2].game.moves) < 65_000


def rows(visitor):
    visitor.choose("Past games")
    found = [tuple(map(visitor.words, item.words(visitor.app.view))) for item in visitor.app.screen.items()]
    visitor.press("b")
    return found


@pytest.mark.parametrize("keeper", [None, Keeper(Place())], ids=["a board", "a window"])
def test_opening_finished_records_changes_no_history(keeper):
    visitor = visit("pajenicko_picopad", keeper=keeper, draws=False)
    for plies in range(1, 6):
        visitor.new_game(Against="A friend")
        visitor.play(plies)
        visitor.press("start")
        visitor.choose("Agree", "Yes", "Title")
    before = rows(visitor)
    for seed in range(5):
        open_game(visitor.app, named(random_game(seed), "Ama", "Kofi"), None)
        visitor.press()
        visitor.choose("Title")
        visitor = visit("pajenicko_picopad", keeper=keeper, flash=visitor.simulator.flash, draws=False)
    visitor.new_game()
    visitor.press("start")
    visitor.choose("Quit")
    assert rows(visitor) == before and len(before) == 5


def test_a_past_game_names_both_sides_its_winner_and_its_day_even_when_a_player_has_gone():
    visitor = visit("pajenicko_picopad", keeper=Keeper(Place()), draws=False)
    visitor.app.handheld.today = lambda: (2031, 2, 3)
    visitor.sign_up("AMA")
    visitor.new_game()
    for _ in range(2):
        visitor.play(1)
        visitor.press("start")
        visitor.choose("Resign", "Yes", "Title")
        if not visitor.app.profile.kept:
            open_game(visitor.app, named(Game(), "Efua", "Yaw"), None)
            visitor.press()
    expected = [("Efua beat Yaw", "2031-02-03"), ("Easy beat AMA", "2031-02-03")]
    assert rows(visitor) == expected
    visitor.choose("Players", "AMA", "Delete", "Yes")
    visitor.press("b")
    assert rows(visitor) == expected


def restore(person, content):
    offer_to_restore(person.app, person.keeper, content)
    person.session.answer()
    person.look()


def test_two_mistaken_restores_can_both_be_undone():
    person = Person("finger", PHONE, place=in_use(Place())[0])
    state = pack(person.app.profile, person.app.match)
    for content in (SAMPLE, pack(*club(3, 0))):
        restore(person, content)
        person.choose("Yes", "OK")
    assert len(opened(person.keeper.place)[1].players) == 3
    undoing(person.app, person.keeper)[0][1]()
    person.session.answer()
    person.look()
    person.choose("Before restore 1", "Yes")
    assert pack(*opened(person.keeper.place)[1:]) == state and len(person.keeper.set_aside(REPLACED)) == 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [PHONE, TURNED_PHONE])
def test_the_question_names_the_damage_before_anything_has_changed(size, language):
    person = Person("finger", size, place=in_use(Place())[0], language=language)
    log, before = bytes(well_used("pajenicko_picopad", Game()).cells), list(person.keeper.place.copies)
    for content, damage in ((SAMPLE + b"OWAR\2 torn", "latest"), (bytes(512) + log[512:], "parts")):
        restore(person, content)
        assert person.session.view.art.spelled(person.app.say("damage." + damage)) in person.heard[-1]
        assert person.screen == "Ask" and person.app.screen.rows > 0
    assert person.keeper.place.copies == before and not person.faults


def test_the_window_backs_up_restores_a_dropped_save_and_undoes_that(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    place, state = in_use(Folder(tmp_path / "state"))
    desktop = Desktop(Keeper(place), 1, PHONE, None)

    def choose(*labels):
        for label in labels:
            desktop.press()
            desktop.changed()
            desktop.session.choose(next(at for at, row in enumerate(desktop.frame["targets"]) if label in row[0]))

    choose("More", "Back up", "OK")
    Path("renamed").write_bytes(SAMPLE)
    desktop.open_file("renamed")
    choose("Yes", "OK")
    assert Path("oware-1.save").read_bytes() == state and len(opened(place)[1].players) == 2
    choose("More", "Undo a restore", "Yes")
    assert pack(*opened(place)[1:]) == state


def test_save_reads_a_file_and_writes_its_games_and_keeps_what_was_there(oware, tmp_path):
    profile, match = club(3, 4)
    Path("club.save").write_bytes(pack(profile, match))
    Path("games.ogn").write_text("my notes")
    status, out, err = oware("save", "club.save", "--json", "--games", "games.ogn")
    first = profile.players[0]
    facts = {"name": "P01", "points": first.points, "rating": first.rating}
    assert json.loads(out)["players"][0] == facts | {"lessons": int.from_bytes(first.learned).bit_count()}
    assert status == 0 and "wrote 5 games" in err and Path("games-1.ogn").read_text() == "my notes"
    records = [parse_record(Path("games.ogn").read_text(), number=number) for number in range(1, 6)]
    assert [len(record.game.moves) for record in records] == [100, 101, 102, 103, len(match.game.moves)]
    assert records[0].names[0] == "P01" and '[Date "2030.01.01"]' in Path("games.ogn").read_text()


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (None, "x.save", "cannot read"),
        (b"1. F f", "x.save", "not an Oware save"),
        (bytes(10_000_001), "x.save", "too large"),
        (SAMPLE, "x.save --state s", "not both"),
        (SAMPLE, "x.save --games x.save", "the save itself"),
        (SAMPLE, "x.save --games -", "the name of a file"),
    ],
    ids=["missing", "a record", "huge", "two saves", "over itself", "a dash"],
)
def test_save_refuses_what_it_cannot_read(oware, content, arguments, cause):
    if content:
        Path("x.save").write_bytes(content)
    status, out, err = oware("save", *arguments.split())
    assert (status, out) == (2, "") and cause in err


def test_a_save_that_is_given_as_a_record_is_named_as_one(oware):
    assert "is a save, and not a record" in oware("replay", DATA / "save-v3.bin")[2]
