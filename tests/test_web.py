"""`oware web`: the site, its server, and the page in real Chromium."""

import json
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from helpers import level_number, parse_record, played
from large import PHONE, Person
from oware_core.game import Game
from oware_handheld.model.profile import Profile
from oware_host.saves.archive import pack
from oware_host.saves.keeper import Place
from oware_host.saves.reading import read
from oware_tools.bench import browser, tab
from oware_tools.bench.saves import club, match_of, saved
from oware_tools.hosts.web import runtime, site
from short_records import TINY, WIDE, short_records

ROOT = Path(__file__).resolve().parents[1]
# The game's clock leaps whenever it rests, so that nobody waits for seeds to fall. It keeps time during a search.
HURRY = """
window.guard = 60;
let ahead = 0;
const now = Date.now, later = setTimeout;
Date.now = () => now() + ahead;
window.setTimeout = (action, ms) => later(() => ((ahead += 60), action()), ms);
"""
FULL = """
for (const [store, method] of [[Storage, "setItem"], [IDBObjectStore, "put"]]) {
  const write = store.prototype[method];
  store.prototype[method] = function (...what) {
    if (window.full) throw new DOMException("", "QuotaExceededError");
    return write.apply(this, what);
  };
}
"""
ENDING = "2-1-0-3-1-1-0-2-1-2-0-2-15-18-S"


@pytest.fixture
def files(site_files):
    """The site, in a sub-folder of its host."""
    return {f"games/oware/{name}": content for name, content in site_files.items()}


@pytest.fixture
def visit(chromium, files):
    """Open tabs of one fresh browser, and at the end check that they stayed at home and met no error."""
    contexts, tabs = [], []

    def open_tab(device=tab.PHONE, script="", wait=True, afresh=False, **options):
        if afresh and contexts:
            contexts.pop().close()
        if not contexts:
            contexts.append(chromium.new_context(**device | {"device_scale_factor": 1}, **options))
            contexts[0].add_init_script(HURRY + script)
            contexts[0].set_default_timeout(20_000)
        tabs.append(tab.Tab(contexts[0], f"{address}games/oware/?seed=7", device is tab.PHONE))
        if wait:
            tabs[-1].mark("tables")
        return tabs[-1]

    with tab.served(files) as address:
        yield open_tab
        contexts[0].close()
    for each in tabs:
        assert not each.errors and all(asked.startswith((address, "blob:")) for asked in each.asked)


def first_legal(game):
    return game.legal_moves()[0]


def play(page, moves=999):
    for _ in range(moves):
        if game := page.turn():
            page.sow(first_legal(game))
            for _ in range(100):  # a tap can come too soon after the seeds, on a busy PC
                if page.match().game.moves != game.moves:
                    break
                page.tap("Sow")
            else:
                pytest.fail("no tap sowed the house")
        else:
            break
    return page.turn()


def reload(page):
    page.page.reload()
    page.mark("title")


def give(page, name, content):
    with page.page.expect_file_chooser() as chooser:
        page.tap("Restore" if name.endswith(".save") else "Open")
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def publish_a_new_version(files):
    old = next(name for name in files if "/oware-" in name).split("/")[2]
    for name in list(files):
        files[name.replace(old, "oware-new")] = files.pop(name).replace(old.encode(), b"oware-new")


def downloaded(page, label):
    with page.page.expect_download() as download:
        page.tap(label)
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def test_a_whole_game_by_taps_outlasts_a_reload_and_going_offline_and_is_cpython_s_game(visit):
    page, person = visit(), Person("finger", PHONE, seed=7)
    page.until("navigator.serviceWorker.controller !== null")
    page.tap("Players", "New player")
    page.page.keyboard.type("A")
    page.tap("Done", "New game", "Level", "Normal", "Start")
    person.choose("Players", "New player")
    person.write("A")
    person.choose("Done", "New game", "Level", "Normal", "Start")
    before = play(page, 5).moves
    person.play(first_legal, 5)
    assert before == person.app.match.game.moves
    page.page.context.set_offline(True)
    reload(page)
    assert page.turn().moves == before
    play(page)
    person = Person("finger", PHONE, seed=7, place=person.keeper.place)
    person.choose("Continue")
    person.play(first_legal)
    assert page.match().game.outcome and page.match().game.moves == person.app.match.game.moves
    assert page.heard()[-1] == person.heard[-1] and "Rating" in person.heard[-1]
    page.page.close()
    page = visit()
    page.tap("Players")
    assert page.labels()[1].startswith(f"1 A (ticked), {person.app.profile.player.rating}")


