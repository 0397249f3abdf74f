"""The ladder: each opponent's rating and your wins, under the portrait of the one pointed at."""

from micropython import const

from oware_core.engine.levels import LEVELS
from oware_handheld.display import widgets
from oware_handheld.display.style import DIM, HEADING, PLAIN, PORTRAITS, TICK
from oware_handheld.model.match import level_name
from oware_handheld.model.rating import suggested
from oware_handheld.model.results import record
from oware_handheld.model.settings import LEVEL
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_handheld.display.view import View
    from oware_handheld.kernel.app import App
    from oware_handheld.model.profile import Profile
    from oware_handheld.screens.base.screen import Action

_LINES = const(2)  # beside a portrait
_REST_MS = const(150)  # the portrait waits for the cursor to rest, so that the list scrolls quickly


class Rung(Item):
    def __init__(self, level: int, profile: "Profile", action: "Action") -> None:
        super().__init__(b"", action)
        self._level, self._profile = level, profile

    def words(self, view: "View") -> tuple[bytes, bytes]:
        """The name and the wins are looked up only when the row is in sight, since a board is slow at both."""
        if not self.label:
            player = self._profile.player
            wins = record(player, self._level)[0] if player else 0
            self.value = b"%d\t%d" % (LEVELS[self._level].rating, min(999, wins))
            self.label, layout = view.say(level_name(self._level)), view.layout
            room = layout.width - 2 * layout.margin - 11 * layout.stroke
            if self._level == self._profile.settings[LEVEL]:
                tight = view.art.width(self.label + TICK + b" " + b"0" * 9, PLAIN) > room
                self.label += TICK if tight else b" " + TICK
        return super().words(view)


class Opponents(Menu):
    def __init__(self, app: "App") -> None:
        """The list opens on the opponent that it suggests."""
        chosen, view = suggested(app.profile.player, app.profile.experience()), app.view
        heading = app.say("opponents.heading", name=level_name(chosen))
        super().__init__(app, heading, to.NewGame("new_game.level"))
        self.chosen = self._suggested = chosen
        self._portrayed: int | None = None
        self.corner = app.say("opponents.columns")
        room = view.layout.width - 2 * (view.layout.margin + view.layout.stroke) - view.art.width(heading, HEADING)
        if view.art.width(self.corner, DIM) > room:
            self.corner = "opponents.wins"
        self.begin(self._introduce(0))

    def list_items(self) -> list[Item]:
        profile, choose = self.app.profile, self._choose
        return [Rung(level, profile, choose) for level in range(len(LEVELS))]

    def _choose(self) -> None:
        self.app.profile.settings[LEVEL] = self.chosen
        self.app.go(to.NewGame())

    def point_at(self, row: int) -> None:
        self.chosen = row
        self.begin(self._introduce(_REST_MS))

    def _introduce(self, wait_ms: int) -> "Iterator[int]":
        yield wait_ms
        self._portrayed, self.stale = self.chosen, True

    def draw_top(self) -> int:
        view, layout, level = self.app.view, self.app.view.layout, self._portrayed
        widgets.heading(view, self.heading if level in (None, self._suggested) else "new_game.level", self.corner)
        size = view.art.picture(PORTRAITS)[1]
        height = max(size, _LINES * layout.line_pitch)
        if level is not None and view.strip(layout.body_y - 1, level):
            view.picture(PORTRAITS + level, layout.margin, layout.body_y + (height - size) // 2)
            y = layout.body_y + (height - _LINES * layout.line_pitch) // 2 + view.art.above[PLAIN] + layout.stroke
            for line in view.say(level_name(level) + ".line").split(b"\n"):
                view.text(line, layout.margin + size + 3 * layout.stroke, y)
                y += layout.line_pitch
        return layout.body_y + height + layout.stroke * (2 if layout.bar else -1)
