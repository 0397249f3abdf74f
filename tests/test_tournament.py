"""A tournament: its pairings, its table, its games and its files."""

import csv
import io
import random
from collections import Counter
from itertools import combinations

import pytest

from helpers import boot, parse_record, reboot, screen_text, shows, visit, with_a_pc
from large import PHONE, SHORT_PHONE, TURNED_PHONE, Person
from oware_core.game import Game
from oware_handheld.model.names import rename
from oware_handheld.model.profile import Player, Profile
from oware_handheld.model.standings import scores_of, standings
from oware_handheld.model.tournament import DRAWN, NORTH_WON, SOUTH_WON, Tournament
from oware_handheld.save.flash import FlashStorage
from oware_handheld.save.storage import GAMES_DROPPED
from oware_handheld.save.tournament_games import enter
from oware_handheld.save.tournaments import load, moves_of, set_result, store
from oware_handheld.screens.tournament.exporting import game_lines, table_lines
from oware_host.saves.archive import pack
from oware_host.saves.keeper import Keeper, Place
from oware_host.saves.reading import read
from oware_tools.bench.saves import add_tournament, club, long_game, match_of, saved, well_used
from oware_tools.rig.flash import PowerCut
from oware_tools.saves import fitting

NAMES = ("AMA", "KOFI", "YAW", "ESI")


def among(count):
    return Tournament([Player(b"P%d" % number, number + 1) for number in range(count)], 0, b"")


def with_results(count, *games):
    """Each game is its winner and its loser, or a set of two who drew."""
    tournament = among(count)
    numbers = {frozenset(tournament.pairing(game)): game for game in range(len(tournament.results))}
    for pair in games:
        game = numbers[frozenset(pair)]
        south_won = tuple(pair) == tournament.pairing(game)
        tournament.results[game] = DRAWN if isinstance(pair, set) else SOUTH_WON if south_won else NORTH_WON
    return tournament


def table(tournament):
    return standings(*scores_of(tournament))


def a_club(names=NAMES):
    profile = Profile()
    for number, name in enumerate(names, 1):
        profile.players.append(Player(b"", number))
        rename(profile.players[-1], name.encode())
    profile.numbered = len(names)
    return profile


def begun(board="pybadge"):
    visitor = visit(board, flash=saved(board, a_club(), None), draws=False)
    visitor.choose("Tournament", "Start")
    return visitor


@pytest.mark.parametrize("count", range(3, 13))
def test_all_play_all_once_with_the_sides_balanced_and_nobody_twice_in_a_round(count):
    tournament = among(count)
    pairs = [tournament.pairing(game) for game in range(len(tournament.results))]
    assert sorted(map(sorted, pairs)) == sorted(map(list, combinations(range(count), 2)))
    for start in range(0, len(pairs), tournament.per_round):
        assert set(Counter(sum(pairs[start : start + tournament.per_round], ())).values()) == {1}
    for player in range(count):
        sides = "".join(str(pair.index(player)) for pair in pairs if player in pair)
        assert abs(sides.count("0") - sides.count("1")) == 1 - count % 2 and "000" not in sides and "111" not in sides


def test_equal_scores_are_parted_by_the_tie_break_then_by_their_own_game_and_else_share_a_place():
    assert table(with_results(4, (0, 1), (0, 2), (3, 0), (1, 2), (1, 3), (2, 3))) == [
        (1, 0, 4, 12),
        (2, 1, 4, 8),
        (3, 3, 2, 8),
        (4, 2, 2, 4),
    ]
    assert [row[0] for row in table(with_results(3, (0, 1), (1, 2), (2, 0)))] == [1, 1, 1]
    parted = set()
    for seed in range(400):
        tournament, dice = among(5), random.Random(seed)
        tournament.results[:] = bytes(dice.randint(1, 3) for _ in tournament.results)
        scores, rows = scores_of(tournament)[0], table(tournament)
        assert (
            sum(row[2] for row in rows) == 20 and [row[2:] for row in rows] == sorted([row[2:] for row in rows])[::-1]
        )
        for upper, lower in combinations(rows, 2):
            if upper[2:] == lower[2:] and [row[2:] for row in rows].count(upper[2:]) == 2:
                parted.add(scores[upper[1]][lower[1]])
    assert parted == {1, 2}


