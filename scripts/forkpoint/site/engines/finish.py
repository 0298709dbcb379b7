"""Complete what an engine builds: generated HTML, mirrors, feeds, exports and the skill."""

from pathlib import Path

from forkpoint.catalog.files import listed
from forkpoint.site.engines.stage import Staged, StagedPage
from forkpoint.site.guide import Guide, PublishedPage
from forkpoint.site.outputs import assets
from forkpoint.site.outputs.exports import catalog_json, sitemap
from forkpoint.site.outputs.llms import llms_files
from forkpoint.site.render.addresses import MIRROR, ROOT, folder_of, to_page
from forkpoint.site.render.fragments import heading


class Finisher:
    """Give it each page that the engine renders, then the built folder.

    A page that the engine leaves out, such as a draft, gets no mirror and is in no index.
    """

    def __init__(self, staged: Staged) -> None:
        self.staged, self.guide, self.site = staged, staged.guide, staged.guide.site

    def page(self, name: str, html: str) -> str:
        """The page's final HTML."""
        page, is_generated = self.staged.pages[name], name not in self.guide.catalog.pages
        if page.web.calls or is_generated:
            html = html.replace("<article>", f"<article>{assets.tags(self.guide, page.web.assets)}", 1)
        html = page.web.complete(html, name)
        article = html.partition("<article")[2].partition(">")[2].rpartition("</article>")[0]
        self.guide.published[name] = PublishedPage(
            name, folder_of(name), page.title, page.description, page.keywords, article, is_generated
        )
        return html

    def folder(self, folder: Path) -> None:
        guide, site = self.guide, self.site
        # The engines render pages in different orders.
        guide.published = {
            name: guide.published[name] for name in self.staged.pages if name in guide.published
        }
        texts = {
            **llms_files(guide),
            "sitemap.xml": sitemap(guide),
            "catalog.json": catalog_json(guide),
            ".nojekyll": "",
        }
        for name in guide.published:
            texts[f"{folder_of(name)}{MIRROR}"] = _mirror_file(guide, name, self.staged.pages[name])
        for feature in guide.features:
            texts |= feature.outputs(guide)
        files = {name: site.absolute(text).encode() for name, text in texts.items()} | _well_known(
            self.staged
        )
        files |= {
            name: content for name, content in assets.files(guide).items() if not (folder / name).exists()
        }
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def _mirror_file(guide: Guide, name: str, page: StagedPage) -> str:
    title, _, body = page.mirror.partition("\n")
    if not title.startswith("# "):
        title, body = heading(1, page.title).md, page.mirror
    pointer = "> " + guide.say(
        "site.mirror_pointer", index=f"[llms.txt]({ROOT}llms.txt)", page=f"<{to_page(name).html}>"
    )
    return "\n\n".join([title, pointer, body.lstrip("\n")]) + "\n"


def _well_known(staged: Staged) -> dict[str, bytes]:
    """Both engines drop this folder, as they do every name that starts with a dot."""
    assert staged.guide.catalog.settings
    docs = staged.guide.catalog.settings.docs
    return {path.relative_to(docs).as_posix(): path.read_bytes() for path in listed(docs / ".well-known")}
