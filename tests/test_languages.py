"""Every language: nothing is missing, every letter can be drawn, and it all fits on every layout."""

import re
import string
from zipfile import ZipFile

import pytest
from babel.messages.pofile import read_po

from helpers import art_of, reboot, shows, visit
from large import PHONE, SHORT_PHONE, TURNED_PHONE, Person
from oware_handheld.display import style
from oware_handheld.display.art import FIRST_CODE, GLYPH_SIZE
from oware_handheld.display.asset_files import open_shelf
from oware_handheld.display.caption import open_caption
from oware_handheld.display.view import View
from oware_handheld.display.words import Words
from oware_tools import languages
from oware_tools.assets import catalogue, store, wording
from oware_tools.assets.catalogue import LARGE, SHORT, WHOLE
from oware_tools.assets.layouts import LOOKS
from oware_tools.assets.places import Places
from oware_tools.hosts.simulator.device import _BlindPanel
from oware_tools.languages import LANGUAGES


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_catalogue_has_every_message_with_its_placeholders_and_its_numbers(language):
    for context in (WHOLE, LARGE):
        english, theirs = catalogue.written("en")[context], catalogue.written(language)[context]
        assert list(theirs) == list(english)
        for name, texts in theirs.items():
            assert [*map(placeholders, texts)] == [*map(placeholders, english[name])], name
            assert all(text.count("\t") == english[name][0].count("\t") for text in texts), name
            if name.startswith(("lesson.", "page.")):
                assert re.findall(r"\d+", texts[0]) == re.findall(r"\d+", english[name][0]), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_short_form_is_one_that_some_screen_needs_and_has_no_values_of_its_own(language):
    whole, short = catalogue.written(language)[WHOLE], catalogue.written(language)[SHORT]
    assert set(short) == set().union(*(wording.shortened(language, look) for look in LOOKS.values()))
    for name, texts in short.items():
        assert placeholders(texts[-1]) <= placeholders(whole[name][-1]), name


def test_every_english_message_has_a_note_for_its_translators():
    with (languages.FOLDER / "en.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id and message.context != SHORT]
    assert messages and [message.id for message in messages if not message.auto_comments] == []


def view_of(look, language):
    art = art_of(look, store.folder(look))
    return View(_BlindPanel(art), art, Words(open_shelf(f"{store.folder(look)}/{language}.bin")), lambda: None)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_every_message_fits_its_place_however_seldom_it_is_seen(look, language):
    places, short = Places(view_of(look, language), language), wording.shortened(language, look)
    shown = catalogue.messages(False, language) | {name: catalogue.short_forms(language)[name] for name in short}
    assert {name: texts for name, texts in shown.items() if not places.fits(name, texts, squeezed=True)} == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [SHORT_PHONE, TURNED_PHONE])
def test_the_large_layout_has_room_for_every_whole_message(size, language):
    person = Person("finger", size, language=language)
    view, messages = person.session.view, catalogue.messages(True, language)
    places = Places(view, language)
    lines = set(catalogue.messages()) - {"review.mistake", "review.lead"}  # which are captions here
    assert {name for name in lines if not places.fits(name, messages[name])} == set()
    values = {"count": 28, "house": b"D", "other": b"D", "played": b"D", "move": 128, "before": 99, "after": 28}
    values |= {"name": b"W" * 8, "lead": b"+12"}
    warnings = [b" " + view.say(name, **values) for name in messages if name.startswith("warning.")]
    for name in (name for name in messages if re.fullmatch(r"(why|mistake|lesson)\..*|review\.(mistake|lead)", name)):
        view.clear()
        open_caption(view, b"").show(view.say(name, **values) + max(warnings, key=len) * name.startswith("why."))
        assert view.strips[-1][1][-1][2] < view.layout.prompts_y, name


@pytest.mark.parametrize("only", [False, True], ids=["among the others", "alone"])
def test_each_screen_gets_the_short_form_only_if_it_needs_it(only, tmp_path):
    said = []
    for look in (LOOKS["full-160x128.bin"], LOOKS["mono-128x64.bin"]):
        for name, content in store.files([look], ["fr"] if only else LANGUAGES).items():
            (tmp_path / name).write_bytes(content)
        art = art_of(look, tmp_path)
        view = View(_BlindPanel(art), art, Words(open_shelf(f"{tmp_path}/fr.bin")), lambda: None)
        said.append(catalogue.decode(view.say("puzzles.left", count=1)))
    assert said == ["Vous avez 1 coup pour réussir", "Vous avez 1 coup"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("look", {look.lettering: look for look in LOOKS.values()}.values(), ids=lambda look: look.file)
def test_every_letter_has_a_glyph_even_where_only_its_language_is_installed(look, language, tmp_path):
    for name, content in store.files([look], [language]).items():
        (tmp_path / name).write_bytes(content)
    art, layout = art_of(look, tmp_path), look.layout
    forms = [*catalogue.messages(False, language).values(), *catalogue.short_forms(language).values()]
    letters = set("".join(text for texts in forms for text in texts))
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
