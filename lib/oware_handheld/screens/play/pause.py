"""The pause menu. Opening it saves the game."""

from oware_core.engine.adjudication import WON
from oware_core.rules import BOWL, row_seeds
from oware_handheld.devices.roles import UP, B
from oware_handheld.display.gauge import gauge
from oware_handheld.save.storage import PAUSE
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Ask, Item, Menu

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link


class Pause(Menu):
    def __init__(self, app: "App", row: str = "") -> None:
        assert app.match
        self.match = app.match
        super().__init__(app, "pause.heading", to.Play(), row)
        self.corner = "pause.saved" if app.storage.holds(self.match) else b""
        app.soon(self._save)

    def _save(self) -> None:
        self.corner = "pause.saved" if self.app.save(PAUSE) else "pause.not_saved"

    def draw_top(self) -> int:
        top = super().draw_top()
        gauge(self.app.view, self.app.idling.bars, self.app.view.layout.width // 2)
        return top

    def list_items(self) -> list[Item]:
        match = self.match
        items = [Item("pause.resume", to.Play())]
        if match.foreseen == WON:  # the computer's offer to resign stands
            items.append(Item("offer.resigns.yes", lambda: self._resign(1 - match.own_side)))
        if match.game.moves:
            items.append(Item("pause.again", to.Play(press=UP)))
        # The computer's turn has the row too, or Undo would take its place under a finger that knows the way.
        waits = match.is_computer(match.game.side)
        if match.pairing < 0:
            items.append(Item("do.hint", self._wait_for_a_turn if waits else self._assist("unrank.hint", to.Hint())))
        if match.can_undo():
            items.append(Item("pause.undo", self._assist("unrank.undo", to.Play(press=B))))
        items += [
            Item("pause.resign", self._ask_to_resign),
            Item("pause.agree_to_stop", self._ask_to_stop),
            Item("pause.to_title", to.Title()),  # which throws nothing away: the title offers Continue
            Item("pause.rules", to.Rules(match.game.no_slam)),
            Item("settings.heading", to.Settings(to.Pause("settings.heading"))),
            Item("export.item", to.Export(match, to.Pause("export.item"))),
        ]
        if (study := self.app.handheld.study) and match.pairing < 0:
            items.insert(-1, Item("study.heading", lambda: study(match, to.Pause("study.heading"))))
        return items

    def _assist(self, question: str, link: "Link") -> "Link":
        return to.Unrank(question, link, to.Play()) if self.match.ranked else link

    def _wait_for_a_turn(self) -> None:
        self.app.notice = "pause.no_hint"

    def _ask_to_resign(self) -> None:
        app, match = self.app, self.match
        side = match.own_side if match.computer else match.game.side
        if match.computer:
            text = app.say("resign.text", name=match.name(1 - side))
        else:
            text = app.say("resign.mover.text", name=match.name(side))
        app.show(Ask(app, "resign.heading", text, "resign.agree", lambda: self._resign(side)))

    def _resign(self, side: int) -> None:
        self.match.game.resign(side)
        self.app.go(to.Result(just_ended=True))

    def _ask_to_stop(self) -> None:
        app, match = self.app, self.match

        def stop() -> None:
            if match.computer:
                app.go(to.StopRequest())
            else:
                match.game.agree_to_stop()
                app.go(to.Result(just_ended=True))

        own = match.game.board[BOWL + match.own_side] + row_seeds(match.game.board, match.own_side)
        text = app.say("stopping.text", name=match.name(match.own_side), count=own)
        app.show(Ask(app, "stopping.heading", text, "stopping.ask.agree" if match.computer else "stopping.agree", stop))