def test_at_a_desktop_expert_plays_an_ending_from_the_whole_tables_as_on_cpython(visit):
    flash = saved("pajenicko_picopad", Profile(), match_of(Game(ENDING), level_number("Expert")))
    page = visit(tab.DESKTOP, f"localStorage['oware.save'] ??= '{flash.cells.hex()}';")
    person = Person("mouse", PHONE, seed=7, place=Place(bytes(flash.cells)))
    page.page.keyboard.press("Enter")
    person.choose("Continue")
    play(page, 25)
    person.play(first_legal, 25)
    game = page.match().game
    assert game.moves == person.app.match.game.moves and sum(game.board[:12]) <= 10


def test_keys_hovering_and_what_a_screen_reader_gets(visit):
    page = visit(tab.DESKTOP)
    for key in ("Enter", "ArrowDown", "Enter", "ArrowDown", "ArrowRight", "ArrowUp", "Enter", "5"):
        page.page.keyboard.press(key)
    page.hear("South sows E.")
    page.turn()
    page.page.get_by_role("button", name="c, 5 seeds").hover()
    page.hear("c, 5 seeds.")
    page.page.get_by_role("button", name="Say the position").dispatch_event("click")
    page.hear("South, A to F: 4, 4, 4, 4, 0, 5.")
    page.page.get_by_role("button", name="c, 5 seeds").dispatch_event("click")  # as a screen reader clicks
    page.hear("North sows c.")
    page.page.keyboard.press("Escape")
    page.hear("Paused")


def test_the_page_fills_a_phone_either_way_up_with_targets_for_a_finger(visit):
    page = visit()
    page.tap("New game", "Start")
    for width, height in ((360, 740), (740, 360)):
        page.page.set_viewport_size({"width": width, "height": height})
        page.until(f"document.querySelector('canvas').width === {width}")
        boxes = [target.bounding_box() for target in page.page.locator("#targets button").all()]
        assert len(boxes) > 12 and all(min(box["width"], box["height"]) >= 44 for box in boxes)
        assert max(box["y"] + box["height"] for box in boxes) == height


@pytest.mark.parametrize("locks", ["", "delete Navigator.prototype.locks;"], ids=["https", "plain http"])
def test_a_second_tab_cannot_overwrite_the_first(visit, locks):
    first = visit(script=locks)
    second = visit(wait=bool(locks))
    first.tap("New game", "Start")
    game = play(first, 2)
    if locks:
        second.tap("New game")  # whose question's answer is the first thing to be saved
    second.page.get_by_text("open in another tab").wait_for()
    assert first.match().game.moves == game.moves
    if not locks:
        reload(first)  # which must not hand the game to the tab that waits
        assert first.turn().moves == game.moves and second.page.get_by_text("open in another tab").is_visible()
    second.page.get_by_role("button", name="Play here").click()
    if not locks:
        first.page.get_by_text("open in another tab").wait_for()
    second.tap("Continue")
    assert second.turn().moves == game.moves


@pytest.mark.parametrize(
    "script",
    [
        "for (const name of ['localStorage', 'indexedDB'])"
        "  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });",
        FULL + "full = true;",
    ],
    ids=["blocked", "full"],
)
def test_storage_that_fails_is_said_once_and_play_goes_on_and_can_be_downloaded(visit, oware, tmp_path, script):
    page = visit(tab.DESKTOP, script)
    page.tap("New game")  # whose question's answer is the first thing to be saved
    page.hear("could not save")
    page.tap("OK", "Against", "Start", "E,")
    page.hear("It is North's turn (unsaved)")
    page.tap("Pause", "Quit to title", "More")
    (tmp_path / "oware.save").write_bytes(downloaded(page, "Download")[1])
    assert sum("could not save" in line for line in page.heard()) == 1
    assert json.loads(oware("save", "--state", ".", "--json")[1])["position"] == played("E").position()


