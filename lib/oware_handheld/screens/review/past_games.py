"""The last five games that were finished."""

import struct

from oware_handheld.model.match import level_name
from oware_handheld.model.profile import KEPT, MOST_KEPT, OPPONENTS
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu

if False:  # for the type checker alone
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action


class PastGames(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "past.heading", to.Title())
        self._last = bool(app.match and app.match.game.outcome and app.match.game.moves)

    def list_items(self) -> list[Item]:
        """The last game is not among the kept ones until another is begun."""
        app, match, items = self.app, self.app.match, []
        if match and self._last:
            south, north = match.game.result()
            items.append(self._item(match.name(1 - match.own_side), south, north, to.GameOver(match)))
        for kept in app.profile.kept[: MOST_KEPT - len(items)]:
            south, north, mark, number = struct.unpack_from(KEPT, kept)
            names: list[Text] = [player.name for player in app.profile.players if player.number == number]
            names += [level_name(level) for level in range(len(OPPONENTS)) if OPPONENTS[level] == mark]
            items.append(self._item((names or ["side.north"])[0], south, north, self._open))
        return items

    def _item(self, rival: "Text", south: int, north: int, action: "Action") -> Item:
        return Item(self.app.say("past.game", name=rival), action, b"%d-%d" % (south, north))

    def _open(self) -> None:
        app = self.app
        kept = app.profile.kept[self.chosen - self._last]
        app.view.clear()  # so that the press is answered, before the game is played through
        from oware_handheld.save.decoding import read_match  # not at the top, so that the list opens sooner

        try:
            match = read_match(kept[struct.calcsize(KEPT) :], app.profile)
        except (ValueError, LookupError):
            app.notice = "past.unreadable"
            return
        if not match.game.outcome:  # it ended by repeating a position that was dropped with its first moves
            match.game.agree_to_stop()
        app.go(to.GameOver(match))
