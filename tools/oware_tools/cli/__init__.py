"""The `oware` command. `arguments` says what it takes, and `commands` does the work."""

import os
import sys

from oware_core.game import IllegalMoveError
from oware_core.notation import NotationError
from oware_host.records.remarks import is_unseen
from oware_tools.cli.arguments import parser
from oware_tools.errors import UsageError


def _fail(message: str) -> int:
    """The message may quote a file, so control characters are replaced before they reach the terminal."""
    print(
        "oware:",
        "".join("?" if is_unseen(letter) and letter != "\n" else letter for letter in message),
        file=sys.stderr,
    )
    return 2


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["play", *arguments]
    options = parser().parse_args(arguments)
    try:
        failed = options.run(options)
        sys.stdout.flush()
    except (UsageError, NotationError, IllegalMoveError) as error:
        return _fail(str(error))
    except BrokenPipeError:  # whoever was reading has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename or 'error'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return 130
    return 1 if failed else 0
