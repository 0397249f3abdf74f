"""The ways to study a position. Each has the engine think first, and ends by going `back`."""

from oware_core.coaching.best_lines import follow
from oware_core.coaching.comparing import compare
from oware_core.coaching.every_move import CLOSE, rank
from oware_core.coaching.verdicts import BETTER, CHANCE, CHANCE_LOST, COST, FIRST_LOOK, PER_SEED, PLAYED
from oware_core.rules import LETTERS
from oware_handheld.screens import to

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.weighing import Weighed
    from oware_core.game import Game
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link

    Names = list[Text | None]


def show_line(app: "App", game: "Game", house: int, heading: str, names: "Names", back: "Link") -> None:
    line = [house]
    work = follow(app.engine, game, app.handheld.effort * FIRST_LOOK, line)
    app.go(to.Thinking(heading, work, back, to.LinePlayback(game, line, heading, names, back)))


def analysis_of(app: "App", game: "Game", names: "Names", back: "Link") -> "Link":
    moves: list[Weighed] = []
    line: list[int] = []

    def work() -> "Iterator[int]":
        yield from rank(app.engine, game, app.handheld.effort * CLOSE, moves)
        line.append(moves[0][0])
        yield from follow(app.engine, game, app.handheld.effort * FIRST_LOOK, line)

    return to.Thinking("analysis.title", work(), back, to.Analysis(game, moves, line, names, back))


def find(app: "App", game: "Game", verdict: bytearray, names: "Names", back: "Link") -> None:
    moves: list[Weighed] = []
    work = rank(app.engine, game, app.handheld.effort * CLOSE // 3, moves)
    finding = to.FindBetterMove(game, verdict[PLAYED], verdict[BETTER], moves, names, back)
    app.go(to.Thinking("moment.find", work, back, finding))


def cost(app: "App", game: "Game", verdict: bytearray, names: "Names", back: "Link") -> None:
    played, better = [verdict[PLAYED]], [verdict[BETTER]]
    words: list[Text] = []

    def work() -> "Iterator[int]":
        yield from compare(
            app.engine, game, app.handheld.effort * FIRST_LOOK, better, played, verdict[COST] // PER_SEED
        )
        app.engine.rest()
        from oware_core.coaching.reasons import difference, yields  # when the engine has made room

        house, other, before = LETTERS[better[0]].encode(), LETTERS[played[0]].encode(), verdict[CHANCE]
        words.append(app.say("cost.chance", other=other, before=before, after=before - verdict[CHANCE_LOST]))
        for reason, count in (difference(game, better, played), yields(game, played), yields(game, better)):
            words.append(app.say(reason, house=house, other=other, count=count))

    app.go(to.Thinking("moment.cost", work(), back, to.Comparison(game, [played, better], words, names, back)))
