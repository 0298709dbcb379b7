"""Install a hook for Claude Code from the NAME.py and NAME.json beside this file, keeping your settings."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        sys.exit(f"{path} is not valid JSON: {error}. Mend it and try again. Nothing was changed.")


def add_hooks(settings: Any, recipe: dict[str, Any]) -> bool:
    """Adds the recipe's hooks after those in the settings. Says whether any was new."""
    added = False
    for event, groups in recipe["hooks"].items():
        present = settings.setdefault("hooks", {}).setdefault(event, [])
        for group in groups:
            if group not in present:
                present.append(group)
                added = True
    return added


def temporary_file(beside: Path, suffix: str) -> Path:
    """A new, empty file that only you can read, since settings can hold keys."""
    handle, name = tempfile.mkstemp(dir=beside.parent, prefix=f"{beside.name}.", suffix=suffix)
    os.close(handle)
    return Path(name)


def write(path: Path, content: bytes) -> None:
    """Replaces the file in one step, after keeping a copy of what it held."""
    path = path.resolve()  # a link into your dotfiles stays a link
    if path.exists() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = temporary_file(path, ".new")
    draft.write_bytes(content)
    if path.exists():
        backup = temporary_file(path, ".bak")
        shutil.copyfile(path, backup)
        shutil.copymode(path, draft)
        print(f"Kept your earlier {path.name} as {backup}")
    draft.replace(path)
    print(f"Wrote {path}")


def install(name: str) -> None:
    downloads, claude = Path(__file__).parent, Path.home() / ".claude"
    script = (downloads / f"{name}.py").read_bytes()
    recipe = read_json(downloads / f"{name}.json")
    settings_file = Path(os.environ.get("CLAUDE_CONFIG_DIR") or claude) / "settings.json"
    settings = read_json(settings_file) if settings_file.exists() else {}
    try:
        is_new = add_hooks(settings, recipe)
    except (AttributeError, TypeError):
        sys.exit(
            f"{settings_file} is not laid out like {name}.json. Merge them by hand. Nothing was changed."
        )
    write(claude / "hooks" / f"{name}.py", script)
    if is_new:
        write(settings_file, f"{json.dumps(settings, indent=2, ensure_ascii=False)}\n".encode())
    print("The hook is installed. Restart Claude Code.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="such as handover or size_reminder")
    try:
        install(parser.parse_args().name)
    except OSError as error:
        sys.exit(f"The hook was not installed: {error}")
