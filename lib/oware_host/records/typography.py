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
    ("\ufeff\u200b\x1a", ""),
    (["\r\n"], "\n"),
    ("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
)
_FULL_WIDTH = 0xFEE0  # from a letter of ASCII to the one that an East Asian keyboard types


def plain(text: str) -> str:
    for letters, likeness in _PLAIN + tuple([(chr(code + _FULL_WIDTH), chr(code)) for code in range(33, 127)]):
        for letter in letters:
            text = text.replace(letter, likeness)
    return text.rstrip("\0")
