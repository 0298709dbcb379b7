"""A shell command that fetches files of the site, for pages that install something."""

import posixpath
import shlex
from urllib.parse import quote

from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file
from forkpoint.site.render.fragments import Fragment, bullets, code, link


def download(guide: Guide, *paths: str) -> Fragment:
    """A site with no public address has nothing to give `curl`, so it lists links to the files."""
    if not guide.site.url:
        return bullets(link(f"`{posixpath.basename(path)}`", to_file(path), download="") for path in paths)
    addresses = (shlex.quote(guide.site.url + quote(path)) for path in paths)
    return code(" \\\n  ".join(["curl -fsSL --remote-name-all", *addresses]), "bash")
