"""What to call each button in a prompt. It is only needed at start-up."""

from oware_handheld.devices.roles import BOTTOM_ROW, DIRECTIONS, HOUSE_KEYS, LEFT, RIGHT, SELECT, START, A, B
from oware_handheld.display.style import POINT_LEFT, POINT_RIGHT

if False:  # for the type checker alone
    from oware_handheld.display.words import Text

ACTIONS = (A, B, START, SELECT)


def button_names(roles: tuple[str, ...], names: dict[str, str], has_knob: bool) -> "dict[str, Text]":
    """`names` say how the case marks a role, where that is not by its name."""
    for role in roles:
        if role not in DIRECTIONS + ACTIONS + HOUSE_KEYS:
            raise ValueError("'%s' is not a role for a button" % role)
    marked: dict[str, Text] = {A: "key.last", B: "key.first"} if BOTTOM_ROW[0] in roles else {}
    marked[START], marked[LEFT], marked[RIGHT] = "key.hold", POINT_LEFT, POINT_RIGHT
    for role in ACTIONS:
        if role in roles:
            marked[role] = "key.knob" if has_knob and role == A else role.upper().encode()
    for role, name in names.items():
        marked[role] = bytes([code if 32 <= code < 127 else 63 for code in map(ord, name)])  # else "?"
    return marked