def test_a_released_save_is_restored_only_when_asked_and_a_bad_one_changes_nothing(visit):
    page, old = visit(tab.DESKTOP), (ROOT / "tests/data/save-v1.bin").read_bytes()
    page.tap("New game", "Start", "Pause", "Quit to title", "More")
    mine = page.save()
    give(page, "x.save", pack(Profile(), None)[:9])
    page.hear("not an Oware save")
    page.tap("OK")
    give(page, "oware (1).save", old)
    page.hear("It has 2 players")
    assert page.save() == mine
    page.tap("Yes")
    reload(page)
    page.tap("Players")
    assert [label.split(",")[-1] for label in page.labels()[2:4]] == [" 110", " 0"]
    page.tap("Back", "More", "Undo a restore", "Yes")
    assert (read(page.save()).profile.players, page.match().game.moves) == ([], b"")


def test_a_damaged_save_is_named_in_the_question_and_a_club_s_save_comes_and_goes_whole(visit):
    page, whole = visit(tab.DESKTOP), pack(*club(200, 1000))
    page.tap("More")
    give(page, "torn.save", whole[:-900])
    page.hear("Restore a damaged save? It is cut short, so some players, games or settings may be missing. It has 200")
    page.tap("No")
    give(page, "club.save", whole)
    page.tap("Yes")
    reload(page)
    page.page.keyboard.press("ArrowUp")  # round to the last row, which is out of sight
    page.tap("More")
    assert downloaded(page, "Download") == ("oware.save", whole)


@pytest.mark.parametrize(
    "harm",
    [
        "localStorage.clear()",
        "localStorage['oware.save'] = 'x' + localStorage['oware.save'].slice(1)",
        "localStorage['oware.save.last'] = localStorage['oware.save.last'].slice(0, -9)",
    ],
    ids=["emptied", "a bad letter", "cut short"],
)
def test_the_second_copy_makes_good_the_first_and_the_damaged_one_can_be_downloaded(visit, harm):
    page = visit(tab.DESKTOP)
    page.tap("New game", "Start")
    moves = play(page, 2).moves
    page.page.evaluate(harm)
    reload(page)
    page.hear("goes on from the other")
    page.tap("OK", "More")
    assert page.match().game.moves == moves
    assert "clear" in harm or downloaded(page, "Download the damaged")[0] == "oware-damaged-1.save"


def test_a_move_that_local_storage_had_not_yet_written_is_still_there(visit):
    page = visit(tab.DESKTOP, "navigator.storage.persist = async () => (window.asked = true);")
    page.tap("New game", "Start")
    play(page, 1)
    earlier, moves = page.page.evaluate("localStorage['oware.save.last']"), play(page, 2).moves
    assert page.page.evaluate("asked")
    page.page.evaluate("(earlier) => (localStorage['oware.save.last'] = earlier)", earlier)
    reload(page)
    assert page.turn().moves == moves and not any("damaged" in line for line in page.heard())


def test_a_game_whose_site_data_is_cleared_under_it_writes_both_copies_again(visit):
    page = visit(tab.DESKTOP)
    page.tap("New game", "Start")
    play(page, 1)
    origin = {"origin": page.page.evaluate("origin"), "storageTypes": "local_storage,indexeddb"}
    page.page.context.new_cdp_session(page.page).send("Storage.clearDataForOrigin", origin)
    page.until("localStorage.length === 0")
    page.tap("Undo")
    moves = play(page, 2).moves
    page.page.evaluate("localStorage.clear()")
    reload(page)
    assert page.match().game.moves == moves


def test_saving_is_tried_again_once_there_is_room(visit):
    page = visit(tab.DESKTOP, FULL)
    page.tap("New game", "Against", "Start")
    for full, house, words in (("true", "E,", "could not save"), ("false", "a,", "works again")):
        page.page.evaluate(f"full = {full}")
        page.tap(house)
        page.hear(words)
        page.tap("OK")
        page.turn()
    assert page.match().game.moves == played("Ea").moves


def test_the_page_starts_in_the_browser_s_language_and_follows_settings(visit):
    page = visit(tab.DESKTOP, locale="pt-BR")
    assert "Nova partida" in page.labels() and page.until("document.documentElement.lang") == "pt"
    page.tap("Ajustes", "Idioma")
    assert "Language, English" in page.labels() and page.until("document.documentElement.lang") == "en"
    assert page.until("document.getElementById('loading').textContent") == "Loading Oware"


def test_a_site_can_be_given_its_language():
    assert site._worded("{{language}} {{page.loading}}", "es") == "es Cargando Oware"


