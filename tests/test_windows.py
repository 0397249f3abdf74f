"""The desktop's two windows, on SDL's dummy screen: the large layout, and a handheld."""

from datetime import date

import pytest
from PIL import Image

from helpers import LAYOUTS, played
from oware_core.game import Game
from oware_handheld.devices.roles import B
from oware_handheld.display.asset_files import open_shelf
from oware_handheld.display.words import Words
from oware_host.pointer import DOUBLE_TAP_MS
from oware_tools.assets import store
from oware_tools.hosts.desktop import window
from oware_tools.hosts.desktop.game import Desktop
from oware_tools.hosts.desktop.window import pygame
from oware_tools.hosts.simulator.clicks import Clicks
from oware_tools.hosts.simulator.device import Simulator


@pytest.fixture(autouse=True)
def dummy_devices(monkeypatch, instant_engine):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.display.quit()


def keys(*names):
    for name in names:
        code = pygame.key.key_code(name)
        yield pygame.Event(pygame.KEYDOWN, key=code, unicode=name * (len(name) == 1), scancode=0, mod=0)
        yield pygame.Event(pygame.KEYUP, key=code)


def click(x, y):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        yield pygame.Event(kind, pos=(x, y), button=pygame.BUTTON_LEFT, touch=False)


@pytest.fixture
def in_the_window(oware, monkeypatch):
    """Run `oware`, giving the window an event of the script whenever the game waits. The script must end it."""

    def run(script, *arguments):
        opened, begin = [], window.Window.run

        def events():
            opened[0]._desktop.settle()
            opened[0]._show()
            opened[0]._desktop._skipped_ms += DOUBLE_TAP_MS
            return [next(opened[1])]

        def paint(desktop, surface):
            desktop.heard = desktop.frame["speech"] or getattr(desktop, "heard", "")
            real_paint(desktop, surface)

        real_paint = Desktop.paint
        monkeypatch.setattr(Desktop, "paint", paint)
        monkeypatch.setattr(window.Window, "run", lambda own: (opened.extend((own, script(own))), begin(own)))
        monkeypatch.setattr(pygame.event, "get", events)
        monkeypatch.setattr(pygame.event, "wait", lambda timeout: pygame.event.poll())
        status, out, err = oware(*arguments)
        assert (status, err) == (0, "")
        return out

    return run


def click_on(own, label):
    frame = own._desktop.frame
    x, y, width, height = next(box for name, *box in frame["targets"] if name.startswith(label))
    return click(frame["scale"] * (x + width / 2), frame["scale"] * (y + height / 2))


def test_the_large_window_takes_keys_and_clicks_follows_its_size_and_quits(in_the_window, oware, tmp_path):
    def script(own):
        yield from keys("return", "down", "return", "down", "right", "up", "return", "5")
        own._window.size = (500, 900)
        yield from keys("left")
        yield from click_on(own, "c,")
        red, green, blue, _ = own._window.get_surface().get_at((250, 500))
        assert own._window.get_surface().size == (500, 900) and red > 120 > green > blue  # wood
        yield from keys("f11")
        assert own._full_screen
        yield from keys("f11", "escape")
        yield from click_on(own, "Export")
        yield from keys("escape")
        yield from click_on(own, "Quit to title")
        yield from keys("up")  # to the last row, which is out of sight
        yield from click_on(own, "Quit")

    assert f"oware-South-North-{date.today()}.ogn" in in_the_window(script)
    assert oware("play", "--headless", "--state", tmp_path / "user-data")[1] == played("Ec").position() + "\n"
    assert "1. E c" in next(tmp_path.glob("*.ogn")).read_text()


def test_a_record_is_opened_from_the_menu_or_dropped_on_the_window(in_the_window, tmp_path):
    (tmp_path / "première partie.OGN").write_text("1. E c 2. A b")
    (tmp_path / "notes.txt").write_text("FfBe", "utf-16")

    def script(own):
        app = own._desktop.app
        for label in ("More", "Open a record", "première partie"):
            yield from click_on(own, label)
        assert app.screen.game.position() == played("EcAb").position()
        yield pygame.Event(pygame.DROPFILE, file=str(tmp_path))
        assert "cannot be read" in own._desktop.heard
        yield from keys("return")
        yield pygame.Event(pygame.DROPFILE, file="notes.txt")
        assert app.screen.game.position() == played("FfBe").position() and not app.match
        yield pygame.Event(pygame.QUIT)

    in_the_window(script, "play", "--size", "900x600")


