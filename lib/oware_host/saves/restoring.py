"""Putting another save in the place of this one, after a question, and undoing that."""

from oware_core.records.remarks import Remark
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Ask, Choice, Item
from oware_host.opening import at_once, tell
from oware_host.saves.keeper import REPLACED, Keeper, number_in
from oware_host.saves.reading import read

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action
    from oware_host.opening import MakeWay
    from oware_host.saves.archive import Contents


def offer_to_restore(
    app: "App", keeper: Keeper, content: bytes, make_way: "MakeWay" = at_once, heading: str = "restore.heading"
) -> None:
    contents = read(content)
    if not contents.found:
        tell(app, "opening.failed", [Remark("restore.newer" if contents.newer else "restore.no_save")])
        return
    profile, match = contents.profile, contents.match
    games = min(keeper.most_games, len(profile.kept) + bool(match and match.is_past_game()))
    text = app.say(
        "restore.text",
        players=app.say("restore.players", count=len(profile.players)),
        games=app.say("restore.games", count=games),
    )
    faults = [app.say(fault) for fault in (contents.damage, contents.notice) if fault]
    heading = "restore.damaged_heading" if contents.damage else heading
    text = b" ".join(faults + [text])
    make_way(lambda: app.show(Ask(app, heading, text, "restore.agree", lambda: _restore(app, keeper, contents))))


def _restore(app: "App", keeper: Keeper, contents: "Contents") -> None:
    try:
        keeper.make_way(app.profile, app.match)
    except OSError:
        tell(app, "saving.heading", [Remark("restore.no_room")])
        return
    contents.profile.language = app.profile.language  # or the way to undo this might be in a foreign one
    app.profile, app.match = contents.profile, contents.match
    app.light()
    app.save()
    app.go(to.Page("saving.heading", "restore.done", to.Title()))


def undoing(app: "App", keeper: Keeper) -> "list[tuple[str, Action]]":
    """Return the row that undoes a restore, if there has been one. Each save that was replaced is still there."""
    names = keeper.set_aside(REPLACED)

    def offer(name: str) -> None:
        offer_to_restore(app, keeper, keeper.place.get(name), heading="restore.undo_heading")

    def row(name: str) -> Item:
        return Item(app.say("restore.before", number=number_in(name)), lambda: offer(name))

    def choose() -> None:
        menu = app.screen
        app.show(Choice(app, "restore.undo", b"", lambda: app.show(menu), *map(row, names)))

    return [("restore.undo", choose if names[1:] else lambda: offer(names[0]))] if names else []
