"""How someone is getting on with the puzzles, and which to give them next.

A puzzle's place is where it comes in the order of difficulty. Its number is its bit in the save, which never changes.
"""

import struct

from micropython import const

from oware_handheld.model.ticks import solved_by, ticked
from oware_handheld.screens import to
from oware_handheld.screens.learn.course import look_up

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

PER_GRADE = const(16)
GRADES = const(20)
# A puzzle's record: its board, its kind, goal and moves, and a bit for each house of its hint. Its solution follows.
PUZZLE = const("<14s3BH")

_PROGRESS = const("<3H")  # the place that suits the player (their reach), their streak, and their best streak
_LAST = const(PER_GRADE * GRADES - 1)
_MOST_STRIDE = const(6)  # a streak speeds the climb, up to this length
_SLIDE = const(8)  # places, after a failure
_RATING_A_PLACE = const(16)  # a player with a rating starts further on


def _numbers(app: "App", grade: int) -> tuple[int, ...]:
    """Return the numbers of a grade's puzzles, or none if that record is damaged."""
    record = look_up(app, "grade %d" % grade)
    return struct.unpack("<%dH" % (len(record) // 2), record)


def solved_in(app: "App", grade: int) -> list[int]:
    solved = solved_by(app.profile.player, app.profile)
    return [solved >> number & 1 for number in _numbers(app, grade)]


def progress(app: "App") -> tuple[int, ...]:
    player = app.profile.player
    packed = (player or app.profile).puzzle_progress
    return struct.unpack(_PROGRESS, packed) if packed else (player.rating // _RATING_A_PLACE if player else 0, 0, 0)


def count(app: "App", place: int, solved: bool, unaided: bool) -> None:
    """Note an attempt. Only a puzzle that is new to them, solved `unaided`, makes a streak longer."""
    profile, (reach, streak, best) = app.profile, progress(app)
    solver = profile.player or profile
    ticks, numbers = solver.solved, _numbers(app, place // PER_GRADE)
    if numbers and not solved_by(profile.player, profile) >> numbers[place % PER_GRADE] & 1:
        ticks = ticked(ticks, numbers[place % PER_GRADE]) if solved else ticks
        if not solved:
            reach, streak = max(0, min(reach, place) - _SLIDE) if unaided else reach, 0
        elif unaided:
            reach, streak = max(reach, place + 1 + 2 * min(streak, _MOST_STRIDE)), streak + 1
    solver.puzzle_progress, solver.solved = struct.pack(_PROGRESS, min(reach, _LAST), streak, max(best, streak)), ticks


def open_puzzle(app: "App", place: int, unaided: bool = True, hinted: bool = False) -> None:
    if record := look_up(app, "puzzle %d" % place):
        app.go(to.Puzzle(place, record, unaided, hinted))


def open_next(app: "App", last: int = -1) -> None:
    """Open the first unsolved one from their reach on, or else the hardest below it, but not the `last` again."""
    reach, below = min(progress(app)[0], _LAST), (last + 1) % (_LAST + 1)
    for grade in list(range(reach // PER_GRADE, GRADES)) + list(range(reach // PER_GRADE + 1)):
        for at, solved in enumerate(solved_in(app, grade)):
            place = grade * PER_GRADE + at
            if place != last and not solved:
                if place >= reach:
                    open_puzzle(app, place)
                    return
                below = place
    open_puzzle(app, below)
