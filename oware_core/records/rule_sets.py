"""The rules and the first position that a record's tags give."""

from oware_core.game import ABAPA, NO_SLAM, Game
from oware_core.records import unicode
from oware_core.records.positions import position_in
from oware_core.records.remarks import Remark

if False:  # for the type checker alone
    from oware_core.records.games import Draft
    from oware_core.records.tokens import Token

RULE_TAGS = b"variant variante rules rule ruleset rule_set regles reglas regras".split()

# Not Ouril, Ayoayo or Awari: each of those is also the name of a game with other rules.
_NAMES_OF_THE_GAME = "oware awale awele warri wari ayo olopon fromposition rules".split()
_RULE_SETS = {"": None, "abapa": ABAPA, "standard": ABAPA, "noslam": NO_SLAM, "nograndslam": NO_SLAM}


def _bare_name(tag: "Token") -> str:
    """Return its value with no accents, spaces or signs, and without the names that say nothing of the rules."""
    letters = unicode.normalize("NFD", tag.value.decode()[:200].lower())
    name = "".join([letter for letter in letters if letter.isalpha() or letter.isdigit() or letter > "\u036f"])
    for part in _NAMES_OF_THE_GAME:
        name = name.replace(part, "", 1)
    for part in ("standard", "abapa"):
        name = name.replace(part, "", 1) or name
    return name


def rule_tags(draft: "Draft") -> "list[Token]":
    return [draft.tags[name] for name in RULE_TAGS if name in draft.tags]


def agrees(tag: "Token", rule_set: str) -> bool:
    return _RULE_SETS.get(_bare_name(tag), "") in (None, rule_set)


def first_position(draft: "Draft", rule_set: str | None) -> Game:
    """Return the game before its first move. A `rule_set` overrides the tags, of which the less usual one wins."""
    for tag in () if rule_set else rule_tags(draft):
        if _bare_name(tag) not in _RULE_SETS:
            raise Remark("reader.other_variant", text=tag.value)
    rule_set = rule_set or (ABAPA if all(agrees(tag, ABAPA) for tag in rule_tags(draft)) else NO_SLAM)
    fen = draft.tags.get(b"fen")
    return Game(position_in(fen.value, fen.line), rule_set) if fen and fen.value else Game(rule_set=rule_set)
