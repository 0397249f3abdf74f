"""What a screen reader is told: whatever is new on the screen, and each move as it is played."""

from oware_core.rules import BOWL, LETTERS
from oware_handheld.display.style import POINT_LEFT, POINT_RIGHT, TICK
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_handheld.screens.base.menu import Menu
from oware_handheld.screens.base.page import Page
from oware_handheld.screens.base.screen import Screen
from oware_handheld.screens.play.clocks import CLOCK_STRIPS
from oware_host.study.board import StudyBoard

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_host.large.view import LargeView
    from oware_host.targets import Target


class Narrator:
    def __init__(self, app: "App", view: "LargeView") -> None:
        self._app = app
        self._view = view
        self._screen: Screen | None = None
        self._told: list[str] = []
        self._sowing: bytearray | None = None

    def words(self, text: bytes) -> str:
        return self._plain(self._view.art.spelled(text))

    def news(self, targets: "list[Target]") -> str:
        screen = self._app.screen
        if isinstance(screen, BoardScreen) and screen.moving:
            if self._sowing is screen.moving:
                return ""
            self._sowing = screen.moving
            self._told = self._lines(screen) + self._pointed(screen, targets)  # the move says enough for now
            return self._move(screen)
        fresh, self._screen = screen is not self._screen, screen
        if not (fresh or screen.narrated):
            return ""
        lines = self._lines(screen)
        pointed = self._pointed(screen, targets)
        if isinstance(screen, StudyBoard) and lines[0] not in self._told:  # each move is told whole
            self._told = []
        if isinstance(screen, StudyBoard) and fresh:
            lines.insert(0, self.words(self._app.say("spoken.study")))
        said = lines + pointed if fresh else [line for line in pointed + lines if line not in self._told]
        self._told = lines + pointed
        return " ".join([line if line[-1] in ".!?:," or isinstance(screen, Page) else line + "." for line in said])

    def position(self) -> str:
        screen = self._app.screen
        if not self._view.shown:
            return ""
        board = screen.game.board if isinstance(screen, BoardScreen) else self._view.shown.seeds
        south, north = [b", ".join([b"%d" % seeds for seeds in board[at : at + 6]]) for at in (0, 6)]
        return self.words(
            self._app.say("spoken.position", south=south, north=north, own=board[BOWL], other=board[BOWL + 1])
        )

    def _plain(self, text: str) -> str:
        spelled = self._view.art.spelled
        for sign in (POINT_LEFT, POINT_RIGHT, TICK):
            if spelled(sign) in text:
                text = text.replace(spelled(sign), " " + spelled(self._app.say("spoken.tick")) if sign == TICK else "")
        return " ".join(self._view.unclipped(text).split())

    def _lines(self, screen: Screen) -> list[str]:
        """Return what is written, but for the board's counts and a menu's rows."""
        if isinstance(screen, StudyBoard):
            return [self._view.unclipped(line) for line in screen.narration()]
        lines, board, notes = [], self._view.shown, screen.notes if isinstance(screen, Menu) else []
        runs_on = [self.words(line) for (line, face), (_, next_face) in zip(notes, notes[1:]) if face == next_face]
        start = ""  # of a sentence that was broken to fit
        for key, strokes in self._view.strips:
            ticks = isinstance(screen, BoardScreen) and key in CLOCK_STRIPS  # a clock is only told when it is asked for
            if not (ticks or (board and key == board.y)) and not (isinstance(screen, Menu) and key >= screen.top):
                line = self._plain(" ".join([stroke[3] for stroke in strokes if stroke[0] == "text"]))
                if line in runs_on:
                    start += line + " "
                elif line:
                    lines.append(start + line)
                    start = ""
        return lines

    def _pointed(self, screen: Screen, targets: "list[Target]") -> list[str]:
        labels = [target.label for target in targets if target.pointed]
        if labels and isinstance(screen, Menu):
            labels = [self._app.say("spoken.row", label=labels[0], number=screen.chosen + 1, total=len(screen.items()))]
        return [self.words(label) for label in labels]

    def _move(self, screen: BoardScreen) -> str:
        house = screen.game.moves[-1]
        name = screen.names[house // 6]
        message = "spoken.they_sow" if name else "spoken.you_sow"
        return self.words(self._app.say(message, player=name or b"", house=LETTERS[house].encode()))
