"""Short records with accented names, on which a detector of encodings has the least to go on."""

import random

WESTERN = """José Éloïse Zoé Ève Françoise Benoît Anaïs Jérôme Lebœuf N’Guessan João Inês Conceição Simões Muñoz Íñigo
Álvaro Agüero Müller Weiß Jörg Käthe Søren Åke Æbbe Sæther Þór Guðrún Väinö Šárka JOSÉ JOÃO MUÑOZ É""".split()
OTHERS = "Ɔsɛe Kwabɛna Ɛsi Pɔkua ɛ ɔ Ŋku Ọlá Łukasz Иван 李".split()
WIDE = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
TINY = ("Ff", "F", "66", "1. F f", "F;f;", "1.F\t", "F?!f+0", "F\r\nf\r\n")
_FORMS = (
    '[South "{}"]\n[North "{}"]\n\n1. F f *\n',
    '[South "{}"] [North "{}"] Ff',
    "[P1 {}][P2 {}]Ff",
    "[South “{}”]\r\n[North ‘{}’]\r\n1. F f {{bien joué — déjà…}}",
    "Finale – été\r[South '{}']\r[North '{}']\r1.\xa0F!\tf?! ; gagné",
)


def short_records(count):
    """Yield a file's content, the text that it was made from, and its players. The moves are always F and f."""
    dice = random.Random(1)
    for _ in range(count):
        encoding = dice.choice(("cp1252", "utf-8") * 4 + WIDE)
        names = tuple(dice.choices(WESTERN + OTHERS * 3 * (encoding != "cp1252"), k=2))
        text = dice.choice(_FORMS).format(*names)
        mark = "\ufeff" * (encoding != "cp1252" and dice.random() < 0.5)
        yield (mark + text).encode(encoding), text, names
