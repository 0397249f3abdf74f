"""Games and saves to test with, and a reader of the simulator's screen."""

import random
from collections import namedtuple
from functools import cache
from itertools import groupby

from oware_core.engine.levels import LEVELS
from oware_core.game import ABAPA, Game
from oware_core.notation import START, parse_move
from oware_core.records.reading import Record, read
from oware_handheld.display import style
from oware_handheld.display.art import FIRST_CODE, GLYPH_SIZE
from oware_handheld.display.asset_files import open_art, open_shelf
from oware_handheld.screens.play.start_match import start_match
from oware_host.saves.archive import pack
from oware_tools.assets import catalogue
from oware_tools.bench.saves import match_of
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator
from oware_tools.hosts.simulator.drive import storage_on
from oware_tools.records.files import text_of
from oware_tools.rig.flash import Flash

WIN_IN_ONE = "1-2-0-0-3-1-3-2-0-4-1-0-22-9-S"
WON_ENDING = "3-2-2-1-0-0-0-1-0-0-0-0-22-17-S"
LAYOUTS = (
    "pybadge",
    "pimoroni_picosystem",
    "pajenicko_picopad",
    "tinycircuits_thumby_color",
    "adafruit_macropad_rp2040",
)


def played(moves, position=START, rule_set=ABAPA):
    game = Game(position, rule_set)
    for letter in moves:
        game.play(parse_move(letter))
    return game


def parse_record(text, **options):
    return read(text_of(text) if isinstance(text, bytes) else text, **options)


def named(game, south, north):
    record = Record(game)
    record.tree.tags = [("South", south), ("North", north)]
    return record


def random_game(seed, rule_set=ABAPA, plies=10_000):
    dice, game = random.Random(seed), Game(rule_set=rule_set)
    while not game.outcome and len(game.moves) < plies:
        game.play(dice.choice(game.legal_moves()))
    return game


def unfinished_games(count, rule_set=ABAPA):
    """Games from every stage, many of them a few moves from their end."""
    for seed in range(count):
        game = random_game(seed, rule_set)
        for _ in range(min(len(game.moves), (1, 2, 3, 5, 20, 50, 90)[seed % 7])):
            game.undo()
        yield game


def endings(seeds, count, rule_set=ABAPA, other_bowl=None):
    """Games with so many seeds strewn at random, South to move, and the bowls nearly level unless told."""
    dice, other_bowl = random.Random(seeds), other_bowl or 24 - seeds // 2
    while count:
        houses = [dice.randrange(12) for _ in range(seeds)]
        game = Game((bytes([*map(houses.count, range(12)), 48 - seeds - other_bowl, other_bowl]), 0), rule_set)
        if not game.outcome:
            count -= 1
            yield game


def boot(flash):
    store = storage_on(flash)
    return store, *store.open()


def held(flash):
    """What the flash gives back, as comparable bytes, and what the player is told."""
    store, profile, match = boot(flash.copy())
    return pack(profile, match), store.notices


def holding(cells, family="rp2"):
    flash = Flash(family)
    flash.cells[: len(cells)] = cells
    return flash


def with_a_pc(flash):
    flash.drive.pc = True
    return flash


Box = namedtuple("Box", "left top right bottom")
Written = namedtuple("Written", "text face box baseline")


def _meet(one, other):
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def _within(inner, outer):
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


