"""One report in several formats. Text from data or from a fetched page stays text in each."""

from collections.abc import Callable
from pathlib import Path

from forkpoint.check.findings import Report
from forkpoint.check.reports.annotations import as_annotations
from forkpoint.check.reports.json import as_json
from forkpoint.check.reports.markdown import as_markdown
from forkpoint.check.reports.sarif import as_sarif
from forkpoint.check.reports.terminal import as_text


def render(report: Report, form: str, root: Path) -> str:
    """`root` is the project's folder."""
    renderers: dict[str, Callable[[], str]] = {
        "text": lambda: as_text(report),
        "json": lambda: as_json(report),
        "markdown": lambda: as_markdown(report),
        "github": lambda: as_annotations(report, _from_repository(root)),
        "sarif": lambda: as_sarif(report, _from_repository(root)),
    }
    return renderers[form]()


def _from_repository(root: Path) -> Path:
    """GitHub wants paths from the repository's root, which need not be the project's."""
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    return root.relative_to(top)
