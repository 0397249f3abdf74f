"""The ways into the study board: from a match, from the editor, and from a record or a link."""

from oware_core import ogn
from oware_core.engine.book import book_key
from oware_core.game import Game
from oware_core.records.tree import Tree
from oware_core.rules import NORTH
from oware_handheld.model.match import Match
from oware_host.match_notes import tree_of
from oware_host.study import fair_play
from oware_host.study.board import StudyBoard
from oware_host.study.study import Study

if False:  # for the type checker alone
    from oware_core.records.reading import Record
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action
    from oware_host.exporting import Outlet


def study_game(app: "App", outlet: "Outlet", subject: "Match | Game", back: "Action") -> None:
    """A game that has no match is a position from the editor. Any such could stand for a ranked game's."""
    ranked = fair_play.ranked_game(app)
    if isinstance(subject, Match):
        tree = tree_of(subject)
        board = StudyBoard(app, Study(tree, tree.main[-1], subject), outlet, back)
        if subject.own_side == NORTH:
            board.turn_board()
        _enter(board, subject.game is ranked)
    else:
        tree = _begun_today(app, subject)
        _enter(StudyBoard(app, Study(tree, tree.root), outlet, back), bool(ranked and ranked.moves))


def study_afresh(app: "App", outlet: "Outlet", back: "Action") -> None:
    tree = _begun_today(app, Game())
    _enter(StudyBoard(app, Study(tree, tree.root), outlet, back), False)


def _begun_today(app: "App", game: Game) -> Tree:
    tree = Tree(game)
    if app.handheld.today:
        tree.set_tag("Date", ogn.DATE % app.handheld.today())
    return tree


def study_record(app: "App", outlet: "Outlet", record: "Record", back: "Action") -> Study:
    """A link to an unfinished game may be a friend's move, so the engine waits to be asked."""
    board = StudyBoard(app, Study(record.tree, record.opens_at), outlet, back)
    if record.is_link and not record.game.outcome:
        board.toggle_analysis()
        if record.opens_at.side == NORTH:
            board.turn_board()
    if record.is_link:
        board.study.keep(app)  # so that the address has it from the start
    _enter(board, False)
    return board.study


def _enter(board: StudyBoard, helps: bool) -> None:
    app, study, ranked = board.app, board.study, fair_play.ranked_game(board.app)
    if ranked and ranked.moves and not helps:  # the review would judge the main line's next move too
        helps = fair_play.key_of(study.node) in fair_play.keys_near(ranked) or book_key(
            ranked.board, ranked.side
        ) in map(fair_play.key_of, study.tree.main)
    if helps:
        fair_play.ask_to_unrank(app, lambda: app.show(board))
    else:
        app.show(board)
