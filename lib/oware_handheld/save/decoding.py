"""Reading the fields that `encoding` writes. One that makes no sense here is kept as it is, for a later release."""

import gc
import struct

from oware_core.game import RULE_SETS, Game
from oware_core.rules import SEEDS
from oware_handheld.save import encoding as tags
from oware_handheld.save.encoding import FIELD, field
from oware_handheld.save.match import Match
from oware_handheld.save.profile import LEVEL, MOST_PLAYERS, OPPONENTS, RECORD, RIVALRY, Player, Profile

if False:  # for the type checker alone
    from collections.abc import Iterator

CHOICES = (2, 3, 2, 2, 2, 4, 2, len(OPPONENTS), 2, 2, 2, 2, 3)  # how many each setting has
MOST_LETTERS = 8  # of a name on the screen


class TooNew(ValueError):
    """A game against an opponent, or by rules, that this release does not have."""


def _fields(body: bytes) -> "Iterator[tuple[int, bytes]]":
    at = 0
    while at < len(body):
        start = at + 3
        tag, length = struct.unpack_from(FIELD, body, at) if start <= len(body) else (0, 0)
        at = start + length
        if at > len(body):
            raise ValueError("a field is cut short")
        yield tag, body[start:at]


def _sorted(body: bytes, sizes: dict[int, int]) -> tuple[dict[int, bytes], bytes]:
    """Return the value of each tag in `sizes`, where 0 is any size, and all the other fields."""
    known, unknown = {}, b""
    for tag, value in _fields(body):
        if sizes.get(tag) in (0, len(value)):
            known[tag] = value
        else:
            unknown += field(tag, value)
    return known, unknown


def read_profile(body: bytes) -> tuple[Profile, bytes]:
    """Return it with the match's fields, if there is a match. Raises ValueError if this is not a list of fields."""
    profile, match, people = Profile(), b"", (0, 0, 0)
    for tag, value in _fields(body):
        try:
            if tag == tags.SETTING:
                _read_setting(profile, value)
            elif tag == tags.SOLVED and len(value) == 17 and value[:1] == tags.FIRST_PUZZLES:
                profile.solved = int.from_bytes(value[1:], "little")
            elif tag == tags.PLAYER and len(profile.players) < MOST_PLAYERS:
                profile.players.append(_read_player(value))
                gc.collect()  # so that what lasts ends up packed together
            elif tag == tags.PEOPLE and len(value) == 6:
                people = struct.unpack("<3H", value)
            elif tag == tags.MATCH:
                match = value
            else:
                raise ValueError
        except (ValueError, LookupError):
            profile.unknown += field(tag, value)
    profile.rival = _numbered(profile, people[1])
    profile.sign_in(_numbered(profile, people[0]))
    profile.numbered = max([people[2]] + [player.number for player in profile.players])
    return profile, match


def _read_setting(profile: Profile, value: bytes) -> None:
    setting, choice = value
    if setting == LEVEL:
        choice = list(OPPONENTS).index(choice)
    profile.settings[setting] = range(CHOICES[setting])[choice]


def _read_player(body: bytes) -> Player:
    sizes = {tags.NUMBER: 2, tags.NAME: 0, tags.SHOWN: 0, tags.POINTS: 4, tags.RATING: 4}
    sizes[tags.RECORDS] = sizes[tags.RIVALRIES] = 0
    known, unknown = _sorted(body, sizes)
    name, records, rivalries = known[tags.NAME], known.get(tags.RECORDS, b""), known.get(tags.RIVALRIES, b"")
    if not name.decode() or len(records) % struct.calcsize(RECORD) or len(rivalries) % struct.calcsize(RIVALRY):
        raise ValueError
    shown = bytes([code if 32 <= code < 127 else 63 for code in (known.get(tags.SHOWN) or name)[:MOST_LETTERS]])
    player = Player(shown, int.from_bytes(known[tags.NUMBER], "little"))
    player.points, player.records = int.from_bytes(known.get(tags.POINTS, b""), "little"), records
    player.rivalries, (player.rating, player.doubt) = rivalries, struct.unpack("<2H", known.get(tags.RATING, bytes(4)))
    if shown != name:
        player.full_name = name
    if unknown:
        player.unknown = unknown
    return player


def _numbered(profile: Profile, number: int) -> Player | None:
    for player in profile.players:
        if player.number == number > 0:
            return player
    return None


def read_match(body: bytes, profile: Profile) -> Match:
    """Its moves are played again, so nonsense raises ValueError or LookupError."""
    sizes = {tags.START: 15, tags.RULES: 1, tags.OPPONENT: 1, tags.SEATS: 4, tags.STANDING: 4, tags.STOPPED: 1}
    sizes[tags.BEST_OF] = 1
    sizes[tags.GUEST] = sizes[tags.MOVES] = sizes[tags.MORE] = 0
    known, unknown = _sorted(body, sizes)
    start, rules, stopped = known[tags.START], known[tags.RULES][0], known.get(tags.STOPPED, b"\0")[0]
    level = OPPONENTS.find(known[tags.OPPONENT]) if tags.OPPONENT in known else None
    if level == -1 or rules >= len(RULE_SETS) or stopped > tags.RESIGNED + 1:
        raise TooNew
    if sum(start[:14]) != SEEDS or start[14] > 1:
        raise ValueError("no such position")
    more = b"".join([value for tag, value in _fields(body) if tag == tags.MORE])
    game = Game((start[:14], start[14]), RULE_SETS[rules], _read_moves(known[tags.MOVES], start[14], more))
    if stopped == tags.AGREED:
        game.agree_to_stop()
    elif stopped:
        game.resign(stopped - tags.RESIGNED)

    match = Match(game, level, [_numbered(profile, number) for number in struct.unpack("<2H", known[tags.SEATS])])
    for tag, value in _fields(body):
        if tag == tags.GUEST:
            match.players[value[0]] = _read_player(value[1:])
    ranked, settled, *match.series = known[tags.STANDING]
    match.ranked, match.settled = bool(ranked), bool(settled)
    match.best_of = known.get(tags.BEST_OF, b"\1")[0]
    if unknown:
        match.unknown = unknown
    return match


def _read_moves(packed: bytes, first: int, more: bytes) -> bytearray:
    plies, column = packed[0] | packed[1] << 8, 0
    moves = bytearray(plies + len(more) + 200)
    moves[-200:] = b""  # a board keeps that room to grow into, which it might not find later
    for ply in range(len(moves)):
        column = more[ply - plies] if ply >= plies else column // 6 if ply % 3 else packed[2 + ply // 3]
        moves[ply] = (first + ply) % 2 * 6 + column % 6
    return moves
