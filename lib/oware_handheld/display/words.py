"""All that a player reads. `en.po` in `oware_tools.assets` is the catalogue.

Throughout the handheld's code, a str is a message's id and bytes are text that is ready to draw, a byte to a
letter. So a player's name is never taken for an id, and a board is spared making strings, at which it is slow.
"""

if False:  # for the type checker alone
    from oware_handheld.display.shelf import Shelf

    Text = str | bytes


class Words:
    def __init__(self, catalogue: "Shelf") -> None:
        self._catalogue = catalogue

    def say(self, message: "Text", **values: "Text | int") -> bytes:
        """Return a message with its {placeholders} filled. The value named `count` chooses among its plurals."""
        if isinstance(message, bytes):
            return message
        text = self._catalogue.read(message)
        if b"\0" in text:  # for none, for one, and for more
            count = values["count"]
            assert isinstance(count, int)
            text = text.split(b"\0")[min(2, count)]
        for name in values:
            value = values[name]
            text = text.replace(b"{%s}" % name.encode(), b"%d" % value if isinstance(value, int) else self.say(value))
        return text
