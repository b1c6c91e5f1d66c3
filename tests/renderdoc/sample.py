"""Chooses the pixels to compare."""

import random
from collections import Counter, defaultdict

from model import Pixel


def choose(footprints: list[list[Pixel]], count: int, seed: int) -> list[Pixel]:
    """Each draw spreads the same weight over the pixels that it covers, so small objects are
    not missed. A pixel's weight is then multiplied by the number of its draws."""
    shares: dict[Pixel, list[float]] = defaultdict(list)
    for footprint in footprints:
        for pixel in footprint:
            shares[pixel].append(1 / len(footprint))
    generator = random.Random(seed)
    # The first to finish in a race at these rates are a weighted sample without repeats.
    finish = {
        pixel: generator.expovariate(sum(parts) * len(parts)) for pixel, parts in shares.items()
    }
    return sorted(finish, key=finish.__getitem__)[:count]


def busiest(footprints: list[list[Pixel]]) -> Pixel:
    """The middle one of the pixels that the most draws cover."""
    draws = Counter(pixel for footprint in footprints for pixel in footprint)
    most = max(draws.values())
    pixels = sorted(pixel for pixel, number in draws.items() if number == most)
    return pixels[len(pixels) // 2]
