"""The errors that the command reports as a plain message."""


class UsageError(Exception):
    """Something the user can put right. The message says what."""


class BoardCodeError(UsageError):
    """Something in the game's own code that would not work on a board as it does on a PC."""


def need_extra(extra: str, error: ImportError) -> UsageError:
    return UsageError(f'this needs {error.name}: in the checkout, run pip install ".[{extra}]"')
