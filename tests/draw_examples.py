#!/usr/bin/env python3
"""Runs the examples in the manual, and redraws their pictures in docs/examples.

A comment on the line above a code block marks it as a part of its page's example:

    <!-- save as scene.toml -->   the block is written to that file
    <!-- run -->                  each line of the block is a whypixel command, which must succeed

The blocks of a page are taken in order, in a folder of their own. Each picture that the page shows
as examples/NAME.png must be written there, as NAME.png, by one of its commands.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
MARKED_BLOCK = re.compile(
    r"^<!-- (?:save as (?P<file>\S+)|run) -->\n```\w*\n(?P<text>.*?)^```", re.MULTILINE | re.DOTALL
)
PICTURE = re.compile(r"\]\(examples/([^)]+)\)")


def run_command(line: str, program: Path, folder: Path) -> None:
    words = shlex.split(line, comments=True)
    if not words:
        return
    print(f"$ {line}", flush=True)
    if words[0] != "whypixel":
        sys.exit("Only whypixel's own commands are run.")
    if subprocess.run([program, "--lang", "en", *words[1:]], cwd=folder, check=False).returncode:
        sys.exit("The command failed.")


def run_page(page: Path, program: Path, folder: Path) -> None:
    text = page.read_text(encoding="utf-8")
    for block in MARKED_BLOCK.finditer(text):
        if block["file"]:
            file = folder / block["file"]
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block["text"], encoding="utf-8")
        else:
            for line in block["text"].splitlines():
                run_command(line, program, folder)
    for name in PICTURE.findall(text):
        if not (folder / name).exists():
            sys.exit(f"No command in {page.name} writes {name}.")
        shutil.copyfile(folder / name, DOCS / "examples" / name)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path, help="the whypixel binary")
    parser.add_argument("pages", type=Path, nargs="*", help="by default, every page in docs")
    arguments = parser.parse_args()
    for page in arguments.pages or sorted(DOCS.glob("*.md")):
        with tempfile.TemporaryDirectory() as folder:
            run_page(page, arguments.program.resolve(), Path(folder))


if __name__ == "__main__":
    main()
