"""Every language: nothing is missing, every letter can be drawn, and it all fits on every layout."""

import re
import string
from zipfile import ZipFile

import pytest

from helpers import art_of, reboot, shows, visit
from large import PHONE, Person
from oware_handheld.display import style, widgets
from oware_handheld.display.art import FIRST_CODE, GLYPH_SIZE
from oware_handheld.display.asset_files import open_shelf
from oware_handheld.display.caption import Caption
from oware_handheld.display.view import View
from oware_handheld.display.words import Words
from oware_tools import languages
from oware_tools.assets import catalogue, store
from oware_tools.assets.layouts import LOOKS
from oware_tools.hosts.simulator.device import _BlindPanel
from oware_tools.languages import LANGUAGES

# The families of messages, and the single ones, that have one line, a heading's place, a row of a menu, or a caption.
LINES = r"(you|they|move|no|table|preview|ending|result|naming|line|finding|editor)\..*|review\.(lead|mistake|the_end)"
LINES += r"|puzzles\.(\w+\.hint|left|slip|best_play)|moment\.(cost|better)|analysis\.showing"
HEADINGS = r".*\.heading|moment\..*|analysis\.showing|"
HEADINGS += r"offer\.\w+|unrank\.(hint|undo)|page\.\w+\.title|puzzles\.(take|guard|finish|solved|failed)"
ROWS = r".*\.(yes|agree|item|title)|(pause|moment|title)\..*|newer_save\.(keep|erase)|anew\.(new_game|open_it)"
CAPTIONS = r"(hint|mistake)\..*|lesson\.\w+\.\d+(\.tip)?"


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_catalogue_has_every_message_with_its_placeholders_and_its_numbers(language):
    for english, theirs in zip(catalogue.written("en"), catalogue.written(language)):
        assert list(theirs) == list(english)
        for name, texts in theirs.items():
            assert [*map(placeholders, texts)] == [*map(placeholders, english[name])], name
            assert all(text.count("\t") == english[name][0].count("\t") for text in texts), name
            if name.startswith(("lesson.", "page.")):
                assert re.findall(r"\d+", texts[0]) == re.findall(r"\d+", english[name][0]), name


def view_of(look, language):
    art = art_of(look, store.folder(look))
    return View(_BlindPanel(art), art, Words(open_shelf(f"{store.folder(look)}/{language}.bin")), lambda: None)


def longest(view, name, text):
    """The message with the widest values that it can have."""
    levels = [view.say(level) for level in catalogue.messages() if re.fullmatch(r"level\.\w+", level)]
    widest = max(levels, key=lambda level: view.art.width(level, style.PLAIN))
    computer = name.startswith(("offer", "declined", "opponents", "they.think", "result.computer"))
    values = dict.fromkeys(placeholders(text), 28) | {"name": widest if computer else b"W" * 8, "turn": "you.move"}
    values |= {"total": 9990, "rating": b"3000 +500", "played": b"D", "house": b"D", "lead": b"+12", "move": 128}
    values |= {"count": 100} if name == "result.points" else {"count": 4} if name.startswith("puzzles") else {}
    return view.say(name, **values)


def clipped(view, name, text):
    layout, text = view.layout, longest(view, name, text)
    room, width = layout.width - 2 * layout.margin, view.art.width(text, style.PLAIN)
    lines = widgets.wrap(view, text)
    if re.fullmatch(CAPTIONS, name):
        caption = Caption(view, b"", False)
        if not caption.show(text):
            lines = widgets.wrap(view, text + style.POINT_RIGHT)
            if name.startswith("hint") or len(lines) * layout.line_pitch > layout.height - caption._end:
                return True
    if re.fullmatch(LINES, name) and name != "result.rating_and_points" and width > room:  # that one may be left out
        return True
    if re.fullmatch(HEADINGS, name) and not re.fullmatch("(analysis|deleting).heading|offer.play_on", name):
        return view.art.width(text, style.HEADING) > room
    if re.fullmatch(ROWS, name):
        return width > room - 7 * layout.stroke - view.art.width(style.TICK, style.PLAIN) * name.startswith("lesson")
    if name.endswith(".line") and name.startswith("level"):
        room -= view.art.picture(style.PORTRAITS)[1] + 3 * layout.stroke
        lines = text.split(b"\n")
    return any(view.art.width(line, style.PLAIN) > room for line in lines)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_every_message_fits_its_place_however_seldom_it_is_seen(look, language):
    view, messages = view_of(look, language), catalogue.messages(False, language)
    assert {
        name: texts[-1] for name, texts in messages.items() if "rescue" not in name and clipped(view, name, texts[-1])
    } == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("look", {look.lettering: look for look in LOOKS.values()}.values(), ids=lambda look: look.file)
