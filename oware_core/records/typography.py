"""The curly quotes, dashes, spaces and line ends of editors and word processors, as the plain ones they look like."""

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
    ("\ufeff\u200b", ""),
)
_LINE_ENDS = (("\x1a", ""), (["\r\n"], "\n"), ("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"))
_FULL_WIDTH = 0xFEE0  # from a letter of ASCII to the one that an East Asian keyboard types
_WIDE = tuple([(chr(code + _FULL_WIDTH), chr(code)) for code in range(33, 127)])


def _replaced(text: str, likenesses: tuple) -> str:
    for letters, likeness in likenesses:
        for letter in letters:
            text = text.replace(letter, likeness)
    return text


def _plain(text: str) -> str:
    return text if len(text.encode()) == len(text) else _replaced(text, _PLAIN + _WIDE)


def plain(text: str) -> str:
    """A comment in braces stays as it was written."""
    first, *rest = _replaced(text, _LINE_ENDS).rstrip("\0").split("{")
    parts = [part.partition("}") for part in rest]
    return "{".join([_plain(first)] + [said + "}" + _plain(more) if end else _plain(said) for said, end, more in parts])


def widened(text: str, brackets: str) -> str:
    for bracket in brackets:
        text = text.replace(bracket, chr(ord(bracket) + _FULL_WIDTH))
    return text


def narrowed(text: str) -> str:
    """Undo `widened`."""
    for bracket in "{}()":
        text = text.replace(chr(ord(bracket) + _FULL_WIDTH), bracket)
    return text
