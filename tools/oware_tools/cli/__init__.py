"""The `oware` command. `arguments` says what it takes, and `commands` does the work."""

import os
import sys

from oware_core.game import IllegalMoveError
from oware_core.notation import NotationError
from oware_tools.errors import UsageError, printable


def _fail(message: str) -> int:
    print("oware:", printable(message), file=sys.stderr)
    return 2


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["play", *arguments]
    try:
        from oware_tools.cli.arguments import parser
    except ModuleNotFoundError as error:
        return _fail(f"the command lacks packages that it needs: install Oware again, without --no-deps ({error})")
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
