"""The study board's screen. It shows a `Study` in its panes, and moves about in it."""

from oware_core.game import RESIGNATION, TIME
from oware_core.records.annotating import in_words
from oware_core.rules import SIDE_NAMES
from oware_handheld.devices.roles import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display.scores import scores
from oware_handheld.display.style import CENTRED, DIM, GAIN, LOSS, PLAIN
from oware_handheld.kernel import tunes
from oware_handheld.kernel.sound import TICKS_MASK
from oware_handheld.model.match import SIDES
from oware_handheld.screens.base.board_screen import BoardScreen
from oware_host.large.board import LargeBoard
from oware_host.large.text import clipped, wrapped
from oware_host.study import fair_play, graph, layout
from oware_host.study.analysis import Analysis
from oware_host.study.lines_pane import LinesPane
from oware_host.study.menu import StudyMenu
from oware_host.study.move_list import MoveList
from oware_host.targets import Target, holds

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_core.records.tree import Node
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action
    from oware_host.exporting import Outlet
    from oware_host.large.view import LargeView
    from oware_host.pointer import Pointer
    from oware_host.study.study import Study

_KEEP_AFTER_MS = 400  # of stillness, so that keeping it holds up no tap
_MESSAGE_SIZE = 14
_ENDINGS = {RESIGNATION: "resigned", TIME: "ran_out"}  # whose messages name the loser


