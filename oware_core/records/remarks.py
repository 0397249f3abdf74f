"""What the reader has to say. It has no words of its own, so that a window can say it in the player's language."""

from oware_core.notation import NotationError

_LONGEST = 40  # letters of a record that are quoted
_UNSEEN = (
    (0, 0x1F),
    (0x7F, 0x9F),
    (0xAD, 0xAD),
    (0x200B, 0x200B),
    (0x200E, 0x200F),
    (0x2028, 0x202E),
    (0x2060, 0x206F),
    (0xFEFF, 0xFEFF),
)


def is_unseen(letter: str) -> bool:
    """Whether it is a control character, or another that only steers the text around it."""
    return any(low <= ord(letter) <= high for low, high in _UNSEEN)


def one_line(text: str) -> str:
    """Return what someone has written, with single spaces and nothing unseen."""
    text = " ".join(text.split())
    if text and not 32 <= min(text.encode()) <= max(text.encode()) < 127:
        text = " ".join("".join([letter for letter in text if not is_unseen(letter)]).split())
    return text


class Remark(NotationError):
    """A message's id and values. It is raised if the record cannot be read, and otherwise it is a note."""

    def __init__(self, message: str, **values: int | str | bytes) -> None:
        super().__init__(message)
        self.message = message
        self.values = {name: _quoted(value) if isinstance(value, bytes) else value for name, value in values.items()}


def _quoted(text: bytes) -> str:
    letters = text.decode()[: _LONGEST + 1]
    return "".join(["?" if is_unseen(letter) else letter for letter in letters[:_LONGEST]]) + "..." * len(
        letters[_LONGEST:]
    )
