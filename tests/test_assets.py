"""The catalogue, the files that are built from it, their cache, and what damage to them does."""

import ast
import io
import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from helpers import art_of, screen_text, shows, visit
from oware_core.engine.levels import LEVELS
from oware_core.game import AGREEMENT, MAJORITY, NO_MOVE, REPETITION, TOO_FEW
from oware_handheld.devices import panel_choice
from oware_handheld.devices.handheld import Handheld
from oware_handheld.display import style
from oware_handheld.display.art import FIRST_CODE, GLYPH_SIZE, PACKED
from oware_handheld.display.asset_files import open_shelf
from oware_handheld.display.shelf import Damaged
from oware_handheld.display.words import Words
from oware_tools import languages
from oware_tools.assets import carving, catalogue, colours, course, lessons, letters, pictures, store
from oware_tools.assets.layouts import LOOKS
from oware_tools.assets.shelves import shelf
from oware_tools.installing import bundle
from oware_tools.puzzles import listing

ROOT = Path(__file__).resolve().parents[1]
MESSAGES, LARGE_MESSAGES = catalogue.messages(), catalogue.messages(True)
BADGE, PICOPAD = LOOKS["full-160x128.bin"], LOOKS["full-320x240.bin"]


def ids_in(*folders):
    asked = {
        node.value
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and re.fullmatch(r"[a-z_]+(\.[a-z_]+)+", str(node.value))
    }
    return {name for name in asked if not name.startswith("oware_") and not name.endswith((".bin", ".save", ".lock"))}


def test_the_large_layout_asks_for_just_the_messages_that_it_adds():
    asked = ids_in(
        "oware_core/records", "lib/oware_host", "tools/oware_tools/hosts/desktop", "tools/oware_tools/hosts/simulator"
    )
    asked |= set(re.findall(r"{{(\w+\.\w+)}}", (ROOT / "tools/oware_tools/hosts/web/page/index.html").read_text()))
    assert asked <= set(LARGE_MESSAGES) and set(LARGE_MESSAGES) - set(MESSAGES) <= asked


def test_the_code_asks_for_just_the_messages_that_the_catalogue_has():
    families = {name.split(".")[0] for name in MESSAGES}
    asked = ids_in("oware_core", "lib/oware_handheld") - ids_in("oware_core/records") - {"study.heading"} | {
        catalogue.ACCENTS
    }  # only a host has it
    asked |= ids_in("lib/oware_host", "tools/oware_tools") & {
        name for name in MESSAGES if name.startswith(("anew", "export", "damage", "saving"))
    }
    asked |= {f"preview.{how}.{end}" for how in ("takes", "slam", "ends") for end in ("wins", "draws", "loses")}
    asked |= {"ending." + why.replace(" ", "_") for why in (MAJORITY, NO_MOVE, TOO_FEW, REPETITION, AGREEMENT)}
    asked |= {f"level.{level.name.lower()}{part}" for level in LEVELS for part in ("", ".line")}
    asked |= {f"offer.{kind}.{part}" for kind in ("resigns", "draw", "will_win") for part in ("text", "yes")}
    asked |= {f"puzzles.{kind}.{part}" for kind in listing.KINDS for part in ("hint", "failed")}
    settings = ("sound", "sowing", "preview", "threats", "turning", "brightness", "forced", "lights", "language")
    asked |= {f"clock.{row}.line" for row in ("heading", "minutes", "seconds", "north_minutes", "north_seconds")}
    asked |= {f"settings.{setting}.line" for setting in settings}
    for name, steps in lessons.lessons().items():
        asked |= {f"{name}.title", *(step.name for step in steps)} | {f"{step.name}.tip" for step in steps} & {
            *MESSAGES
        }
    assert asked == set(MESSAGES) and len(families) > 20


def test_the_rescue_pages_have_the_catalogue_s_words():
    from oware_handheld.devices.rescue import WORDS

    assert WORDS == {name: texts[0] for name, texts in MESSAGES.items() if name.startswith("rescue.")}


def test_plurals_placeholders_and_a_name_that_looks_like_an_id():
    say = Words(open_shelf(str(store.folder(BADGE) / "en.bin"))).say
    assert [say("players.own_points", count=count) for count in (0, 1, 2)] == [b"0 points", b"1 point", b"2 points"]
    assert say("they.took", name="level.easy", count=5) == b"Easy took 5"
    assert say("they.took", name=b"level.easy", count=5) == b"level.easy took 5"


@pytest.mark.parametrize(
    ("size", "mono", "has_bus", "chosen"),
    [
        ((320, 240), False, True, "full-320x240.bin"),
        ((320, 240), False, False, "few-160x120.bin"),
        ((240, 240), False, False, "few-120x120.bin"),
        ((240, 135), False, False, "few-160x120.bin"),
        ((128, 96), False, False, "mono-128x64.bin"),
        ((128, 128), True, False, "mono-128x64.bin"),
        ((120, 64), False, False, "mono-120x64.bin"),
    ],
)
def test_any_display_gets_the_pictures_that_suit_it_best(size, mono, has_bus, chosen):
    handheld = Handheld(SimpleNamespace(width=size[0], height=size[1]), None, None, 0)
    handheld.mono, handheld.has_bus = mono, has_bus
    assert panel_choice._best(handheld, [*LOOKS, "._few-160x120.bin", "OFL.txt"]) == chosen


