"""Games to test with, and a reader of the simulator's pixels."""

import random
from functools import cache

from oware_core.game import ABAPA, Game
from oware_core.notation import START, parse_move
from oware_handheld.display.carving import letter_sheet
from oware_handheld.display.text import FIRST_CODE
from oware_tools.bench.visitor import Visitor
from oware_tools.simulator.device import Simulator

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


def visit(board="pybadge", position=None, level=None, rule_set=ABAPA, **options):
    simulator = Simulator(board, **options)
    if position:
        simulator.open(Game(position, rule_set), level)
    return Visitor(simulator)


@cache
def _letters(rows):
    sheet = letter_sheet()
    return {
        tuple(sheet[6 * tile + x, y] for y in range(rows) for x in range(5)): chr(FIRST_CODE + tile)
        for tile in reversed(range(sheet.width // 6))
    }


def _read(simulator, left, top, columns, rows=10, size=1):
    scale, image = simulator.app.view.layout.scale, simulator.panel.image
    text = ""
    for column in range(min(columns, (image.width // scale + 1 - left) // 6)):
        spots = [(left + size * (6 * column + x), top + size * y) for y in range(rows) for x in range(5)]
        lit = tuple(int(max(image.getpixel((scale * x, scale * y))) > 150) for x, y in spots)
        text += _letters(rows).get(lit) or _letters(rows).get(tuple(1 - bit for bit in lit), "\ufffd")
    return text


def screen_text(simulator):
    """Every line of text that the pixels show."""
    view, layout = simulator.app.view, simulator.app.view.layout
    size, on_board = view._large.scale, not view.board.group.hidden
    length = layout.columns if size == 1 else len(view._heading.text)
    lines = [_read(simulator, view._large.x + size * layout.text_x, size * layout.heading_y, length, size=size)]
    for line in ([view._message] if on_board else view._body[size - 1 :]) + [view._prompts]:
        lines.append(_read(simulator, line.grid.x, line.grid.y, line.grid.width))
    return "\n".join(" ".join(line.split(" ")).strip(" ") for line in lines)


def screen_counts(simulator):
    """The numbers that the pixels show, by place: the bottom row, the top row from the right, then the bowls."""
    view = simulator.app.view
    counts = []
    for grid in view.board._counts:
        text = _read(simulator, grid.x, view.layout.board_y + grid.y, 2, rows=8).replace("O", "0")
        counts.append(int("".join(filter(str.isdigit, text))))
    return counts