def test_records_are_opened_dropped_and_exported_and_names_stay_text(visit):
    page, name = visit(tab.DESKTOP), "<img src=x> Ɔsɛe"
    page.tap("More")
    for encoding in ("utf-32", "utf-16-be", "cp1252"):
        give(page, "g.ogn", f'[South "Renée"]\r\n1. E c 2. A \u201c{encoding}'.encode(encoding))
        page.hear(f"Line 2: '{encoding}' is not a move")
        page.tap("OK")
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "g.ogn"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    page.page.evaluate(drop, f'[South "{name}"] [North "Renée"] 1. E c')
    page.hear("It is <img src=x>")
    page.tap("Menu")
    file, content = downloaded(page, "Export")
    assert file.startswith("oware-img-src-x-Ɔsɛe-Renée-20") and f'[South "{name}"]\n[North "Renée"]' in content.decode()
    assert page.page.locator("img").count() == 1


def test_a_game_is_chosen_from_a_file_and_one_that_is_unclosed_spoils_no_other(visit):
    page, game = visit(tab.DESKTOP), '[South "Wilhelmina Owusu-Ansah"]\n[North "Kofi"]\n[Round "%d"]\n1. E %s\n'
    page.tap("More")
    give(page, "g.ogn", (game % (1, "{oh") + game % (2, "{so} c *")).encode())
    page.tap("1. Wilhelmina Owusu-Ansah – Kofi, #1")
    page.hear("never closes")
    page.tap("OK", "2. Wilhelmina")
    page.hear("It is Wilhelmina Owusu-Ansah's turn")


def test_a_name_is_typed_in_the_browser_s_own_field_with_a_dead_key_and_a_french_digit_row(visit):
    page = visit()
    page.tap("Players", "New player")
    field, keys = page.page.get_by_role("textbox", name="Your name"), page.page.context.new_cdp_session(page.page)
    assert field.input_value() == ""
    page.page.keyboard.type("Zo")
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": "Digit2", "key": "é", "text": "é"})
    page.page.keyboard.type(" No")
    keys.send("Input.imeSetComposition", {"text": "¨", "selectionStart": 1, "selectionEnd": 1})
    keys.send("Input.insertText", {"text": "ël 北"})
    page.page.keyboard.press("Enter")
    page.tap("Players", "1 Zoé Noël", "Rename")
    page.page.keyboard.press("Backspace")
    page.tap("Done")
    assert read(page.save()).profile.player.full_name.decode() == "Zoé Noël"


def test_back_pauses_a_game_then_goes_to_the_title_and_only_then_leaves(visit):
    page = visit()
    page.tap("New game", "Start")
    for label in ("Resume", "Continue"):
        page.page.evaluate("history.back()")
        page.until(f"targets.textContent.includes('{label}') && history.state.at === 1")
    page.page.evaluate("history.back()")
    page.page.wait_for_url("about:blank")


