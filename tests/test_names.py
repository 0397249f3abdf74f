"""Players' names: typed in any script, kept as typed, and shown as nearly as each screen can."""

import json

import pytest

from helpers import LAYOUTS, art_of, reboot, shows, visit
from large import PHONE, SHORT_PHONE, WINDOW, Person
from oware_handheld.screens.base.text_entry import wheel
from oware_host.names import for_a_handheld
from oware_host.saves.keeper import Keeper, Place
from oware_tools.assets import catalogue, store
from oware_tools.assets.layouts import LOOKS
from oware_tools.bench.saves import saved
from oware_tools.hosts.desktop.game import Desktop

NAMES = ["José", "Éloïse", "Zoé", "Ɔsɛe Kwame", "Иван", "Łukasz", "Ọlá", "北京", "<b>{name}%s"]


def sign_up(person, *names):
    for name in names:
        person.choose("Players", "New player")
        person.write(name)
        person.choose("Done")


def test_a_name_is_kept_and_shown_as_typed(oware, tmp_path):
    person = Person("keys", WINDOW)
    sign_up(person, *NAMES)
    person = Person("keys", PHONE, place=person.keeper.place)
    person.choose("Players")
    shown = {text.split(" ", 1)[1].removesuffix("✓") for text in person.texts() if text[1:2] == " "}
    assert shown >= {*NAMES} and not person.faults
    (tmp_path / "s").write_bytes(person.keeper.place.copies[0])
    assert [player["name"] for player in json.loads(oware("save", "s", "--json")[1])["players"]] == NAMES


def test_a_window_spells_in_latin_letters_what_its_font_lacks():
    art = Desktop(Keeper(Place()), 1, WINDOW, None).session.view.art
    assert art.drawable("Ɔsɛe Иван 北京 ሰላም Ọ̀ṣun") == "Ɔsɛe Иван BeiJing selam Ọṣun"
    assert art.measure("北京", 18) == art.measure("BeiJing", 18)


def test_a_screen_reader_hears_all_of_a_long_name():
    person = Person("keys", WINDOW)
    person.open('[South "Wilhelmina Owusu-Ansah"]\n1. E c *')
    person.choose("Menu", "Play from here")
    person.key("1")
    assert any("Wilhelmina Owusu-Ansah sows A." in words for words in person.heard)


def test_what_fills_a_placeholder_is_never_taken_for_another():
    say = Person("keys", WINDOW).app.say
    assert say("they.sow", name=b"{count}", count=3) == b"{count} sows 3 seeds"
    assert say("spoken.they_sow", player=b"{house}", house=b"{player}") == b"{house} sows {player}."


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Éloïse", "Éloïse"),
        ("Ɔsɛe Kwame", "Ɔsɛe"),
        ("J. R. Mensah", "J. R. Me"),
        ("Łukasz", "Lukasz"),
        ("Жанна", "Zhanna"),
        ("Σοφία", "Sofia"),
        ("Ọlá", "Olá"),
        ("北京", ""),
    ],
)
def test_a_handheld_gets_the_nearest_that_it_can_show(name, shown):
    assert for_a_handheld(name) == shown


def test_a_typed_name_outlasts_a_stay_on_a_handheld_even_if_rename_is_opened():
    person = Person("keys", WINDOW)
    sign_up(person, "北京", "Éloïse Ɔsɛe")
    visitor = visit(flash=saved("pybadge", person.app.profile, None), draws=False)
    visitor.choose("Players")
    shows(visitor, "Éloïse", "?1")
    visitor.choose("Éloïse", "Rename")
    while visitor.screen == "NameEntry":
        visitor.press("a")
    visitor.choose("Sign in")
    assert [player.full_name.decode() for player in reboot(visitor).app.profile.players] == ["北京", "Éloïse Ɔsɛe"]


def test_the_field_starts_empty_takes_spaces_and_edits_at_its_caret():
    person = Person("keys", WINDOW)
    person.choose("Players", "New player", "Done")
    assert "Type a name first." in person.texts()
    person.write("Ama")
    person.key(" ")
    person.write(" Serwaa")
    person.choose("Done", "Players", "1 Ama Serwaa", "Rename")
    person.key("Backspace", "Home", "ArrowRight", "Delete")
    person.session.field().compose("´")
    person.key("Enter")  # which is the input method's
    assert "A´a Serwa" in person.texts()
    person.write("b")
    person.key("Enter")
    assert person.app.profile.player.full_name == b"Aba Serwa"


def test_a_name_has_a_limit_is_tidied_and_cannot_be_taken_twice():
    person = Person("keys", SHORT_PHONE)
    sign_up(person, "W" * 99, " Zoe\u0301 \u202e\t", "zoé")
    assert "That name is taken" in person.texts()
    person.choose("Back", "Back", "New game", "Player", "Player", "Start")
    assert [player.full_name.decode() for player in person.app.profile.players] == ["W" * 24, "Zoé"]
    assert not person.faults


@pytest.mark.parametrize("board", LAYOUTS)
def test_a_handheld_s_wheel_has_accents_and_twi_s_letters(board):
    visitor = visit(board, draws=False)
    visitor.sign_up("ƆSƐÉÑÃ")
    visitor = reboot(visitor)
    shows(visitor, "ƆSƐÉÑÃ")
    assert visitor.app.profile.player.full_name.decode() == "ƆSƐÉÑÃ" and not visitor.simulator.reader.faults


@pytest.mark.parametrize(("language", "accents"), [("en", "ƐƆ"), ("es", "ƐƆÁÉÍÑÓÚÜ")])
def test_with_one_language_the_wheel_has_its_accents_and_any_other_shows_bare(language, accents, tmp_path):
    look = LOOKS["full-320x240.bin"]
    for name, content in store.files([look], [language]).items():
        (tmp_path / name).write_bytes(content)
    art = art_of(look, tmp_path)
    assert catalogue.decode(wheel(art))[27:-10] == accents
    assert art.width(catalogue.encode("Ï"), 0) == art.width(b"I", 0) != art.width(b"?", 0)
