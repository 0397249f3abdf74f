"""Small tables that spare the search some arithmetic, worked out once."""

from array import array

from oware_core.endgame import MOST_SEEDS
from oware_core.keys import NORTH_TO_MOVE, WEIGHTS
from oware_core.rules import landing


def sowing_shifts() -> array:
    """Return what sowing 1-11 seeds and passing the turn adds to a key, at 12 * (seeds - 1) + house.

    A twelfth row has what each further lap adds.
    """
    shifts = array("i")
    for seeds in range(1, 12):
        for house in range(12):
            before = shifts[-12] if seeds > 1 else NORTH_TO_MOVE if house < 6 else -NORTH_TO_MOVE
            shifts.append(before + WEIGHTS[landing(house, seeds)] - WEIGHTS[house])
    for house in range(12):
        shifts.append(sum(WEIGHTS[:12]) - 12 * WEIGHTS[house])
    return shifts


def rank_steps() -> array:
    """Return the terms of an endgame position's rank: C(seeds so far + houses so far - 1, houses so far)."""
    width = MOST_SEEDS + 1
    steps = array("i", range(width))
    for at in range(width, 12 * width):
        steps.append(steps[at - 1] + steps[at - width] if at % width else 0)
    return steps
