"""How someone is getting on with the puzzles, and which to give them next.

A puzzle's place is where it comes in the order of difficulty. Its number is its bit in the save, which never changes.
"""

import struct

from micropython import const

from oware_handheld.model.ticks import solved_by, ticked
from oware_handheld.save.storage import CHANGE, DETAIL
from oware_handheld.screens import to
from oware_handheld.screens.learn.course import look_up

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

PER_GRADE = const(16)
GRADES = const(20)
# A puzzle's record: its board, its kind, goal and moves, and a bit for each house of its hint. Its solution follows.
PUZZLE = const("<14s3BH")
# What can happen in a puzzle.
SOLVED = const(0)
FAILED = const(1)
HINTED = const(2)

_PROGRESS = const("<3H")  # the place that suits the player (their reach), their streak, and their best streak
_LAST = const(PER_GRADE * GRADES - 1)
_MOST_STRIDE = const(6)  # a streak speeds the climb, up to this length
_SLIDE = const(8)  # places, after a failure
_RATING_A_PLACE = const(16)  # a player with a rating starts further on
_MOST_SEEN = const(8)  # unsolved puzzles that are remembered as no longer new. A board's save has no room for all


def _unpacked(numbers: bytes) -> tuple[int, ...]:
    return struct.unpack_from("<%dH" % (len(numbers) // 2), numbers)


def _numbers(app: "App", grade: int) -> tuple[int, ...]:
    """Return the numbers of a grade's puzzles, or none if that record is damaged."""
    return _unpacked(look_up(app, "grade %d" % grade))


def solved_in(app: "App", grade: int) -> list[int]:
    solved = solved_by(app.profile.player, app.profile)
    return [solved >> number & 1 for number in _numbers(app, grade)]


def progress(app: "App") -> tuple[int, ...]:
    player = app.profile.player
    packed = (player or app.profile).puzzle_progress
    return struct.unpack(_PROGRESS, packed) if packed else (player.rating // _RATING_A_PLACE if player else 0, 0, 0)


def note(app: "App", place: int, event: int) -> bool:
    """Count what has happened in a puzzle, and save it. Return whether the puzzle was new to the player.

    It is new until they solve it, fail it or get a hint. Only a new one adds to a streak, or moves their reach.
    """
    solver, numbers = app.profile.player or app.profile, _numbers(app, place // PER_GRADE)
    if not numbers:
        return False
    (reach, streak, best), number = progress(app), numbers[place % PER_GRADE]
    ticks, seen = solver.solved, list(_unpacked(solver.seen))
    new = not (solved_by(app.profile.player, app.profile) >> number & 1 or number in seen)
    if event == SOLVED:
        ticks, seen = ticked(ticks, number), [other for other in seen if other != number]
        if new:
            reach, streak = min(_LAST, max(reach, place + 1 + 2 * min(streak, _MOST_STRIDE))), streak + 1
    elif new:
        seen = [number] + seen[: _MOST_SEEN - 1]
    if event == FAILED:
        reach, streak = max(0, min(reach, place) - _SLIDE) if new else reach, 0
    now = struct.pack(_PROGRESS, reach, streak, max(best, streak)), ticks, struct.pack("<%dH" % len(seen), *seen)
    if now != (solver.puzzle_progress, solver.solved, solver.seen):
        solver.puzzle_progress, solver.solved, solver.seen = now
        app.save_soon(CHANGE if event == SOLVED else DETAIL)
    return new


def open_puzzle(app: "App", place: int, moves: bytes = b"", hinted: bool = False) -> None:
    if record := look_up(app, "puzzle %d" % place):
        app.go(to.Puzzle(place, record, moves, hinted))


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
