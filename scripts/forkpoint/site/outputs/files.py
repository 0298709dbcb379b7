"""Add our files to the folder that an engine has built."""

from pathlib import Path
from urllib.parse import unquote

from forkpoint.catalog.files import is_litter
from forkpoint.site.guide import Guide
from forkpoint.site.outputs import assets
from forkpoint.site.outputs.exports import catalog_json, sitemap
from forkpoint.site.outputs.llms import llms_files
from forkpoint.site.render.addresses import mirror_of


def text_files(guide: Guide) -> dict[str, str]:
    """By path, with their addresses still to be filled in."""
    site = guide.site
    files: dict[str, str] = {}
    if site.mirrors:
        # Without `.nojekyll`, GitHub Pages would turn the mirrors into HTML.
        files |= {**llms_files(guide), ".nojekyll": ""}
    if site.exports and guide.catalog.agents:
        files["catalog.json"] = catalog_json(guide)
    # The protocol takes only absolute addresses. Other themes write a sitemap themselves.
    if site.has_our_theme and site.url:
        files["sitemap.xml"] = sitemap(guide)
    for feature in guide.features:
        files |= feature.outputs(guide)
    return files


def add_outputs(guide: Guide, folder: Path) -> None:
    """A file that is already there is the site's own, or another plugin's, and stays."""
    files = {path: guide.addresses.in_file(text, path).encode() for path, text in text_files(guide).items()}
    pages = guide.published.values()
    if guide.site.mirrors:
        files |= {unquote(mirror_of(page.url)): page.mirror.encode(errors="replace") for page in pages}
    if guide.site.has_our_theme or any(page.assets is not None for page in pages):
        files |= assets.files(guide)
    for name, content in (files | _well_known(guide)).items():
        if not (path := folder / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _well_known(guide: Guide) -> dict[str, bytes]:
    """Both engines drop this folder, as they do every name that starts with a dot."""
    config = guide.docs.settings.config
    left_out = [patterns for patterns in (config.exclude_docs, config.draft_docs) if patterns]
    return {
        file.src_uri: file.content_bytes
        for file in guide.docs.engine_files
        if file.src_uri.startswith(".well-known/")
        and not any(map(is_litter, file.src_uri.split("/")[1:]))
        and not any(patterns.match_file(file.src_uri) for patterns in left_out)
    }
