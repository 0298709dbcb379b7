"""Build the current folder's project from cold, and print the share of the time that is not the engine's.

Ours is importing the plugin, with all that it needs, and every one of its events.
"""

import shutil
import time
from collections.abc import Callable
from typing import Any


def main() -> None:
    shutil.rmtree("site", ignore_errors=True)
    start = time.perf_counter()
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    importing = time.perf_counter()
    import forkpoint.site.engines.plugin  # noqa: F401

    ours = [time.perf_counter() - importing]

    def clocked(event: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any, **options: Any) -> Any:
            before = time.perf_counter()
            result = event(*arguments, **options)
            ours.append(time.perf_counter() - before)
            return result

        return run

    config = load_config()
    for events in config.plugins.events.values():
        events[:] = map(clocked, events)
    build(config)
    print(sum(ours) / (time.perf_counter() - start))


if __name__ == "__main__":
    main()