class StudyBoard(BoardScreen):
    def __init__(self, app: "App", study: "Study", outlet: "Outlet", back: "Action") -> None:
        super().__init__(app, study.game, 0)
        view: Any = app.view
        self._view: LargeView = view
        self.study, self.analysis = study, Analysis(app, study)
        self.menu = StudyMenu(self, outlet, back)
        self.shows_analysis = True
        self._side_names = [self._name(side) for side in range(2)]
        self.names = list(self._side_names)
        self.panes = layout.panes(view)
        self._list = MoveList(view, study, self._mistake)
        self._lines = LinesPane(view, self.panes.lines, self._side_names, self.sow)
        self._bars: tuple[tuple, list] = ((), [])  # what the graph's were drawn for, and those
        self._off_limits = fair_play.keys_near(fair_play.ranked_game(app))
        self.show(study.node)

    def _name(self, side: int) -> bytes:
        name, match = self.study.tree.tag(SIDE_NAMES[side]), self.study.match
        if match and not match.is_you(side):
            return self.app.say(match.name(side))
        return self.app.say(SIDES[side]) if match or name in ("", "?", SIDE_NAMES[side]) else name.encode()

    def _mistake(self, node: "Node") -> bytearray | None:
        return self.analysis.mistake(node) if self.shows_analysis else None

    def show(self, node: "Node") -> None:
        self.study.go_to(node)
        self.game, self.seat, self._changed_at = self.study.game, node.side, self.app.handheld.ticks_ms()
        self.point_away()
        self.tell(b"")

    def go_to(self, node: "Node") -> None:
        self.if_it_may_be_seen(node, lambda: self.show(node))

    def if_it_may_be_seen(self, node: "Node", then: "Callable[[], None]") -> None:
        def unranked() -> None:
            self.app.show(self)
            then()

        if fair_play.ranked_game(self.app) and fair_play.key_of(node) in self._off_limits:
            fair_play.ask_to_unrank(self.app, unranked)
        else:
            then()

    def sow(self, house: int) -> None:
        if not self.game.outcome:
            node = self.study.sow(house)
            self.app.sound(tunes.CAPTURE if node.taken else tunes.SOW)
            self.go_to(node)

    def takes_moves(self) -> bool:
        return not self.game.outcome

    def point_at(self, house: int) -> None:
        super().point_at(house)
        self._pointing = True

    def point_away(self) -> None:
        """There is no cursor until a house is pointed at, since the arrows step through the moves."""
        self.stale = self.stale or self.cursors != [-1, -1]
        self.cursors, self._pointing = [-1, -1], False

    def choose_house(self) -> None:
        self._choose(self.cursors[self.seat])

    def press(self, key: str) -> None:
        node, choices = self.study.node, self.study.tree.choices
        if key in (B, START):
            self.menu.leave()
        elif key == A:
            self.menu.open()
        elif key == LEFT and node.parent:
            self.go_to(node.parent)
        elif key == RIGHT and node.children:
            self.go_to(choices(node)[0])
        elif key in (UP, DOWN):
            self._switch_line(1 if key == DOWN else -1)
        elif key not in (LEFT, RIGHT) and self.takes_moves():
            super().press(key)

    def _switch_line(self, step: int) -> None:
        """Go to another choice at the last place where there was one."""
        node = self.study.node
        while node.parent and len(node.parent.children) < 2:
            node = node.parent
        if node.parent:
            choices = self.study.tree.choices(node.parent)
            self.go_to(choices[(choices.index(node) + step) % len(choices)])

    def strike(self, key: str) -> bool:
        """Act on a key that only this screen knows, and return whether it was one."""
        tree, lines = self.study.tree, self.analysis.findings().lines
        deeds = {
            "Home": lambda: self.go_to(tree.root),
            "End": lambda: self.go_to(tree.main[-1]),
            "PageUp": lambda: self.scroll_moves(-3),
            "PageDown": lambda: self.scroll_moves(3),
            " ": lambda: self.sow(lines[0][1][0]) if lines and self.shows_analysis else None,
            "Backspace": lambda: self.press(LEFT),
            "Delete": self.menu.ask_to_remove,
            "c": self.menu.write_comment,
            "e": self.toggle_analysis,
            "n": self.go_to_next_mistake,
            "t": self.turn_board,
        }
        if key in deeds:
            deeds[key]()
        return key in deeds

    def scroll_moves(self, rows: int) -> None:
        self._list.scroll(rows)
        self.redraw()

    def is_on_the_moves(self, x: float, y: float) -> bool:
        return holds(self._list.box, x, y)

    def toggle_analysis(self) -> None:
        self.shows_analysis, self.stale = not self.shows_analysis, True

    def turn_board(self) -> None:
        self.turned, self.stale = not self.turned, True

    def mistakes(self) -> "list[Node]":
        return [node for node in self.study.tree.main if self._mistake(node)]

    def go_to_next_mistake(self) -> None:
        self.shows_analysis = True
        mistakes = self.mistakes()
        if mistakes:
            self.go_to(([node for node in mistakes if node.ply > self.study.node.ply] + mistakes)[0])
        else:
            self.tell("review.clean" if self.analysis.review.is_whole() else "hint.thinking")

    def leave(self) -> None:
        self.analysis.stop()
        self.study.keep(self.app)

    def has_idle_work(self) -> bool:
        return self.shows_analysis and self.analysis.has_work()

    def do_idle_work(self) -> None:
        self.stale = self.analysis.step()

    def advance(self, elapsed_ms: int) -> None:
        if (self.app.handheld.ticks_ms() - self._changed_at) & TICKS_MASK > _KEEP_AFTER_MS:
            self.study.keep(self.app)

    def targets(self, pointer: "Pointer") -> list[Target]:
        """Return all but the houses and the buttons along the bottom."""
        main, box = self.study.tree.main, self.panes.graph
        on_graph = Target(
            pointer.spoken("spoken.graph"), box, lambda: self.go_to(main[graph.ply_at(pointer.x, box, len(main) - 1)])
        )
        return [on_graph] + self._lines.targets + self._list.targets(self.go_to)

    def draw(self) -> None:
        view, node = self._view, self.study.node
        view.set_aside(layout.width_beside(view))
        self.panes = panes = layout.panes(view)
        scores(view, self.game.board, list(self._side_names), node.side, self.turned, [])
        marks = bytearray(14)
        took, preview = self._mark_last_move(marks), self._mark_next_move(marks) if self._pointing else b""
        LargeBoard(view, view.layout.board_y, True, False, panes.board).show(self.game.board, marks, self.turned)
        self._draw_message(*self._message(took, view.say(preview)))
        self._draw_graph()

        self._lines = LinesPane(view, panes.lines, self._side_names, self.sow)
        if not self.shows_analysis:
            self._lines.offer("study.show_analysis", self.toggle_analysis)
        elif not self.game.outcome:
            self._lines.show(self.analysis.findings(), node, self.analysis.is_thinking())
        self._list.place(panes.moves)
        view.strip(-1, None)
        view.add(*self._lines.strokes + self._list.strokes())
        self.prompts((B, "do.back"), (LEFT, "do.earlier"), (RIGHT, "do.later"), (A, "do.menu"))

    def _message(self, took: bytes, preview: bytes) -> tuple[str, int]:
        say, verdict, ending = self.app.say, self._mistake(self.study.node), self._ending()
        if self.note[0]:
            return say(self.note[0]).decode(), self.note[1]
        if self._pointing:
            return preview.decode(), GAIN
        if verdict and not ending:
            return in_words(verdict, say), LOSS
        turn = say("they.move", name=self._side_names[self.seat])
        return (ending or (took + b". " + turn if took else turn)).decode(), PLAIN if ending or took else DIM

    def _ending(self) -> bytes:
        tree, say = self.study.tree, self.app.say
        outcome = tree.game.outcome if self.study.node is tree.main[-1] else self.game.outcome
        if not outcome:
            return b""
        if outcome.winner is None:
            verdict, loser = say("result.draw"), b""
        else:
            verdict = say("result.computer_wins", name=self._side_names[outcome.winner])
            loser = self._side_names[1 - outcome.winner]
        why = "ending." + _ENDINGS.get(outcome.reason, outcome.reason.replace(" ", "_"))
        return say(why, name=loser) + b". " + verdict

    def _draw_message(self, words: str, face: int) -> None:
        view, room = self._view, self._view.layout.width - 12
        self._said = words
        first, *rest = wrapped(view.art, words, _MESSAGE_SIZE, room)
        view.strip(-2, None)
        for number, line in enumerate([first, clipped(view.art, "".join(rest), _MESSAGE_SIZE, room)]):
            y = self.panes.message_y + layout.MESSAGE_PITCH * (number if rest or self._pointing else 0.5)
            if line:
                view.add(view.words_at(line.strip(), view.layout.width / 2, y, _MESSAGE_SIZE, face, CENTRED))

    def _draw_graph(self) -> None:
        view, box, review, node = self._view, self.panes.graph, self.analysis.review, self.study.node
        if self._bars[0] != (box, review, review.done):
            self._bars = (box, review, review.done), graph.bars(view, box, review)
        while node.parent and not self.study.tree.is_main(node):
            node = node.parent
        view.strip(-3, None)
        view.add(*graph.frame(view, box) + self._bars[1] * self.shows_analysis)
        view.add(graph.cursor(view, box, node.ply, len(review.game.moves)))

    def narration(self) -> list[str]:
        """Return what a screen reader is told of the position. It gets the best lines only when it asks."""
        node, say = self.study.node, self.app.say
        move = self._list.label(node) if node.parent else say("spoken.start")
        others = len(node.parent.children) - 1 if node.parent else 0
        parts = [move, b"" if self._said in node.comment else self._said.encode()]
        parts += [node.comment.encode(), say("spoken.other_moves", count=others) if others else b""]
        return [part.decode() for part in parts if part]

    def spoken_lines(self) -> str:
        return " ".join([target.label.decode() + "." for target in self._lines.targets])
