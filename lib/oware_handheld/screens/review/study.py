"""The ways to study a position. Each has the engine think first, and ends by going `back`."""

from oware_core.coaching.best_lines import CLOSE, follow, rank, weigh
from oware_handheld.screens import to

if False:  # for the type checker alone
    from oware_core.coaching.best_lines import Weighed
    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link

    Names = list[Text | None]


def show_line(app: "App", game: "Game", house: int, heading: str, names: "Names", back: "Link") -> None:
    line = [house]
    work = follow(app.engine, game, app.handheld.effort * CLOSE // 2, line)
    app.go(to.Thinking(heading, work, back, to.LinePlayback(game, line, heading, names, back)))


def analysis_of(app: "App", game: "Game", names: "Names", back: "Link") -> "Link":
    moves: list[Weighed] = []
    line: list[int] = []
    work = rank(app.engine, game, app.handheld.effort * CLOSE, moves, line)
    return to.Thinking("analysis.title", work, back, to.Analysis(game, moves, line, names, back))


def find(app: "App", game: "Game", played: int, best: int, names: "Names", back: "Link") -> None:
    moves: list[Weighed] = []
    work = weigh(app.engine, game, app.handheld.effort * CLOSE // 3, game.legal_moves(), moves)
    app.go(to.Thinking("moment.find", work, back, to.FindBetterMove(game, played, best, moves, names, back)))
