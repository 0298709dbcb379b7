"""Every text file that a site gets besides its pages and their mirrors."""

from forkpoint.site.guide import Guide
from forkpoint.site.outputs.exports import catalog_json, sitemap
from forkpoint.site.outputs.llms import llms_files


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