def test_a_screen_too_small_says_so():
    with pytest.raises(ValueError, match="120x64 or more"):
        panel_choice._best(Handheld(SimpleNamespace(width=128, height=32), None, None, 0), list(LOOKS))


def test_a_shelf_finds_every_record_and_never_gives_a_damaged_one(tmp_path):
    records = {f"record {number}": bytes([number]) * number for number in range(40)}
    whole, path = shelf(records), tmp_path / "shelf.bin"
    for at in [None, *range(0, len(whole), 7)]:
        path.write_bytes(whole if at is None else whole[:at] + bytes([whole[at] ^ 0x10]) + whole[at + 1 :])
        opened, lost = open_shelf(str(path)), 0
        for name, record in records.items():
            try:
                assert opened.read(name) == record
            except Damaged:
                lost += 1
        assert at is not None or not lost
    with pytest.raises(Damaged):
        opened.read("no such record")


def art_built(look, folder):
    (folder / look.file).write_bytes(pictures.build(look))
    (folder / look.lettering.file).write_bytes(letters.build(look.lettering, ["en"], look.packed))
    return art_of(look, folder)


def drawn(look, art, monkeypatch):
    """Return each block of pixels that a panel gives out, for every picture and then for every letter."""
    visit(draws=False)  # which puts a PC's displayio in place
    from oware_handheld.devices import bus_panel, canvas_panel

    blocks, size = [], 4 * look.layout.seed_size**2
    if look.kind == panel_choice.FULL:
        bus = SimpleNamespace(send=lambda command, data: command == 44 and blocks.append(bytes(data)))
        panel = bus_panel.BusPanel(SimpleNamespace(bus=bus), art, [0] * size)
    else:
        display = SimpleNamespace(width=look.layout.width, height=look.layout.height)
        panel = canvas_panel.CanvasPanel(display, art, bytes(size), [0] * 16)
        monkeypatch.setattr(canvas_panel, "arrayblit", lambda canvas, pixels, *box: blocks.append(bytes(pixels)))
    whole = []
    for number in range(len(art.pictures) // 3):
        panel.picture(number, 0, 0)
        whole.append(b"".join(blocks))
        blocks.clear()
    for face, font in enumerate(art.fonts):
        for code in range(FIRST_CODE, FIRST_CODE + len(font) // GLYPH_SIZE):
            panel.text(bytes([code]), face, 0, 30)
    return whole + blocks


@pytest.mark.parametrize("look", [PICOPAD, *bundle.looks_for(None, False)], ids=lambda look: look.file)
def test_packing_changes_no_pixel(look, tmp_path, monkeypatch):
    plain = drawn(look, art_built(replace(look, packed=False), tmp_path), monkeypatch)
    art = art_built(look, tmp_path)
    assert art.picture(style.PORTRAITS)[0] & PACKED and any(at & PACKED for at in art.fonts[0][::GLYPH_SIZE])
    assert drawn(look, art, monkeypatch) == plain


def test_damage_to_packed_pixels_only_spoils_how_they_look(tmp_path, monkeypatch):
    art = art_built(PICOPAD, tmp_path)
    sound = drawn(PICOPAD, art, monkeypatch)
    for name, file in (("picture_file", PICOPAD.file), ("letter_file", PICOPAD.lettering.file)):
        content = bytearray((tmp_path / file).read_bytes())
        content[::37] = bytes(byte ^ 0x14 for byte in content[::37])
        setattr(art, name, io.BytesIO(content))
    spoilt = drawn(PICOPAD, art, monkeypatch)
    assert spoilt != sound and [*map(len, spoilt)] == [*map(len, sound)]


@pytest.mark.parametrize("look", [look for look in LOOKS.values() if look.layout.rim], ids=lambda look: look.file)
def test_a_rim_is_whole_though_its_middle_is_stored_once(look, tmp_path, monkeypatch):
    found, carved, width = (
        drawn(look, art_built(look, tmp_path), monkeypatch),
        carving.pictures(look.layout),
        look.layout.tile_width,
    )
    for rim in (style.RIMS, style.RIMS + 1):
        parts = [carved[rim].crop((x, 0, x + width, look.layout.rim)) for x in range(0, look.layout.width, width)]
        assert found[rim] == b"".join(colours.pixels(part, look.kind) for part in parts)


@pytest.mark.parametrize("language", languages.LANGUAGES)
@pytest.mark.parametrize(
    ("looks", "most_kb"), [([PICOPAD], 133), (bundle.looks_for(None, False), 127)], ids=["picopad", "all six"]
)
def test_pictures_and_letters_leave_room_on_the_smallest_drive(looks, most_kb, language):
    files = store.files(looks, [language])
    assert sum(len(files[name]) for name in files.keys() - store.files([], [language])) <= 1024 * most_kb


def garbled(tmp_path, file, *names):
    """Return a folder of assets in which those records are damaged."""
    for name, content in store.files([BADGE]).items():
        content = bytearray(content)
        for record in names if name == file else ():
            content[open_shelf(str(store.folder(BADGE) / file)).find(record)[1]] ^= 1
        (tmp_path / name).write_bytes(content)
    return tmp_path


def test_a_damaged_page_costs_that_page_and_says_to_install_again(tmp_path, monkeypatch, capsys):
    folder = garbled(tmp_path, "en.bin", "page.abapa.text", "page.about.title", "lesson.sowing.title")
    monkeypatch.setattr(store, "folder", lambda look: folder)
    visitor = visit(draws=False)
    visitor.choose("Learn")
    shows(visitor, "'oware install'")
    visitor.read()
    visitor.choose("Abapa")
    shows(visitor, "'oware install'")
    visitor.read()
    visitor.choose("No slam")
    assert "install" not in screen_text(visitor.simulator)
    visitor.read()
    visitor.choose("Lessons")
    shows(visitor, "???")
    visitor.take_lesson("lesson.lap")
    assert (visitor.screen, capsys.readouterr().err) == ("LessonList", "")


def test_a_damaged_lesson_or_puzzle_hides_no_other(tmp_path, monkeypatch, capsys):
    folder = garbled(tmp_path, "course.bin", "lesson.sowing.1", "lesson.goal.2", "puzzle 0", "grade 1")
    monkeypatch.setattr(store, "folder", lambda look: folder)
    visitor = visit(draws=False)
    visitor.choose("Learn", "Lessons", "Sowing")
    shows(visitor, "'oware install'")
    visitor.read()
    assert len(visitor.app.screen.items()) == len(lessons.lessons())
    visitor.choose("The goal")
    visitor.press("a")
    shows(visitor, "'oware install'")
    visitor.read()
    visitor.take_lesson("lesson.lap")
    visitor.press("b")
    visitor.choose("Puzzles")
    visitor.read()
    visitor.choose("Grade 1", "Puzzle 1")
    shows(visitor, "'oware install'")
    visitor.read()
    visitor.choose("Puzzle 2")
    assert (visitor.screen, capsys.readouterr().err) == ("Puzzle", "")


@pytest.mark.parametrize(("ending", "lost"), [(slice(-1), 1), (slice(None), 0)], ids=["cut short", "line end added"])
def test_a_shelf_of_the_wrong_length_loses_only_what_is_not_there(tmp_path, ending, lost):
    whole = store.files([BADGE])["en.bin"]
    (tmp_path / "en.bin").write_bytes(whole[ending] + (b"" if lost else b"\r\n"))
    words = Words(open_shelf(str(tmp_path / "en.bin")))
    for name in (name for name in MESSAGES if not name.startswith(("rescue", catalogue.ACCENTS))):
        words.say(name, count=1)
    assert words.damaged == lost


@pytest.mark.parametrize("start", ["", "\ufeff"])
@pytest.mark.parametrize(("line_end", "end"), [("\r\n", "\r\n"), ("\n", ""), ("\r\n", ""), ("\n", "\n\n \n")])
def test_sources_saved_by_any_editor_build_the_same_files(tmp_path, monkeypatch, start, line_end, end):
    def resaved(path):
        text = start + path.read_text("utf-8").rstrip("\n").replace("\n", line_end) + end
        (tmp_path / path.name).write_bytes(text.encode())
        return tmp_path / path.name

    built = store.files([])
    monkeypatch.setattr(course, "PUZZLES", resaved(course.PUZZLES))
    monkeypatch.setattr(lessons, "SOURCE", resaved(lessons.SOURCE))
    monkeypatch.setattr(course, "lessons", lessons.lessons.__wrapped__)
    french = catalogue.written("fr")
    monkeypatch.setattr(languages, "FOLDER", resaved(languages.FOLDER / "fr.po").parent)
    assert (course.build(), catalogue.written.__wrapped__("fr")) == (built["course.bin"], french)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    def start_again():
        store._cache_folder.cache_clear()
        store._file.cache_clear()

    monkeypatch.setattr(store, "user_cache_path", lambda *arguments, **options: tmp_path / "cache")
    start_again()
    yield start_again
    start_again()


def test_assets_are_built_once_and_again_only_if_the_cache_is_damaged(own_cache, monkeypatch):
    first, built, build = store.files([BADGE]), [], store._build
    (store.folder(BADGE) / "en.bin").write_bytes(first["en.bin"][:-1] + b"?")
    own_cache()
    monkeypatch.setattr(store, "_build", lambda name: built.append(name) or build(name))
    assert (store.files([BADGE]), built) == (first, ["en.bin"])


def test_with_nowhere_to_cache_the_game_still_starts(own_cache, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    shows(visit(), "New game")
