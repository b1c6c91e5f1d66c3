"""Finds by arithmetic the culled triangles at a pixel, which RenderDoc does not list."""

import math
from dataclasses import dataclass

from model import Pixel

# x and y in pixels from the top left, and depth, each still multiplied by w; then w.
Vertex = tuple[float, float, float, float]
# a, b and c, where ax + by + c is 0 along the edge.
Edge = tuple[float, float, float]

# The rasteriser snaps vertices to a grid this fine, so an edge moves by less than this.
SUBPIXEL = 1 / 256


@dataclass(frozen=True)
class Culled:
    """Triangles by number. Those only in `possible` have an edge too near the centre to call."""

    certain: set[int]
    possible: set[int]


def through(p: Vertex, q: Vertex) -> Edge:
    """The line through two vertices. With no division by w, either may be behind the camera."""
    return p[1] * q[3] - p[3] * q[1], p[3] * q[0] - p[0] * q[3], p[0] * q[1] - p[1] * q[0]


class Mesh:
    def __init__(self, vertices: list[Vertex], culls_clockwise: bool | None) -> None:
        """`culls_clockwise` is None with `Cull Off`."""
        self.triangles: dict[int, tuple[list[Vertex], list[Edge]]] = {}
        for number in range(len(vertices) // 3):
            p, q, r = corners = vertices[3 * number : 3 * number + 3]
            lines = [through(q, r), through(r, p), through(p, q)]
            area = lines[0][0] * p[0] + lines[0][1] * p[1] + lines[0][2] * p[3]
            if area != 0 and (area > 0) == culls_clockwise:
                self.triangles[number] = (
                    corners,
                    [(a / area, b / area, c / area) for a, b, c in lines],
                )

    def culled_at(self, pixel: Pixel) -> Culled:
        x, y = pixel[0] + 0.5, pixel[1] + 0.5
        culled = Culled(set(), set())
        for number, (corners, edges) in self.triangles.items():
            if any(a * x + b * y + c < -SUBPIXEL * math.hypot(a, b) for a, b, c in edges):
                continue
            weights = [a * x + b * y + c for a, b, c in edges]
            depth = sum(weight * corner[2] for weight, corner in zip(weights, corners))
            if not 0 <= depth <= 1:
                continue
            culled.possible.add(number)
            if all(a * x + b * y + c > SUBPIXEL * math.hypot(a, b) for a, b, c in edges):
                culled.certain.add(number)
        return culled
