"""Reading the fields that `encoding` writes. One that makes no sense here is kept as it is, for a later release."""

import gc
import struct

from micropython import const

from oware_core.game import RULE_SETS, Game
from oware_core.rules import NORTH, SEEDS
from oware_handheld.model.match import Computer, Match, Person
from oware_handheld.model.profile import KEPT_SIZE, MOST_LETTERS, OPPONENTS, RECORD, RIVALRY, Player, Profile
from oware_handheld.model.settings import FEWEST_ENTRANTS, LEVEL, MOST_ENTRANTS, MOST_MINUTES, MOST_SECONDS
from oware_handheld.save import tags
from oware_handheld.save.encoding import AGREED, AGREED_DRAW, CLOCKS, LOST_ON_TIME, PUZZLE_SETS
from oware_handheld.save.framing import checksum, field, fields
from oware_handheld.save.layout import MOST_PLAYERS, TIME_USED, TOURNAMENT_SIZE

GAME_LOST = const("saving.game_lost")
GAME_TOO_NEW = const("saving.game_too_new")


class TooNew(ValueError):
    """A game against an opponent, or by rules, that this release does not have."""


def _split_known(body: bytes, sizes: dict[int, int]) -> tuple[dict[int, bytes], bytes]:
    """Return the known fields' values by tag, and the other fields as bytes.

    `sizes` has the length that each known tag's value must have, or 0 for any length.
    """
    known, unknown = {}, b""
    for tag, value in fields(body):
        if sizes.get(tag) in (0, len(value)):
            known[tag] = value
        else:
            unknown += field(tag, value)
    return known, unknown


def read_profile(body: bytes, profile: Profile) -> dict[int, bytes]:
    """Fill in a profile. Return the values that are not its own by tag: the match's, and the storage's.

    Raises ValueError if `body` is not a list of fields.
    """
    rest, people, profile.sharers = {}, (0, 0, 0), 0xFFFF
    for tag, value in fields(body):
        try:
            if tag == tags.BODY_SETTING:
                _read_setting(profile, value)
            elif tag == tags.BODY_SHARED_SOLVED and len(value) == 17 and 0 < value[0] <= PUZZLE_SETS:
                profile.shared_solved |= int.from_bytes(value[1:], "little") << 128 * (value[0] - 1)
            elif tag == tags.BODY_SHARED_LEARNED and len(value) == 4:
                profile.shared_learned = int.from_bytes(value, "little")
            elif tag == tags.BODY_SHARERS and len(value) == 2:
                profile.sharers = int.from_bytes(value, "little")
            elif tag == tags.BODY_SOLVED:
                profile.solved = value
            elif tag == tags.BODY_LEARNED:
                profile.learned = value
            elif tag == tags.BODY_SEEN:
                profile.seen = value
            elif tag == tags.BODY_POSITION and _is_position(value):
                profile.position = value
            elif tag == tags.BODY_KEPT and len(value) > KEPT_SIZE:
                profile.kept.append(value)
            elif tag == tags.BODY_TOURNAMENT and is_tournament(value):
                profile.tournament = value
            elif tag == tags.BODY_TOURNAMENT_GAMES:
                profile.tournament_games += (value,)
            elif tag == tags.BODY_FAULT:
                profile.fault = value
            elif tag == tags.BODY_LANGUAGE:
                profile.language = value
            elif tag == tags.BODY_PUZZLE_PROGRESS and len(value) == 6:
                profile.puzzle_progress = value
            elif tag == tags.BODY_PLAYER and len(profile.players) < MOST_PLAYERS:
                profile.players.append(read_player(value))
                if len(profile.players) % 3 == 0:  # and no more often, since it takes a board some 10 ms
                    gc.collect()  # so that the players lie together in the heap, without gaps
            elif tag == tags.BODY_PEOPLE and len(value) == 6:
                people = struct.unpack("<3H", value)
            elif tag == tags.BODY_MATCH or tags.BODY_NUMBER <= tag <= tags.BODY_END:
                rest[tag] = value
            else:
                raise ValueError
        except (ValueError, LookupError):
            profile.unknown += field(tag, value)
    profile.rival = _numbered(profile, people[1])
    profile.sign_in(_numbered(profile, people[0]))
    profile.numbered = max([people[2]] + [player.number for player in profile.players])
    profile.sharers = min(profile.sharers, profile.numbered)
    return rest


def _is_position(value: bytes) -> bool:
    return len(value) == 15 and sum(value[:14]) == SEEDS and value[14] <= NORTH


