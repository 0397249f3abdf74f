"""A match's tags, comments and variations. The save has them as a record, in a field that a handheld does not read."""

from oware_core import ogn
from oware_core.records import reading, writing
from oware_core.records.remarks import Remark
from oware_core.records.tree import Tree
from oware_core.rules import SIDE_NAMES
from oware_handheld.model.profile import KEPT_SIZE
from oware_handheld.save.framing import field, fields
from oware_handheld.save.tags import MATCH_NOTES
from oware_handheld.screens.play.export import heading_of

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile

MOST_BYTES = 32_000  # which leaves room for the rest of the save's last frame
_IN_THE_MATCH = ("Variant", "FEN", "South", "North")


def tree_of(match: "Match") -> Tree:
    """Return its game with any notes. Moves that have been taken back since they were made are a variation."""
    game, notes = match.game, dict(fields(match.unknown)).get(MATCH_NOTES)
    try:
        noted = reading.read(notes.decode(), game.rule_set, notation="letters").tree if notes else None
    except (Remark, UnicodeError):  # a later release wrote them, and they stay as they are until others are made
        noted = None
    if noted and noted.game.start == game.start:
        tree = noted
        tree.follow(game)
    else:
        tree = Tree(game)
    names, date, own = heading_of(match)
    for side, player in enumerate(match.players()):
        if match.is_computer(side) or (player and player.number) or not tree.tag(SIDE_NAMES[side]):
            tree.set_tag(SIDE_NAMES[side], names[side])
    if date and not tree.tag("Date").strip("?."):
        tree.set_tag("Date", ogn.DATE % date)
    for name, value in own:
        tree.set_tag(name, value)
    return tree


def says_more_than_its_match(tree: Tree) -> bool:
    usual = ogn.tags(tree.game)
    if any(tag[0] not in _IN_THE_MATCH and tag not in usual for tag in tree.tags):
        return True
    return any(node.comment or node.mark or not tree.is_main(node) for node in tree.nodes())


def without_notes(body: bytes) -> bytes:
    return b"".join([field(tag, value) for tag, value in fields(body) if tag != MATCH_NOTES])


def keep_notes(tree: Tree, match: "Match", profile: "Profile") -> bool:
    """Put them in the match, and in its past game if it is one. Return False if they are too long for the save."""
    notes = writing.brief(tree).encode()
    if len(notes) > MOST_BYTES:
        return False
    match.unknown = without_notes(match.unknown) + field(MATCH_NOTES, notes)
    if match.kept_at >= 0:
        kept = profile.kept[match.kept_at]
        profile.kept[match.kept_at] = kept[:KEPT_SIZE] + without_notes(kept[KEPT_SIZE:]) + field(MATCH_NOTES, notes)
    return True
