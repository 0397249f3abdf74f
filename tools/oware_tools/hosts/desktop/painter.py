"""Painting a scene of `oware_host.large.view` with pygame. `web/page/painter.js` does the same in a browser."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pygame

_FINE = 4  # a corner is drawn so many times too large, and reduced
_LETTER = 120  # pixels: about the size at which words are drawn


@cache
def _original(path: Path) -> pygame.Surface:
    loaded = pygame.image.load(path)
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "RGBA"), loaded.get_size(), "RGBA").premul_alpha()


@lru_cache(80)
def _picture(path: Path, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(_original(path), size)


@lru_cache(200)
def _box(size: tuple[int, int], colour: str, radius: int) -> pygame.Surface:
    ink, box = pygame.Color(colour).premul_alpha(), pygame.Surface(size, pygame.SRCALPHA)
    box.fill(ink)
    if radius := min(radius, min(size) // 2):
        disc = pygame.Surface((2 * _FINE * radius,) * 2, pygame.SRCALPHA)
        pygame.draw.circle(disc, ink, (_FINE * radius,) * 2, _FINE * radius)
        disc = pygame.transform.smoothscale(disc, (2 * radius,) * 2)
        for right, low in ((0, 0), (0, 1), (1, 0), (1, 1)):
            corner = pygame.Rect(right * (size[0] - radius), low * (size[1] - radius), radius, radius)
            box.blit(disc, corner, (right * radius, low * radius, radius, radius), pygame.BLEND_RGBA_MIN)
    return box


@lru_cache(30)
def _font(path: Path, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, size)


@lru_cache(300)
def _text(words: str, path: Path, size: float, colour: str) -> tuple[pygame.Surface, float]:
    """Return the words and their baseline. They are drawn larger and reduced, since whole pixels would widen them."""
    fine = max(1, round(_LETTER / size))
    font, ink = _font(path, round(fine * size)), pygame.Color(colour)
    large = font.render(words if font.size(words)[0] else " ", True, ink[:3])
    large = pygame.image.frombytes(pygame.image.tobytes(large, "RGBA"), large.get_size(), "RGBA")
    large.fill((255, 255, 255, ink.a), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale_by(large.premul_alpha(), 1 / fine), font.get_ascent() / fine


def paint(surface: pygame.Surface, scene: list[tuple[Any, ...]], scale: float, folder: Path) -> None:
    for kind, x, y, *rest in scene:
        left, top = round(x * scale), round(y * scale)
        if kind == "text":
            words, weight, points, colour, align = rest
            drawn, baseline = _text(words, folder / f"{weight}.ttf", points * scale, colour)
            left, top = left - drawn.get_width() * align // 2, round(top - baseline)
        elif kind == "picture":
            drawn = _picture(
                folder / f"{rest[2]}.webp", (max(1, round(rest[0] * scale)), max(1, round(rest[1] * scale)))
            )
        else:
            size = (round((x + rest[0]) * scale) - left, round((y + rest[1]) * scale) - top)
            drawn = _box(size, rest[2], round(rest[3] * scale))
        surface.blit(drawn, (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)
