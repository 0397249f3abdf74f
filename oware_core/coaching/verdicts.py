"""What `judging` finds out about a move. A verdict is a few bytes, so that a board can keep a game's worth."""

from oware_core.constant import const

# Its lead and its cost are in eighths of a seed, and its chances of winning in percent.
PLAYED = const(0)
BETTER = const(1)  # the played move again, if that was no mistake
LEAD = const(2)  # South's before the move, plus DECIDED
COST = const(3)
CHANCE = const(4)  # the mover's, with the better move
CHANCE_LOST = const(5)  # none, if it was no mistake
VERDICT_SIZE = const(6)

PER_SEED = const(8)
DECIDED = const(12 * PER_SEED)  # a bigger lead wins no more surely

FIRST_LOOK = const(1000)  # the nodes of a board's first look at a move
SECOND_LOOK = const(3)  # times as many
BROWSER_EFFORT = const(4)  # times as many again
WINDOW_EFFORT = const(8)
MOST_KEPT = const(256)  # of the verdicts that are made during a game
