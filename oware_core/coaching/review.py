"""What is known of a game that has been gone over: who stood better at each move, and what each mistake gave away.

Each move has a note, up to `most_notes`. In a longer game, a note covers a run of one side's moves and holds the worst.
"""

from oware_core.coaching.verdicts import CHANCE_LOST, COST, DECIDED, LEAD, PER_SEED, PLAYED, VERDICT_SIZE
from oware_core.constant import const
from oware_core.game import Game
from oware_core.rules import BOWL, play

_LISTED = const(5)  # mistakes, for each side


class Review:
    def __init__(self, game: Game, most_notes: int = 256) -> None:
        plies = len(game.moves)
        self.game = game
        self.done = 0  # how many moves have been judged
        self._run = 2 * max(1, (plies + most_notes - 1) // most_notes)  # the plies that share a pair of notes
        notes = max(self._note(plies - 1), self._note(plies - 2)) + 1
        self._verdicts = bytearray(notes * VERDICT_SIZE)
        self._places = bytearray(notes)  # where in its run each note's move is
        self._worst: list[list[tuple[int, int, int, bytearray]]] = [[], []]  # of each side, whatever run they are in
        self._boards = bytearray(game.start[0])  # one for every eighth run, as far as the review has got

    def add(self, verdict: bytearray, board: bytearray) -> None:
        """Take the verdict on the next move, and the board after it."""
        note, place = self._note(self.done), self.done % self._run
        at = note * VERDICT_SIZE
        if place < 2 or verdict[CHANCE_LOST] > self._verdicts[at + CHANCE_LOST]:
            self._verdicts[at : at + VERDICT_SIZE], self._places[note] = verdict, place
        if verdict[CHANCE_LOST]:
            worst = self._worst[verdict[PLAYED] // 6]
            worst[:] = sorted(worst + [(-verdict[CHANCE_LOST], -verdict[COST], self.done, verdict)])[:_LISTED]
        self.done += 1
        if self.done % (8 * self._run) == 0 and not self.is_whole():
            self._boards.extend(board)

    def is_whole(self) -> bool:
        return self.done == len(self.game.moves)

    def verdict_on(self, ply: int) -> bytearray | None:
        """Return the verdict on a move, if it has been made and is kept."""
        for _, _, listed, verdict in self._worst[0] + self._worst[1]:
            if listed == ply:
                return verdict
        at = self._note(ply) * VERDICT_SIZE
        kept = ply < self.done and self._places[self._note(ply)] == ply % self._run
        return self._verdicts[at : at + VERDICT_SIZE] if kept else None

    def lead_near(self, ply: int) -> int:
        """Return South's lead before a move or another of its run, or at the end, in eighths of a seed."""
        if ply == len(self.game.moves):
            return max(-DECIDED, min(DECIDED, (self.game.board[BOWL] - self.game.board[BOWL + 1]) * PER_SEED))
        return self._verdicts[self._note(ply) * VERDICT_SIZE + LEAD] - DECIDED

    def costliest(self, side: int) -> list[tuple[int, int]]:
        """Return the chance lost and the ply of a side's worst mistakes, the worst first."""
        return [(-lost, ply) for lost, _, ply, _ in self._worst[side]]

    def board_before(self, ply: int) -> bytearray:
        """Return the board before a move, or at the end, without playing the whole game again."""
        if ply == len(self.game.moves):
            return self.game.board
        kept = min(ply // (8 * self._run), len(self._boards) // 14 - 1)
        board = self._boards[14 * kept : 14 * kept + 14]
        for earlier in range(kept * 8 * self._run, ply):
            play(board, self.game.moves[earlier])
        return board

    def game_before(self, ply: int, history: int = 24) -> Game:
        """Return a game to look ahead from, with only so many of the moves before this one."""
        first, game = max(0, ply - history), self.game
        return Game((self.board_before(first), (game.start[1] + first) % 2), game.rule_set, game.moves[first:ply])

    def _note(self, ply: int) -> int:
        return ply // self._run * 2 + ply % 2
