"""What `oware save` says about a save."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from oware_core.engine.levels import LEVELS
from oware_core.records.remarks import one_line
from oware_core.records.writing import written
from oware_core.rules import SIDE_NAMES
from oware_handheld.kernel.faults import code_of
from oware_handheld.model.match import Match
from oware_handheld.model.profile import Player, Profile
from oware_handheld.model.standings import scores_of, standings
from oware_handheld.model.ticks import learned_by, solved_by
from oware_handheld.save.decoding import read_past_game
from oware_handheld.save.storage import OTHER_COPY
from oware_handheld.save.tournaments import load
from oware_handheld.screens.tournament.exporting import game_lines, table_lines
from oware_host.match_notes import tree_of
from oware_host.saves.archive import Contents
from oware_host.saves.keeper import choose
from oware_host.saves.reading import read
from oware_tools.assets import catalogue, course
from oware_tools.errors import UsageError
from oware_tools.files import write_keeping
from oware_tools.puzzles import listing
from oware_tools.saves import folder


def note(text: str) -> None:
    print(f"oware: note: {text}", file=sys.stderr)


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count:,} {thing if count == 1 else things or thing + 's'}"


def in_english(notices: list[str]) -> str:
    return " ".join(catalogue.messages(True)[notice][0] for notice in notices if notice)


def open_file(path: Path) -> Contents:
    """Read a save that someone has named, and say what is wrong with it."""
    contents = read(folder.read_file(path))
    if contents.newer:
        raise UsageError(f"{path} was written by a newer Oware, and this one cannot read it")
    if not contents.found:
        raise UsageError(f"{path} is not an Oware save, or is too damaged to read")
    if contents.damage or contents.notice:
        note(f"{path}{' is damaged' * bool(contents.damage)}. {in_english([contents.damage, contents.notice])}")
    return contents


def _open_folder(path: Path) -> Contents:
    contents, notices, _ = choose(folder.Folder(path).read(), False)
    file = path / folder.COPIES[0]
    if contents.newer:
        raise UsageError(f"{file} was written by a newer Oware, and this one cannot read it")
    if not contents.found:
        note(f"{file} is not an Oware save, or is too damaged to read" if notices else f"nothing is saved in {path}")
    elif contents.damage:
        note(f"{file} is damaged. {in_english([contents.damage, contents.notice])}")
    elif OTHER_COPY in notices or contents.notice:
        note(in_english([notice for notice in notices if notice in (OTHER_COPY, contents.notice)]))
    return contents


def past_games(profile: Profile, match: Match | None) -> int:
    """Return how many there are. The last is not among the kept ones until another is begun."""
    return len(profile.kept) + bool(match and match.is_past_game())


def name_of(player: Player) -> str:
    return one_line((player.full_name or player.name).decode())


def _facts(player: Player, profile: Profile) -> dict:
    return {
        "name": name_of(player),
        "points": player.points,
        "rating": player.rating if player.doubt else None,
        "lessons": learned_by(player, profile).bit_count(),
    }


def as_json(profile: Profile, match: Match | None) -> str:
    game, players = match and match.game, [_facts(player, profile) for player in profile.players]
    return json.dumps({"players": players, "position": game and game.position(), "moves": game and len(game.moves)})


def _tournament(profile: Profile) -> list[str]:
    tournament = load(profile)
    played, over = sum(map(bool, tournament.results)), tournament.next_game() is None
    lines = [f"A tournament, {'finished after' if over else 'so far of'} {counted(played, 'game')}:"]
    for rank, player, score, tie_break in standings(*scores_of(tournament)):
        name, out = name_of(tournament.players[player]), ", withdrawn" * (tournament.withdrawn >> player & 1)
        lines.append(f"  {rank}. {name}: score {score}, tie-break {tie_break}{out}" if rank else f"  {name}{out}")
    return lines


def as_text(profile: Profile, match: Match | None) -> str:
    heirs = listing.read(course.PUZZLES)[1]

    def progress(player: Player | None) -> str:
        bits = solved_by(player, profile)
        solved = {heirs.get(at, at) for at in range(bits.bit_length()) if bits >> at & 1}
        return f"{counted(learned_by(player, profile).bit_count(), 'lesson')}, {counted(len(solved), 'puzzle')}"

    lines = [
        f"{name_of(player)}: {player.points} points{f', rated {player.rating}' * bool(player.doubt)}, "
        f"{progress(player)}{', signed in' * (player is profile.player)}"
        for player in sorted(profile.players, key=lambda player: -player.points)
    ]
    lines = [*(lines or ["No players"]), f"Guest: {progress(None)}", counted(past_games(profile, match), "past game")]
    lines += _tournament(profile) if profile.tournament else []
    lines += [f"Last error: {code_of(profile.fault).decode(errors='replace')}"] * bool(profile.fault)
    if not match:
        return "\n".join([*lines, "No game"])
    names = [name_of(player) if player else side for player, side in zip(match.players(), SIDE_NAMES)]
    if match.computer:
        names[1 - match.own_side] = LEVELS[match.computer.level].name
    game = match.game
    state = f"ended by {game.outcome.reason}" if game.outcome else "unfinished"
    lines.append(f"{names[0]} v {names[1]}, {state} after {counted(len(game.moves), 'ply', 'plies')}")
    return "\n".join([*lines, game.position()])


def _write_games(path: Path, profile: Profile, match: Match | None) -> None:
    """The oldest comes first, and the game in progress last."""
    games = []
    for kept in reversed(profile.kept):
        try:
            games.append(read_past_game(kept, profile))
        except (ValueError, LookupError):
            note("a past game cannot be opened, and is left out. It may need a newer Oware")
    games += [match] if match and match.game.moves else []
    if not games:
        note(f"the save has no games, so {path} was not written")
        return
    _write(path, "\n".join(written(tree_of(game)) for game in games), counted(len(games), "game"))


def _write(path: Path, text: str, what: str) -> None:
    if earlier := write_keeping(path, text.encode()):
        note(f"the {path.name} that was there is now {earlier}")
    note(f"wrote {what} to {path}")


def _write_tournament(path: Path, profile: Profile) -> None:
    """A spreadsheet only takes the table for UTF-8 if it starts with a byte order mark."""
    if not profile.tournament:
        note(f"the save has no tournament, so {path} was not written")
        return
    if played := sum(map(bool, load(profile).results)):
        _write(path, "\n".join(game_lines(profile)), f"the tournament's {counted(played, 'game')}")
    _write(path.with_suffix(".csv"), "\ufeff" + "\n".join([*table_lines(profile), ""]), "the tournament's table")


def show(options: Namespace) -> None:
    if options.file and options.state:
        raise UsageError("give a file or --state, not both")
    if options.tournament and options.tournament.suffix.lower() == ".csv":
        raise UsageError("--tournament takes the name for the games, such as cup.ogn; the table goes beside that")
    state = options.state or folder.default_folder()
    sources = [options.file] if options.file else [state / name for name in folder.COPIES]
    for option, path in (("--games", options.games), ("--tournament", options.tournament)):
        if path == Path("-"):
            raise UsageError(f"{option} takes the name of a file, such as games.ogn")
        if path and path.resolve() in [source.resolve() for source in sources]:
            raise UsageError(f"{path} is the save itself; give {option} a file of its own, such as games.ogn")
    contents = open_file(options.file) if options.file else _open_folder(state)
    if options.games:
        _write_games(options.games, contents.profile, contents.match)
    if options.tournament:
        _write_tournament(options.tournament, contents.profile)
    print((as_json if options.json else as_text)(contents.profile, contents.match))
