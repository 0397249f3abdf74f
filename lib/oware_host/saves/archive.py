"""Format 3 of the save, which has no limit of size. docs/formats.md has the layout.

Its base has a frame for each past game and each player, so that damage costs only those that it touches. The last frame
has everything else, and whatever has changed since the base was made. Saving a move makes only that one afresh.
"""

import struct

from oware_handheld.model.profile import KEPT_SIZE, Profile
from oware_handheld.save import tags
from oware_handheld.save.decoding import open_match, read_player, read_profile
from oware_handheld.save.encoding import body, player_fields
from oware_handheld.save.framing import CHECK_SIZE, FIELD_SIZE, HEAD, HEAD_SIZE, MAGIC, checksum, field, fields

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Player

FORMAT = 3
MOST_PLAYERS = 200
MOST_GAMES = 1000
MOST_TOURNAMENT_BYTES = 6000  # which the last frame has room for, beside the longest game and its notes
MOST_PLIES = 65_000  # a game's moves are counted in two bytes
END = "<I4s"  # the last frame's first field: the number of this save, and the checksum of the base


def frame(content: bytes) -> bytes:
    head = struct.pack(HEAD, MAGIC, FORMAT, len(content)) + content
    return head + checksum(head)


MARK = frame(b"")  # the start of every file, by which an earlier release knows it for a newer one


class Base:
    """The first part of a file, and what it holds."""

    def __init__(self, content: bytes, players: "list[Player]", games: list[bytes]) -> None:
        self.content, self.check, self._games = content, checksum(content), list(games)
        self._players = {player.number: dict(player.__dict__) for player in players}

    def changes(self, profile: Profile) -> bytes | None:
        """Return the fields of the players who are new or changed, and of the new games. After a deletion, None."""
        games = profile.kept
        new = games[: games.index(self._games[0])] if self._games and self._games[0] in games else games
        numbers = {player.number for player in profile.players}
        if (new + self._games)[:MOST_GAMES] != games or not numbers.issuperset(self._players):
            return None
        players = [player for player in profile.players if self._players.get(player.number) != player.__dict__]
        return b"".join(_fields_of(players, new))


class Contents:
    """What a save holds."""

    found = False  # whether any of it could be read
    newer = False  # whether a later release wrote it
    damage = ""  # the id of what was wrong with it
    notice = ""  # the id of why its game cannot be played
    number = 0
    base: Base | None = None

    def __init__(self) -> None:
        self.profile = Profile()
        self.match: Match | None = None

    def is_whole(self) -> bool:
        return self.found and not self.damage


def _fields_of(players: "list[Player]", games: list[bytes]) -> list[bytes]:
    parts = [field(tags.BODY_PLAYER, player_fields(player)) for player in players]
    return parts + [field(tags.BODY_KEPT, game) for game in games]


def make_base(profile: Profile) -> Base:
    frames = [frame(part) for part in _fields_of(profile.players, profile.kept)]
    return Base(MARK + b"".join(frames), profile.players, profile.kept)


def the_rest(profile: Profile, match: "Match | None") -> bytes:
    """Return the fields of all but the players and the past games."""
    games = [field(tags.BODY_TOURNAMENT_GAMES, some) for some in profile.tournament_games]
    return b"".join(list(body(profile, [], match)) + games)


def last_frame(base: Base, number: int, rest: bytes) -> bytes:
    return frame(field(tags.BODY_END, struct.pack(END, number, base.check)) + rest)


def pack(profile: Profile, match: "Match | None") -> bytes:
    """Return a whole file."""
    base = make_base(profile)
    return base.content + last_frame(base, 0, the_rest(profile, match))


def unpack(content: bytes) -> Contents | None:
    """Return what a file holds, if it is whole. The last frame's checksums vouch for all the others."""
    if not content.startswith(MARK):
        return None
    at, parts = len(MARK), []
    while at + HEAD_SIZE < len(content) and content[at + HEAD_SIZE] != tags.BODY_END:
        end = at + HEAD_SIZE + (content[at + HEAD_SIZE - 2] | content[at + HEAD_SIZE - 1] << 8)
        parts.append((content[at + HEAD_SIZE], content[at + HEAD_SIZE + FIELD_SIZE : end]))
        at = end + CHECK_SIZE
    last = content[at + HEAD_SIZE : -CHECK_SIZE]
    if len(last) < FIELD_SIZE + struct.calcsize(END) or content[at:] != frame(last):
        return None
    number, check = struct.unpack_from(END, last, FIELD_SIZE)
    if check != checksum(content[:at]):
        return None
    try:
        contents = assemble(parts, list(fields(last)), content[:at])
    except ValueError:
        return None
    contents.number = number
    return contents


def assemble(base: list[tuple[int, bytes]], last: list[tuple[int, bytes]], base_content: bytes = b"") -> Contents:
    """Put together the tags and values of a file's two parts."""
    contents, others = Contents(), []
    profile = contents.profile
    players: list[list[Player]] = [[], []]  # in each part
    games: list[list[bytes]] = [[], []]
    for part, found in enumerate((base, last)):
        for tag, value in found:
            try:
                if tag == tags.BODY_KEPT and len(value) > KEPT_SIZE:
                    games[part].append(value)
                elif tag == tags.BODY_PLAYER:
                    players[part].append(read_player(value))
                else:
                    others.append(field(tag, value))
            except (ValueError, LookupError):
                profile.unknown += field(tag, value)
    changed = {player.number: player for player in players[1]}
    profile.players = [changed.pop(player.number) if player.number in changed else player for player in players[0]]
    profile.players += [player for player in players[1] if changed.get(player.number) is player]
    profile.kept = (games[1] + games[0])[:MOST_GAMES]
    rest = read_profile(b"".join(others), profile)
    contents.match, contents.notice = open_match(rest.get(tags.BODY_MATCH, b""), b"", profile)
    contents.found = bool(base or last)
    if base_content and not profile.unknown:
        contents.base = Base(base_content, players[0], games[0])
    return contents
