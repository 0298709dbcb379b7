"""Draw `docs/recipes/now.svg`: the real output of `forkpoint now`, on a made-up session."""

import os
import re
import subprocess
import sys
import tempfile
import textwrap
from html import escape
from pathlib import Path

from now_workload import append, start, turn

PICTURE = Path(__file__).parents[2] / "docs/recipes/now.svg"
ARGUMENTS = ["same", "pause"]
COLUMNS, COLUMN_WIDTH, LINE_HEIGHT, MARGIN = 80, 8.45, 19, 20


def output() -> str:
    with tempfile.TemporaryDirectory() as folder:
        home, environment = Path(folder).resolve(), {"HOME": str(Path(folder).resolve()), "PATH": os.defpath}
        project = home / "shop"
        project.mkdir()
        subprocess.run(["git", "init", "--quiet"], cwd=project, env=environment, check=True)
        (project / "cart.py").touch()
        file = start("claude-code", home, project)
        append(file, turn("claude-code", 1, 312_400, project, seconds_ago=250))
        command = [sys.executable, "-m", "forkpoint", "now", *ARGUMENTS]
        return subprocess.check_output(command, cwd=project, env=environment, text=True)


def lines(text: str) -> list[tuple[str, str]]:
    """Each with its class."""
    shown = [(f"$ forkpoint now {' '.join(ARGUMENTS)}", "typed")]
    in_steps = False
    for line in text.splitlines():
        in_steps = in_steps or line.startswith("1. ")
        is_title = re.match(r"\d\. |Our advice|\w+ takes \d", line)
        kind = "title" if is_title else "typed" if in_steps and not line.startswith(" ") else ""
        shown += [(part, kind) for part in textwrap.wrap(line, COLUMNS, break_on_hyphens=False) or [""]]
    return shown


def main() -> None:
    shown = lines(output())
    width, height = round(COLUMNS * COLUMN_WIDTH) + 2 * MARGIN, len(shown) * LINE_HEIGHT + 2 * MARGIN
    texts = "".join(
        f'<text x="{MARGIN}" y="{MARGIN + 14 + row * LINE_HEIGHT}" class="{kind}">{escape(line)}</text>\n'
        for row, (line, kind) in enumerate(shown)
        if line
    )
    PICTURE.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n'
        "<style>text { font: 14px Menlo, Consolas, monospace; fill: #c9d1d9; white-space: pre }\n"
        ".title { font-weight: bold; fill: #fff } .typed { fill: #7ee787 }</style>\n"
        f'<rect width="100%" height="100%" rx="10" fill="#161b22"/>\n{texts}</svg>\n',
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