class Reader:
    """Stands between the game and its panel, and keeps the texts and tiles that have not been painted over.

    `faults` has any text that left the screen, ran into another, or was partly wiped.
    """

    def __init__(self, view):
        self._panel, self._art, self._layout = view.panel, view.art, view.layout
        self.texts, self.tiles, self.faults, self._damaged = [], {}, set(), set()
        self.light, self.show = self._panel.light, self._panel.show
        finish = view.finish
        view.panel, view.finish = self, lambda: (finish(), self._check())

    def _check(self):
        self.faults |= {f"{text.text} is partly wiped" for text in self._damaged.intersection(self.texts)}
        self._damaged.clear()

    def _ink(self, text, face, x, end, y):
        font = self._art.fonts[face]
        glyphs = [font[(code - FIRST_CODE) * GLYPH_SIZE :][:GLYPH_SIZE] for code in text]
        rows = [(y + 128 - glyph[4], y + 128 - glyph[4] + glyph[3]) for glyph in glyphs if glyph[2]] or [(y, y)]
        return Box(
            x, min(rows)[0], end - glyphs[-1][5] + glyphs[-1][6] + glyphs[-1][2], max(bottom for _, bottom in rows)
        )

    def _cover(self, box):
        self.texts = [text for text in self.texts if not _within(text.box, box)]
        self._damaged |= {text for text in self.texts if _meet(text.box, box)}
        self.tiles = {corner: tile for corner, tile in self.tiles.items() if not _within(corner * 2, box)}

    def fill(self, colour, x, y, width, height):
        self._panel.fill(colour, x, y, width, height)
        if width and height:
            self._cover(Box(x, y, x + width, y + height))

    def picture(self, number, x, y):
        self._panel.picture(number, x, y)
        _, width, height = self._art.picture(number)
        self._cover(Box(x, y, x + width, y + height))

    def tile(self, number, x, y, seeds):
        self._panel.tile(number, x, y, seeds)
        width, height = self._layout.tile_width, self._layout.tile_height
        self._cover(Box(x, y, x + width, y + height))
        self.tiles[x + width // 2, y + height // 2] = (number, seeds)

    def text(self, text, face, x, y):
        end = self._panel.text(text, face, x, y)
        new = Written(catalogue.decode(text), face, self._ink(text, face, x, end, y), y)
        if not _within(new.box, Box(0, 1, self._layout.width - 1, self._layout.height)):
            self.faults.add(f"{new.text} has no margin")
        self.texts = [old for old in self.texts if (old.text, old.box) != (new.text, new.box)]  # only its ink changes
        self._damaged |= {old for old in self.texts if _meet(old.box, new.box)}
        self._damaged.discard(new)
        self.texts.append(new)
        return end

    def by_place(self):
        """Each house's picture and seeds: the bottom row, then the top row from the right."""
        tiles = [self.tiles[corner] for corner in sorted(self.tiles, key=lambda corner: corner[::-1])]
        return tiles[9:15] + tiles[6:0:-1]


def art_of(look, folder):
    return open_art(open_shelf(f"{folder}/{look.file}"), str(folder))


def watched(simulator):
    simulator.reader = Reader(simulator.app.view)
    return simulator


def level_number(name):
    return None if name is None else [level.name for level in LEVELS].index(name)


def visit(board="pybadge", position=None, level=None, rule_set=ABAPA, **options):
    simulator = watched(Simulator(board, **options))
    if position:
        simulator.open(Game(position, rule_set), level_number(level))
    return Visitor(simulator)


def ranked_game(board, position=WIN_IN_ONE, level="Expert"):
    visitor = visit(board, draws=False)
    visitor.sign_up("AMA")
    match = match_of(Game(position), level_number(level), visitor.app.profile.player)
    match.ranked = True
    start_match(visitor.app, match)
    visitor.app.save()
    visitor.press()
    return visitor


def reboot(visitor, **options):
    return visit(visitor.simulator.board_id, flash=visitor.simulator.flash, **{"draws": False} | options)


def screen_text(simulator):
    """Every line of text on the screen."""
    texts = sorted(simulator.reader.texts, key=lambda text: (text.baseline, text.box))
    return "\n".join(" ".join(text.text for text in line) for _, line in groupby(texts, lambda text: text.baseline))


def shows(visitor, *words):
    text = screen_text(visitor.simulator)
    assert all(word in text.replace("\n", " ") for word in words), text


def screen_counts(simulator):
    """The numbers on the screen, by place: the bottom row, the top row from the right, then the two scores."""
    texts = sorted(simulator.reader.texts, key=lambda text: (text.baseline, text.box))
    counts = [int(text.text.rstrip("!")) for text in texts if text.face >= style.COUNT]
    scores = [int(text.text) for text in texts if style.SCORE <= text.face < style.COUNT]
    if len(counts) == 14:  # the bowls' counts are on the board, between the rows
        counts, scores = counts[:6] + counts[8:], counts[6:8]
    return counts[6:] + counts[5::-1] + scores[::-1]


def rings(simulator):
    """The face whose ink rings each place that has a ring."""
    return {place: number for place, (number, _) in enumerate(simulator.reader.by_place()) if number != style.PLAIN}


def taken(game, house):
    seeds = game.play(house)
    game.undo()
    return seeds


def most_taken(board, side):
    """What a side could capture if it were to move."""
    game = Game((board, side))
    return max((taken(game, house) for house in game.legal_moves()), default=0)


def most_in_hand(board, side):
    """The most moves that a side can make without a seed leaving its row, by trying every order."""

    @cache
    def most(row):
        moves = [house for house in range(6) if 0 < row[house] < 6 - house]
        sown = (tuple(0 if at == h else n + (h < at <= h + row[h]) for at, n in enumerate(row)) for h in moves)
        return max((1 + most(after) for after in sown), default=0)

    return most(tuple(board[6 * side : 6 * side + 6]))
