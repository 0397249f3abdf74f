"""Telling words that are meant for people from moves, in a line of a record or the rest of one."""

DIGITS = b"0123456789"
HOUSES = b"ABCDEFabcdef"
LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" + bytes(range(128, 256))
ENOUGH = 400  # bytes of a line, to tell what it is

_IN_A_WORD = LETTERS + DIGITS
_ROWS_OF_LETTERS = (b"abcdef", b"fedcba", b"ABCDEF", b"FEDCBA")
_BOX_LINES = (b"\xe2\x94", b"\xe2\x95")  # how Unicode's start, in UTF-8


def only(word: bytes, letters: bytes) -> bool:
    return bool(word) and not word.strip(letters)


def all_words(text: bytes) -> list[bytes]:
    """Return its runs of letters and digits, and any dot as a word of its own. 2-1, 9:30 and d'or are one word."""
    words, start = [], 0
    for at in range(len(text) + 1):
        letter = text[at : at + 1] or b" "
        if letter in _IN_A_WORD:
            continue
        around = text[at - 1 : at] + text[at + 1 : at + 2] if start < at < len(text) - 1 else b""
        if letter in b"-:/'" and only(around, LETTERS if letter == b"'" else DIGITS):
            continue
        words += [text[start:at]] * (at > start) + [b"."] * (letter in b".)")
        start = at + 1
    return words


def _outside_brackets(line: bytes) -> bytes:
    """Return its start, with spaces for any comments and variations."""
    if b"(" not in line and b"{" not in line:
        return line[:ENOUGH]
    outside, depth, in_braces = [], 0, False
    for at in range(min(len(line), ENOUGH)):
        letter = line[at : at + 1]
        in_braces = letter == b"{" or (in_braces and letter != b"}")
        if not in_braces:
            depth = max(0, depth + (letter == b"(") - (letter == b")"))
        outside.append(b" " if depth or in_braces else letter)
    return b"".join(outside)


def _first_words(line: bytes) -> list[bytes]:
    return all_words(_outside_brackets(line))


def alternates(letters: bytes) -> bool:
    """Whether capitals and small letters take turns, as the two sides' houses do."""
    return all((letters[at] ^ letters[at - 1]) & 32 for at in range(1, len(letters)))


def is_pair(word: bytes) -> bool:
    """Whether it is two houses' numbers with a dash between them, such as 6-6."""
    return len(word) == 3 and word[1:2] == b"-" and only(word[:1] + word[2:], b"123456")


def is_move(word: bytes) -> bool:
    return (
        only(word, b"123456")
        or word == b"0"
        or is_pair(word)
        or (only(word, HOUSES + DIGITS) and not only(word, DIGITS) and alternates(word.strip(DIGITS)))
        or (len(word) == 4 and only(word, HOUSES + b"12") and word[1:2] in b"12")
    )


def _is_a_word(word: bytes) -> bool:
    """Whether it is a word of prose. Mistyped moves, such as EcAx, are not."""
    return (
        len(word) > 2
        and only(word, LETTERS + b"'")
        and not only(word, HOUSES)
        and not alternates(word)
        and word != b"moves"
    )


def _starts_with_moves(words: list[bytes]) -> bool:
    if len(words) > 2 and only(words[0], DIGITS) and words[1] == b".":
        return any(is_move(word) for word in [word for word in words[2:] if word != b"."][:1])
    if words and len(words[0]) > 3 and not only(words[0], DIGITS) and is_move(words[0]):
        return True
    return (
        len(words) > 1
        and all(map(is_move, words[:2]))
        and (not only(words[0] + words[1], HOUSES) or alternates(words[0] + words[1]))
    )


def is_a_date(line: bytes) -> bool:
    parts = line[:12].replace(b"/", b"-").replace(b".", b"-").split(b"-")
    return len(line) < 11 and len(parts) == 3 and any(len(part) == 4 and part[:2] in (b"19", b"20") for part in parts)


def _heads_a_table(line: bytes) -> bool:
    """Whether it is a row of cells, such as `No,S,N`, none of which has a move or a number."""
    has_cells = any(line.count(between) > 1 for between in (b",", b";", b"|", b"\t"))
    words = _first_words(line) if has_cells else []
    return len(words) > 1 and all(only(word, LETTERS + b".") and not is_move(word) for word in words)


def is_prose(line: bytes) -> bool:
    """Whether it is a date or a table's heading, or has a word for people and does not start as moves do."""
    words = _first_words(line.split(b";", 1)[0])
    if is_a_date(line.strip()) or _heads_a_table(line):
        return True
    return any(map(_is_a_word, words)) and not _starts_with_moves(words)


def is_of_a_drawing(line: bytes) -> bool:
    """Whether it is the letters along one side of a board, or a row of seeds between ruled lines."""
    if b"." in line:  # as most lines of moves have
        return False
    line = _outside_brackets(line)
    letters = b"".join([word for word in all_words(line) if len(word) == 1 and word in HOUSES])
    numbers = bytes([code if chr(code) in "0123456789" else 32 for code in line]).split()
    if len(letters) == 6 and len(numbers) < 3:
        return letters in _ROWS_OF_LETTERS
    return 6 <= len(numbers) <= 8 and any(start in line for start in _BOX_LINES)


def starts_as_moves(text: bytes) -> bool:
    """Whether what is in round brackets is meant as a variation."""
    words = _first_words(text)
    return _starts_with_moves(words) or (len(words) == 1 and is_move(words[0]) and not only(words[0], DIGITS + b"-"))


def are_moves(text: bytes) -> bool:
    """Whether what follows a semicolon or a square bracket is meant as moves, though some may be mistyped."""
    words = [word for word in _first_words(text) if word != b"."]
    fitting = [word for word in words if is_move(word) or only(word, DIGITS + b"-") or len(word) == 1]
    return bool(fitting) and 2 * len(fitting) >= len(words) and not any(map(_is_a_word, words))
