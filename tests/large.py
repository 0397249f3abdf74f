"""Someone who plays the large layout on CPython, by one means alone, and checks every frame that they see."""

from itertools import combinations
from types import SimpleNamespace

from helpers import level_number
from oware_core.game import Game
from oware_core.records.reading import Record
from oware_core.rules import LETTERS
from oware_handheld.devices.boards import BOARDS
from oware_handheld.model.settings import PREVIEW
from oware_host.more import show_more
from oware_host.opening import open_game, open_record
from oware_host.pointer import DOUBLE_TAP_MS
from oware_host.saves.keeper import Keeper, Place
from oware_host.session import Session, machine
from oware_tools.assets import store
from oware_tools.bench.visitor import Visitor, in_english
from oware_tools.languages import led_by

PHONE, SHORT_PHONE, TURNED_PHONE, WINDOW = (360, 740), (360, 480), (640, 320), (1280, 800)
BUSY = "1-2-0-13-4-4-4-1-2-1-5-2-5-4-S"
NAMED_KEYS = {
    "Esc": "Escape",
    "1-6 or Enter": "Enter",
    "◀": "ArrowLeft",
    "▶": "ArrowRight",
    "▲": "ArrowUp",
    "▼": "ArrowDown",
    "Page Down": "PageDown",
}


def overlap(one, other):
    return all(one[at] < other[at] + other[at + 2] - 0.5 and other[at] < one[at] + one[at + 2] - 0.5 for at in (0, 1))


