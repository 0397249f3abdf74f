"""A record in the fragment of a web address, which a browser sends to no server.

It is `#game=`, a checksum in hex, a dot, the number of the position to open at, a dot, and the record in base 64 as
addresses have it. The checksum covers all that follows it, so a link that was cut short is never taken for a whole one.
"""

from binascii import a2b_base64, b2a_base64, crc32

from oware_core.records.remarks import Remark
from oware_core.records.writing import brief

if False:  # for the type checker alone
    from oware_core.records.tree import Node, Tree

START = "#game="
LONGEST = 30_000  # letters of a fragment


def _check(text: str) -> str:
    return "%08x" % crc32(text.encode())


def fragment(tree: "Tree", node: "Node") -> str:
    code = b2a_base64(brief(tree).encode()).decode().strip().rstrip("=").replace("+", "-").replace("/", "_")
    body = "%d.%s" % (tree.place_of(node), code)
    if len(body) > LONGEST:
        raise Remark("link.too_long")
    return START + _check(body) + "." + body


def is_link(text: str) -> bool:
    """Whether it is a link, alone or at the end of an address."""
    before, found, _ = text.lstrip("\ufeff \t\r\n").replace("%3D", "=", 1).partition(START)
    return bool(found) and not any(letter in before for letter in ' \n"{')


def unpacked(link: str) -> tuple[str, int]:
    """Return its record, and its position's place among the tree's nodes. A mail may have wrapped it, or ended it."""
    check, _, body = (
        "".join(link.replace("%3D", "=", 1).partition(START)[2].split()).rstrip(".,;:!?)>\"'").partition(".")
    )
    if len(body) > LONGEST:
        raise Remark("link.too_long")
    place, _, code = body.partition(".")
    try:
        if check != _check(body):
            raise ValueError
        padded = code.replace("-", "+").replace("_", "/") + "=" * (-len(code) % 4)
        return a2b_base64(padded.encode()).decode(), int(place[:9])
    except ValueError:
        raise Remark("link.damaged")
