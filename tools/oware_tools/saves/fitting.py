"""Cutting a save down to what a board has room for, as its owner chooses."""

from contextlib import suppress

from oware_handheld.devices.handheld import MOST_PLIES
from oware_handheld.model.match import Match
from oware_handheld.model.profile import KEPT_SIZE, Player, Profile
from oware_handheld.save.decoding import read_past_game
from oware_handheld.save.flash import FlashStorage
from oware_handheld.save.framing import fields
from oware_handheld.save.layout import BLANK
from oware_handheld.save.past_games import keep
from oware_handheld.save.storage import GAMES_DROPPED, Storage
from oware_handheld.screens.players.deleting import delete
from oware_host.match_notes import without_notes
from oware_host.saves.archive import Contents
from oware_host.saves.keeper import Keeper, Place
from oware_tools.errors import UsageError
from oware_tools.saves.summary import counted, name_of, past_games


def ask(question: str) -> str:
    try:
        return input(question).strip()
    except EOFError:
        print()
        raise UsageError("that question needs an answer, so nothing has changed")


def confirm(question: str) -> None:
    if ask(f"{question} [y/N] ").lower() not in ("y", "yes"):
        raise UsageError("nothing has changed")


def _players_to_keep(profile: Profile, most: int) -> list[Player]:
    ranked = sorted(profile.players, key=lambda player: -player.points)
    by_name = {name_of(player).upper(): player for player in reversed(ranked)}
    print(f"The save has {len(ranked)} players, and a board has room for {most}. By their points, they are:")
    print(", ".join(f"{name_of(player)} ({player.points})" for player in ranked))
    while True:
        answer = ask(f"Name those to leave out, or after + those to keep. Enter alone keeps the first {most}: ")
        parts = [part.strip() for part in answer.upper().removeprefix("+").split(",")]  # a name may have spaces
        names = [name for part in parts for name in ([part] if part in by_name else part.split())]
        if strangers := [name for name in names if name not in by_name]:
            print(f"There is no player called {strangers[0]}.")
            continue
        named, keeping = [by_name[name] for name in names], answer.startswith("+")
        kept = [player for player in ranked if (player in named) == keeping] if names else ranked[:most]
        if len(kept) <= most:
            return kept
        print(f"That would keep {len(kept)}, which is {len(kept) - most} too many.")


def _cut_games(profile: Profile, match: Match | None, board: FlashStorage) -> list[str]:
    losses, games = [], past_games(profile, match)
    if games > board.most_games:
        losses.append(f"the oldest {games - board.most_games:,} of the {games:,} past games")
        del profile.kept[board.most_games - games :]
    for at, kept in enumerate(profile.kept):
        try:
            past, short = read_past_game(kept, profile), Profile()
        except (ValueError, LookupError):
            continue
        if len(past.game.moves) > board.most_kept_plies:
            losses.append(f"the first moves of a past game of {len(past.game.moves):,} plies")
            keep(short, past, Storage())
            profile.kept[at] = short.kept[0]
    return losses


def _cut_tournament(profile: Profile, board: FlashStorage) -> list[str]:
    games = sum(len([*fields(some)]) for some in profile.tournament_games)
    while profile.tournament_bytes() > board.most_tournament_bytes:
        profile.tournament_games = profile.tournament_games[:-1]
    lost = games - sum(len([*fields(some)]) for some in profile.tournament_games)
    return [f"the moves of {counted(lost, 'game')} of the tournament, whose results stay"] * bool(lost)


def _drop_notes(profile: Profile, match: Match | None) -> list[str]:
    """A board's save is too small for comments and variations."""
    noted = 0
    for at, kept in enumerate(profile.kept):
        with suppress(ValueError):
            profile.kept[at] = kept[:KEPT_SIZE] + without_notes(kept[KEPT_SIZE:])
            noted += profile.kept[at] != kept
    if match and match.unknown != without_notes(match.unknown):
        match.unknown, noted = without_notes(match.unknown), noted + 1
    return [f"the tags, comments and variations of {counted(noted, 'game')}"] * bool(noted)


def fit(contents: Contents, board: FlashStorage) -> None:
    """Cut a save down, having asked. Raises UsageError if the owner would rather not."""
    profile, losses = contents.profile, []
    if len(profile.players) > board.most_players:
        kept = _players_to_keep(profile, board.most_players)
        leaving = [player for player in profile.players if player not in kept]
        losses.append(f"{counted(len(leaving), 'player')}: {', '.join(map(name_of, leaving))}")
        for player in leaving:
            contents.match = delete(player, profile, contents.match, Keeper(Place()))
    match = contents.match
    losses += _cut_games(profile, match, board) + _cut_tournament(profile, board) + _drop_notes(profile, match)
    plies = len(match.game.moves) if match else 0
    if match and plies > MOST_PLIES:
        match.game.forget((plies - MOST_PLIES + 1) // 2 * 2)
    trial = FlashStorage(bytearray(BLANK * board.size), board.appends)
    if not trial.save(profile, match):
        raise UsageError("the save's players and settings are too large for this board, so nothing has changed")
    if match and len(match.game.moves) < plies:
        losses.append(f"the first {plies - len(match.game.moves):,} of the current game's {plies:,} plies")
    if GAMES_DROPPED in trial.notices and not board.has_file():
        fitting = FlashStorage(trial.nvm, board.appends).open()[0]
        more = f"{counted(len(profile.kept) - len(fitting.kept), 'past game')} of the last {board.most_games}"
        if fitting.tournament_games != profile.tournament_games:
            more += " and the moves of some of the tournament's games"
        losses.append(f"{more}, since its drive is not mounted or has no oware_save")
        profile.kept, profile.tournament_games = fitting.kept, fitting.tournament_games
    if losses:
        print("The board has no room for:", *losses, sep="\n  ")
        confirm("They stay in your file. Restore the rest?")
