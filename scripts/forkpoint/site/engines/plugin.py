"""The MkDocs entry: stage before the engine reads the pages, and finish after it has written them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from forkpoint.catalog.files import DATA, GLOSSARY, is_litter
from forkpoint.catalog.problems import ForkpointError
from forkpoint.collector import collect_rarely
from forkpoint.site.engines.finish import Finisher
from forkpoint.site.engines.stage import stage
from forkpoint.site.identity import Identity
from forkpoint.site.outputs.folder import check_replaceable, publish, scratch_folder
from forkpoint.site.outputs.theme import theme_settings
from forkpoint.site.render.dialect import extensions


class Options(Config):  # type: ignore[no-untyped-call]
    status = config_options.Optional(config_options.File(exists=True))


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except ForkpointError as error:
        raise PluginError(str(error)) from error


class ForkpointPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    scratch = None

    def on_config(self, config: MkDocsConfig) -> None:
        collect_rarely()
        root, self.site = Path(config.config_file_path).resolve().parent, Path(config.site_dir)
        with _as_plugin_error():
            self.staged = stage(
                root, Identity.of(config), Path(self.config.status) if self.config.status else None
            )
            self.finisher = Finisher(self.staged)
            check_replaceable(root, self.site)
        config.watch += [str(root / folder) for folder in (DATA, GLOSSARY) if (root / folder).is_dir()]
        config.extra["forkpoint"] = theme_settings(self.staged.guide)
        config.mdx_configs = extensions(config)
        config.markdown_extensions = list(config.mdx_configs)
        self.scratch = scratch_folder(root)
        config.site_dir = str(Path(self.scratch.name, "site"))
        self.warnings = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self.warnings)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for litter in [file for file in files if is_litter(Path(file.src_uri).name)]:
            files.remove(litter)
        for name, page in self.staged.pages.items():
            if file := files.get_file_from_path(name):
                file.content_string = page.web.markdown
            elif name not in self.staged.guide.catalog.pages:
                files.append(
                    File.generated(
                        config, name, content=page.web.markdown, inclusion=InclusionLevel.NOT_IN_NAV
                    )
                )

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """Another plugin's pages are not ours to finish."""
        name = page.file.src_uri
        return self.finisher.page(name, output) if name in self.staged.pages else output

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # MkDocs fails a strict build only after this event.
        if not (config.strict and self.warnings.get_counts()):
            self.finisher.folder(Path(config.site_dir))
            publish(Path(config.site_dir), self.site)
        config.site_dir = str(self.site)
        self._clean_up()

    def on_build_error(self, *, error: Exception) -> None:
        self._clean_up()

    def _clean_up(self) -> None:
        if self.scratch:
            logging.getLogger("mkdocs").removeHandler(self.warnings)
            self.scratch.cleanup()