class Person:
    def __init__(self, means, size, seed=1, place=None, language="en"):
        """`means` is "finger", "mouse" or "keys"."""
        self.means, self.size, self.clock_ms, self.language = means, size, 0, language
        self.heard, self.screens, self.faults = [], set(), set()
        self.exported, self.clipboard = {}, ""
        self.keeper = Keeper(place or Place())
        handheld = machine(str(store.large_folder()), lambda: self.clock_ms, seed, self.keeper)
        handheld.languages = led_by(language)
        handheld.today = lambda: (2027, 1, 2)
        handheld.extras = (("more.heading", lambda: show_more(self.app, self)),)
        self.session = Session(handheld, size, self)
        self.session.typing = means != "finger"
        self.app = self.session.app
        self.session.answer()
        self.wait()

    @property
    def screen(self):
        return type(self.app.screen).__name__

    def save(self, name, text):
        self.exported[name] = text
        return "export.downloaded", name

    def copy(self, fragment, then):
        self.clipboard = "https://example.org/oware/" + fragment
        then(self.clipboard, True)

    def sit_down(self, game, level, wait=True):
        open_game(self.app, Record(game), level)
        self.session.answer()
        self.wait() if wait else self.look()

    def open(self, text, wait=True):
        """Open a record or a link, as by dropping it on the game."""
        open_record(self.app, self, text, self.session.whereabouts.make_way)
        self.session.attend()
        self.wait() if wait else self.look()

    def resize(self, size):
        self.size = size
        self.session.resize(*size)
        self.look()

    def look(self):
        if frame := self.session.frame():
            self.frame = frame
            self.screens.add(self.screen)
            self.heard += [frame["speech"]] * bool(frame["speech"])
            self._check()

    def _check(self):
        art, scale, window = self.session.view.art, self.frame["scale"], (0, 0, *self.size)
        boxes = []
        for _, x, y, words, weight, size, _, align in (stroke for stroke in self.frame["scene"] if stroke[0] == "text"):
            width = art.measure(words, size, weight)
            boxes.append((words, [scale * side for side in (x - align * width / 2, y - 0.7 * size, width, 0.7 * size)]))
        self.faults |= {f"{a} meets {b}" for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)}
        for label, box in boxes + [*self.targets().items()]:
            if not all(-1 <= box[at] <= box[at] + box[at + 2] <= window[at + 2] + 1 for at in (0, 1)):
                self.faults.add(f"{label} leaves the window")
        self.faults |= {f"{label} is small" for label, box in self.targets().items() if min(box[2:]) < 43.99}

    def targets(self):
        """Each one's box in pixels, by its label."""
        return {label: [self.frame["scale"] * side for side in box] for label, *box in self.frame["targets"]}

    def texts(self):
        return [stroke[3] for stroke in self.frame["scene"] if stroke[0] == "text"]

    def step(self):
        self.clock_ms += max(0, self.session.advance()) * 25  # in a hurry
        self.look()

    def wait(self, hurry=True):
        self.look()
        while self.app.busy:
            if hurry and getattr(self.app.screen, "moving", None):
                self.key("Enter", wait=False) if self.means == "keys" else self.tap_at(1, 1, wait=False)
            self.step()

    def key(self, *keys, wait=True):
        for key in keys:
            self.session.key(key)
            self.wait() if wait else self.look()

    def tap_at(self, x, y, wait=True):
        self.clock_ms += DOUBLE_TAP_MS * wait
        self.session.pointer("hold", x, y)
        self.session.pointer("tap", x, y, self.means == "finger")
        self.wait() if wait else self.look()

    def means_it(self, name, label):
        """They go by the English words, whatever the language."""
        meanings = in_english(name, self.language) + in_english(name.partition(", ")[0], self.language)
        return any(meaning.startswith(label) for meaning in meanings)

    def _box_of(self, label):
        boxes = [box for name, box in self.targets().items() if self.means_it(name, label)]
        assert boxes, f"no '{label}' among {[*self.targets()]}"
        return boxes[0]

    def middle(self, label):
        x, y, width, height = self._box_of(label)
        return x + min(width / 2, 60), y + height / 2

    def tap(self, label, wait=True):
        self.tap_at(*self.middle(label), wait)

    def choose(self, *labels):
        for label in labels:
            self._by_keys(label) if self.means == "keys" else self._by_pointer(label)
            if self.screen == "Welcome":
                self.choose("I know the rules")

    def _by_pointer(self, label):
        for _ in range(12):
            if not any(self.means_it(name, label) for name in self.targets()):
                self.tap("Scroll")
        self.tap(label)

    def _by_keys(self, label):
        """A button is worked by the key that is written on it."""
        texts = self.texts()
        for button in self.session.buttons():
            if label in in_english(name := button.label.decode(), self.language):
                key = in_english(texts[len(texts) - texts[::-1].index(name)], self.language)[-1]
                return self.key(NAMED_KEYS.get(key, key))
        for _ in range(30):
            menu = self.app.screen
            if self.means_it(self.app.say(menu.items()[menu.chosen].label).decode(), label):
                return self.key("Enter")
            self.key("ArrowDown")
        raise AssertionError(f"no '{label}' on {self.screen}")

    def write(self, text):
        self.session.field().write(text)
        self.session.answer()
        self.look()

    def sow(self, house):
        table = self.app.screen
        if self.means == "keys":
            place = (house + 6 * table.turned) % 12
            return self.key(str(1 + min(place, 11 - place)))
        for _ in range(1 + (self.means == "finger" and self.app.profile.settings[PREVIEW])):
            self.tap(LETTERS[house] + ",")

    def play(self, choose, moves=999):
        for _ in range(moves):
            if self.screen == "Offer":
                self.choose("Play on")
            if self.screen == "Play":
                self.sow(choose(self.app.match.game))

    def read(self):
        while any(self.means_it(name, "More") for name in self.targets()):
            self.choose("More")
        self.choose("OK")


def at_a_board(means, size=PHONE, position=BUSY, level=None):
    person = Person(means, size)
    person.sit_down(Game(position), level_number(level))
    return person


class Tourist(Visitor):
    """Takes the handheld's tour in the large layout, by its buttons' roles. The `person` checks what is on show."""

    def __init__(self, person):
        self.person, person.app.handheld.dims = person, True  # so that it has all of a handheld's settings
        simulator = SimpleNamespace(app=person.app, seed=1, board=BOARDS["pybadge"], do=lambda *action: None)
        super().__init__(simulator)

    def press(self, *roles):
        for role in roles:
            self.person.session.press(role)
            self.person.session.answer()
            self.person.wait()

    def wait(self, ms):
        self.person.clock_ms += ms
        self.person.step()
        self.person.wait()

    def write(self, name):
        self.person.write(name)
        self.press("a")

    def change_name(self, keep):
        self.person.write("" if keep else "x")
        self.press("a" if keep else "b")

    def words(self, text):
        return self.person.session.view.art.spelled(self.app.say(text))

    def sow_and_fidget(self, house):
        self.sow(house)
        self.press("start")
