"""The nearest that a font can get to a text in any script."""

from oware_core.records.unicode import normalize

if False:  # for the type checker alone
    from collections.abc import Callable

_LOOKALIKES = dict(zip("ɛƐɔƆøØłŁđĐɖƉŋŊıіІ’ßæÆœŒ", list("eEoOoOlLdDdDnNiiI'") + ["ss", "ae", "Ae", "oe", "Oe"]))
# The first small letter of Greek and of Cyrillic, and how each letter is spelled. A capital's code is 32 less.
_SPELLINGS = (
    (0x3B1, "a,v,g,d,e,z,i,th,i,k,l,m,n,x,o,p,r,s,s,t,y,f,ch,ps,o".split(",")),
    (0x430, "a,b,v,g,d,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya".split(",")),
)


def is_accent(letter: str) -> bool:
    return 0x300 <= ord(letter) < 0x370


def _in_latin(letter: str) -> str:
    for first, spellings in _SPELLINGS:
        capital, place = divmod(first + 31 - ord(letter), 32)
        if capital in (0, 1) and 31 - place < len(spellings):
            spelling = spellings[31 - place]
            return spelling[:1].upper() + spelling[1:] if capital else spelling
    return _LOOKALIKES.get(letter, letter)


def nearest(text: str, has: "Callable[[str], bool]") -> str:
    """A letter that the font lacks loses its accents, or is spelled in Latin ones, or else becomes a question mark."""
    found = []
    for letter in text:
        for bare in letter if has(letter) else normalize("NFKD", letter):
            if not is_accent(bare):
                found += [each if has(each) else "?" for each in (bare if has(bare) else _in_latin(bare))]
    return "".join(found)
