"""A tournament in which all play all, once. A player is known by their place in its list."""

from micropython import const

if False:  # for the type checker alone
    from oware_handheld.model.profile import Player

# A game's result is 0 until it is played, and then one more than North's score.
SOUTH_WON = const(1)
DRAWN = const(2)
NORTH_WON = const(3)
WIN = const(2)  # what it scores. A draw scores 1


class Tournament:
    def __init__(self, players: "list[Player]", no_slam: int, clock: bytes) -> None:
        count = len(players)
        self.players, self.no_slam, self.clock = players, no_slam, clock
        self.per_round, self.rounds = count // 2, count - 1 + count % 2
        self.results = bytearray(self.per_round * self.rounds)  # of each game, in the order of play
        self.withdrawn = 0  # a bit for each player

    def pairing(self, game: int) -> tuple[int, int]:
        """Return South and North. By the circle method, each player has either side in half of their games.

        In each round one player is the hub, and those who sit equally far from them on either side meet. The hub has a
        rest, or with an even number of players meets the last, who is not in the circle.
        """
        hub, far = game // self.per_round, game % self.per_round + len(self.players) % 2
        one, other = (hub + far) % self.rounds, (hub - far) % self.rounds if far else self.rounds
        return (one, other) if (far or hub) % 2 else (other, one)

    def is_off(self, game: int) -> bool:
        """Whether it will not be played, since one of its players has withdrawn."""
        south, north = self.pairing(game)
        return not self.results[game] and self.withdrawn & (1 << south | 1 << north) > 0

    def next_game(self) -> int | None:
        for game, result in enumerate(self.results):
            if not (result or self.is_off(game)):
                return game
        return None