def test_an_early_withdrawal_leaves_the_table_and_a_late_one_loses_the_rest():
    early, late = with_results(5, (4, 0), {1, 2}), with_results(5, (4, 0), (4, 1))
    early.withdrawn = late.withdrawn = 1 << 4
    assert [row[:3] for row in table(early)] == [(1, 1, 1), (1, 2, 1), (3, 0, 0), (3, 3, 0), (0, 4, 0)]
    assert {row[1]: row[2] for row in table(late)} == {4: 4, 2: 2, 3: 2, 0: 0, 1: 0}
    while (game := late.next_game()) is not None:
        assert 4 not in late.pairing(game)
        late.results[game] = DRAWN
    assert sum(map(bool, late.results)) == 8


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_a_whole_tournament_with_a_restart_at_every_turn_of_events(board, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    visitor, games = begun(board), []
    for number in range(6):
        south, north = [NAMES[player] for player in load(visitor.app.profile).pairing(number)]
        shows(visitor, f"{south} v {north}")
        visitor.press("a")
        if number % 2:
            visitor.choose("Enter", f"{north} won")
            games.append((south, north, None))
        else:
            visitor.choose("Play it here")
            visitor.play(5)
            visitor = reboot(visitor)
            visitor.choose("Tournament", " v ", "Continue")
            visitor.play()
            games.append((south, north, visitor.app.match.game))
        visitor = reboot(visitor)
        visitor.choose("Tournament")
    assert visitor.item().name == "standings.heading"
    scores = Counter()
    for south, north, game in games:
        winner = game.outcome.winner if game else 1
        scores.update([south, north] if winner is None else [(south, north)[winner]] * 2)
    first = table(load(visitor.app.profile))[0]
    assert first[2] == max(scores.values())
    shows(visitor, f"{NAMES[first[1]]} ")
    for row in ("Export the games", "Export the table"):
        visitor.choose(row)
        visitor.read()
    rows = [*csv.DictReader(io.StringIO((tmp_path / "oware-tournament.csv").read_text("utf-8-sig")))]
    assert {row["Name"]: int(row["Score"]) for row in rows} == {name: scores[name] for name in NAMES}
    for number, (south, north, game) in enumerate(games):
        record = parse_record((tmp_path / "oware-tournament.ogn").read_text(), number=number + 1)
        assert (*record.names, record.tree.tag("Round")) == (south, north, str(number // 2 + 1))
        assert record.game.position() == game.position() if game else record.tree.tag("Result") == "0-1"
    assert sum(bool(player.doubt) for player in visitor.app.profile.players) > 1
    assert not any(player.points for player in visitor.app.profile.players)


def test_it_takes_three_to_twelve_of_the_players():
    person = Person("finger", PHONE, place=Place(pack(club(14, 0)[0], None)))
    person.choose("Tournament", "P01", "P02", "Start")
    assert "3 to 12" in " ".join(person.texts())
    person.choose("OK", "P03", "Start")
    assert [player.name for player in load(person.app.profile).players] == [b"P01", b"P02", b"P03"]


def test_a_tournament_has_its_own_clock_and_rules_and_no_hints_or_undo():
    visitor = visit(flash=saved("pybadge", a_club(), None), draws=False)
    visitor.choose("Tournament", "KOFI")
    visitor.set("Clock", "15+5")
    visitor.set("Rules", "No slam")
    visitor.choose("Start")
    visitor.press("b")
    visitor.choose("New game")
    visitor.set("Clock", "None")
    visitor.press("b")
    visitor.choose("Tournament", " v ", "Play it here")
    match = visitor.app.match
    assert (match.clock, match.game.no_slam, len(load(visitor.app.profile).players)) == (bytes([15, 5] * 2), True, 3)
    visitor.play(1)
    visitor.press("select")
    shows(visitor, "no hints")
    visitor.press("b")
    assert visitor.screen == "Pause" and not {"Hint", "Undo"} & {*screen_text(visitor.simulator).split()}
    visitor.choose("Quit", "New game", "Start")
    shows(visitor, "tournament is under way")


def test_a_result_can_be_cleared_and_a_game_that_is_replaced_counts_for_no_other():
    visitor = begun()
    visitor.choose(" v ", "Play it here")
    visitor.play(2)
    visitor.press("start")
    visitor.choose("Quit", "Tournament", " v ", "Enter")
    shows(visitor, "will not count")
    visitor.choose("draw")
    visitor.press("b")
    visitor.choose("Continue")
    visitor.play()
    visitor.choose("Title", "Tournament", "All games", "Draw", "Clear", "No", "Clear", "Yes")
    assert not any(load(reboot(visitor).app.profile).results) and not visitor.app.profile.tournament_games
    visitor.choose(" v ", "Play it here")
    visitor.press("start")
    visitor.choose("Quit", "Tournament", "Delete", "Yes", "Tournament", "Start")
    visitor.press("b")
    visitor.choose("Continue")
    visitor.play()
    assert not any(load(visitor.app.profile).results)


def test_withdrawing_and_coming_back_and_a_player_who_is_deleted_keeps_their_name_and_results():
    visitor = begun()
    for _ in range(4):
        visitor.choose(" v ", "Enter", "won")
    visitor.choose("Withdraw", "YAW")
    assert load(reboot(visitor).app.profile).withdrawn == 4
    visitor.choose("YAW")
    visitor.press("b", "b")
    visitor.choose("Players", "KOFI", "Delete", "Yes")
    visitor = reboot(visitor)
    visitor.choose("Tournament", "Withdraw", "KOFI")
    tournament = load(visitor.app.profile)
    assert (tournament.withdrawn, sum(map(bool, tournament.results))) == (2, 4)
    visitor.press("b")
    visitor.choose("Standings")
    shows(visitor, *NAMES, "Withdrawn: KOFI")


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_a_cut_as_a_game_is_counted_leaves_it_counted_once_in_the_table_and_the_ratings(board):
    def counted(power):
        visitor = begun(board)
        visitor.choose(" v ", "Play it here")
        visitor.play(2)
        visitor.press("start")
        visitor.simulator.flash.power = power
        try:
            visitor.choose("Resign", "Yes")
        except PowerCut:
            visitor.simulator.flash.power = -1
        app = reboot(visitor).app
        rated = sum(bool(player.doubt) for player in app.profile.players)
        return bool(app.match.game.outcome), load(app.profile).results[0], bool(moves_of(app.profile, 0)), rated

    assert {counted(power) for power in range(0, 9000, 750)} == {(False, 0, False, 0), (True, NORTH_WON, True, 2)}


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_the_fullest_board_keeps_every_game_of_twelve_players_and_says_when_it_has_no_more_room(board):
    flash = well_used(board, long_game(200), tournament=True)
    storage, profile, _ = boot(flash)
    assert not storage.notices and len(profile.kept) == 5 and all(moves_of(profile, game) for game in range(65))
    match = match_of(Game(moves=long_game(600).moves), None)
    match.game.resign(0)
    match.pairing = 65
    enter(profile, match, storage)
    assert (storage.notices, load(profile).results[65], moves_of(profile, 65)) == (
        ["saving.result_only"],
        NORTH_WON,
        b"",
    )
    flash.drive.pieces = 0  # the file has been deleted
    storage, profile, _ = boot(with_a_pc(flash))
    assert GAMES_DROPPED in storage.notices and sum(map(bool, load(profile).results)) == 65


def test_a_window_s_tournament_is_cut_to_fit_a_board_only_after_a_question(monkeypatch, capsys):
    profile = club(12, 0)[0]
    add_tournament(profile, Keeper(Place()))
    contents, storage = read(pack(profile, None)), boot(saved("pybadge", Profile(), None))[0]
    assert [*game_lines(contents.profile)] == [*game_lines(profile)]
    monkeypatch.setattr("builtins.input", lambda question: "y")
    fitting.fit(contents, storage)
    assert "games of the tournament, whose results stay" in capsys.readouterr().out
    assert contents.profile.tournament_bytes() <= FlashStorage.most_tournament_bytes
    assert contents.profile.tournament == profile.tournament


def test_names_stay_text_in_the_table_and_the_records():
    names = ["=1+1", 'A, "B"', "007", "Łukasz"]
    profile = a_club(names)
    store(profile, Tournament(profile.players, 0, b""))
    set_result(profile, 0, SOUTH_WON)
    rows = [*csv.reader(table_lines(profile))]
    assert {row[1] for row in rows[1:]} == {*rows[0][9:]} == {"'=1+1", 'A, "B"', "'007", "Łukasz"}
    assert {*parse_record("\n".join(game_lines(profile))).names} == {"=1+1", "Łukasz"}


def test_the_command_shows_the_table_and_writes_both_files(oware, tmp_path):
    profile = a_club()
    (tmp_path / "none.save").write_bytes(pack(profile, None))
    store(profile, Tournament(profile.players, 0, b""))
    set_result(profile, 1, DRAWN)
    (tmp_path / "club.save").write_bytes(pack(profile, None))
    (tmp_path / "cup.csv").write_text("mine")
    status, out, _ = oware("save", "club.save", "--tournament", "cup.ogn")
    assert status == 0 and "1. KOFI: score 1, tie-break 1" in out and "1/2-1/2" in (tmp_path / "cup.ogn").read_text()
    assert (tmp_path / "cup.csv").read_text("utf-8-sig").startswith("Place,Name")
    assert (tmp_path / "cup-1.csv").read_text() == "mine"
    assert "no tournament" in oware("save", "none.save", "--tournament", "x.ogn")[2]
    assert [oware("save", "club.save", "--tournament", name)[0] for name in ("club.save", "x.csv", "-")] == [2] * 3


@pytest.mark.parametrize(("means", "size"), [("finger", SHORT_PHONE), ("keys", TURNED_PHONE), ("mouse", PHONE)])
def test_it_works_in_the_large_layout_by_one_means_alone(means, size):
    names = ["Wolfgang Wilhelmina Woww", "Wolfgang Wilhelmina Waww", "Ama"]
    person = Person(means, size, place=Place(pack(a_club(names), None)))
    person.choose("Tournament", "Start", "Wolf", "Enter its", "It is a draw", "Standings")
    person.read()
    person.choose("Export the table", "OK", "Export the games", "OK")
    assert sorted(person.exported) == ["oware-tournament-2027-01-02.csv", "oware-tournament-2027-01-02.ogn"]
    assert all(name in person.exported["oware-tournament-2027-01-02.csv"] for name in names) and not person.faults


@pytest.mark.parametrize(("full_name", "shown"), [("Ama", ""), ("Ɔsɛe", ""), ("Иван Петрович", "Ivan")])
def test_a_deleted_player_s_name_is_kept_as_it_was_written_and_as_it_was_shown(full_name, shown):
    profile, deleted = Profile(), Player(b"")
    profile.players = [Player(b"A", 1), Player(b"B", 2)]
    rename(deleted, full_name.encode(), shown.encode())
    store(profile, Tournament([*profile.players, deleted], False, b""))
    kept = load(profile).players[2]
    assert (kept.name, kept.full_name, kept.number) == (deleted.name, deleted.full_name, 0)
