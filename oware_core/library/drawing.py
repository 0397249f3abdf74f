"""A game's position as text and as a picture, seen from South's side."""

import math

from oware_core.game import Game
from oware_core.rules import BOWL, LETTERS, NORTH, SIDE_NAMES, SOUTH

_ROWS = (range(11, 5, -1), range(6))  # from left to right, with North's on top
_PITCH = 60  # pixels from one house to the next
_WOOD, _HOLLOW, _CREAM, _GOLD, _SEED = "#7a4a25", "#3d2210", "#fff3dc", "#ffc947", "#cdd3a0"
_GOLDEN_ANGLE = 2.4  # by which seeds are strewn evenly, as in a sunflower


def _state(game: Game) -> str:
    if not game.outcome:
        return f"{SIDE_NAMES[game.side]} to move"
    winner, reason = game.outcome
    return f"{'Draw' if winner is None else f'{SIDE_NAMES[winner]} wins'} ({reason})"


def as_text(game: Game) -> str:
    north, south = ("".join(f"{game.board[house]:3}" for house in row) for row in _ROWS)
    above, below = ("".join(f"{LETTERS[house]:>3}" for house in row) for row in _ROWS)
    rows = f"{north}   North {game.board[BOWL + NORTH]}", f"{south}   South {game.board[BOWL + SOUTH]}"
    return "\n".join([above, *rows, below, _state(game)])


def _words(x: float, y: float, words: object, size: int, colour: str = _CREAM) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{words}</text>'


def _seeds(x: float, y: float, count: int) -> str:
    spread = min(5.5, 20 / math.sqrt(count or 1))
    spots = [(spread * math.sqrt(seed + 0.5), _GOLDEN_ANGLE * seed) for seed in range(count)]
    return "".join(
        f'<circle cx="{x + far * math.cos(turn):.1f}" cy="{y + far * math.sin(turn):.1f}" r="4" fill="{_SEED}" '
        f'stroke="{_HOLLOW}"/>'
        for far, turn in spots
    )


def as_svg(game: Game) -> str:
    """The house that was sown last has a ring."""
    width, middle, parts = 8 * _PITCH + 20, 106, []
    for row, way in zip(_ROWS, (-1, 1)):
        for column, house in enumerate(row):
            x, y = 100 + _PITCH * column, middle + way * 29
            ring = f' stroke="{_GOLD}" stroke-width="2"' * (house in game.moves[-1:])
            parts += [f'<circle cx="{x}" cy="{y}" r="26" fill="{_HOLLOW}"{ring}/>', _seeds(x, y, game.board[house])]
            parts += [_words(x, middle + way * 70 + 6, game.board[house], 18)]
            parts += [_words(x, middle + way * 91 + 5, LETTERS[house], 14, _GOLD)]
    for side, x in ((NORTH, 38), (SOUTH, width - 38)):
        parts += [f'<rect x="{x - 26}" y="{middle - 55}" width="52" height="110" rx="26" fill="{_HOLLOW}"/>']
        way, count = 1 - 2 * side, game.board[BOWL + side]
        parts += [_seeds(x, middle, count), _words(x, middle + way * 70 + 6, count, 18)]
        parts += [_words(x, middle + way * 91 + 5, SIDE_NAMES[side], 14, _GOLD)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="240" viewBox="0 0 {width} 240" role="img" '
        f'font-family="sans-serif" text-anchor="middle"><title>{game.position()}</title>'
        f'<rect width="{width}" height="240" rx="16" fill="{_WOOD}"/>{"".join(parts)}'
        f"{_words(width / 2, 228, _state(game), 14)}</svg>"
    )