def test_the_window_takes_the_system_s_text_and_asks_before_closing_on_an_unsaved_study(in_the_window, monkeypatch):
    monkeypatch.setenv("OWARE_SITE", "https://example.org/oware/")

    def script(own):
        app = own._desktop.app
        for label in ("Players", "New player"):
            yield from click_on(own, label)
        for kind, text in ((pygame.TEXTINPUT, "Zo"), (pygame.TEXTEDITING, "´"), (pygame.TEXTINPUT, "é")):
            yield from keys("2")
            yield pygame.Event(kind, text=text)
        yield from keys("return")
        assert app.profile.player.full_name.decode() == "Zoé"
        for label in ("More", "Study board", "E,", "Menu", "Copy link to the", "Back", "Open a link"):
            yield from click_on(own, label)
        assert pygame.scrap.get_text().startswith("https://example.org/oware/#game=")
        yield pygame.Event(pygame.KEYDOWN, key=pygame.K_v, unicode="", scancode=0, mod=pygame.KMOD_LCTRL)
        yield from keys("return", "3")
        assert app.screen.game.position() == played("Ec").position()
        yield pygame.Event(pygame.QUIT)
        assert "Leave without saving?" in own._desktop.heard
        yield from click_on(own, "Yes")

    in_the_window(script)


def test_opening_a_position_still_says_that_the_save_was_damaged(in_the_window, tmp_path):
    (tmp_path / "oware.save").write_bytes(b"OWAR\2 torn")

    def script(own):
        assert "damaged" in own._desktop.heard
        yield from keys("return", "1")
        assert list(own._desktop.app.match.game.moves) == [0]
        yield pygame.Event(pygame.QUIT)

    in_the_window(script, "play", "--state", ".", "--fen", Game().position())


def test_a_headless_run_has_the_large_layout_only_if_given_a_size(oware, tmp_path):
    command = ("play", "--headless", "--keys", "a down a a left a", "--seed", 5, "--screenshot", "s.png")
    position = oware(*command)[1]
    assert Image.open(tmp_path / "s.png").size == (160, 128)
    assert oware(*command, "--size", "400x700")[1] == position and Image.open(tmp_path / "s.png").size == (400, 700)


def test_a_handheld_s_window_takes_keys_and_clicks_and_shows_its_panel(oware, monkeypatch, tmp_path):
    colours = set()

    def script():
        for event in (
            *keys("return", "down", "return"),
            *click(100, 120),
            *click(4 * 70, 4 * 70),
            pygame.Event(pygame.QUIT),
        ):
            yield from ([event], [], [], [], [])
            colours.add(tuple(pygame.display.get_surface().get_at((320, 140)))[:3])

    batches = script()
    monkeypatch.setattr(pygame.event, "get", lambda: next(batches))
    assert oware("play", "--board", "pybadge")[0] == 0 and any(red > 120 > green > blue for red, green, blue in colours)
    assert oware("play", "--headless", "--state", tmp_path / "user-data")[1] == played("C").position() + "\n"


@pytest.mark.parametrize("board", LAYOUTS)
def test_a_handheld_s_houses_rows_values_and_prompts_can_be_clicked(board):
    simulator = Simulator(board, draws=False, clickable=True)
    app, clicks = simulator.app, Clicks(simulator.app)
    clicks.spoken = Words(open_shelf(str(store.large_folder() / "en.bin"))).say  # for this test to find them by

    def tap(*labels):
        for label in labels:
            simulator.settle()
            simulator.do("wait", DOUBLE_TAP_MS)
            x, y, width, height = [each.box for each in clicks.targets() if each.label.startswith(label.encode())][0]
            assert 0 <= x + width / 2 < app.view.layout.width and 0 <= y + height / 2 < app.view.layout.height
            clicks.tap(x + width / 2, y + height / 2, False)
            simulator.settle()
        return type(app.screen).__name__

    assert tap("New game", "I know", "Against", "Against: previous", "Against: next", "Start", "E,", "c,") == "Play"
    assert (app.match.computer, app.match.game.position()) == (None, played("Ec").position())
    assert tap(*["Undo"] * (B in simulator.board.roles), "Pause") == "Pause"  # a narrow line takes turns with them
    game = Game()
    game.play(0)
    game.agree_to_stop()
    simulator.open(game, None)
    assert tap("Yes", "Next", "Review", "Graph", "right", "left", "a") == "MoveMenu"
    assert not app.view.words.damaged  # which it would be, had a message of the large layout been asked for
