"""Opening a game that was not played here: to play on from, or to study."""

from oware_core.records.reading import Entry, entries
from oware_core.records.remarks import Remark
from oware_handheld.display.style import PLAIN
from oware_handheld.model.conditions import set_clock
from oware_handheld.model.match import Computer, Match, Person
from oware_handheld.model.scoring import settle
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Choice, Item
from oware_handheld.screens.base.page import Page
from oware_handheld.screens.play.pause import Pause
from oware_handheld.screens.play.start_match import has_game_to_lose, start_match, what_is_at_stake
from oware_host.large.sidebar import match_on
from oware_host.match_notes import keep_notes, says_more_than_its_match
from oware_host.names import guest
from oware_host.study.board import StudyBoard
from oware_host.study.entering import study_record

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_core.records.reading import Record
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action
    from oware_host.exporting import Outlet

    MakeWay = Callable[[Callable[[], None]], None]  # see `Whereabouts.make_way`

MOST_LISTED = 100  # of a file's games
_WIDEST_ROW, _WIDEST_VALUE = 296, 100
_VERSUS = " – ".encode()


def at_once(then: "Callable[[], None]") -> None:
    then()


def open_game(app: "App", record: "Record", level: int | None, clock: bytes = b"") -> bool:
    """The game is unranked. The player is asked before a game in progress is lost, and is told of a newer save.

    Return False if the record's comments and variations are too long to go with it.
    """
    game, (south, north) = record.game, [Person(guest(name, side)) for side, name in enumerate(record.names)]
    match = Match(game, south, north if level is None or (game.outcome and record.names[1]) else Computer(level))
    set_clock(match, b"" if game.outcome else clock)
    settle(match)
    whole = not says_more_than_its_match(record.tree) or keep_notes(record.tree, match, app.profile)
    if app.storage.newer:
        app.match, match.only_opened = match, bool(game.outcome)
        app.go(to.NewerSave(to.Play()))
    elif has_game_to_lose(app):
        answers = Item("ask.go_back", to.Title()), Item("anew.open_it", lambda: start_match(app, match))
        app.show(Choice(app, "anew.open_heading", what_is_at_stake(app), to.Title(), *answers))
    else:
        start_match(app, match)
    return whole


def tell(app: "App", heading: str, remarks: list[Remark], then: "Action | None" = None) -> None:
    """Show the remarks on a page. Going on leads to `then`, if there is one. Going back changes nothing."""
    screen, sentences = app.screen, []
    view: Any = app.view  # the large one

    def back() -> None:
        app.show(screen)

    for remark in remarks:
        values = {name: value if isinstance(value, int) else value.encode() for name, value in remark.values.items()}
        sentences.append(app.say(remark.message, **values).decode())
    app.show(Page(app, heading, view.broken("\n".join(sentences)), then or back, back))


def _way_back(app: "App") -> "Action":
    """The study takes the engine, so a screen that may be in the middle of a search cannot be returned to."""
    screen, match = app.screen, match_on(app.screen)
    if isinstance(screen, StudyBoard) or (isinstance(screen, Choice) and screen.heading == "more.heading"):
        return lambda: app.show(screen)
    return to.Pause() if isinstance(screen, Pause) or (match and not match.game.outcome) else to.Title()


def open_record(app: "App", outlet: "Outlet", text: str, make_way: "MakeWay" = at_once, unsaved: bool = False) -> None:
    """It opens on the study board, and so changes nothing. It may hold `unsaved` changes, from before a reload.

    It is read first, so that nothing makes way for a file that cannot be opened.
    """
    try:
        games = [game for _, game in zip(range(MOST_LISTED + 1), entries(text))]
        if games[1:]:
            make_way(lambda: _ask_which(app, outlet, games))
        else:
            record = games[0].read()
            make_way(lambda: _study(app, outlet, record, _way_back(app), unsaved))
    except Remark as fault:
        tell(app, "opening.failed", [fault])


def _ask_which(app: "App", outlet: "Outlet", games: list[Entry]) -> None:
    def choose(game: Entry) -> None:
        try:
            record = game.read()
        except Remark as fault:
            tell(app, "opening.failed", [fault])
        else:
            _study(app, outlet, record, lambda: app.show(menu))

    def row(number: int, game: Entry) -> Item:
        label, value = _row_words(app.view, number, game, game.when(games))
        return Item(label, lambda: choose(game), value)

    rows = [row(at + 1, game) for at, game in enumerate(games[:MOST_LISTED])]
    note = app.say("opening.first_games", count=MOST_LISTED) if games[MOST_LISTED:] else b""
    menu = Choice(app, "opening.which", note, _way_back(app), *rows)
    app.show(menu)


def _row_words(view: "Any", number: int, game: Entry, when: str) -> tuple[bytes, bytes]:
    """Each of two long names gets half of the room."""
    start, names = b"%d. " % number, [name.encode() for name in game.names]
    parts = when, game.result.replace("1/2", "½")
    value = b"  ".join([view.clipped(part.encode(), _WIDEST_VALUE) for part in parts if part])
    room = _WIDEST_ROW - view.art.width(start + _VERSUS * (len(names) - 1) + value, PLAIN)
    widths = [view.art.width(name, PLAIN) for name in names]
    shares = [max(room // len(names), room - sum(widths) + width) for width in widths]
    return start + _VERSUS.join([view.clipped(name, share) for name, share in zip(names, shares)]), value


def _study(app: "App", outlet: "Outlet", record: "Record", back: "Action", unsaved: bool = False) -> None:
    def begin() -> None:
        study_record(app, outlet, record, back).unsaved = unsaved

    if record.notes:
        tell(app, "opening.notes", record.notes, begin)
    else:
        begin()
