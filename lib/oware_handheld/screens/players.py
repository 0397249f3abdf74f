"""The leaderboard, where players also sign in, and each player's own page."""

from oware_handheld.display.style import TICK
from oware_handheld.kernel.memory import borrow
from oware_handheld.save.match import LEVEL_NAMES
from oware_handheld.save.profile import MOST_PLAYERS, Player
from oware_handheld.screens.menu import Ask, Item, Menu

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.kernel.app import App


def _sign_in(app: "App", player: Player | None) -> None:
    app.profile.sign_in(player)
    app.soon(app.save)
    app.quit()


def _ask_name(app: "App", player: Player | None, then: "Callable[[bytes], None]") -> None:
    app.show(borrow("naming").Naming(app, player, then))


class Players(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "title.players", app.quit)
        self.corner = "players.points" if app.profile.players else b""
        self._ranking = sorted(app.profile.players, key=lambda player: (-player.points, player.name))

    def list_items(self) -> list[Item]:
        app, items, open_card = self.app, [], self._open_card
        for place, player in enumerate(self._ranking):
            label = b"%d  %s %s" % (place + 1, player.name, TICK if player is app.profile.player else b"")
            items.append(Item(label, open_card, b"%d" % player.points))
        if len(items) < MOST_PLAYERS:
            items.append(Item("players.new", lambda: _ask_name(app, None, self._add)))
        return items + [Item("players.as_guest", lambda: _sign_in(app, None))]

    def _open_card(self) -> None:
        self.app.show(Card(self.app, self._ranking[self.chosen]))

    def _add(self, name: bytes) -> None:
        profile = self.app.profile
        profile.numbered = profile.numbered % 0xFFFF + 1
        profile.players.append(Player(name, profile.numbered))
        _sign_in(self.app, profile.players[-1])


class Card(Menu):
    def __init__(self, app: "App", player: Player) -> None:
        super().__init__(app, player.name, lambda: app.show(Players(app)))
        self._player = player
        self.corner = app.say("players.own_points", count=player.points)

    def list_items(self) -> list[Item]:
        app, player = self.app, self._player
        return [
            Item("players.sign_in", lambda: _sign_in(app, player)),
            Item("players.record", self._show_record),
            Item("players.rename", lambda: _ask_name(app, player, self._rename)),
            Item("players.delete", self._ask_to_delete),
        ]

    def _show_record(self) -> None:
        from oware_handheld.save.scoring import record  # only now: see `memory.ON_DEMAND`

        app, say, player = self.app, self.app.say, self._player
        lines, best = [say("record.columns")], say("record.no_win")
        for level, name in enumerate(LEVEL_NAMES):
            won, drawn, lost, own, other = record(player, level)
            lines.append(b"%s\t%d\t%d\t%d" % (say(name), min(999, won), min(999, drawn), min(999, lost)))
            if own or other:
                best = say("record.best", own=own, other=other, name=name)
        lines.append(best)
        app.show(borrow("page").Page(app, self.heading, b"\n".join(lines), lambda: app.show(self)))

    def _rename(self, name: bytes) -> None:
        self._player.name, self._player.full_name = name, b""
        self.app.show(Card(self.app, self._player))
        self.app.soon(self.app.save)

    def _ask_to_delete(self) -> None:
        heading = self.app.say("deleting.heading", name=self.heading)
        self.app.show(Ask(self.app, heading, "deleting.text", "deleting.agree", self._delete))

    def _delete(self) -> None:
        app, profile, player = self.app, self.app.profile, self._player
        if app.match and player in app.match.players:
            app.match.ranked, app.match.players[app.match.players.index(player)] = False, None
        if profile.player is player:
            profile.player = None
        if profile.rival is player:
            profile.rival = None
        profile.players.remove(player)
        app.show(Players(app))
        app.soon(app.save)
