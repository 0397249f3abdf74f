"""The game in the large layout. A host tells it what the player does, and paints the frames that it gives.

All places and sizes here are in the host's pixels.
"""

from oware_core.rules import NORTH, SOUTH
from oware_handheld.devices.handheld import Handheld
from oware_handheld.devices.roles import LEFT, RIGHT
from oware_handheld.display.style import CENTRED, CREAM, DIM
from oware_handheld.kernel.boot import start
from oware_handheld.kernel.sound import TICKS_MASK
from oware_handheld.screens import to
from oware_handheld.screens.base.coach_screen import CoachScreen
from oware_handheld.screens.base.menu import Menu
from oware_handheld.screens.home.title import Title
from oware_handheld.screens.play.clocks import written_time
from oware_handheld.screens.play.play import Play
from oware_host.exporting import export_file, export_match
from oware_host.going_back import Whereabouts
from oware_host.keyboard import Presses, strike
from oware_host.large import buttons, scenery, sidebar
from oware_host.large.view import LargeView
from oware_host.names import ask_name
from oware_host.narration import Narrator
from oware_host.pointer import Pointer
from oware_host.study import layout as study_layout
from oware_host.study.board import StudyBoard
from oware_host.study.entering import study_game
from oware_host.text_field import TextField

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_host.exporting import Outlet
    from oware_host.large.view import Box, Stroke
    from oware_host.saves.keeper import Keeper
    from oware_host.targets import Target

ASLEEP = -1  # in place of a rest: there is nothing to do until the player does something
_SLICE_MS = 3  # of work, between two looks at the player
_TICK_MS = 50  # of rest, while only a clock is running
_AWAKE_MS = 1000  # after the last work, for a tune to end and the next screen's code to load


def machine(assets: str, ticks_ms: "Callable[[], int]", seed: int, keeper: "Keeper") -> Handheld:
    """Return a handheld for `Session`. The host gives it its tone, date and extras."""
    nothing: Any = None
    handheld = Handheld(nothing, Presses(), lambda: ticks_ms() & TICKS_MASK, seed)
    handheld.assets, handheld.storage, handheld.most_plies = assets, keeper, keeper.most_kept_plies
    handheld.has_volume, handheld.sleeps = True, False
    return handheld


