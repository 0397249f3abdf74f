import pytest

from helpers import LAYOUTS, visit
from oware_handheld.devices.boards import BOARDS
from oware_handheld.display.layout import Layout
from oware_handheld.display.text import Line
from oware_handheld.display.view import View
from oware_tools.bench.mash import mash_all
from oware_tools.bench.visitor import tour

SCREENS = (
    "Ask Card Export Grade Grades Learn Lesson Lessons Menu Naming NewGame Overview Page Pause Play Players "
    "Puzzle Result Settings Stepper Title Unrank"
)


@pytest.fixture
def faults(monkeypatch):
    """Collects any text that does not fit where it is put, or that the firmware's font lacks."""
    found, write, page, heading = set(), Line.write, View.page, View.heading

    def checked_write(line, text, ink=0):
        if len(text) > line.grid.width or not text.isascii():
            found.add(text)
        write(line, text, ink)

    def checked_page(view, lines, picture=None):
        if len(lines) > view.layout.lines:
            found.add(str(lines))
        page(view, lines, picture)

    def checked_heading(view, text, corner="", size=1, **options):
        if size * len(text) + (len(corner) + 1 if corner else 0) > view.layout.columns:
            found.add(f"{text} | {corner}")
        heading(view, text, corner, size, **options)

    monkeypatch.setattr(Line, "write", checked_write)
    monkeypatch.setattr(View, "page", checked_page)
    monkeypatch.setattr(View, "heading", checked_heading)
    return found


@pytest.mark.parametrize("board", LAYOUTS)
def test_on_every_screen_the_text_fits_and_the_prompts_name_this_board_s_buttons(board, faults, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    visitor, seen = visit(board, draws=False), set()
    names = (
        {"KEYS", "KNOB", "KEY1", "HOLD"}
        if BOARDS[board].mono
        else {"A", "B", BOARDS[board].names.get("start", "START")}
    )

    def look(rest_ms):
        seen.add(visitor.screen)
        assert visitor.app.view._footer[0].split()[0] in names

    visitor.simulator.after_step = look
    tour(visitor)
    assert (faults, seen) == (set(), set(SCREENS.split()))


def test_mashing_finds_no_fault_and_no_clipped_text(faults):
    assert "no fault" in mash_all("cpython", 12_000, 1)
    assert not faults


@pytest.mark.parametrize(
    "path",
    [
        ("New game",),
        ("Settings",),
        ("Players", "New player"),
        ("Learn", "Lessons", "Sowing"),
        ("Learn", "Puzzles", "Seedling", "Puzzle 1"),
        ("Learn", "About"),
    ],
)
@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_b_goes_back_one_screen_at_a_time(board, path):
    visitor, trail = visit(board, draws=False), []
    for label in path:
        trail.append(visitor.screen)
        visitor.choose(label)
    for screen in reversed(trail):
        visitor.press("b")
        assert visitor.screen == screen


def test_only_the_first_start_offers_lessons():
    visitor = visit(draws=False)
    assert "New here" in visitor.app.screen.items()[1][0]
    visitor.choose("Learn")
    visitor.press("b")
    assert visitor.app.screen.items()[1][0] == "Learn"


@pytest.mark.parametrize("size", [(120, 64), (128, 96), (128, 160), (240, 135), (240, 320), (320, 240), (480, 320)])
def test_any_screen_gets_a_layout_whose_hollows_are_apart_and_on_the_board(size):
    layout, covered = Layout(*size), []
    for place in range(14):
        left, top = layout.corner(place)
        width, height = (
            (layout.house_width, layout.house_height) if place < 12 else (layout.bowl_width, layout.bowl_height)
        )
        covered += [(x, y) for x in range(left, left + width) for y in range(top, top + height)]
    assert len(covered) == len(set(covered)) and layout.lines >= 4
    assert all(0 <= x < layout.width and 0 <= y < layout.board_height for x, y in covered)


def test_a_screen_too_small_says_so():
    with pytest.raises(ValueError, match="120x64 or more"):
        Layout(128, 32)
