"""A board to sow on: the cursor, the preview and the moving seeds. Games, lessons and puzzles share it."""

from oware_core import rules
from oware_core.advice import capture, threats
from oware_core.game import Game
from oware_core.rules import BOWL, SOUTH
from oware_handheld.devices.buttons import HOUSE_KEYS, HOUSES, LEFT, RIGHT, A
from oware_handheld.display.colours import CYAN, PLAIN, RED
from oware_handheld.kernel import sound
from oware_handheld.save.match import ENDINGS
from oware_handheld.save.profile import PREVIEW, SPEED, THREATS
from oware_handheld.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from oware_handheld.kernel.app import App

REFUSALS = ("", "That house is empty", "Must feed their row", "No grand slams")
SEED_MS = (300, 170, 70)  # by the sowing speed


class Table(Screen):
    mode = HOUSES

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.seat = SOUTH  # whose row the cursor is on
        self.turned = False
        self.cursors = [2, 9]
        self.note = ("", PLAIN)
        self.moving: bytearray | None = None  # the board as shown while seeds move
        self._sown = -1  # the house that they come from, until they leave it
        self._hand = -1  # the house that the last one fell in

    def sow(self, house: int) -> None:
        """The player has chosen a legal move."""
        raise NotImplementedError

    def shows_preview(self) -> bool:
        return bool(self.app.profile.settings[PREVIEW])

    def say(self, text: str, ink: int = PLAIN) -> None:
        self.note, self.stale = (text, ink), True

    def press(self, key: str) -> None:
        self.stale = True
        if self.moving:
            self.moving = None  # `animate` sees this and stops
            self.wait_ms = 0
        elif key in (LEFT, RIGHT):
            # The top row runs right to left.
            step = 1 if (key == RIGHT) == (self.seat == self.turned) else -1
            self.cursors[self.seat] = 6 * self.seat + (self.cursors[self.seat] + step) % 6
            self.say("")
        elif not self.task and (key == A or key in HOUSE_KEYS):
            self._choose(self.cursors[self.seat] if key == A else self._house_under(HOUSE_KEYS.index(key)))

    def _house_under(self, key: int) -> int:
        top = key > 5 if self.app.buttons.two_rows else self.seat != self.turned
        return ((11 - key % 6 if top else key) + 6 * self.turned) % 12

    def _choose(self, house: int) -> None:
        refusal = "That is not your row"
        if house // 6 == self.seat:
            self.cursors[self.seat] = house
            refusal = REFUSALS[rules.refusal(self.game.board, house, self.game.no_slam)]
        if refusal:
            self.say(refusal, RED)
            self.app.play(sound.REFUSE)
        else:
            self.sow(house)

    def animate(self, before: bytearray, house: int, who: str, announce: bool = False) -> "Iterator[int]":
        """Return a task that shows a move already played, seed by seed. A press cuts it short."""
        taken = capture(before, house)[0]
        if taken:
            result = ("%s took %d" % (who, taken), CYAN)
        else:
            result = ("Slam takes nothing", RED) if rules.is_slam(before, house) else ("", PLAIN)
        self.moving, self._sown, self._hand = before, house, -1
        self.say("%s sow%s %d" % (who, "" if who == "You" else "s", before[house]))
        return self._until_skipped(self._seeds(before, house, taken, announce), result)

    def _until_skipped(self, frames: "Iterator[int]", result: tuple[str, int]) -> "Iterator[int]":
        for beats in frames:
            self.stale = True
            yield beats * SEED_MS[self.app.profile.settings[SPEED]]
            if not self.moving:
                break
        self.moving = None
        self.say(*result)

    def _seeds(self, board: bytearray, house: int, taken: int, announce: bool) -> "Iterator[int]":
        if announce:  # time for the eye to find a house that it did not choose
            yield 4
        seeds, board[house], self._sown = board[house], 0, -1
        for seed in range(1, seeds + 1):
            self._hand = rules.landing(house, seed)
            board[self._hand] += 1
            self.app.play(sound.SOW)
            yield 1
        while taken:
            yield 1
            self.app.play(sound.CAPTURE)
            while board[self._hand]:
                board[self._hand] -= 1
                board[BOWL + house // 6] += 1
                taken -= 1
                yield 1
            self._hand -= 1 if taken else 0
        if self.game.outcome:
            self._hand = -1
            self.say(ENDINGS[self.game.outcome.reason], CYAN)
            yield 4
            for swept in range(12):
                while board[swept] > self.game.board[swept]:
                    board[swept] -= 1
                    board[BOWL + swept // 6] += 1
                    yield 1
            yield 5

    def draw_table(self, prompts: str, otherwise: str = "") -> None:
        """Draw the board, with the note under it, or else the preview, or else `otherwise`."""
        game, view = self.game, self.app.view
        board, cursor = view.table(), self.cursors[self.seat]
        last_move = game.moves[-1] if game.moves else -1
        text, ink = self.note
        if self.moving:
            board.show(self.moving, self.turned, self._sown)
            board.mark(last_move, self._hand)
        elif game.outcome or game.side != self.seat:
            board.show(game.board, self.turned, -1 if game.outcome else cursor)
            board.mark(last_move)
        else:
            exposed = threats(game.board, 1 - self.seat)[1] if self.app.profile.settings[THREATS] else 0
            board.show(game.board, self.turned, cursor, exposed)
            if self.shows_preview() and not rules.refusal(game.board, cursor, False):
                taken, houses = capture(game.board, cursor)
                board.mark(last_move, rules.landing(cursor, game.board[cursor]), houses)
                if not text:
                    text, ink = self._preview(cursor, taken), CYAN
            else:
                board.mark(last_move)
        view.footer(prompts, text or otherwise, ink if text else PLAIN)

    def _preview(self, house: int, taken: int) -> str:
        slam = rules.is_slam(self.game.board, house)
        if slam and self.game.no_slam:
            return "Slam: not allowed"
        outcome = self.game.outcome_after(house)
        if outcome:
            result = "draws" if outcome.winner is None else "wins" if outcome.winner == self.seat else "loses"
            if taken:
                return "Takes %d and %s" % (taken, result)
            return ("Slam, and it %s" if slam else "Ends the game: %s") % result
        return "Slam: takes nothing" if slam else "Captures %d seeds" % taken if taken else ""
