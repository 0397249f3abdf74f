"""What the handheld remembers besides the game: settings, players and solved puzzles."""

from array import array

POINTS = (10, 30, 100)  # for beating each level
WON, DRAWN, LOST = range(3)
MOST_PLAYERS = 12
NAME_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

# Each setting is an index into its choices. They are saved in this order, so add only at the end.
SOUND, SPEED, PREVIEW, THREATS, TURNING, BRIGHTNESS, OPPONENT, LEVEL, FIRST, RULES, WELCOMED = range(11)
CHOICES = (2, 3, 2, 2, 2, 4, 2, 3, 2, 2, 2)
_DEFAULTS = b"\x01\x01\x01\x00\x00\x03\x00\x00\x00\x00\x00"


class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.results = array("H", [0] * 9)  # at 3 * level + WON, DRAWN or LOST
        self.best = (0, 0, 0)  # of their best win: level + 1, their seeds, the computer's

    def points(self) -> int:
        return sum([POINTS[level] * self.results[3 * level + WON] for level in range(3)])

    def record(self, level: int, result: int, own: int, other: int) -> None:
        self.results[3 * level + result] = min(0xFFFF, self.results[3 * level + result] + 1)
        if result == WON and (level + 1, own - other) > (self.best[0], self.best[1] - self.best[2]):
            self.best = (level + 1, own, other)


class Profile:
    def __init__(self) -> None:
        self.settings = bytearray(_DEFAULTS)
        self.players: list[Player] = []
        self.player: Player | None = None  # signed in; None is a guest
        self.rival: Player | None = None  # North, in two-player games
        self.solved = bytearray(16)  # a bit for each puzzle

    def is_solved(self, puzzle: int) -> bool:
        return bool(self.solved[puzzle >> 3] >> (puzzle & 7) & 1)

    def mark_solved(self, puzzle: int) -> None:
        self.solved[puzzle >> 3] |= 1 << (puzzle & 7)

    def sign_in(self, player: Player | None) -> None:
        self.player = player
        if self.rival is player:
            self.rival = None

    def remove(self, player: Player) -> None:
        self.players.remove(player)
        if self.player is player:
            self.player = None
        if self.rival is player:
            self.rival = None

    def leaderboard(self) -> list[Player]:
        return sorted(self.players, key=lambda player: (-player.points(), player.name))
