"""The errors that the command reports as a plain message."""

from oware_core.records.remarks import is_unseen


class UsageError(Exception):
    """Something the user can put right. The message says what."""


class BoardCodeError(UsageError):
    """Something in the game's own code that would not work on a board as it does on a PC."""


def need_extra(extra: str, error: ImportError) -> UsageError:
    return UsageError(f'this needs {error.name}: in the checkout, run pip install ".[{extra}]"')


def printable(message: str) -> str:
    """A message may quote a file, so control characters are replaced before they reach the terminal."""
    return "".join("?" if is_unseen(letter) and letter != "\n" else letter for letter in message)
