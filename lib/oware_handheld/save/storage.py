"""What the game asks of the place where it is saved. A board has `flash`, and a window or a browser has its own."""

from micropython import const

from oware_handheld.save.framing import checksum
from oware_handheld.save.layout import MOST_PLAYERS

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile

# The occasions for a save. Where writing is slow or wears the flash, they decide what is written.
CHANGE = const(0)  # something must not be lost, such as a result or a new player
DETAIL = const(1)  # something small has changed, such as a puzzle's streak, for which one copy will do
MOVE = const(2)  # a move has been played, and its seeds are about to fall
TURN = const(3)  # a person's turn begins, or their clock has run for a while
IDLE = const(4)  # nothing has been pressed for half a minute
PAUSE = const(5)  # the game is paused, the screen has dimmed, or the battery is low

CANNOT_SAVE = const("saving.impossible")
OTHER_COPY = const("saving.other_copy")
DAMAGED = const("saving.damaged")
LATEST_LOST = const("saving.latest_lost")
NO_FILE = const("saving.no_file")
GAMES_DROPPED = const("saving.games_dropped")


class Storage:
    most_players = MOST_PLAYERS
    most_games = 5  # past ones
    most_kept_plies = 600  # of each of those
    most_tournament_bytes = 3000  # of its games' moves: twelve players' games may average 115 plies

    def __init__(self) -> None:
        self.notices: list[str] = []  # the ids of what the player must be told: the app shows them
        self.newer = False  # a later version's save is there, so nothing is written
        self.trouble = ""  # the id of what was wrong with the last write
        self.erases = 0  # of flash that wears, since the game began or the power came on

    if False:  # what each kind of storage has, for the type checker alone

        def open(self) -> "tuple[Profile, Match | None]":
            """Return the newest state that is whole, or a fresh one. This comes before any save."""
            raise NotImplementedError

        def save(self, profile: "Profile", match: "Match | None", occasion: int = CHANGE) -> bool:
            """Write what has changed, if the occasion is worth it. Return whether all is now safe."""
            raise NotImplementedError

    def is_due(self) -> bool:
        """Whether something outside the game calls for a save. It is asked at every step."""
        return False

    def keeps_every_turn(self) -> bool:
        return not self.newer and self.trouble != CANNOT_SAVE

    def holds(self, match: "Match") -> bool:
        """Whether just the moves that have been played are saved."""
        return self.trouble != CANNOT_SAVE and match.saved == checksum(match.game.moves)

    def lacks(self, match: "Match") -> bool:
        """Whether a person's turn may have anything to write."""
        return bool(self.trouble) or not self.is_up_to_date(match)

    def is_up_to_date(self, match: "Match") -> bool:
        """Whether it holds the moves, and the clocks to within a second."""
        return self.holds(match) and max(match.unsaved_ms) < 1000

    def report(self, written: int, failed: int) -> bool:
        """Note how many copies have a save and how many refused it. The player hears when that changes."""
        trouble = "" if not failed else "saving.one_failed" if written else CANNOT_SAVE
        if trouble != self.trouble:
            self.trouble = trouble
            self.tell(trouble or "saving.works_again")
        return written > 0

    def tell(self, notice: str) -> None:
        if notice and notice not in self.notices:
            self.notices.append(notice)
