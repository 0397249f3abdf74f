"""The one kind of error that the command reports as a plain message."""


class UsageError(Exception):
    """Something the user can put right. The message says what."""


def need_extra(extra: str, error: ImportError) -> UsageError:
    return UsageError(f'this needs {error.name}: in the checkout, run pip install ".[{extra}]"')
