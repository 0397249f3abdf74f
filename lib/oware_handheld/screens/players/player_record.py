"""A player's games won, drawn and lost against everyone whom they have met."""

from oware_handheld.display.widgets import wrap
from oware_handheld.model.match import level_name
from oware_handheld.model.profile import OPPONENTS
from oware_handheld.model.results import record, rivalry
from oware_handheld.screens import to
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.model.profile import Player


class PlayerRecord(Page):
    def __init__(self, app: "App", player: "Player") -> None:
        super().__init__(app, app.view.words.fit(player), b"", to.PlayerCard(player, "players.record"))
        self._player = player

    def make_lines(self) -> list[bytes]:
        view, say, player = self.app.view, self.app.say, self._player
        rows, wins, best = [], 0, b""
        for level in range(len(OPPONENTS)):
            *results, own, other = record(player, level)
            if any(results):
                rows.append(_row(say(level_name(level)), results))
                wins += results[0]
            if own or other:
                best = say("record.best", own=own, other=other, name=level_name(level))
        for rival in self.app.profile.players:
            if any(results := rivalry(player, rival)):
                rows.append(_row(view.clipped(say(rival), view.layout.width // 3), results))
                wins += results[0]
        summary = [
            best if wins else say("record.no_win"),
            say("record.rating", rating=player.rating) * bool(player.doubt),
        ]
        return (
            ([say("record.columns")] if rows else [])
            + rows
            + [line for text in summary if text for line in wrap(view, text)]
        )


def _row(name: bytes, results: list[int]) -> bytes:
    return name + b"\t%d\t%d\t%d" % tuple([min(999, games) for games in results])