def test_every_letter_has_a_glyph_even_where_only_its_language_is_installed(look, language, tmp_path):
    for name, content in store.files([look], [language]).items():
        (tmp_path / name).write_bytes(content)
    art, layout = art_of(look, tmp_path), look.layout
    letters = set("".join(text for texts in catalogue.messages(False, language).values() for text in texts))
    for font in art.fonts[: style.SCORE]:
        glyphs = {code: font[(code - FIRST_CODE) * GLYPH_SIZE :][:GLYPH_SIZE] for code in range(FIRST_CODE, 256)}
        assert {
            letter for letter in letters - set("\n\t{}_?") if glyphs[catalogue.encode(letter)[0]] in (b"", glyphs[63])
        } == set()
        assert max(glyph[2] * glyph[3] for glyph in glyphs.values() if glyph) <= layout.tile_width * layout.tile_height


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rescue_pages_fit_the_smallest_screen_in_the_firmware_s_letters(language):
    pages = catalogue.rescue(language).decode("ascii").splitlines()
    assert len(pages) == 3 and all(re.fullmatch(r"rescue\.\w+ ([^|]{1,19}\|){,4}[^|]{1,19}", page) for page in pages)


def test_each_language_has_its_own_plurals():
    def points(language):
        say = view_of(LOOKS["full-160x128.bin"], language).say
        return [catalogue.decode(say("players.own_points", count=count)) for count in (0, 1, 2)]

    assert points("fr") == ["0 point", "1 point", "2 points"] and points("es") == ["0 puntos", "1 punto", "2 puntos"]


def test_settings_change_the_language_at_once_and_it_lasts_until_the_game_is_given_another():
    visitor = visit()
    visitor.choose("Settings")
    visitor.press("up", "a", "a")
    shows(visitor, "Réglages", "Français")
    visitor.press("b")
    shows(reboot(visitor), "Nouvelle partie")
    shows(reboot(visitor, language="pt"), "Nova partida")
    assert not visitor.simulator.reader.faults


def test_a_screen_reader_is_told_the_language():
    person = Person("keys", PHONE)
    person.choose("Settings", "Language")
    assert person.frame["language"] == "es" and "Idioma, Español" in person.heard[-1]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_CI.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "pt_BR"}, "pt"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:fr"}, "es"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "ak_GH"}, "en"),
        ({}, "en"),
    ],
)
def test_the_user_s_language_is_found(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.users() == language


def test_a_headless_run_is_in_english_unless_told(oware, monkeypatch, tmp_path):
    def title(*options):
        assert oware("play", "--headless", "--screenshot", "s.png", *options)[0] == 0
        return (tmp_path / "s.png").read_bytes()

    english = title()
    monkeypatch.setenv("LANGUAGE", "fr")
    assert title() == english != title("--language", "fr-FR")
    with pytest.raises(SystemExit):
        oware("play", "--language", "tlh")


@pytest.mark.parametrize(
    ("options", "installed"),
    [
        (("--board", "pybadge"), "pt en es fr"),
        (("--board", "pybadge", "--language", "ES"), "es en fr pt"),
        (("--board", "pajenicko_picopad"), "pt"),
    ],
)
def test_the_installer_starts_in_the_user_s_language_and_a_small_drive_has_only_that(
    oware, monkeypatch, options, installed
):
    monkeypatch.setenv("LANGUAGE", "pt_BR")
    assert oware("install", "--zip", "o.zip", "--source", *options)[0] == 0
    with ZipFile("o.zip") as bundle:
        assert bundle.read("lib/oware_handheld/assets/language.txt").decode().splitlines()[0] == installed
        assert {*re.findall(r"assets/(..)\.bin", " ".join(bundle.namelist()))} == {*installed.split()}
