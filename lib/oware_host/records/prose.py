"""Telling words that are meant for people from moves, in a line of a record or the rest of one."""

DIGITS = b"0123456789"
HOUSES = b"ABCDEFabcdef"
LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" + bytes(range(128, 256))

_ENOUGH = 400  # bytes of a line, to tell what it is


def only(word: bytes, letters: bytes) -> bool:
    return bool(word) and not word.strip(letters)


def _words(line: bytes) -> list[bytes]:
    """Return its runs of letters and digits, and any dot as a word of its own. Comments and variations are left out."""
    spaced, depth, in_braces = b"", 0, False
    for at in range(min(len(line), _ENOUGH)):
        letter = line[at : at + 1]
        in_braces = letter == b"{" or (in_braces and letter != b"}")
        if not in_braces:
            depth = max(0, depth + (letter == b"(") - (letter == b")"))
        if depth or in_braces:
            letter = b" "
        spaced += letter if letter in LETTERS + DIGITS else b" . " if letter in b".)" else b" "
    return spaced.split()


def _alternates(letters: bytes) -> bool:
    return all((letters[at] ^ letters[at - 1]) & 32 for at in range(1, len(letters)))


def _is_move(word: bytes) -> bool:
    return (
        only(word, b"123456")
        or (only(word, HOUSES + DIGITS) and not only(word, DIGITS) and _alternates(word.strip(DIGITS)))
        or (len(word) == 4 and only(word, HOUSES + b"12") and word[1:2] in b"12")
    )


def _is_a_word(word: bytes) -> bool:
    """Whether it is a word of prose. Mistyped moves, such as EcAx, are not."""
    return (
        len(word) > 2 and only(word, LETTERS) and not only(word, HOUSES) and not _alternates(word) and word != b"moves"
    )


def _starts_with_moves(words: list[bytes]) -> bool:
    if len(words) > 2 and only(words[0], DIGITS) and words[1] == b".":
        return any(_is_move(word) for word in [word for word in words[2:] if word != b"."][:1])
    if words and len(words[0]) > 3 and not only(words[0], DIGITS) and _is_move(words[0]):
        return True
    return (
        len(words) > 1
        and all(map(_is_move, words[:2]))
        and (not only(words[0] + words[1], HOUSES) or _alternates(words[0] + words[1]))
    )


def _is_a_date(line: bytes) -> bool:
    parts = line[:12].replace(b"/", b"-").replace(b".", b"-").split(b"-")
    return len(line) < 11 and len(parts) == 3 and any(len(part) == 4 and part[:2] in (b"19", b"20") for part in parts)


def is_prose(line: bytes) -> bool:
    """Whether it is a date, or has a word for people and does not start as moves do."""
    words = _words(line.split(b";", 1)[0])
    return _is_a_date(line.strip()) or (any(map(_is_a_word, words)) and not _starts_with_moves(words))


def may_matter(line: bytes) -> bool:
    """Whether prose seems to hold moves, a broken tag or a rule, so that leaving it out must not go unsaid."""
    words = _words(line)
    return (
        b'"]' in line
        or b"slam" in line.lower()
        or any(_starts_with_moves(words[at : at + 6]) for at in range(len(words)))
    )


def starts_as_moves(text: bytes) -> bool:
    """Whether what is in round brackets is meant as a variation."""
    words = _words(text)
    return _starts_with_moves(words) or (len(words) == 1 and _is_move(words[0]) and not only(words[0], DIGITS))


def are_moves(text: bytes) -> bool:
    """Whether what follows a semicolon is more moves, and not a comment."""
    words = _words(text)
    return any(map(_is_move, words)) and all(_is_move(word) or only(word, DIGITS + b".") for word in words)
