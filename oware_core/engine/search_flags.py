"""The parts of the search that a level may use, and the habits that it may have. Each is a bit."""

from oware_core.constant import const

MEMORY = const(1)
ORDERING = const(2)
REDUCTIONS = const(4)
PRUNING = const(8)
ENDGAME = const(16)
LEARNED = const(32)  # without it, the evaluation is the difference in the bowls
BOOK = const(64)
CHAINS = const(128)  # without it, a capture seems to take only the last house
DEFENCE = const(256)  # once it is surely lost, it looks only for how to last longest
SPECIALISTS = const(32768)  # it judges by the tables for a narrow stage of the game, where the drive has them
EVERYTHING = const(511 | SPECIALISTS)
THRIFT = const(8192)  # it spends more of its nodes where the choice is hard and matters, and fewer elsewhere
TRADING = const(16384)  # a lead counts for more with fewer seeds left. That wins games, but its score is then too large
# A result from the endgame table is weighed by its margin, like any other score, and so no longer outweighs them all.
# That is for judging moves. In play, the winner would settle for any sure win, and the loser avoid it at any cost.
MARGINS = const(131072)
EXACTING = const(65536)  # of the book's moves it plays only the very best
PONDERING = const(4096)  # it thinks on the player's time

# See `styles`.
HOARDING = const(512)
ATTACKING = const(1024)
STARVING = const(2048)
