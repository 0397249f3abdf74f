"""The engine's work for the study board: ever deeper lines for one position, and a review of the main line."""

from oware_core.coaching.best_lines import follow
from oware_core.coaching.every_move import rank
from oware_core.coaching.judging import go_over
from oware_core.coaching.review import Review
from oware_core.coaching.verdicts import FIRST_LOOK
from oware_core.coaching.weighing import by_the_book
from oware_core.records.annotating import is_mistake

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.coaching.weighing import Weighed
    from oware_core.game import Game
    from oware_core.records.tree import Node
    from oware_handheld.kernel.app import App
    from oware_host.study.study import Study

_ROUNDS = (250, 1000, 4000, 16_000, 64_000)  # a board's nodes for each. It then stops, to spare a phone's battery
_BEFORE_THE_REVIEW = 2  # rounds
_PLIES = 8
MOST_LINES = 4
_GRAPH_STEPS = 12  # in which the graph grows, since drawing it takes time from the search


class Findings:
    """What is known of one position. Scores are the mover's, in the search's units."""

    def __init__(self, book: "list[Weighed]") -> None:
        self.book = sorted(book, key=lambda move: (-move[1], move[0]))
        self.lines: list[tuple[int, list[int]]] = []  # each one's score and moves, the best first
        self.rounds = 0


class Analysis:
    def __init__(self, app: "App", study: "Study") -> None:
        self._app, self._study = app, study
        self.verdicts = study.match.verdicts if study.match else bytearray()
        self._review = self._new_review()
        self._findings: dict[Node, Findings] = {}
        self._work: Iterator[bool] | None = None
        self._working_on: Node | None = None

    def _new_review(self) -> Review:
        game = self._study.tree.game
        return Review(game, len(game.moves) + 1)

    @property
    def review(self) -> Review:
        if self._review.game is not self._study.tree.game:
            self._review = self._new_review()
            self.stop()
        return self._review

    def mistake(self, node: "Node") -> bytearray | None:
        """Return the verdict on a move of the main line, if it was found to be one."""
        verdict = self.review.verdict_on(node.ply - 1) if node.parent and self._study.tree.is_main(node) else None
        return verdict if is_mistake(verdict) else None

    def findings(self) -> Findings:
        node, game = self._study.node, self._study.game
        if node not in self._findings:
            scores = self._app.engine.book_scores(game)
            self._findings[node] = Findings([by_the_book(scores, house) for house in game.legal_moves() if scores])
        return self._findings[node]

    def is_thinking(self) -> bool:
        return not self._study.game.outcome and self.findings().rounds < len(_ROUNDS)

    def has_work(self) -> bool:
        return self.is_thinking() or not self.review.is_whole()

    def step(self) -> bool:
        """Search for a moment, and return whether there is something new to show."""
        if not self._work or self._working_on is not self._study.node:
            self._work, self._working_on = self._think(), self._study.node
        try:
            return next(self._work)
        except StopIteration:
            self.stop()
            return True

    def stop(self) -> None:
        """Let go of the engine. Only the search that was under way is lost."""
        self._work = None

    def _think(self) -> "Iterator[bool]":
        self._app.engine.wake()
        while self.has_work():
            if self.is_thinking() and (self.findings().rounds < _BEFORE_THE_REVIEW or self.review.is_whole()):
                yield from self._look(self._study.game, self.findings())
            else:
                yield from self.go_over()
            yield True

    def _look(self, game: "Game", findings: Findings) -> "Iterator[bool]":
        engine, nodes = self._app.engine, self._app.handheld.effort * _ROUNDS[findings.rounds]
        moves = list(findings.book)  # whose searches were deeper than any here
        for _ in () if moves else rank(engine, game, nodes, moves):
            yield False
        lines = [(score, [house]) for house, score, _ in moves[:MOST_LINES]]
        for _, line in lines:
            for _ in follow(engine, game, max(_ROUNDS[0], nodes // 16), line, _PLIES):
                yield False
        findings.lines, findings.rounds = lines, findings.rounds + 1

    def go_over(self) -> "Iterator[bool]":
        review, shown = self.review, self.review.done
        for _ in go_over(review, self._app.engine, self._app.handheld.effort * FIRST_LOOK, self.verdicts):
            grown = (review.done - shown) * _GRAPH_STEPS > len(review.game.moves)
            shown = review.done if grown else shown
            yield grown