class Session(Pointer):
    """Call `answer` for the first screen, after opening any game that is to take the title's place."""

    view: LargeView

    def __init__(self, handheld: Handheld, size: tuple[int, int], outlet: "Outlet") -> None:
        def open_view(words: "Any") -> LargeView:
            self.view = LargeView(handheld.assets, words, size)
            return self.view

        handheld.open_view = open_view
        handheld.export = lambda match: export_match(self.app, outlet, match)
        handheld.export_file = lambda name, lines: export_file(self.app, outlet, name, lines)
        handheld.study = lambda subject, back: study_game(self.app, outlet, subject, back)
        handheld.ask_name = lambda player: ask_name(self.app, player)
        self._waiting: list[str] = handheld.buttons.waiting  # type: ignore[attr-defined]
        super().__init__(start(handheld), self._waiting.append)
        self.typing = True  # there is a keyboard, as far as can be told, so the buttons name its keys
        self.whereabouts = Whereabouts(self.app)
        self._narrator = Narrator(self.app, self.view)
        self._sidebar = sidebar.Sidebar(self.view)
        self._asked = ""  # the position, if that is to be spoken
        self._painted: tuple = ()
        self._found: tuple[tuple, list[buttons.Button], list[Target]] = ((), [], [])  # for which frame, and what
        self._busy_at = handheld.ticks_ms()

    def house_box(self, house: int) -> "Box":
        assert self.view.shown
        return self.view.shown.house_box(house)

    def buttons(self) -> "list[buttons.Button]":
        return buttons.along_the_bottom(self.view, self, self.typing)

    def targets(self) -> "list[Target]":
        screen, frame = self.app.screen, (self.app.screen, self.view.frames, self.typing)
        if self._found[0] != frame:
            own = screen.targets(self) if isinstance(screen, StudyBoard) else []
            self._found = frame, self.buttons(), super().targets() + own
        return self._found[2]

    def choose_house(self) -> None:
        if isinstance(self.app.screen, StudyBoard):  # where A opens the menu
            self.app.screen.choose_house()
        else:
            super().choose_house()

    def spoken(self, message: str, **values: "Any") -> bytes:
        return self.app.say(message, **values)

    def resize(self, width: int, height: int) -> None:
        self.view.resize(max(1, width), max(1, height))
        self.app.screen.redraw()
        self.answer()

    def key(self, key: str) -> None:
        self.typing, self.x, screen = True, -1, self.app.screen
        key = key.lower() if len(key) == 1 else key
        if isinstance(screen, TextField):
            screen.strike(key)
        elif key == "p" and self.view.shown:
            self.say_position()
        elif not (self.app.guard_ms or (isinstance(screen, StudyBoard) and screen.strike(key))):
            strike(key, self, self.view.pairs)
        self.attend()

    def field(self) -> TextField | None:
        """Return the screen if it is one to write on. After writing, call `answer`."""
        return self.app.screen if isinstance(self.app.screen, TextField) else None

    def say_position(self) -> None:
        screen, match = self.app.screen, sidebar.match_on(self.app.screen)
        self._asked = self._narrator.position()
        if isinstance(screen, StudyBoard):
            self._asked += " " + screen.spoken_lines()
        elif match and match.game.moves:
            self._asked += " " + self.spoken("spoken.moves", moves=self._sidebar.latest(match.game).encode()).decode()
        for side in (SOUTH, NORTH) if match and match.clock else ():
            assert match
            left = self.spoken("spoken.clock", player=match.name(side), time=written_time(match.left_ms[side]))
            self._asked += " " + left.decode()

    def pointer(self, deed: str, x: float, y: float, finger: bool = False) -> None:
        """The `deed` is "hover", "hold", "drag" or "tap"."""
        x, y, screen = x / self.view.scale, y / self.view.scale, self.app.screen
        if deed == "hover":
            self.hover(x, y)
            target = self.under(self.targets())
            if isinstance(screen, StudyBoard) and not (target and target.point):
                screen.point_away()
        elif deed == "tap":
            self.tap(x, y, finger)
            self.typing, self.x = not finger, -1 if finger else x
        elif deed == "hold":
            self.hold(x, y)
        else:
            self.drag(y)
        self.attend()

    def choose(self, number: int) -> None:
        """Choose one of the last frame's targets, as a screen reader does."""
        for target in [] if self.app.guard_ms else self.targets()[number : number + 1]:
            self.x = target.box[0] + target.box[2] / 2
            if target.point:
                target.point()
            target.choose()
        self.attend()

    def wheel(self, rows: int) -> None:
        if not self.scroll_list(self.x, self.y, rows):
            self.scroll(rows)
        self.attend()

    def scroll_list(self, x: float, y: float, rows: int) -> bool:
        screen = self.app.screen
        if isinstance(screen, StudyBoard) and screen.is_on_the_moves(x, y):
            screen.scroll_moves(rows)
        elif sidebar.match_on(screen) and x > self.view.layout.width:
            self._sidebar.back -= rows
        else:
            return super().scroll_list(x, y, rows)
        return True

    def scroll(self, rows: int) -> None:
        if isinstance(self.app.screen, StudyBoard):
            self.press(RIGHT if rows > 0 else LEFT)
        else:
            super().scroll(rows)

    def put_down(self) -> None:
        """Save all, since the game may never be shown again. A clock must not run on unseen."""
        screen = self.app.screen
        if isinstance(screen, Play) and screen.clocks and not screen.game.outcome:
            self.app.go(to.Pause())
            self.answer()
        if self.whereabouts.board:
            self.whereabouts.board.study.keep(self.app)
        else:
            self.app.save()

    def apologise(self, error: Exception) -> None:
        """Go on after an error in handling something that the player did, as the loop does after one of its own."""
        self._waiting.clear()
        self.app.recover(error)
        self.answer()

    def attend(self) -> None:
        """Answer the player. The loop only knows of presses, and would take them to have gone away."""
        self.answer()
        self.app.idling.attend()

    def answer(self) -> None:
        """Step until all that the player has done is on the screen, and saved."""
        self._busy_at = self.app.handheld.ticks_ms()
        screen = self.app.screen
        while self._waiting or not self.app.answered:
            self._step()
        if screen is not self.app.screen:  # a game's screen takes no move until its task has had a step
            self._step()
            self.answer()

    def _step(self) -> int:
        rest_ms, screen, view = self.app.step(), self.app.screen, self.view
        if isinstance(screen, Title) and self.whereabouts.has_work_to_lose():  # after an error
            self.whereabouts.make_way(lambda: None)
        if not isinstance(screen, StudyBoard) and view.set_aside(sidebar.width_beside(screen, view)):
            screen.redraw()
        return rest_ms

    def advance(self) -> int:
        """Work for a moment, and return how many milliseconds to rest, or ASLEEP."""
        app, frames, began = self.app, self.view.frames, self.app.handheld.ticks_ms()
        rest_ms = 0
        while not rest_ms and frames == self.view.frames and self.since(began) < _SLICE_MS:
            rest_ms = self._step()
        if app.busy:
            self.answer()
        if self.since(self._busy_at) > _AWAKE_MS:
            return _TICK_MS if app.screen.is_timed() else ASLEEP
        return rest_ms

    def frame(self) -> "dict[str, Any] | None":
        """Return what to paint and to say, or None if that has not changed."""
        view, field, targets = self.view, self.field(), self.targets()
        under, guarded, whereabouts = self.under(targets), self.app.guard_ms > 0, self.whereabouts.now()
        on_graph = isinstance(self.app.screen, Menu) and self.app.screen.has_graph and under is targets[-1]
        state = (
            view.frames,
            under,
            on_graph and self.x,
            self._armed,
            guarded,
            whereabouts,
            self._sidebar.back,
            self.typing,
        )
        if state == self._painted and not self._asked:
            return None
        self._painted = state
        speech, self._asked = self._asked or self._narrator.news(targets), ""
        shape, house = view.shape, view.layout.tile_width
        return {
            "scale": view.scale,
            "scene": self._scene(targets, under, on_graph),
            "targets": [(self._narrator.words(target.label),) + target.box for target in targets],
            "pointing": bool(under),
            "guarded": guarded,
            "board": bool(view.shown),
            "field": field and (self.spoken(field.heading).decode(), field.text, field.most, field.lines, field.box()),
            "whereabouts": whereabouts,
            "at_title": isinstance(self.app.screen, Title),
            "coming": (shape.picture, house * shape.width, house * shape.height),  # for a painter to get ready
            "speech": speech,
            "language": self.spoken("spoken.language").decode(),
        }

    def _scene(self, targets: "list[Target]", under: "Target | None", on_graph: bool) -> "list[Stroke]":
        view, layout, screen = self.view, self.view.layout, self.app.screen
        scene, match = scenery.backdrop(view) + scenery.surroundings(view, screen), sidebar.match_on(screen)
        advice_y = layout.message_y - layout.line_pitch  # where the last capture is told, unless a finger needs advice
        armed = view.shown and any(map(self.is_armed, targets))
        covered = layout.message_y if isinstance(screen, CoachScreen) else advice_y  # a caption starts on that line
        for key, strokes in view.strips:
            scene += [] if armed and key == covered else strokes
        if armed and isinstance(screen, StudyBoard):
            y = screen.panes.message_y + study_layout.MESSAGE_PITCH
            scene.append(view.words_at(view.say("advice.tap_again").decode(), layout.width / 2, y, 14, DIM, CENTRED))
        elif armed:
            scene.append(view.written(view.say("advice.tap_again"), layout.width // 2, advice_y, DIM, CENTRED))
        scene += scenery.faces(view, screen)
        if match and view.aside:
            scene += self._sidebar.strokes(match)
        if under and on_graph:
            scene.append(("box", self.x - 1, under.box[1], 2, under.box[3] - 8, view.art.fills[CREAM], 1))
        for button in self._found[1]:
            scene += buttons.strokes(view, button, button.holds(self.x, self.y), self.typing)
        return scene
