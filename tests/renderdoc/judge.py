"""Has RenderDoc judge whypixel's pixel histories, and times both. See docs/renderdoc.md."""

import argparse
import math
import os
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import replay
import sample
from compare import Kind, Tally
from model import CannotJudge, Pixel, Size
from program import Program

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
# Each frame's pixels in a full run. Those of the first take half as long as the others.
FRAMES = {
    "blending/portrait": 120,
    "stencil-ops/stripes": 40,
    "alpha-test/layers": 40,
    "alpha-shadows/scene": 10,
}
FULL_RUN = sum(FRAMES.values())
TIMED_CALLS = 5


def size(text: str) -> Size:
    if not (match := re.fullmatch(r"([1-9]\d*)x([1-9]\d*)", text)):
        raise ValueError(text)
    return int(match[1]), int(match[2])


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the whypixel program")
    parser.add_argument("--size", type=size, default=(320, 200), help="WxH; by default 320x200")
    parser.add_argument("--pixels", type=count, default=FULL_RUN, help="how many in all")
    parser.add_argument("--seed", type=int, default=0, help="chooses the pixels")
    parser.add_argument("--timing-only", action="store_true", help="compare nothing")
    return parser.parse_args()


def time_both(name: str, program: Program, capture: replay.Replay, pixel: Pixel) -> None:
    capture.modifications(pixel)
    times = []
    for _ in range(TIMED_CALLS):
        start = time.perf_counter()
        capture.modifications(pixel)
        times.append((time.perf_counter() - start) * 1000)
    theirs, ours = statistics.median(times), program.timing(pixel)
    print(
        f"{name} at {pixel[0]},{pixel[1]}, {ours.fragments} fragments, on {ours.adapter}: "
        f"RenderDoc {theirs:.1f} ms, whypixel {ours.history_ms:.1f} ms, "
        f"ratio {theirs / ours.history_ms:.1f}x",
        flush=True,
    )


def compare(
    name: str, program: Program, capture: replay.Replay, pixels: list[Pixel], tally: Tally
) -> None:
    meshes = capture.meshes()
    with ThreadPoolExecutor(max_workers=1) as pool:
        for pixel, ours in zip(pixels, pool.map(program.history, pixels)):
            culled = {event: mesh.culled_at(pixel) for event, mesh in meshes.items()}
            tally.pixel(f"{name} {pixel[0]},{pixel[1]}", ours, capture.history(pixel), culled)


def report(tally: Tally) -> bool:
    for difference in tally.differences:
        print(difference)
    outcomes = ", ".join(f"{number} {name}" for name, number in tally.fragments.most_common())
    print(
        f"Compared {tally.pixels} pixels, {tally.fragments.total()} fragments, {tally.values} values"
    )
    print(f"  {outcomes}; {tally.blended} blended")
    print("Explained:")
    for kind in Kind:
        print(f"{tally.explained[kind]:7} {kind.value}")
    print(f"Unexplained differences: {len(tally.differences)}")
    seen = tally.fragments + Counter(
        blended=tally.blended, culled=tally.explained[Kind.CULLED_UNLISTED]
    )
    wanted = ["blended", "culled", "discarded", "stencil-failed", "depth-failed"]
    missing = [name for name in wanted if not seen[name]]
    if missing:
        print(f"No fragment was {' or '.join(missing)}")
    return not tally.differences and not (missing and tally.pixels >= FULL_RUN)


def judge(options: argparse.Namespace) -> bool:
    tally = Tally()
    for name, share in FRAMES.items():
        program = Program(options.program.resolve(), LESSONS / f"{name}.toml", options.size)
        with (
            tempfile.TemporaryDirectory() as folder,
            replay.opened(program.capture(Path(folder)), program.draws()) as capture,
        ):
            footprints = capture.footprints()
            time_both(name, program, capture, sample.busiest(footprints))
            if not options.timing_only:
                number = math.ceil(options.pixels * share / FULL_RUN)
                compare(
                    name, program, capture, sample.choose(footprints, number, options.seed), tally
                )
    return options.timing_only or report(tally)


def main() -> int:
    options = arguments()
    # The capture is read as a Vulkan one.
    os.environ["WGPU_BACKEND"] = "vulkan"
    try:
        with replay.started():
            return 0 if judge(options) else 1
    except CannotJudge as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
