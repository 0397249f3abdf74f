"""The languages that there are catalogues for, and which of them is the user's."""

import os
import re
from pathlib import Path

FOLDER = Path(__file__).with_name("assets") / "words"
ENGLISH = "en"
LANGUAGES = sorted(path.stem for path in FOLDER.glob("[a-z]*.po"))


def known(locale: str) -> str | None:
    """Return the language of something like fr, FR or pt_BR.UTF-8, if it is one of ours."""
    language = re.split(r"[-_.@]", locale.strip().lower())[0]
    return language if language in LANGUAGES else None


def users() -> str:
    """Go by the environment as gettext does, or else ask the system."""
    named = next((value for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG") if (value := os.getenv(name))), None)
    if named:
        locales = named.split(":")
    else:
        from oware_tools.hosts import desktop  # noqa: F401  (it must be first to import pygame)

        # isort: split
        from pygame.system import get_pref_locales

        locales = [locale["language"] for locale in get_pref_locales()]
    return next(filter(None, map(known, locales)), ENGLISH)


def led_by(language: str) -> list[str]:
    """Return them all, as a handheld lists them: the one to start in comes first."""
    return [language, *(other for other in LANGUAGES if other != language)]
