"""Write the generated files that are committed: the plugin's manifests and guide, and the hook recipes.

Agents install a plugin straight from a repository, and pip builds the wheel without loading our data.
"""

from pathlib import Path

from forkpoint.catalog.problems import ProjectError
from forkpoint.companion.package import CODE, generated_files
from forkpoint.registry import FEATURES
from forkpoint.site.opening import open_alone
from forkpoint.site.settings import read_settings
from one_file import one_file

ROOT = Path(__file__).resolve().parents[1]


def joined_files() -> dict[str, str]:
    """Those made of our code, by their paths in the repository."""
    recipes = {f"docs/recipes/{path.name}": one_file(path) for path in ROOT.glob("scripts/recipes/*.py")}
    return recipes | {f"{CODE}/compiled/borrowed.py": one_file(ROOT / "scripts/borrowed.py")}


def compiled_files(root: Path = ROOT) -> dict[str, str]:
    """Those made of the guide's data. The plugin's version also covers the joined files."""
    guide = open_alone(read_settings(root), FEATURES)
    return {path: guide.addresses.in_file(text, path) for path, text in generated_files(guide).items()}


def main() -> None:
    try:
        for files in (joined_files, compiled_files):
            for path, text in files().items():
                (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
                (ROOT / path).write_bytes(text.encode())
    except ProjectError as error:
        raise SystemExit(str(error)) from None
    print("Wrote the plugin. Commit what changed.")


if __name__ == "__main__":
    main()