def is_tournament(value: bytes) -> bool:
    count, rules = value[:2]
    is_whole = len(value) >= TOURNAMENT_SIZE + 2 * count + count * (count - 1) // 2
    return FEWEST_ENTRANTS <= count <= MOST_ENTRANTS and rules < len(RULE_SETS) and is_whole


def _read_setting(profile: Profile, value: bytes) -> None:
    setting, choice = value
    choices = (2, 3, 2, 2, 2, 4, 2, len(OPPONENTS), 2, 2, 4, 2, 3, 3, 2, 7, 2)  # how many each setting has
    choices += (MOST_MINUTES + 1, MOST_SECONDS + 1) * 2  # type: ignore[assignment]
    if setting == LEVEL:
        choice = list(OPPONENTS).index(choice)
    profile.settings[setting] = range(choices[setting])[choice]


def read_player(body: bytes) -> Player:
    sizes = {tags.PLAYER_NUMBER: 2, tags.PLAYER_NAME: 0, tags.PLAYER_SHOWN: 0}
    sizes[tags.PLAYER_POINTS] = sizes[tags.PLAYER_RATING] = 4
    sizes[tags.PLAYER_RECORDS] = sizes[tags.PLAYER_RIVALRIES] = 0
    sizes[tags.PLAYER_SOLVED] = sizes[tags.PLAYER_LEARNED] = sizes[tags.PLAYER_SEEN] = 0
    sizes[tags.PLAYER_PUZZLE_PROGRESS], sizes[tags.PLAYER_EXPERIENCE] = 6, 1
    known, unknown = _split_known(body, sizes)
    name, records = known[tags.PLAYER_NAME], known.get(tags.PLAYER_RECORDS, b"")
    rivalries = known.get(tags.PLAYER_RIVALRIES, b"")
    if not name.decode() or len(records) % struct.calcsize(RECORD) or len(rivalries) % struct.calcsize(RIVALRY):
        raise ValueError
    player = Player(name, int.from_bytes(known[tags.PLAYER_NUMBER], "little"))
    if len(name) > MOST_LETTERS or not 32 <= min(name) <= max(name) < 127:
        from oware_handheld.model.names import rename  # not at the top, since most saves have no need of it

        rename(player, name, known.get(tags.PLAYER_SHOWN, b""))
    player.points, player.records = int.from_bytes(known.get(tags.PLAYER_POINTS, b""), "little"), records
    player.rivalries = rivalries
    player.rating, player.doubt = struct.unpack("<2H", known.get(tags.PLAYER_RATING, bytes(4)))
    if tags.PLAYER_PUZZLE_PROGRESS in known:
        player.puzzle_progress = known[tags.PLAYER_PUZZLE_PROGRESS]
    if tags.PLAYER_EXPERIENCE in known:
        player.experience = known[tags.PLAYER_EXPERIENCE][0]
    if tags.PLAYER_SEEN in known:
        player.seen = known[tags.PLAYER_SEEN]
    if tags.PLAYER_SOLVED in known:
        player.solved = known[tags.PLAYER_SOLVED]
    if tags.PLAYER_LEARNED in known:
        player.learned = known[tags.PLAYER_LEARNED]
    if unknown:
        player.unknown = unknown
    return player


def _numbered(profile: Profile, number: int) -> Player | None:
    for player in profile.players:
        if player.number == number > 0:
            return player
    return None


def open_match(body: bytes, more: bytes | bytearray, profile: Profile) -> tuple[Match | None, str]:
    """Return the saved match, with `more` moves played. If there was one and it cannot be played, also say why."""
    if not body:
        return None, ""
    try:
        body += field(tags.MATCH_MORE, more) if more else b""
        match = read_match(body, profile)
    except TooNew:
        profile.unknown_match = field(tags.BODY_MATCH, body)
        return None, GAME_TOO_NEW
    except (ValueError, LookupError, MemoryError):
        return None, GAME_LOST
    match.saved = checksum(match.game.moves)
    return match, ""


def read_past_game(kept: bytes, profile: Profile) -> Match:
    match = read_match(kept[KEPT_SIZE:], profile)
    if not match.game.outcome:  # it ended by repeating a position that was dropped with its first moves
        match.game.agree_to_stop()
    return match


