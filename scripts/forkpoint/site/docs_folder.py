"""The authored pages and other files of a site, and what can be known of them before they are built."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from pathlib import Path, PurePosixPath

from markdown import Extension, Markdown
from mkdocs.structure.files import File, Files
from mkdocs.utils.meta import get_data
from pydantic import ConfigDict, Field

from forkpoint.catalog.files import is_litter
from forkpoint.catalog.models.fields import Many, Model, Text
from forkpoint.catalog.pages import Call
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.catalog.validation import validate
from forkpoint.catalog.yaml_file import parse
from forkpoint.site import internals
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.contents import parse_html, title_of
from forkpoint.site.render.extension import CallsExtension, Markup
from forkpoint.site.render.shown import without_hidden
from forkpoint.site.settings import Settings

_FRONT_MATTER = re.compile(r"---[ \t]*(\n.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_PLAIN_TITLE = re.compile(r"\s*# +((?:[^\W_]|[ ,.;?!()/'-]|`[^`\n]+`)+)\n")


class SearchOptions(Model):
    """As Material's search takes them."""

    model_config = ConfigDict(extra="ignore")

    exclude: bool = False


class FrontMatter(Model):
    """The YAML at the top of a page. Other keys are passed to the theme."""

    model_config = ConfigDict(extra="ignore")

    title: Text | None = Field(None, description="By default, the first heading.")
    description: Text | None = Field(None, description="One line for search results, lists and `llms.txt`.")
    keywords: Many[Text] = Field([], description="Other words that people search for this page with.")
    group: Text | None = Field(None, description="The heading that `pages()` lists the page under.")
    agents: Many[Text] = Field([], description="The ids of the agents that the page is for. By default, all.")
    search: SearchOptions | None = Field(
        None, description="`exclude: true` keeps the page out of the search."
    )
    other_releases: Text | None = Field(
        None, description="A product with no facts whose release numbers the page may give in prose."
    )


@dataclass
class AuthoredPage:
    """One authored page."""

    docs: "DocsFolder"
    engine_file: File

    @property
    def name(self) -> str:
        """Its path in the docs folder."""
        return internals.name_of(self.engine_file)

    @cached_property
    def file(self) -> str:
        return self.docs.settings.name_of(self.engine_file.abs_src_path or self.name)

    @cached_property
    def text(self) -> str:
        try:
            return self.engine_file.content_string
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            problem = Problem(Place(self.file, line), "This is not UTF-8. Save the file as UTF-8.")
        except OSError as error:
            problem = Problem(Place(self.file), f"Cannot read the file: {error.strerror}.")
        raise ProjectError(problem)

    @cached_property
    def markdown(self) -> str:
        """The text without its front matter."""
        return get_data(self.text)[0]

    def strict_meta(self) -> FrontMatter:
        """Raises ProjectError for front matter that we cannot use."""
        if not (front := _FRONT_MATTER.match(self.text)):
            return FrontMatter()
        return validate(parse(front[1], self.file, strict=False), FrontMatter)

    @cached_property
    def meta(self) -> FrontMatter:
        try:
            return self.strict_meta()
        except ProjectError:
            return FrontMatter()

    @cached_property
    def title(self) -> str:
        if self.meta.title:
            return self.meta.title
        # Most pages open with a heading that needs no rendering.
        if plain := _PLAIN_TITLE.match(self.markdown):
            return plain[1].strip()
        return title_of(without_hidden(parse_html(self.preview.html))) or self.title_in_engine

    @property
    def title_in_engine(self) -> str:
        """As the navigation names it, or else as MkDocs does from the file's name."""
        page = self.engine_file.page
        return unescape(str((page and page.title) or PurePosixPath(self.name).stem))

    @cached_property
    def preview(self) -> Markup:
        """Rendered before its turn, for another page that needs its title or links to one of its blocks."""
        config, found = self.docs.settings.config, [Markup()]

        def keep(markup: Markup, _: Markdown) -> str:
            found.append(markup)
            return ""

        named = [each for each in config.markdown_extensions if not isinstance(each, CallsExtension)]
        extensions: list[str | Extension] = [*named, CallsExtension(self.docs.call_names, keep)]
        with internals.rendering(config, self.engine_file):
            Markdown(extensions=extensions, extension_configs=config.mdx_configs).convert(self.markdown)
        return found[-1]


@dataclass
class DocsFolder:
    settings: Settings
    engine_files: Files
    call_names: Collection[str]
    edition: str = ""
    """The folder that these pages are built into, such as `fr/`. Empty for the site's main language."""
    homes: dict[str, str | None] = field(default_factory=dict)
    """Those that have been asked for."""

    def __post_init__(self) -> None:
        if self.settings.has_our_theme:
            for litter in [file for file in self.engine_files if is_litter(Path(file.src_uri).name)]:
                self.engine_files.remove(litter)
        pages = (AuthoredPage(self, file) for file in self.engine_files if file.is_documentation_page())
        self.all_pages = {page.name: page for page in sorted(pages, key=lambda page: page.name)}
        """By name. Drafts and excluded pages too."""
        self.note_published()

    def note_published(self) -> None:
        """A plugin can still let a page in once the navigation is made, as Material's blog does."""
        pages = self.all_pages.items()
        self.pages = {name: source for name, source in pages if source.engine_file.inclusion.is_included()}

    @cached_property
    def files(self) -> dict[str, Path]:
        """The published files of the docs folder that are not pages, by their path in it."""
        return {
            internals.name_of(file): Path(file.abs_src_path or "")
            for file in self.engine_files
            if file.src_dir == self.settings.config.docs_dir
            and file.inclusion.is_included()
            and not file.is_documentation_page()
        }

    @cached_property
    def nav(self) -> list[str]:
        """The entries of the navigation, in order."""
        return list(_entries(self.settings.config.nav))

    def urls(self, generated: Iterable[str]) -> dict[str, str]:
        """The address of each page from the site's root, by name."""
        directory_urls = self.settings.config.use_directory_urls
        urls = {name: self.edition + File(name, None, "", directory_urls).url for name in generated}
        urls |= {name: page.engine_file.url for name, page in self.all_pages.items()}
        return {name: "" if url in (".", "./") else url for name, url in urls.items()}

    def home(self, call: str) -> str | None:
        """The first page that makes a call, which is written like `glossary` or `facts tool`."""
        if call not in self.homes:
            name, *arguments = call.split()
            homes = (
                page.name
                for page in self.mentioning(name)
                for written in page.preview.calls.values()
                if parse_call(written.source) == Call(name, tuple(arguments))
            )
            self.homes[call] = next(homes, None)
        return self.homes[call]

    def mentioning(self, *calls: str) -> Iterator[AuthoredPage]:
        """The pages that may make one of these calls. It may be only an example, within code."""
        written = re.compile(rf"\{{\{{ *(?:{'|'.join(calls)}) *\(")
        return (page for page in self.pages.values() if written.search(page.text))

    def unreadable(self) -> Iterator[Problem]:
        for page in self.pages.values():
            try:
                page.text  # noqa: B018
            except ProjectError as error:
                yield from error.problems


def _entries(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _entries(item)
