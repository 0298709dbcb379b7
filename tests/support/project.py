"""A project folder that a test edits and runs the commands in."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from forkpoint.cli import main

REPOSITORY = Path(__file__).parents[2]
FACT = "decision_data/facts/kiln/limit.yml"


def seen_by_git(root, folder):
    """The files in a folder that `git add` would take."""
    subprocess.run(["git", "init", "--quiet"], cwd=root, check=True)
    command = ["git", "ls-files", "--others", "--exclude-standard", folder]
    return subprocess.check_output(command, cwd=root, text=True).splitlines()


@dataclass
class Project:
    root: Path

    @classmethod
    def small(cls, root):
        shutil.copytree(Path(__file__).with_name("small"), root)
        return cls(root)

    @classmethod
    def own(cls, root):
        """A copy of this repository's guide."""
        for folder in ("decision_data", "docs", "glossary", "overrides"):
            shutil.copytree(REPOSITORY / folder, root / folder)
        shutil.copy(REPOSITORY / "mkdocs.yml", root)
        return cls(root)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(dedent(text).lstrip("\n"), encoding="utf-8")

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def edit(self, path, old, new):
        text = self.read(path)
        assert old in text
        (self.root / path).write_text(text.replace(old, new, 1), encoding="utf-8")

    def run(self, command, *arguments):
        return CliRunner().invoke(main, [command, "-C", str(self.root), *arguments], catch_exceptions=False)

    def build(self, *arguments):
        result = self.run("build", *arguments)
        assert result.exit_code == 0, result.output

    def errors(self):
        """The errors that `lint` prints."""
        result = self.run("lint")
        lines = [line for line in result.output.splitlines() if ": error: " in line]
        assert result.exit_code == (2 if lines else 0), result.output
        return lines

    def mkdocs(self, *arguments):
        """Runs `mkdocs build` as a process."""
        command = [sys.executable, "-m", "mkdocs", "build", *arguments]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False)

    def configure(self, settings):
        """Adds lines to mkdocs.yml."""
        self.write("mkdocs.yml", f"{self.read('mkdocs.yml')}{settings}\n")

    def files(self):
        """The built site, by path."""
        site = self.root / "site"
        return {
            path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()
        }
