"""What a new game is played under: its clock and its handicap, and so whether it is ranked."""

from micropython import const

from oware_core.game import OPENING, Game
from oware_core.rules import BOWL, SOUTH
from oware_handheld.model.match import Computer, Match
from oware_handheld.model.settings import CLOCK, CLOCK_END

if False:  # for the type checker alone
    from oware_handheld.model.match import Person
    from oware_handheld.model.profile import Profile

    Seats = tuple[Person | Computer, Person | Computer]

_MINUTE_MS = const(60_000)


def chosen_clock(profile: "Profile") -> bytes:
    clock = bytes(profile.settings[CLOCK:CLOCK_END])
    return clock if clock[0] and clock[2] else b""


def is_even(clock: bytes, handicap: bytes) -> bool:
    return clock[:2] == clock[2:] and not handicap


def set_clock(match: Match, clock: bytes) -> None:
    if clock:
        match.clock, match.left_ms = clock, [_MINUTE_MS * clock[0], _MINUTE_MS * clock[2]]


def new_match(seats: "Seats", first: int, rule_set: str, clock: bytes = b"", handicap: bytes = b"") -> Match:
    """It is ranked if it is even, and every person in it is signed in."""
    board = bytearray(OPENING)
    side, seeds = handicap or (SOUTH, 0)
    for seed in range(2 * seeds):  # spaced out round the board, so that the two rows are alike
        board[6 * seed // seeds] -= 1
        board[BOWL + side] += 1
    match = Match(Game((board, first), rule_set), *seats)
    set_clock(match, clock)
    match.handicap = handicap
    signed_in = [isinstance(seat, Computer) or bool(seat.player and seat.player.number) for seat in seats]
    match.ranked = all(signed_in) and is_even(clock, handicap)
    return match
