"""Compares two histories of a pixel. Values must be equal, unless a `Kind` says why not."""

import math
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum

from geometry import Culled
from model import Buffers, Fragment, single

DEPTH_STEPS = 2**24 - 1


class Kind(Enum):
    CULLED_UNLISTED = "culled fragments that RenderDoc omits, confirmed from the vertices"
    CULLED_DRAW = "wholly culled draws, for which RenderDoc has one blank entry"
    DISCARDED_BLANK = "discarded fragments, for which RenderDoc has no output or depth"
    DEPTH_UNTESTED = "fragments with the depth test off, for which RenderDoc has no depth"
    DEPTH_SAMPLED = "depths that differ only by how lavapipe samples the stored integer"
    STENCIL_PER_DRAW = "stencil values inside a draw, which RenderDoc does not measure"


def as_sampled(depth: float) -> float:
    """What a shader on lavapipe reads for this depth: the stored integer times a rounded
    reciprocal. That is up to one step high. RenderDoc copies the integer and divides."""
    return single(round(depth * DEPTH_STEPS) * single(1 / DEPTH_STEPS))


@dataclass
class Tally:
    pixels: int = 0
    # The fragments that both tools list, by outcome.
    fragments: Counter[str] = field(default_factory=Counter)
    blended: int = 0
    values: int = 0
    explained: Counter[Kind] = field(default_factory=Counter)
    differences: list[str] = field(default_factory=list)

    def equal(self, where: str, ours: object, theirs: object) -> bool:
        if ours != theirs:
            self.differences.append(f"{where}: whypixel {ours}, RenderDoc {theirs}")
        return ours == theirs

    def numbers(self, where: str, ours: tuple[float, ...], theirs: tuple[float, ...]) -> None:
        self.values += len(ours)
        self.equal(where, ours, theirs)

    def depth(self, where: str, ours: float | None, theirs: float) -> None:
        self.values += 1
        if ours != theirs and math.isfinite(theirs) and ours == as_sampled(theirs):
            self.explained[Kind.DEPTH_SAMPLED] += 1
        else:
            self.equal(where, ours, theirs)

    def pixel(
        self, where: str, ours: list[Fragment], theirs: list[Fragment], culled: dict[int, Culled]
    ) -> None:
        self.pixels += 1
        order = [(fragment.event, fragment.triangle) for fragment in ours]
        if order != sorted(set(order)):
            self.differences.append(f"{where}: whypixel's fragments are out of order: {order}")
        for event in sorted({fragment.event for fragment in ours + theirs} | culled.keys()):
            self.draw(
                f"{where} event {event}",
                [fragment for fragment in ours if fragment.event == event],
                [fragment for fragment in theirs if fragment.event == event],
                culled.get(event, Culled(set(), set())),
            )

    def draw(
        self, where: str, ours: list[Fragment], theirs: list[Fragment], culled: Culled
    ) -> None:
        claimed = {fragment.triangle for fragment in ours if fragment.outcome == "culled"}
        if not culled.certain <= claimed <= culled.possible:
            self.differences.append(f"{where}: whypixel culls {claimed}, the vertices say {culled}")
            return
        self.explained[Kind.CULLED_UNLISTED] += len(claimed)
        kept = [fragment for fragment in ours if fragment.outcome != "culled"]
        if ours and not kept:
            if self.equal(f"{where} outcomes", ["culled"], [entry.outcome for entry in theirs]):
                self.explained[Kind.CULLED_DRAW] += 1
        else:
            triangles = [[fragment.triangle for fragment in side] for side in (kept, theirs)]
            if self.equal(f"{where} triangles", *triangles):
                for own, other in zip(kept, theirs):
                    self.fragment(f"{where} triangle {own.triangle}", own, other, own is kept[-1])
        if ours and theirs:
            self.buffers(f"{where} before", ours[0].before, theirs[0].before)
            self.buffers(f"{where} after", ours[-1].after, theirs[-1].after)
        for previous, own in zip(ours[:1] + ours, ours):
            expected = own.before if previous is own else previous.after
            if own.outcome == "culled" and own.after != expected:
                self.differences.append(
                    f"{where}: culled triangle {own.triangle} changes the pixel"
                )

    def buffers(self, where: str, ours: Buffers, theirs: Buffers) -> None:
        self.numbers(f"{where}, colour", ours.color, theirs.color)
        self.depth(f"{where}, depth", ours.depth, theirs.depth)
        self.numbers(f"{where}, stencil", (ours.stencil,), (theirs.stencil,))

    def fragment(self, where: str, ours: Fragment, theirs: Fragment, is_last: bool) -> None:
        self.fragments[ours.outcome] += 1
        self.blended += is_blended(ours)
        self.equal(f"{where} outcome", ours.outcome, theirs.outcome)
        if theirs.outcome == "discarded":
            self.explained[Kind.DISCARDED_BLANK] += 1
        else:
            self.numbers(f"{where} output", ours.output, theirs.output)
            if theirs.depth is None:
                self.explained[Kind.DEPTH_UNTESTED] += 1
            else:
                self.depth(f"{where} depth", ours.depth, theirs.depth)
        # What the last one leaves is compared as the draw's.
        if not is_last:
            self.numbers(f"{where} after, colour", ours.after.color, theirs.after.color)
            self.depth(f"{where} after, depth", ours.after.depth, theirs.after.depth)
            self.explained[Kind.STENCIL_PER_DRAW] += 1


def is_blended(fragment: Fragment) -> bool:
    """It changed the colour, to one that is over a storage step from its own."""
    pairs = zip(fragment.after.color, fragment.output)
    return fragment.after.color != fragment.before.color and any(
        abs(stored - min(max(own, 0), 1)) > 1 / 255 for stored, own in pairs
    )
