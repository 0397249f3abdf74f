"""The leaderboard, where players also sign in, and each player's own page."""

from oware_core.levels import LEVELS
from oware_handheld.devices.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from oware_handheld.display.colours import DIM, GOLD, PLAIN, RED
from oware_handheld.display.text import POINT_DOWN, POINT_UP
from oware_handheld.save.profile import MOST_PLAYERS, NAME_LETTERS, Player
from oware_handheld.screens.menu import Ask, Menu
from oware_handheld.screens.page import Page
from oware_handheld.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from oware_handheld.kernel.app import App


def _sign_in(app: "App", player: Player | None) -> None:
    app.profile.sign_in(player)
    app.save()
    app.quit()


class Players(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Players", app.quit)
        self.corner = "points " if app.profile.players else ""
        self._ranking = app.profile.leaderboard()

    def _open(self) -> None:
        self.app.show(Card(self.app, self._ranking[self.chosen]))

    def items(self) -> list[tuple]:
        app = self.app
        items: list[tuple] = []
        for place, player in enumerate(self._ranking):
            mark = " *" if player is app.profile.player else ""
            items.append(("%2d %s%s\t%d " % (place + 1, player.name, mark, player.points()), self._open))
        if len(items) < MOST_PLAYERS:
            items.append(("New player", lambda: app.show(Naming(app, None))))
        return items + [("Play as guest", lambda: _sign_in(app, None))]


class Card(Menu):
    def __init__(self, app: "App", player: Player) -> None:
        self._player = player
        question = "Their points and record will be lost."
        items = [
            ("Sign in", lambda: _sign_in(app, player)),
            ("Record", lambda: app.show(Page(app, player.name, self._record(), lambda: app.show(self)))),
            ("Rename", lambda: app.show(Naming(app, player))),
            ("Delete", lambda: app.show(Ask(app, "Delete %s?" % player.name, question, "Yes, delete", self._delete))),
        ]
        super().__init__(app, player.name, lambda: app.show(Players(app)), items)
        self.corner = "%d points" % player.points()

    def _record(self) -> str:
        player, text = self._player, "\tWon Drew Lost\n"
        for at, level in enumerate(LEVELS):
            counts = tuple([min(999, count) for count in player.results[3 * at : 3 * at + 3]])
            text += level.name + "\t%3d %4d %4d\n" % counts
        best, own, other = player.best
        return text + ("Best win:\n%d-%d over %s" % (own, other, LEVELS[best - 1].name) if best else "No win yet")

    def _delete(self) -> None:
        app, player = self.app, self._player
        app.profile.remove(player)
        if app.match and player in app.match.players:
            app.match.players[app.match.players.index(player)] = None
            app.match.ranked = False
        app.save()
        app.show(Players(app))


class Naming(Screen):
    """Three letters, arcade style, for a new player or a renamed one."""

    def __init__(self, app: "App", player: Player | None) -> None:
        super().__init__(app)
        self._player = player
        self._before = app.screen
        self._letters = list(player.name if player else "AAA")
        self._at = 0
        self._taken = False

    def press(self, key: str) -> None:
        self.stale, self._taken = True, False
        if key in (UP, DOWN):
            at = NAME_LETTERS.find(self._letters[self._at]) + (1 if key == DOWN else -1)
            self._letters[self._at] = NAME_LETTERS[at % len(NAME_LETTERS)]
        elif key in (A, RIGHT) and self._at < 2:
            self._at += 1
        elif key in (B, LEFT) and self._at:
            self._at -= 1
        elif key in (B, START):
            self.app.show(self._before)
        elif key == A:
            self._accept("".join(self._letters))

    def _accept(self, name: str) -> None:
        app, player = self.app, self._player
        if name in [other.name for other in app.profile.players if other is not player]:
            self._taken = True
        elif player:
            player.name = name
            app.save()
            app.show(Card(app, player))
        else:
            app.profile.players.append(Player(name))
            _sign_in(app, app.profile.players[-1])

    def draw(self) -> None:
        view = self.app.view
        margin = " " * ((view.layout.columns - 5) // 2)
        arrows = margin + "  " * self._at
        view.heading("Rename" if self._player else "Your name")
        lines = [(arrows + POINT_UP, GOLD), (margin + " ".join(self._letters), PLAIN), (arrows + POINT_DOWN, GOLD)]
        note, ink = ("That name is taken", RED) if self._taken else (POINT_UP + POINT_DOWN + " pick a letter", DIM)
        lines.append((" " * ((view.layout.columns - len(note)) // 2) + note, ink))
        view.page([("", PLAIN)] * ((view.layout.lines - 4) // 2) + lines)
        view.footer(self.prompts((A, "next" if self._at < 2 else "done"), (B, "back")))
