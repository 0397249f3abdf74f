"""What can be done from the study board, besides moving about in it."""

from oware_core.coaching.verdicts import FIRST_LOOK
from oware_core.game import Game
from oware_core.records import links, writing
from oware_core.records.annotating import annotate
from oware_core.records.remarks import Remark
from oware_core.records.tree import Tree
from oware_core.rules import SIDE_NAMES
from oware_handheld.display.style import GAIN
from oware_handheld.model.match import Match, Person
from oware_handheld.screens.base.menu import Ask, Choice, Item
from oware_handheld.screens.base.page import Page
from oware_handheld.screens.play.start_match import ask_before_starting, start_match
from oware_handheld.screens.review.move_menu import carry_series
from oware_host.exporting import export
from oware_host.match_notes import keep_notes, says_more_than_its_match
from oware_host.names import guest
from oware_host.text_field import TextField

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    from oware_core.records.tree import Node
    from oware_handheld.screens.base.screen import Action
    from oware_host.exporting import Outlet
    from oware_host.study.board import StudyBoard

_MOST_IN_A_COMMENT = 1000  # letters


class StudyMenu:
    def __init__(self, board: "StudyBoard", outlet: "Outlet", back: "Action") -> None:
        self._board, self._outlet, self._back = board, outlet, back
        self._app, self._study = board.app, board.study
        self.has_left = False

    def _return(self) -> None:
        self._app.show(self._board)

    def open(self) -> None:
        board, study = self._board, self._study

        def row(label: str, deed: "Callable[[], None]") -> Item:
            def choose() -> None:
                self._return()
                deed()

            return Item(label, choose)

        rows = (  # each one's label and deed, and whether it is offered
            ("study.comment", self.write_comment, True),
            ("study.copy_link", self._copy_game, True),
            ("study.copy_position", self._copy_position, True),
            ("study.next_mistake", board.go_to_next_mistake, board.mistakes()),
            ("export.item", self._export, True),
            ("study.export_review", self._export_review, study.tree.game.moves),
            ("moment.play_on", self._ask_to_play, not study.game.outcome),
            ("study.promote", study.promote, study.can_promote()),
            ("study.remove", self.ask_to_remove, study.can_remove()),
            ("study.turn", board.turn_board, True),
            ("study.hide_analysis" if board.shows_analysis else "study.show_analysis", board.toggle_analysis, True),
            ("study.tags", self._show_tags, True),
            ("more.keys", lambda: self._tell("more.keys", "study.keys"), True),
        )
        items = [row(label, deed) for label, deed, offered in rows if offered]
        self._app.show(Choice(self._app, "study.heading", b"", self._return, *items))

    def _tell(self, heading: str, text: str | bytes) -> None:
        self._app.show(Page(self._app, heading, text, self._return))

    def leave(self, then: "Callable[[], None] | None" = None) -> None:
        def go() -> None:
            self.has_left = True
            app.do(self._back)
            if then:
                app.soon(then)

        app = self._app
        self._study.keep(app)
        if self._study.unsaved:
            answers = (
                Item("ask.go_back", self._return),
                Item("export.item", lambda: self._export(then=go)),
                Item("study.leave", go),
            )
            app.show(Choice(app, "study.leave_heading", "study.unsaved", self._return, *answers))
        else:
            go()

    def write_comment(self) -> None:
        def accept(text: str) -> str:
            self._study.comment(text)
            self._study.keep(self._app)
            self._return()
            return ""

        app, node = self._app, self._study.node
        advice = (
            app.say("study.comment_advice", move=node.numbered().encode()) if node.parent else app.say("spoken.start")
        )
        app.show(TextField(app, "study.comment", advice, node.comment, _MOST_IN_A_COMMENT, accept, is_work=True))

    def ask_to_remove(self) -> None:
        def remove() -> None:
            self._study.remove()
            self._return()
            self._board.show(self._study.node)

        def ask() -> None:
            text = app.say("study.remove_text", move=node.numbered().encode())
            app.show(Ask(app, "study.remove_heading", text, "study.remove_agree", remove))

        app, node = self._app, self._study.node
        if node.parent and self._study.can_remove():
            self._board.if_it_may_be_seen(node.parent, ask)

    def _show_tags(self) -> None:
        tags = "\n".join(["%s: %s" % tag for tag in writing.tags(self._study.tree) if tag[1].strip("?.")])
        self._tell("study.tags", self._board.app.view.broken(tags))  # type: ignore[attr-defined]

    def _copy_game(self) -> None:
        self._copy(self._study.tree, self._study.node)

    def _copy_position(self) -> None:
        node = self._study.node
        tree = Tree(Game((node.board, node.side), self._study.game.rule_set))
        self._copy(tree, tree.root)

    def _copy(self, tree: Tree, node: "Node") -> None:
        app = self._app

        def done(text: str) -> str:
            self._return()
            return ""

        def copied(link: str, worked: bool) -> None:
            if worked:
                self._study.unsaved = self._study.unsaved and tree is not self._study.tree
                self._board.tell("study.copied", GAIN)
            else:
                app.show(TextField(app, "study.link", "study.not_copied", link, links.LONGEST, done))

        try:
            self._outlet.copy(links.fragment(tree, node), copied)
        except Remark as fault:
            self._tell("study.link", fault.message)

    def _export(self, tree: Tree | None = None, then: "Callable[[], None] | None" = None) -> None:
        """Going on leads to `then` only if the file was written."""
        words, written = export(self._app, self._outlet, tree or self._study.tree.copy())
        self._study.unsaved = self._study.unsaved and not written
        self._app.show(
            Page(self._app, "export.heading", words, then if then and written else self._return, self._return)
        )

    def _export_review(self) -> None:
        waiting = Choice(self._app, "study.export_review", "hint.thinking", self._return, Item("do.back", self._return))
        waiting.begin(self._review())
        self._app.show(waiting)

    def _review(self) -> "Iterator[int]":
        """The engine's words go in a copy, so that the study keeps only the player's own."""
        app, analysis, tree = self._app, self._board.analysis, self._study.tree.copy()
        app.engine.wake()
        for _ in analysis.go_over():
            yield 0
        for _ in annotate(tree, analysis.review, app.engine, app.handheld.effort * FIRST_LOOK, app.say):
            yield 0
        self._export(tree)

    def _ask_to_play(self) -> None:
        app, match = self._app, self._study.match
        if match and match is app.match and match.game.outcome:  # its series goes on, so nothing is lost
            self._play()
        else:
            ask_before_starting(app, self._play)

    def _play(self) -> None:
        """The game counts for nothing. It takes the notes with it, unless they are kept with a finished game."""
        app, study, last, tree = self._app, self._study, self._study.match, self._study.tree.copy()
        named = [Person(guest(tree.tag(name), side)) for side, name in enumerate(SIDE_NAMES)]
        match = Match(study.tree.game_to(study.node), *last.seats if last else named)
        match.settled = True
        if last:
            match.handicap = last.handicap
            if last is app.match:
                carry_series(last, match)
        tree.follow(study.tree.game_to(study.node))
        if (last and last.game.outcome) or not says_more_than_its_match(tree) or keep_notes(tree, match, app.profile):
            start_match(app, match)
        else:
            app.show(Ask(app, "moment.play_on", "study.too_long", "anew.new_game", lambda: start_match(app, match)))