def read_match(body: bytes, profile: Profile) -> Match:
    """The match's moves are played again, so nonsense raises ValueError or LookupError."""
    sizes = {tags.MATCH_START: 15, tags.MATCH_SEATS: 4, tags.MATCH_STANDING: 4}
    sizes[tags.MATCH_RULES] = sizes[tags.MATCH_OPPONENT] = sizes[tags.MATCH_STOPPED] = sizes[tags.MATCH_BEST_OF] = 1
    sizes[tags.MATCH_COMPUTER_SIDE] = sizes[tags.MATCH_TOLD] = sizes[tags.MATCH_PAIRING] = 1
    sizes[tags.MATCH_DATE], sizes[tags.MATCH_HANDICAP], sizes[tags.MATCH_CLOCK] = 4, 2, struct.calcsize(CLOCKS)
    sizes[tags.MATCH_GUEST] = sizes[tags.MATCH_MOVES] = sizes[tags.MATCH_MORE] = sizes[tags.MATCH_ONLY_OPENED] = 0
    known, unknown = _split_known(body, sizes)
    start, rules, stopped = known[tags.MATCH_START], known[tags.MATCH_RULES][0], known.get(tags.MATCH_STOPPED, b"\0")[0]
    level = OPPONENTS.find(known[tags.MATCH_OPPONENT]) if tags.MATCH_OPPONENT in known else None
    if level == -1 or rules >= len(RULE_SETS) or stopped > AGREED_DRAW:
        raise TooNew
    if not _is_position(start):
        raise ValueError("no such position")
    more = b"".join([value for tag, value in fields(body) if tag == tags.MATCH_MORE])
    houses = bytes([kind for kind in more if kind < TIME_USED])
    game = read_game((start[:14], start[14]), rules, known[tags.MATCH_MOVES], stopped, houses)

    numbers = struct.unpack("<2H", known[tags.MATCH_SEATS])
    seats: list[Person | Computer] = [Person(_numbered(profile, number)) for number in numbers]
    for tag, value in fields(body):
        if tag == tags.MATCH_GUEST:
            seats[value[0]] = Person(read_player(value[1:]))
    if level is not None:
        seats[known.get(tags.MATCH_COMPUTER_SIDE, bytes([NORTH]))[0]] = Computer(level)
    match = Match(game, *seats)
    ranked, settled, *match.series = known[tags.MATCH_STANDING]
    match.ranked, match.settled = bool(ranked), bool(settled)
    match.best_of = known.get(tags.MATCH_BEST_OF, b"\1")[0]
    match.date, match.only_opened = known.get(tags.MATCH_DATE, b""), tags.MATCH_ONLY_OPENED in known
    match.handicap, match.pairing = known.get(tags.MATCH_HANDICAP, b""), known.get(tags.MATCH_PAIRING, [-1])[0]
    if tags.MATCH_TOLD in known:
        match.told = known[tags.MATCH_TOLD][0] - 1
    if tags.MATCH_CLOCK in known:
        _read_clock(match, known[tags.MATCH_CLOCK], more)
    if unknown:
        match.unknown = unknown
    return match


def _read_clock(match: Match, value: bytes, more: bytes) -> None:
    """Each record that follows the snapshot is time used, or a move, which adds some."""
    match.clock, *left_ms = struct.unpack(CLOCKS, value)
    for kind in more:
        if kind < TIME_USED:
            left_ms[kind // 6] += match.increment_ms(kind // 6)
        else:
            left_ms[kind % 2] -= 1000 * ((kind - TIME_USED) // 2)
    match.left_ms = [max(0, ms) for ms in left_ms]


def read_game(start: tuple[bytes, int], rules: int, packed: bytes, stopped: int, more: bytes = b"") -> Game:
    game = Game(start, RULE_SETS[rules], _read_moves(packed, start[1], more))
    if stopped == AGREED:
        game.agree_to_stop()
    elif stopped == AGREED_DRAW:
        game.agree_to_draw()
    elif stopped:
        (game.resign if stopped < LOST_ON_TIME else game.lose_on_time)(stopped % 2)
    return game


def _read_moves(packed: bytes, first: int, more: bytes) -> bytearray:
    plies, column = packed[0] | packed[1] << 8, 0
    moves = bytearray(plies + len(more) + 200)
    moves[-200:] = b""  # a board keeps that room to grow into, which it might not find later
    for ply in range(len(moves)):
        column = more[ply - plies] if ply >= plies else column // 6 if ply % 3 else packed[2 + ply // 3]
        moves[ply] = (first + ply) % 2 * 6 + column % 6
    return moves
