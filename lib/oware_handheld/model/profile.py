"""What the handheld remembers besides the game: settings, players, what has been learned, and past games."""

from micropython import const

from oware_core.engine.levels import EASY, LEVELS
from oware_handheld.model.settings import EXPERIENCE

OPPONENTS = "".join([level.mark for level in LEVELS]).encode()  # each level's id in the save
MOST_LETTERS = const(8)  # of a name on a handheld's screen

# What someone has said of their experience of Oware. It is 0 until they have been asked.
KNOWS_THE_RULES = const(1)
BEGINNER = const(2)
PLAYS_OFTEN = const(3)

# Most of the `settings` are an index into their choices.
DEFAULTS = bytes([1, 1, 1, 0, 0, 3, 0, LEVELS.index(EASY), 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0])

RECORD = const("<B3H2B")  # an opponent's id; the games won, drawn and lost; and the two bowls of the best win
RIVALRY = const("<4H")  # another player's number, and the games won, drawn and lost against them
KEPT = const("<3BH")  # before a past game's fields: its result, the opponent's id or 0, and the rival's number
KEPT_SIZE = const(5)


class Player:
    """`Words.say` gives their name as the screen can show it."""

    # Most players have none of these.
    experience = 0
    puzzle_progress = b""  # how they are getting on with the puzzles: see `screens.learn.puzzle_progress`
    seen = b""  # the numbers of the last few that they failed or had help with, and have not solved since
    solved = learned = b""  # a bit for each puzzle, and for each lesson: see `ticks`
    full_name = b""  # in UTF-8, if that differs from `name`
    unknown = b""  # the fields that a later release saved

    def __init__(self, name: bytes, number: int = 0) -> None:
        self.name = name  # as a handheld draws it
        self.number = number  # their id in the save, or 0 for someone who is only named in a record
        self.points = 0
        self.records = b""  # a RECORD for each opponent met, even one that this release does not have
        self.rivalries = b""  # a RIVALRY for each player met who joined later
        self.rating = self.doubt = 0  # see `rating`; `doubt` is 0 until their first ranked game


class Profile:
    # What a later release saved: fields, and a game that this one cannot play, which stays until another is begun.
    unknown = unknown_match = b""
    puzzle_progress = seen = solved = learned = b""  # a guest's
    # Ticks from when everyone shared them, and the number of the last player who did.
    shared_solved = shared_learned = sharers = 0
    position = b""  # the last that was set up: its slots, and the side to move
    language = b""  # see `display.asset_files.language`
    fault = b""  # the last error: see `kernel.faults`
    tournament = b""  # and the moves of its games, both as the save has them: see `save.tournaments`
    tournament_games: tuple[bytes, ...] = ()

    def __init__(self) -> None:
        self.settings = bytearray(DEFAULTS)
        self.players: list[Player] = []
        self.numbered = 0  # how many players there have ever been, so that no number is used twice
        self.player: Player | None = None  # signed in; None is a guest
        self.rival: Player | None = None  # North, in two-player games
        self.kept: list[bytes] = []  # finished games, the newest first, as the save has them

    def sign_in(self, player: Player | None) -> None:
        self.player, self.rival = player, None if self.rival is player else self.rival

    def tournament_bytes(self) -> int:
        """Return the size of the moves of the tournament's games."""
        return sum(map(len, self.tournament_games))

    def is_new(self) -> bool:
        """Whether whoever is signed in has yet to say if they know Oware, and has not shown it."""
        return not (self.experience() or (self.player and (self.player.doubt or self.player.records)))

    def experience(self) -> int:
        return self.player.experience if self.player else self.settings[EXPERIENCE]

    def set_experience(self, experience: int) -> None:
        if self.player:
            self.player.experience = experience
        else:
            self.settings[EXPERIENCE] = experience
