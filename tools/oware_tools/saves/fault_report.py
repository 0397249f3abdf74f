"""A board's last error, as a file to send with a report. The installer's short names become the real ones again."""

import re

from oware_handheld import VERSION
from oware_tools.installing.bundle import real_names


def from_a_save(fault: bytes) -> str:
    """Short names differ between versions, so those of another are left as they are."""
    heading, *calls, error = [*fault.decode(errors="replace").split("\n"), ""][: max(2, fault.count(b"\n") + 1)]
    code, _, version = heading.partition(" ")
    lines = [f"Error {code}, in Oware {version}. The innermost call is last."]
    for call in calls:
        module, line, function = [*call.split(":", 2), "", ""][:3]
        if version == VERSION and not module.endswith(".py"):
            module, function = real_names(module, function)
        lines.append(f"  {module}, in {function}" + f", at line {line}" * module.endswith(".py"))
    return "\n".join([*lines, error, ""])


def from_the_firmware(traceback: str) -> str:
    """The game could not go on, and so could not save. The real names are right if the board has this version."""

    def explained(call: re.Match) -> str:
        return "{}  # {}, in {}".format(call[0], *real_names(call[1], call[2]))

    text = re.sub(r'File "(oware[\w.]*)", line \d+, in (\S+)', explained, traceback.replace("\r", ""))
    return f"The game had stopped. The names after each # are those of Oware {VERSION}.\n{text}"
