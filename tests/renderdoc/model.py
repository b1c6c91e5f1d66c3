"""A pixel's history, in the terms that both tools are translated to."""

import struct
from dataclasses import dataclass

Color = tuple[float, ...]
Size = tuple[int, int]
# As whypixel counts: 0,0 is the top left of the picture.
Pixel = tuple[int, int]


def single(value: float) -> float:
    """The nearest 32-bit float."""
    return float(struct.unpack("f", struct.pack("f", value))[0])


@dataclass(frozen=True)
class Buffers:
    color: Color
    depth: float
    stencil: int


@dataclass(frozen=True)
class Fragment:
    # The draw's place in the output of `whypixel frame`.
    event: int
    triangle: int
    # One of whypixel's outcomes. RenderDoc's are joined by "+" if it gives several.
    outcome: str
    output: Color
    # None where RenderDoc cannot measure it.
    depth: float | None
    before: Buffers
    after: Buffers


class CannotJudge(Exception):
    """A tool failed, or the frame is of a kind that the comparison does not cover."""
