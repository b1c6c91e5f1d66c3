"""Times lit frames and their histories in two builds of whypixel, turn and turn about.

Each build draws the lessons of its own checkout, since an older one may not read newer scenes.
"""

import argparse
import json
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

LESSONS = Path(__file__).resolve().parents[1] / "lessons"
# The lit frame that `bench` picks, and then the four of the comparison with RenderDoc.
SCENES = [
    "depth-test/bubble",
    "blending/portrait",
    "stencil-ops/stripes",
    "alpha-test/layers",
    "alpha-shadows/scene",
]
# Two builds have done the same job only if these agree.
JOB = ["draws", "triangles", "fragments"]


@dataclass(frozen=True)
class Build:
    program: Path
    lessons: Path

    def measure(self, scene, size):
        command = [self.program, "bench", self.lessons / f"{scene}.toml", "--size", size, "--json"]
        done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{self.program} could not time {scene}")
        figures = json.loads(done.stdout)
        return figures["frames"][0] | {"adapter": figures["adapter"]}


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("older", type=Path, help="the older program")
    parser.add_argument("older_lessons", type=Path, help="the lessons folder of its checkout")
    parser.add_argument("newer", type=Path, help="the program of this checkout")
    parser.add_argument("--scenes", nargs="+", default=SCENES, metavar="LESSON/SCENE")
    parser.add_argument("--size", default="1920x1080", help="WxH; by default 1920x1080")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=5, metavar="N")
    return parser.parse_args()


def comparison(rounds, field):
    older, newer = (statistics.median(run[field] for run in runs) for runs in zip(*rounds))
    return f"{older:.2f} to {newer:.2f} ms, {older / newer:.2f}x"


def main():
    options = arguments()
    builds = [
        Build(options.older.resolve(), options.older_lessons),
        Build(options.newer.resolve(), LESSONS),
    ]
    is_fair = True
    for scene in options.scenes:
        rounds = [[it.measure(scene, options.size) for it in builds] for _ in range(options.rounds)]
        older, newer = (", ".join(f"{run[name]} {name}" for name in JOB) for run in rounds[0])
        print(f"{scene} at {options.size} on {rounds[0][1]['adapter']}: {newer}")
        if older != newer:
            is_fair = False
            print(f"  not the same job: the older build has {older}")
        print(f"  frame    {comparison(rounds, 'frame_ms')}")
        print(f"  history  {comparison(rounds, 'history_ms')}", flush=True)
    return 0 if is_fair else 1


if __name__ == "__main__":
    sys.exit(main())
