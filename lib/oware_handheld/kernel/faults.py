"""An error as a short report, which the save keeps, and as a code that a player can read out."""

from binascii import crc32

from micropython import const

from oware_handheld import VERSION

MOST_BYTES = const(240)


def report(error: Exception) -> bytes:
    """Return lines: the code and the version, the innermost calls as `module:line:function`, and the error itself."""
    import traceback  # not at the top, since About needs only the code

    lines = "".join(traceback.format_exception(error)).strip().split("\n")
    text = lines[-1][:80].encode()
    for line in reversed(lines):
        if line.startswith('  File "'):
            path, _, rest = line[8:].partition('", line ')
            call = ("%s:%s\n" % (path.replace("\\", "/").split("/")[-1], rest.replace(", in ", ":"))).encode()
            if len(call) + len(text) > MOST_BYTES:
                break
            text = call + text
    kind = repr(error)[0]  # M for a MemoryError
    return ("%s-%04X %s\n" % (kind, crc32(text) & 0xFFFF, VERSION)).encode() + text


def code_of(fault: bytes) -> bytes:
    return fault[:6]
