"""A file's bytes as plain text, whatever editor or word processor saved them."""

from oware_host.records import unicode

_MARKS = (
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
)
# Unicode's own table of such likenesses is not used, since it can make a text eighteen times as long.
_PLAIN = (
    ("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    ("\u201c\u201d\u201e", '"'),
    ("\u2018", "'"),
    (["\u2019]"], "']"),
    ("\u2044", "/"),
    ("\xbd", "1/2"),
    ("\u2026", "..."),
    ("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
    ("\ufeff\u200b\x1a", ""),
    (["\r\n"], "\n"),
    ("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
)
_FULL_WIDTH = 0xFEE0  # from a letter of ASCII to the one that an East Asian keyboard types


def decode(content: bytes) -> str:
    encoding = ([name for mark, name in _MARKS if content.startswith(mark)] + ["utf-8"])[0]
    if encoding == "utf-8" and content.count(b"\0") > len(content) // 4:  # UTF-16 without its mark
        zeros_first = sum([1 if at % 2 == 0 else -1 for at, code in enumerate(content[:4096]) if not code])
        encoding = "utf-16-be" if zeros_first > 0 else "utf-16-le"
    try:
        text = unicode.decode(content, encoding, "strict")
    except UnicodeError:
        text = unicode.decode(content, "cp1252" if encoding == "utf-8" else encoding, "replace")
    for letters, plain in _PLAIN + tuple([(chr(code + _FULL_WIDTH), chr(code)) for code in range(33, 127)]):
        for letter in letters:
            text = text.replace(letter, plain)
    return text.rstrip("\0")
