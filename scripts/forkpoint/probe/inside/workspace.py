"""The project folder and the home of the agent in the sandbox."""

import subprocess
from pathlib import Path

from forkpoint.probe.inside.places import HOME, NODE, PROJECT, USER

ENVIRONMENT = {
    "HOME": str(HOME),
    "USER": USER,
    "PATH": f"{NODE}/bin:/usr/bin:/bin",
    "SHELL": "/bin/bash",
    "TERM": "xterm-256color",
    "LANG": "C.UTF-8",
}


def _located(path: str) -> Path:
    return HOME / path[2:] if path.startswith("~/") else PROJECT / path


class Workspace:
    def __init__(self) -> None:
        PROJECT.mkdir(parents=True)

    def plant(self, path: str, content: str | bytes, *, executable: bool = False) -> Path:
        """Write a file in the agent's project folder or, if `path` starts with `~/`, in its home."""
        file = _located(path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        file.chmod(0o755 if executable else 0o644)
        return file

    def exists(self, path: str) -> bool:
        return _located(path).exists()

    def text_of(self, path: str) -> str:
        return _located(path).read_text()

    def start_git(self) -> None:
        """Make the project a Git repository, and commit what has been planted."""
        self.plant("~/.gitconfig", "[user]\nname = Reader\nemail = reader@example.com\n")
        for command in ("init --initial-branch=main", "add --all", "commit --allow-empty --message=Start"):
            subprocess.run(["git", *command.split()], cwd=PROJECT, env=ENVIRONMENT, check=True)
