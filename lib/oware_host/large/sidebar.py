"""What a wide screen has beside a game: the computer's face, and the moves so far."""

from oware_core import rules
from oware_handheld.display.style import CENTRED, CREAM, DIM, FROM_RIGHT, PLAIN
from oware_handheld.screens.play.hint import Hint
from oware_handheld.screens.play.offer import Offer
from oware_handheld.screens.play.play import Play
from oware_handheld.screens.play.result import Result
from oware_host.large.layout import GAP, NARROWEST_WIDE

if False:  # for the type checker alone
    from oware_core.game import Game
    from oware_handheld.model.match import Match
    from oware_handheld.screens.base.screen import Screen
    from oware_host.large.view import LargeView, Stroke

_WIDTH = 170
_PITCH = 23
_SPOKEN = 5  # of the latest moves


def match_on(screen: "Screen") -> "Match | None":
    return screen.match if isinstance(screen, (Play, Hint, Offer, Result)) else None


def width_beside(screen: "Screen", view: "LargeView") -> int:
    return _WIDTH if match_on(screen) and view.is_wide and view.width >= NARROWEST_WIDE + _WIDTH else 0


class Sidebar:
    def __init__(self, view: "LargeView") -> None:
        self._view = view
        self._game: tuple = ()  # the start and the moves that `_moves` has in words
        self._moves: list[str] = []
        self.back = 0  # the rows by which it is scrolled from its end

    def _rows(self, game: "Game") -> list[list[str]]:
        if self._game != (game.start, game.moves):
            self._game, self.back, board = (game.start, bytearray(game.moves)), 0, bytearray(game.start[0])
            taken = [rules.play(board, house) for house in game.moves]
            self._moves = [
                rules.LETTERS[house] + ("+%d" % seeds if seeds else "") for house, seeds in zip(game.moves, taken)
            ]
        return [["%d." % (at // 2 + 1)] + self._moves[at : at + 2] for at in range(0, len(self._moves), 2)]

    def latest(self, game: "Game") -> str:
        return "; ".join([" ".join(row) for row in self._rows(game)[-_SPOKEN:]])

    def strokes(self, match: "Match") -> "list[Stroke]":
        view, layout = self._view, self._view.layout
        x, y, width = layout.width, 3 * GAP, _WIDTH - 3 * GAP
        drawn: list[Stroke] = [("box", x, y, width, layout.height - 2 * y, view.art.fills[CREAM] + "0e", 10)]
        if match.computer:
            size = min(112, layout.height // 4)
            drawn.append(("picture", x + (width - size) / 2, y + 10, size, size, "portrait-%d" % match.computer.level))
            y += size + 12
        drawn.append(view.words_at(view.say("sidebar.moves").decode(), x + width / 2, y + 22, 14, DIM, CENTRED))
        rows, most = self._rows(match.game), (layout.height - y - 50) // _PITCH
        self.back = max(0, min(self.back, len(rows) - most))
        for number, row in enumerate(rows[: len(rows) - self.back][-most:]):
            baseline = y + 46 + number * _PITCH
            drawn.append(view.words_at(row[0], x + 42, baseline, 14, DIM, FROM_RIGHT))
            drawn += [view.words_at(move, x + 54 + 50 * at, baseline, 17, PLAIN) for at, move in enumerate(row[1:])]
        return drawn
