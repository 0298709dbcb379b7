"""Write the generated files that are committed: the plugin, the guide in the wheel, and the hook recipes.

Agents install a plugin straight from a repository, and pip builds the wheel without loading our data.
"""

import shutil
from pathlib import Path

from forkpoint.agents.manifests import FOLDER
from forkpoint.catalog.problems import ProjectError
from forkpoint.features.plugin.package import COMPILED, plugin_files
from forkpoint.registry import FEATURES
from forkpoint.site.opening import open_alone
from forkpoint.site.settings import read_settings
from one_file import one_file

ROOT = Path(__file__).resolve().parents[1]


def generated_files() -> dict[str, str]:
    """By their paths in the repository."""
    guide = open_alone(read_settings(ROOT), FEATURES)
    files = {path: guide.addresses.in_file(text, path) for path, text in plugin_files(guide).items()}
    for path in [path for path in files if path.startswith(COMPILED)]:
        files[f"scripts/forkpoint/now/compiled/{Path(path).name}"] = files[path]
    return files | {f"docs/recipes/{path.name}": one_file(path) for path in ROOT.glob("scripts/recipes/*.py")}


def main() -> None:
    try:
        files = generated_files()
    except ProjectError as error:
        raise SystemExit(str(error)) from None
    if (ROOT / FOLDER).exists():
        shutil.rmtree(ROOT / FOLDER)
    for path, text in files.items():
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / path).write_bytes(text.encode())
    print(f"Wrote {len(files)} files. Commit those that changed.")


if __name__ == "__main__":
    main()
