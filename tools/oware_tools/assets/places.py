"""Whether a message fits the place where a screen shows it. Where it does not, its short form is used."""

import re
import string
from collections.abc import Iterable
from functools import cache
from types import SimpleNamespace
from typing import Any

from oware_handheld.display import style, widgets
from oware_handheld.display.caption import UNLETTERED, Caption
from oware_handheld.display.style import HEADING, PLAIN
from oware_handheld.model.profile import MOST_LETTERS
from oware_tools.assets import fonts
from oware_tools.assets.catalogue import decode, encode, messages
from oware_tools.assets.layouts import Font, Look

# The ids of each place's messages. Any other is on a page, which has all the room that it needs, or is a single word.
_LINE = (
    r"(you|they|move|no|table|preview|ending|result|naming|line|finding|editor)\.(?!rating_and|ratings|their_rating|series).*|past\.full"
    r"|review\.(lead|mistake|the_end|lost|clean_side|mistakes_by)|warning\..*|puzzles\.(.*\.hint|.*left|slip|best_play|streaks)|(settings|clock)\.\w+\.line"
    r"|battery\.low|tournament\.(entered|next|over|won|shared)|fixture\.(south|north)|withdrawing\.line"
)
_HEADING = (
    r"(?!analysis|hint).*\.heading|moment\..*|analysis\.showing|offer\.(?!play_on)\w+|unrank\.(?!text|agree).*"
    r"|page\.\w+\.title|puzzles\.(take|guard|finish|solved|failed)|result\.(\w+_wins?|draw)|anew\.open_heading"
)
_ROW = (
    r".*\.(yes|agree|item|title)|(pause|moment|title)\.(?!no_hint).*|newer_save\.(keep|erase)|anew\.(new_game|open_it)"
    r"|setup\.(edit|empty|opening|kept|live)|puzzles\.(again|next|to_list)|analysis\.heading|players\.(new|as_guest)"
    r"|welcome\.(no|rules|often)|fixture\.won|(fixtures|standings)\.heading"
)
_QUESTION = (
    r"(resign|stopping|declined|offer\.\w+|unrank|deleting|newer_save|welcome|tournament\.end|fixture\.clear|fixture\.enter|resign\.mover)\.text"
    r"|anew\.(match_|tournament_)?warning|setup\.which|tournament\.too_few"
)
_TWO_LINES = r"why\..*|hint\.working|cost\.(seeds|later)|review\.clean"
_CAPTION = r"mistake\..*|lesson\.\w+\.\d+(\.tip)?"
_BESIDE_A_PORTRAIT = r"level\.\w+\.line"
# The rows that have a value, with the values that they can have besides a number.
_OPTIONS = {
    "new_game.against": r"new_game\.(computer|friend)",
    "new_game.first": r"new_game\.computer|side\.\w+",
    "new_game.rules": r"new_game\.(abapa|no_slam)",
    "new_game.best_of": "",
    "new_game.handicap": r"new_game\.no_handicap",
    "new_game.given_to": r"new_game\.computer|side\.\w+",
    "clock.heading": r"clock\.(none|unequal)",
    **dict.fromkeys(("clock.minutes", "clock.seconds", "clock.north_minutes", "clock.north_seconds"), ""),
    "settings.lights": r"settings\.(on|off)",
    "settings.sound": r"settings\.(off|low|medium|loud)",
    "settings.sowing": r"settings\.(slow|normal|fast)",
    "settings.preview": r"settings\.(on|off)",
    "settings.threats": r"settings\.(on|off)",
    "settings.turning": r"settings\.(on|off)",
    "settings.brightness": r"settings\.percent",
    "settings.forced": r"settings\.(by_hand|automatic)",
    "cost.played": r"cost\.(gains|drops|even|wins|loses)",
    "setup.mover": r"side\.(south|north)",
    "setup.seat": r"side\.(south|north)",
}
_OF_THE_COMPUTER = ("offer", "declined", "opponents", "they.think", "result.computer")  # whose {name} is a level's


@cache
def _advance(font: Font, letter: str) -> int:
    return fonts.letter(font, letter).width


