"""What is known of a game that has been gone over: who stood better at each move, and what each move gave away.

Each move has a note, up to `most_notes`. In a longer game, a note covers a run of one side's moves and holds the worst.
`reviewer` makes the notes, and is a separate module so that a board can unload it while the player reads them.
"""

from array import array

from micropython import const

from oware_core.game import Game
from oware_core.rules import play

PER_SEED = const(8)  # leads and costs are in eighths of a seed, so that each fits a byte
DECIDED = const(12 * PER_SEED)  # a bigger lead wins no more surely
SLIGHT = const(4)  # a move that gives away less chance than this, in percent, is no mistake
HISTORY = const(24)  # the plies before a move that its search is sure to know of, for repetitions


class Review:
    def __init__(self, game: Game, most_notes: int = 256) -> None:
        plies = len(game.moves)
        self.game = game
        self.done = 0  # how many moves have had their quick look
        self.suspects: list[int] | None = None  # the plies that await a close look, once they are chosen
        self.worst: list[tuple[int, int]] | None = None  # what `reviewer.costliest` gave, once all is done
        self.run = 2 * max(1, (plies + most_notes - 1) // most_notes)  # the plies that share a pair of notes
        notes = max(self.note(plies - 1), self.note(plies - 2)) + 1
        self.leads = array("b", bytearray(notes + 1))  # South's, before each note's move and at the end
        self.best = bytearray(notes)
        self.costs = bytearray(notes)  # of the move played against the best, in seeds
        self.lost = bytearray(notes)  # and in chance of winning
        self.places = bytearray(notes)  # where in its run that move is
        self.boards = bytearray(game.start[0])  # one for every eighth run, as far as the review has got

    def note(self, ply: int) -> int:
        return ply // self.run * 2 + ply % 2

    def note_on(self, ply: int) -> int | None:
        """Return a move's place in `leads`, `best`, `costs` and `lost`, if that note is about this move."""
        note = self.note(ply)
        return note if ply < self.done and self.places[note] == ply % self.run else None

    def board_before(self, ply: int) -> bytearray:
        """Return the board before a move, or at the end, without playing the whole game again."""
        if ply == len(self.game.moves):
            return self.game.board
        kept = min(ply // (8 * self.run), len(self.boards) // 14 - 1)
        board = self.boards[14 * kept : 14 * kept + 14]
        for earlier in range(kept * 8 * self.run, ply):
            play(board, self.game.moves[earlier])
        return board

    def game_before(self, ply: int) -> Game:
        """Return a game to look ahead from, with only the latest of the moves before this one."""
        first, game = max(0, ply - HISTORY), self.game
        return Game((self.board_before(first), (game.start[1] + first) % 2), game.rule_set, game.moves[first:ply])
