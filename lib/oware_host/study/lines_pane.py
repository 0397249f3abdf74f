"""The book's moves and the engine's best lines. Like the graph, their scores are South's lead in seeds."""

from oware_core.engine.search_constants import PROVEN, SEED
from oware_core.rules import LETTERS, NORTH, SOUTH
from oware_handheld.display.style import CENTRED, CHOSEN, COUNT, CREAM, DIM, FROM_RIGHT, LOSS, PLAIN
from oware_host.large.text import clipped
from oware_host.study.layout import CAPTION
from oware_host.targets import Target

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_core.records.tree import Node
    from oware_host.large.view import Box, LargeView, Stroke
    from oware_host.study.analysis import Findings

_SCORE = 50  # the width of a line's score


def _lead(score: int) -> str:
    tenths = round(score * 10 / SEED)
    return "1-0" if score > PROVEN else "0-1" if score < -PROVEN else "%+.1f" % (tenths / 10) if tenths else "0.0"


def _numbered(line: list[int], ply: int) -> str:
    words = [
        " %d. %s" % (at // 2 + 1, LETTERS[house]) if at % 2 == 0 else LETTERS[house]
        for at, house in enumerate(line, ply)
    ]
    return ("%d... " % (ply // 2 + 1) if ply % 2 else "") + " ".join(words).strip()


class LinesPane:
    """It is made afresh for each frame. To choose a move or a line is to sow its first house."""

    def __init__(self, view: "LargeView", box: "Box", names: list[bytes], sow: "Callable[[int], None]") -> None:
        self._view, self._box, self._names, self._sow = view, box, names, sow
        self._y = box[1]
        self.strokes: list[Stroke] = []
        self.targets: list[Target] = []

    def show(self, findings: "Findings", node: "Node", thinking: bool) -> None:
        view, (x, top, width, height), sign = self._view, self._box, 1 if node.side == SOUTH else -1
        if findings.book:
            self._caption("study.book", "")
            moves = findings.book[: int(width // view.touch)]
            for at, (house, score, _) in enumerate(moves):
                self._book_move(
                    (x + at * width / len(moves), self._y, width / len(moves), view.touch), house, sign * score
                )
            self._y += view.touch
        if self._y + CAPTION + view.touch <= top + height + 1:
            self._caption("study.lines", view.say("hint.thinking").decode() * thinking)
            for score, line in findings.lines[: int(top + height + 1 - self._y) // view.touch]:
                self._line((x, self._y, width, view.touch), line, sign * score, node.ply)
                self._y += view.touch

    def offer(self, label: str, action: "Callable[[], None]") -> None:
        """Show a button in place of it all."""
        (x, y, width, _), view = self._box, self._view
        self._plate((x, y + CAPTION, width, view.touch), view.say(label), action)
        self.strokes.append(
            view.words_at(view.say(label).decode(), x + width / 2, y + CAPTION + view.touch / 2 + 5, 14, PLAIN, CENTRED)
        )

    def _caption(self, message: str, corner: str) -> None:
        view, (x, _, width, _) = self._view, self._box
        self._y += CAPTION
        room = width - 14 - view.art.measure(corner, 12)
        words = clipped(view.art, view.say(message, name=self._names[SOUTH]).decode(), 12, room)
        self.strokes.append(view.words_at(words, x + 4, self._y - 3, 12, DIM))
        self.strokes += [view.words_at(corner, x + width - 4, self._y - 3, 12, DIM, FROM_RIGHT)] * bool(corner)

    def _plate(self, box: "Box", label: bytes, action: "Callable[[], None]") -> None:
        x, y, width, height = box
        self.strokes.append(("box", x + 1, y + 1.5, width - 2, height - 3, self._view.art.fills[CREAM] + "16", 7))
        self.targets.append(Target(label, box, action))

    def _spoken(self, message: str, moves: str, score: int) -> bytes:
        say, name = self._view.say, self._names[SOUTH if score >= 0 else NORTH]
        lead = say(
            "spoken.wins" if abs(score) > PROVEN else "spoken.lead",
            player=name,
            lead=_lead(abs(score)).lstrip("+").encode(),
        )
        return say(message, moves=moves.encode(), lead="spoken.level" if _lead(score) == "0.0" else lead)

    def _score(self, score: int, x: float, y: float, size: int) -> "Stroke":
        ink = PLAIN if _lead(score) == "0.0" else COUNT + CHOSEN if score > 0 else LOSS
        return self._view.words_at(_lead(score), x, y, size, ink, CENTRED)

    def _book_move(self, box: "Box", house: int, score: int) -> None:
        x, y, width, height = box
        self._plate(box, self._spoken("spoken.book", LETTERS[house], score), lambda: self._sow(house))
        self.strokes.append(
            self._view.words_at(LETTERS[house], x + width / 2 - 14, y + height / 2 + 5, 14, PLAIN, CENTRED)
        )
        self.strokes.append(self._score(score, x + width / 2 + 6, y + height / 2 + 5, 12))

    def _line(self, box: "Box", line: list[int], score: int, ply: int) -> None:
        view, (x, y, width, height) = self._view, box
        while line[1:] and view.art.measure(_numbered(line, ply), 14) > width - _SCORE - 6:
            line = line[:-1]
        self._plate(box, self._spoken("spoken.line", _numbered(line, ply), score), lambda: self._sow(line[0]))
        self.strokes.append(self._score(score, x + _SCORE / 2, y + height / 2 + 5, 14))
        self.strokes.append(view.words_at(_numbered(line, ply), x + _SCORE, y + height / 2 + 5, 14, PLAIN))
