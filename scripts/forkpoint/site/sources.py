"""The authored pages and other files of a site, and what can be known of them before they are built."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from markdown import Extension, Markdown
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as EnginePage
from mkdocs.utils.meta import get_data
from pydantic import ConfigDict, Field

from forkpoint.catalog.document import parse
from forkpoint.catalog.files import is_litter
from forkpoint.catalog.models.fields import Many, Model, Text
from forkpoint.catalog.pages import Page
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.catalog.validation import validate
from forkpoint.site.render.contents import first_heading, page_of, parse_html
from forkpoint.site.render.extension import CallsExtension, Reading
from forkpoint.site.render.lines import with_marks
from forkpoint.site.render.snippets import snippets_of
from forkpoint.site.settings import Settings

_FRONT_MATTER = re.compile(r"---[ \t]*(\n.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_PLAIN_TITLE = re.compile(r"\s*# +((?:[^\W_]|[ ,.;?!()/'-]|`[^`\n]+`)+)\n")


class FrontMatter(Model):
    """The YAML at the top of a page. Other keys are passed to the theme."""

    model_config = ConfigDict(extra="ignore")

    title: Text | None = Field(None, description="By default, the first heading.")
    description: Text | None = Field(None, description="One line for search results, lists and `llms.txt`.")
    keywords: Many[Text] = Field([], description="Other words that people search for this page with.")
    group: Text | None = Field(None, description="The heading that `pages()` lists the page under.")
    agents: Many[Text] = Field([], description="The ids of the agents that the page is for. By default, all.")
    other_releases: Text | None = Field(
        None, description="A product with no facts whose release numbers the page may give in prose."
    )


@dataclass
class Source:
    """One authored page."""

    sources: "Sources"
    engine_file: File

    @property
    def name(self) -> str:
        """Its path in the docs folder."""
        return self.engine_file.src_uri

    @cached_property
    def file(self) -> str:
        return self.sources.settings.name_of(self.engine_file.abs_src_path or self.name)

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
        return first_heading(parse_html(self.reading.html)) or PurePosixPath(self.name).stem

    @cached_property
    def reading(self) -> Reading:
        """Rendered apart from any build, with exact line numbers."""
        first_line = self.text.count("\n") - self.markdown.count("\n") + 1
        try:
            return self.sources.read(self.engine_file, with_marks(self.markdown, first_line))
        except RecursionError:
            message = "The Markdown is nested too deeply. Flatten it."
        except Exception as error:  # noqa: BLE001 (an extension can raise anything)
            message = f"The page cannot be rendered: {error}. Correct it."
        raise ProjectError(Problem(Place(self.file), message))

    @cached_property
    def page(self) -> Page:
        tree = parse_html(self.reading.html)
        page = page_of(self.reading, tree, self.file, self.text)
        page.snippets, page.agents = list(snippets_of(self.reading, tree, self.text)), self.meta.agents
        return page


@dataclass
class Sources:
    settings: Settings
    engine_files: Files
    call_names: Collection[str]
    homes: dict[str, str | None] = field(default_factory=dict)
    """Those that have been asked for."""

    def __post_init__(self) -> None:
        config = self.settings.config
        if self.settings.has_our_theme:
            for litter in [file for file in self.engine_files if is_litter(Path(file.src_uri).name)]:
                self.engine_files.remove(litter)
        files = sorted(self.engine_files, key=lambda file: file.src_uri)
        self.all_pages = {file.src_uri: Source(self, file) for file in files if file.is_documentation_page()}
        """By name. Drafts and excluded pages too."""
        self.note_published()
        # A build goes on to add extensions of its own.
        self._extensions = list(config.markdown_extensions)

    def note_published(self) -> None:
        """A plugin can still let a page in once the navigation is made, as Material's blog does."""
        pages = self.all_pages.items()
        self.pages = {name: source for name, source in pages if source.engine_file.inclusion.is_included()}

    @cached_property
    def files(self) -> dict[str, Path]:
        """The published files of the docs folder that are not pages, by their path in it."""
        return {
            file.src_uri: Path(file.abs_src_path or "")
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
        files = [File(name, None, "", directory_urls) for name in generated]
        files += (source.engine_file for source in self.all_pages.values())
        return {file.src_uri: "" if file.url in (".", "./") else file.url for file in files}

    def home(self, call: str) -> str | None:
        """The first page that makes a call, which is written like `glossary` or `facts tool`."""
        if call not in self.homes:
            name, *arguments = call.split()
            written = re.compile(rf"\{{\{{ *{name} *\(")
            homes = (
                source.name
                for source in self.pages.values()
                if written.search(source.text)
                and any(made.name == name and [*made.arguments] == arguments for made, _ in source.page.calls)
            )
            self.homes[call] = next(homes, None)
        return self.homes[call]

    def read(self, file: File, markdown: str) -> Reading:
        """Render with the site's own extensions, and make none of the calls."""
        config, readings = self.settings.config, [Reading()]

        def keep(reading: Reading, _: Markdown) -> str:
            readings.append(reading)
            return ""

        # The `!relative` tag asks the settings which page is being rendered.
        before, own_page = config._current_page, file.page
        config._current_page = own_page or EnginePage(None, file, config)
        try:
            extensions: list[str | Extension] = [*self._extensions, CallsExtension(self.call_names, keep)]
            Markdown(extensions=extensions, extension_configs=self._options).convert(markdown)
        finally:
            config._current_page, file.page = before, own_page
        return readings[-1]

    @cached_property
    def _options(self) -> dict[str, dict[str, Any]]:
        """Code needs no colours here, and snippets are found from the project's folder, wherever we run."""
        options = {name: dict(own) for name, own in self.settings.config.mdx_configs.items()}
        for highlighter in ("codehilite", "pymdownx.highlight"):
            options.setdefault(highlighter, {})["use_pygments"] = False
        snippets = options.setdefault("pymdownx.snippets", {})
        folders = snippets.get("base_path", ".")
        snippets["base_path"] = [
            str(self.settings.root / folder) if isinstance(folder, str) else folder
            for folder in (folders if isinstance(folders, list) else [folders])
        ]
        return options


def _entries(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _entries(item)