def ruler(look: Look) -> Any:
    """Return as much of a view as measuring takes. It needs none of the look's files."""
    lettering = look.lettering
    faces = [lettering.text] * HEADING + [lettering.heading, lettering.score, lettering.score, lettering.count]

    def width(text: bytes, face: int) -> int:
        return sum(_advance(faces[face], letter) for letter in decode(text))

    def picture(number: int) -> tuple[int, int, int]:
        return 0, look.portrait_size, look.portrait_size

    art = SimpleNamespace(width=width, above=[font.above for font in faces], picture=picture)
    return SimpleNamespace(layout=look.layout, art=art)


class Places:
    def __init__(self, view: Any, language: str) -> None:
        self._view, self._layout, self._messages = view, view.layout, messages(False, language)
        self._encode = str.encode if view.layout.buttons else encode  # the large layout's text is UTF-8
        self._room = view.layout.width - 2 * view.layout.margin

    def fits(self, name: str, texts: tuple[str, ...], squeezed: bool = False) -> bool:
        """Whether each plural of a message fits. A caption that is `squeezed` may take the prompts' room."""
        return all(self._fits(name, self._filled(name, text), squeezed) for text in texts)

    def _fits(self, name: str, text: bytes, squeezed: bool) -> bool:
        layout, room = self._layout, self._room
        if re.fullmatch(_CAPTION, name):
            signed = text + style.POINT_RIGHT if squeezed else text
            return layout.buttons or self._lines(signed) <= Caption(self._view, b"", UNLETTERED).most_lines(
                not squeezed
            )
        if re.fullmatch(_TWO_LINES, name):
            return self._lines(text) <= 2
        if re.fullmatch(_QUESTION, name):  # which must leave both of its answers in sight
            return self._lines(text) * layout.line_pitch + 2 * layout.row_pitch <= layout.height - layout.body_y
        if re.fullmatch(_BESIDE_A_PORTRAIT, name):
            portrait = self._view.art.picture(style.PORTRAITS)[1]
            return self._widest(text.split(b"\n")) <= room - portrait - 3 * layout.stroke
        tick = style.TICK if name.startswith("lesson") else b""
        places = (_LINE, text, PLAIN, 0), (_HEADING, text, HEADING, 0), (_ROW, text + tick, PLAIN, 7 * layout.stroke)
        return all(
            self._widest([shown], face) + inset <= room for ids, shown, face, inset in places if re.fullmatch(ids, name)
        )

    def has_room_in_its_rows(self, name: str) -> bool:
        """A label and its values are whole together, or else all are short."""
        for label, values in _OPTIONS.items():
            if name == label or re.fullmatch(values, name):
                names = [other for other in self._messages if re.fullmatch(values, other)]
                words = [self._filled(other, self._messages[other][0]) for other in (label, *names)] + [b"60"]
                row = [words[0] + style.POINT_LEFT + value + style.POINT_RIGHT for value in words[1:]]
                if self._widest(row) + (11 if self._layout.bar else 7) * self._layout.stroke > self._room:
                    return False
        return True

    def _widest(self, texts: Iterable[bytes], face: int = PLAIN) -> int:
        return max(self._view.art.width(text, face) for text in texts)

    def _lines(self, text: bytes) -> int:
        return len(widgets.wrap(self._view, text))

    def _filled(self, name: str, text: str) -> bytes:
        """Return a message with the widest values that it can have."""
        values: dict[str, object] = {field: 28 for _, field, _, _ in string.Formatter().parse(text) if field}
        values |= {"total": 9990, "rating": "3000 (+500)", "played": "D", "house": "D", "lead": "+12", "move": 128}
        values |= {"other": "D"} if name.startswith(("why", "cost")) else {}
        values |= {"count": 100} if name == "result.points" else {"count": 4} if name.startswith("puzzles") else {}
        values |= {"percent": 100} if name == "settings.percent" else {"turn": self._messages["you.move"][0]}
        if "name" in values:
            levels = [texts[0] for other, texts in self._messages.items() if re.fullmatch(r"level\.\w+", other)]
            player = "W" * min(MOST_LETTERS, 2 * self._room // 5 // self._widest([b"W"]))  # as `View` cuts it
            names = levels if name.startswith(_OF_THE_COMPUTER) else [player, *levels]
            values["name"] = max(names, key=lambda each: self._widest([self._encode(each)]))
        return self._encode(text.format(**values))
