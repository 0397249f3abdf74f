"""All that a player reads. The catalogues are in `oware_tools/assets/words`.

Throughout the handheld's code, a str is a message's id and bytes are text that is ready to draw: a byte to a
letter, or UTF-8 in the large layout. So a player's name is never taken for an id, and a board is spared making
strings, at which it is slow.
"""

from micropython import const

from oware_handheld.display.shelf import Damaged

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.display.shelf import Shelf
    from oware_handheld.model.profile import Player

    Text = str | bytes | Player

INSTALL_AGAIN = const("sorry.damaged")
UNREADABLE = b"???"  # stands for a message that is damaged


class Words:
    def __init__(self, catalogue: "Shelf") -> None:
        self.catalogue = catalogue
        self.fit: Callable[[Text], bytes] = self.say  # a view cuts a {name} down, so that a message fits its line
        self.whole_names = False  # whether the view can draw a name as it was typed
        self.mark = b""  # the screen's, which a view gives
        self.damaged = 0  # how many times a message could not be read

    def say(self, message: "Text", **values: "Text | int") -> bytes:
        """Return a message with its {placeholders} filled. The value named `count` chooses among its plurals."""
        if isinstance(message, bytes):
            return message
        if not isinstance(message, str):
            return message.full_name if self.whole_names and message.full_name else message.name
        try:
            text = self.catalogue.read(message)
        except Damaged:
            if message == INSTALL_AGAIN:
                raise
            print("Oware has no message with the id", message)
            self.damaged += 1
            return UNREADABLE
        if b"\1" in text:  # the marks of the screens that need its short form, that form, and the whole one
            cramped, short, whole = text.split(b"\1")
            text = short if self.mark in cramped else whole
        if b"\0" in text:  # the plural forms: for none, for one, and for more
            count = values["count"]
            assert isinstance(count, int)
            text = text.split(b"\0")[min(2, count)]
        for name in values:
            value = values[name]
            if name == "name" and not isinstance(value, (str, int)):
                value = self.fit(value)
            # A player's own braces are hidden until the end, or a name could pass for a placeholder.
            value = b"%d" % value if isinstance(value, int) else self.say(value).replace(b"{", b"\1")
            text = text.replace(b"{%s}" % name.encode(), value)
        return text.replace(b"\1", b"{") if values else text
