"""The leaderboard, where players also sign in, and each player's own page."""

from oware_handheld.display.style import PLAIN, TICK
from oware_handheld.display.widgets import wrap
from oware_handheld.kernel.loader import borrow
from oware_handheld.model.match import level_name
from oware_handheld.model.profile import MOST_PLAYERS, OPPONENTS, Player
from oware_handheld.screens.base.menu import Ask, Item, Menu

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.kernel.app import App


def _sign_in(app: "App", player: Player | None) -> None:
    app.profile.sign_in(player)
    app.soon(app.save)
    app.quit()


def _ask_name(app: "App", player: Player | None, then: "Callable[[bytes], None]") -> None:
    app.show(borrow("oware_handheld.screens.base.text_entry").NameEntry(app, player, then))


class Leaderboard(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "title.players", app.quit)
        self.corner = "players.columns" if app.profile.players else b""
        self._ranking = sorted(app.profile.players, key=lambda player: (-player.points, player.name))

    def list_items(self) -> list[Item]:
        app, view, items, open_card = self.app, self.app.view, [], self._open_card
        room = view.layout.width - 2 * view.layout.margin - 11 * view.layout.stroke - view.art.width(b"0" * 9, PLAIN)
        for place, player in enumerate(self._ranking):
            tick = TICK if player is app.profile.player else b""
            label = view.clipped(b"%d %s" % (place + 1, player.name), room - view.art.width(tick, PLAIN)) + tick
            points = b"%d" % player.points if player.points < 10_000 else b"%dk" % min(999, player.points // 1000)
            items.append(Item(label, open_card, (b"%d" % player.rating if player.doubt else b"-") + b"\t" + points))
        if len(items) < MOST_PLAYERS:
            items.append(Item("players.new", lambda: _ask_name(app, None, self._add)))
        return items + [Item("players.as_guest", lambda: _sign_in(app, None))]

    def _open_card(self) -> None:
        self.app.show(PlayerCard(self.app, self._ranking[self.chosen]))

    def _add(self, name: bytes) -> None:
        profile = self.app.profile
        profile.numbered = profile.numbered % 0xFFFF + 1
        profile.players.append(Player(name, profile.numbered))
        _sign_in(self.app, profile.players[-1])


class PlayerCard(Menu):
    def __init__(self, app: "App", player: Player) -> None:
        super().__init__(app, app.view.words.fit(player.name), lambda: app.show(Leaderboard(app)))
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
        app, say, player = self.app, self.app.say, self._player
        page = borrow("oware_handheld.screens.base.page").Page(app, self.heading, b"", lambda: app.show(self))
        best = say("record.no_win")
        app.show(page)  # first, so that the press is answered
        from oware_handheld.model.results import record, rivalry  # only now: see `memory`

        def row(name: bytes, results: list[int]) -> None:
            if any(results):  # line by line, since a heap in use may have no room for all of them in one piece
                page.lines = page.lines or [say("record.columns")]
                page.lines.append(name + b"\t%d\t%d\t%d" % tuple([min(999, games) for games in results]))

        for level in range(len(OPPONENTS)):
            *results, own, other = record(player, level)
            row(say(level_name(level)), results)
            if own or other:
                best = say("record.best", own=own, other=other, name=level_name(level))
        for rival in app.profile.players:
            row(app.view.clipped(rival.name, app.view.layout.width // 3), rivalry(player, rival))
        page.lines += wrap(
            app.view, best + b"\n" + say("record.rating", rating=player.rating) if player.doubt else best
        )

    def _rename(self, name: bytes) -> None:
        self._player.name, self._player.full_name = name, b""
        self.app.show(PlayerCard(self.app, self._player))
        self.app.soon(self.app.save)

    def _ask_to_delete(self) -> None:
        heading = self.app.say("deleting.heading", name=self.heading)
        self.app.show(Ask(self.app, heading, "deleting.text", "deleting.agree", self._delete))

    def _delete(self) -> None:
        from oware_handheld.model.results import rivalries_after

        app, profile, player = self.app, self.app.profile, self._player
        if app.match and player in app.match.players:
            app.match.ranked, app.match.players[app.match.players.index(player)] = False, None
        if profile.player is player:
            profile.player = None
        if profile.rival is player:
            profile.rival = None
        for other in profile.players:
            other.rivalries = rivalries_after(other, player, None)
        profile.players.remove(player)
        app.show(Leaderboard(app))
        app.soon(app.save)