def test_a_link_is_sent_moved_in_reloaded_and_sent_back_and_the_save_is_untouched(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.tap("More", "Study board", "E,", "E,", "Menu", "Copy link to the")
    page.hear("The link is copied")
    link = page.page.evaluate("navigator.clipboard.readText()")
    page.page.goto("about:blank")
    page.page.goto(link)
    page.hear("1. E.")
    page.tap("c,", "c,")
    page.until(f"location.href !== '{link}' && history.state.unsaved")
    page.page.on("dialog", lambda dialog: dialog.accept())
    reload(page)
    page.tap("Back")
    page.hear("Leave without saving?")
    assert parse_record(page.page.url).game.moves == played("Ec").moves
    page.page.evaluate(f"location.href = '{link[:-2]}'")
    page.hear("cut short")
    page.tap("OK", "No")
    assert parse_record(page.page.url).game.moves == played("Ec").moves
    page.page.evaluate(f"location.href = '{link}'")
    page.tap("Yes")
    page.until(f"location.href === '{link}' && !history.state.unsaved")
    assert page.save() == b""


def test_a_link_that_cannot_be_copied_is_shown(visit):
    page = visit(tab.DESKTOP, "delete Navigator.prototype.clipboard;")
    page.tap("More", "Study board", "E,", "Menu", "Copy link to the")
    assert parse_record(page.page.get_by_role("textbox", name="Link").input_value()).game.moves == played("E").moves


def test_a_comment_is_saved_and_a_reload_returns_to_its_study(visit):
    page = visit(tab.DESKTOP)
    page.tap("New game", "Start")
    play(page, 1)
    page.tap("Pause", "Study board")
    page.page.keyboard.type("cGood (so far)\n")
    page.tap("Line")
    page.until("history.state.place.endsWith(' 3')")
    reload(page)
    page.hear("in a variation")
    page.tap("Previous")
    page.hear("Good (so far)")
    page.tap("Menu")
    tree = parse_record(downloaded(page, "Export with")[1]).tree
    assert tree.main[-1].comment.startswith("Good (so far)") and tree.main[-1].children


def test_an_error_in_a_tap_or_an_empty_save_does_not_stop_the_page(visit):
    page = visit(tab.DESKTOP, "HTMLAnchorElement.prototype.click = () => { throw new Error('no downloads'); };")
    page.tap("More")
    give(page, "empty.save", b"")
    page.hear("not an Oware save")
    page.tap("OK", "Download")
    page.hear("Something went wrong")
    page.tap("OK", "New game", "Start")
    assert page.turn() and "no downloads" in "".join(page.errors)
    page.errors.clear()


def test_a_tap_finds_its_house_when_the_game_is_inset_or_zoomed(visit):
    page = visit()
    insets = {"top": 47, "bottom": 34, "left": 0, "right": 0}
    page.page.context.new_cdp_session(page.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.until("document.querySelector('canvas').height === 740 - 47 - 34")
    page.tap("New game", "Against", "Start")
    box = page.page.get_by_role("button", name="Pause").bounding_box()
    assert box["y"] + box["height"] == 740 - 34
    # WebKit's coordinates after a pinch are those of an element that has been moved, and perhaps enlarged.
    page.page.evaluate("game.style.transform = 'translate(-70px, 30px) scale(1.2)'")
    page.sow(4)
    page.hear("South sows E.")


def test_the_save_is_let_go_when_the_page_is_left(visit):
    page = visit(tab.DESKTOP)
    held = "navigator.locks.query().then(({ held }) => held.length)"
    assert page.page.evaluate(held) == 1
    page.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    page.page.wait_for_timeout(100)
    page.tap("New game", "Start")
    assert (page.page.evaluate(held), page.save()) == (0, b"")


def test_an_iphone_is_told_how_to_install_and_take_its_save(visit):
    page = visit(script="navigator.standalone = false;")
    page.tap("More", "Install the app")
    page.hear("Restore a save")


def test_the_page_makes_the_right_text_of_short_records(visit):
    records = [(content, text) for content, text, _ in short_records(1500)]
    records += [(text.encode(), text) for text in TINY]
    records += [(("\ufeff" + text).encode(encoding), text) for text in TINY for encoding in ("utf-8", *WIDE)]
    records += [(b"1. F f\x1a", "1. F f")]
    late = "so " * 300_000 + "Zoé"
    records += [(late.encode(encoding), late) for encoding in ("utf-8", "cp1252")]
    texts = visit(tab.DESKTOP).page.evaluate(
        """async (files) => {
            const { textOf } = await import(new URL("text.js", document.querySelector("script").src));
            return Promise.all(files.map((file) => textOf(Uint8Array.from(file, (byte) => byte.charCodeAt()).buffer)));
        }""",
        [content.decode("latin-1") for content, _ in records],
    )
    assert [text.removeprefix("\ufeff") for text in texts] == [text for _, text in records]


def test_the_detector_waits_for_a_file_and_is_there_offline(visit, site_files):
    page = visit(tab.DESKTOP)
    page.until("navigator.serviceWorker.controller !== null")
    page.page.context.set_offline(True)
    reload(page)
    page.tap("More")
    assert not any("jschardet" in asked for asked in page.asked)
    give(page, "g.ogn", "[South “Éloïse”] [North “Søren”] Ff".encode("cp1252"))
    page.hear("It is Éloïse's turn")
    page.tap("Menu")
    assert '[South "Éloïse"]\n[North "Søren"]' in downloaded(page, "Export")[1].decode()
    assert any("jschardet" in asked for asked in page.asked)
    assert any(b"jschardet" in content for name, content in site_files.items() if name.endswith("licences.txt"))


def test_a_file_that_is_no_record_is_said_to_be_so_and_the_page_goes_on(visit):
    page = visit(tab.DESKTOP)
    page.tap("More")
    for content, words in (
        (b"", "no game"),
        (("Ff" + " " * 500_000).encode("utf-16"), "over 1 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0", "no game"),
        (b" " * 1_000_001, "over 1 MB"),
        ("1. F f\ud800".encode("utf-32", "surrogatepass"), "no game"),
        ("1. F f\ud800".encode("utf-16", "surrogatepass") + b"!", "not a move"),
        (b"\x81\x8d\xe9 so on", "no game"),
    ):
        give(page, "g.ogn", content)
        page.until(f"speech.lastChild.textContent.includes('{words}')")
        page.tap("OK")
    give(page, "g.ogn", b"Ff")
    page.hear("1... f.")


def test_without_the_detector_a_record_gets_a_message_and_a_save_is_still_restored(visit, files):
    files["games/oware/oware-jschardet.js"] = b"cut off in the mid"
    page = visit(tab.DESKTOP)
    page.tap("More")
    give(page, "g.ogn", b"Ff")
    page.hear("g.ogn cannot be read")
    page.tap("OK")
    give(page, "renamed", (ROOT / "tests/data/save-v1.bin").read_bytes())
    page.hear("It has 2 players")
    page.tap("Yes", "OK", "Players")
    assert page.labels()[2].endswith(" 110")


def test_a_page_that_a_new_version_has_overtaken_still_opens_a_record(visit, files):
    page = visit(tab.DESKTOP)
    page.until("navigator.serviceWorker.controller !== null")
    page.tap("More")
    publish_a_new_version(files)
    page.page.evaluate("""() => new Promise((done) => {
        navigator.serviceWorker.addEventListener("controllerchange", () => done());
        navigator.serviceWorker.ready.then((registration) => registration.update());
    })""")
    give(page, "g.ogn", b"Ff")
    page.hear("1... f.")


def test_a_new_version_replaces_the_cached_one_and_keeps_the_save(visit, files):
    page = visit()
    page.until("navigator.serviceWorker.controller !== null")
    page.tap("New game", "Start")
    game = play(page, 1)
    publish_a_new_version(files)
    reload(page)
    page.page.wait_for_selector("script[src^='oware-new']", state="attached")
    page.mark("tables")
    assert [name.split()[-1] for name in page.page.evaluate("caches.keys()")] == ["oware-new"]
    assert page.turn().moves == game.moves
    session = page.page.context.new_cdp_session(page.page)
    assert not session.send("Page.getAppManifest")["errors"]
    assert {error["errorId"] for error in session.send("Page.getInstallabilityErrors")["installabilityErrors"]} <= {
        "in-incognito"
    }


def test_sound_waits_for_a_tap_and_a_hidden_tab_does_no_work(visit):
    spies = """
    window.notes = 0;
    const { start } = OscillatorNode.prototype, Audio = AudioContext;
    OscillatorNode.prototype.start = function () { notes++; start.call(this); };
    window.AudioContext = class extends Audio { constructor() { super(); window.audio = this; } };
    window.hide = (hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
    };"""
    page = visit(tab.DESKTOP, spies)
    assert page.page.evaluate("window.audio") is None
    page.tap("New game", "Start", "E,")
    page.until("notes > 0 && audio.state === 'running' && (hide(true), true)")
    page.until("audio.state === 'suspended'")
    assert page.page.evaluate("""async () => {
        const wait = () => new Promise((done) => setTimeout(done, 150)), clock = Date.now;
        let looks = 0;
        await wait();
        Date.now = () => (looks++, clock());
        await wait();
        const hidden = looks;
        hide(false);
        return [hidden, looks > 0];
    }""") == [0, True]


def test_reduced_motion_reaches_the_game(visit):
    spy = """
    window.still = [];
    const { parse } = JSON;
    JSON.parse = (text) => {
        const frame = parse(text);
        const sizes = frame.scene?.filter((stroke) => /seed/.test(stroke[5])).map((stroke) => stroke[3]);
        if (frame.board) still.push(new Set(sizes).size);
        return frame;
    };"""
    page = visit(tab.DESKTOP, spy, reduced_motion="reduce")
    page.tap("New game", "Start")
    play(page, 1)
    assert set(page.page.evaluate("still")) == {1}  # a seed in flight would be of another size


def walk_at_random(visit, start):
    """Return the first sentence of all that is said."""
    no_dialogs = "HTMLElement.prototype.click = Element.prototype.requestFullscreen = async () => {};"
    page = visit(tab.DESKTOP, no_dialogs, afresh=True)
    page.tap(*start.split(","))
    return page.page.evaluate("""async () => {
        const keys = [..."1256uhpcn ", "Enter", "Escape", "Backspace", "End", "PageUp", "PageDown", "ArrowRight"];
        const headings = new Set(), stage = document.getElementById("game");
        let seed = 1;
        const listen = () => headings.add(speech.lastChild.textContent.split(".")[0]);
        async function goBack() {
            if (!/Back|Pause/.test(targets.textContent)) return;
            let moves = 0; // back, and forward again
            await new Promise((done) => ((onpopstate = () => ++moves > 1 && done()), history.back()));
        }
        await new Promise((done) => setTimeout(done, 300));
        listen();
        const pick = (among) => among[(seed = (seed * 48271) % 2147483647) % among.length];
        // Where the walk goes depends on timing, so it goes on until it has been far enough.
        for (let deed = 0; deed < 500 || (deed < 5000 && headings.size <= 20); deed++) {
            const target = pick(targets.children);
            const { x, y } = target.getBoundingClientRect();
            const place = { clientX: x + 20, clientY: y + 20, bubbles: true };
            stage.dispatchEvent(pick([
                new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }),
                new PointerEvent("pointermove", { ...place, pointerType: "mouse" }),
                new WheelEvent("wheel", { deltaY: pick([-120, 120]) }),
                ...Array(4).fill(new MouseEvent("click", { ...place, detail: 1 })),
            ]));
            if (deed % 150 === 149) for (let back = 0; back < 4; back++) await goBack();
            listen();
            await new Promise((done) => setTimeout(done));
        }
        return [...headings];
    }""")


def test_nothing_that_a_person_can_do_breaks_it_on_micropython(visit):
    starts = ["More,Study board", "New game,Start,Pause", "Players", "Settings", "New here"]
    walks = [walk_at_random(visit, start) for start in starts]
    headings = set().union(*walks)
    assert {"Paused", "Settings", "Players", "Study board"} <= headings and len(headings) > 40
    assert all(len(walk) > 20 for walk in walks)


def test_the_title_needs_under_a_megabyte_and_a_half(visit):
    assert 600_000 < visit().page.evaluate(browser.BEFORE_THE_TITLE) <= 1_500_000


def test_out_replaces_its_own_site_and_nobody_else_s(oware, tmp_path, site_files, monkeypatch):
    monkeypatch.setattr(site, "build", lambda language: site_files)
    (tmp_path / "site/oware-0123456789ab").mkdir(parents=True)
    (tmp_path / "site/mine.txt").write_text("mine")
    assert [oware("web", "--out", "site")[0] for _ in range(2)] == [0, 0]
    written = {path.relative_to(tmp_path / "site").as_posix() for path in (tmp_path / "site").rglob("*")}
    assert written - {*site_files} == {"mine.txt", next(iter(site_files)).split("/")[0]}
    (tmp_path / "index.html").write_text("mine")
    status, _, err = oware("web", "--out", ".")
    assert status == 2 and "not Oware's" in err and (tmp_path / "index.html").read_text() == "mine"


def test_web_serves_the_same_site_and_says_if_its_port_is_taken(oware, site_files, monkeypatch):
    command = [Path(sys.executable).with_name("oware"), "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as serving:
        try:
            address = serving.stdout.readline().split()[3]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(address).read() == site_files["index.html"]
        finally:
            serving.terminate()
    monkeypatch.setattr(site, "build", lambda language: site_files)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = oware("web", "--port", taken.getsockname()[1], "--no-open")
    assert status == 2 and "something else is using it" in err


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("npm", "words"), [("", "install Node.js"), ("echo offline >&2; exit 1", "offline"), ("echo >x.tgz", "published")]
)
def test_a_missing_or_failing_npm_gets_a_message(oware, tmp_path, monkeypatch, npm, words):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "user_cache_path", lambda *arguments, **options: tmp_path)
    status, _, err = oware("web", "--out", "site")
    assert status == 2 and words in err and not (tmp_path / "site").exists()
