"""Asks the whypixel program about one frame."""

import json
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from model import Buffers, CannotJudge, Fragment, Pixel, Size, single


def run(command: list[str]) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        raise CannotJudge(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        raise CannotJudge(f"`{' '.join(command)}` exited with {done.returncode}\n{done.stderr}")
    return done.stdout


def number(value: float | None) -> float:
    """The JSON has the shortest decimal that names a 32-bit float, and null for NaN."""
    return math.nan if value is None else single(value)


def buffers(fields: dict[str, Any]) -> Buffers:
    return Buffers(tuple(map(number, fields["color"])), number(fields["depth"]), fields["stencil"])


def fragment(fields: dict[str, Any]) -> Fragment:
    return Fragment(
        event=fields["event"],
        triangle=fields["triangle"],
        outcome=fields["outcome"],
        output=tuple(map(number, fields["output"])),
        depth=number(fields["depth"]),
        before=buffers(fields["before"]),
        after=buffers(fields["after"]),
    )


@dataclass(frozen=True)
class Timing:
    adapter: str
    fragments: int
    history_ms: float


@dataclass(frozen=True)
class Program:
    path: Path
    scene: Path
    size: Size

    def command(self, name: str, *options: str) -> list[str]:
        return [str(self.path), name, str(self.scene), "--size", "%dx%d" % self.size, *options]

    def ask(self, name: str, *options: str) -> Any:
        return json.loads(run(self.command(name, *options, "--json")))

    def draws(self) -> list[int]:
        """The numbers of the events that are draws."""
        events = self.ask("frame")["events"]
        return [place for place, event in enumerate(events) if event["kind"] == "draw"]

    def history(self, pixel: Pixel) -> list[Fragment]:
        answer = self.ask("explain", "--pixel", "%d,%d" % pixel)
        return [fragment(fields) for fields in answer["fragments"]]

    def timing(self, pixel: Pixel) -> Timing:
        answer = self.ask("bench", "--pixel", "%d,%d" % pixel)
        (frame,) = answer["frames"]
        return Timing(answer["adapter"], frame["fragments"], frame["history_ms"])

    def capture(self, folder: Path) -> Path:
        """Draws the frame under RenderDoc, and gives the capture's path."""
        render = self.command("render", "-o", str(folder / "frame.png"))
        run(["renderdoccmd", "capture", "--wait-for-exit", "-c", str(folder / "frame"), *render])
        captures = list(folder.glob("*.rdc"))
        if not captures:
            raise CannotJudge(f"nothing was captured: build {self.path} as docs/renderdoc.md says")
        if len(captures) != 1:
            raise CannotJudge(f"RenderDoc made {len(captures)} captures of {self.scene}, not one")
        return captures[0]
