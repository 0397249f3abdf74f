"""Opening a game that was not played here."""

from oware_handheld.model.match import Computer, Match, Person
from oware_handheld.model.scoring import settle
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Choice, Item
from oware_handheld.screens.base.page import Page
from oware_handheld.screens.play.start_match import has_game_to_lose, start_match
from oware_host.guests import guest
from oware_host.records import reading
from oware_host.records.remarks import Remark

if False:  # for the type checker alone
    from typing import Any

    from oware_core.game import Game
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action


def open_game(app: "App", game: "Game", level: int | None, names: tuple[str, str] = ("", "")) -> None:
    """The game is unranked. The player is asked before a game in progress is lost, and is told of a newer save."""
    south, north = [Person(guest(name, side, app.view.art)) for side, name in enumerate(names)]
    match = Match(game, south, north if level is None else Computer(level))
    settle(match)
    if app.storage.newer:
        app.match, match.only_opened = match, bool(game.outcome)
        app.go(to.NewerSave(to.Play()))
    elif has_game_to_lose(app):
        answers = Item("ask.go_back", to.Title()), Item("anew.open_it", lambda: start_match(app, match))
        app.show(Choice(app, "anew.open_heading", "anew.warning", to.Title(), *answers))
    else:
        start_match(app, match)


def tell(app: "App", heading: str, remarks: list[Remark], then: "Action | None" = None) -> None:
    """Show the remarks on a page. Going on leads to `then`, if there is one. Going back changes nothing."""
    screen, sentences = app.screen, []
    art: Any = app.view.art  # the large one

    def back() -> None:
        app.show(screen)

    for remark in remarks:
        values = {name: value if isinstance(value, int) else art.coded(value) for name, value in remark.values.items()}
        sentences.append(app.say(remark.message, **values))
    app.show(Page(app, heading, b"\n".join(sentences), then or back, back))


def open_record(app: "App", text: str) -> None:
    try:
        record = reading.read(text)
    except Remark as fault:
        tell(app, "opening.failed", [fault])
        return

    def begin() -> None:
        open_game(app, record.game, None, record.names)

    if record.moves_after_end:
        record.notes.append(Remark("reader.after_the_end"))
    if record.notes:
        tell(app, "opening.notes", record.notes, begin)
    else:
        begin()
