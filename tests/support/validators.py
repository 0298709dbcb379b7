"""The outside validators, installed with npm on first use."""

import subprocess

from filelock import FileLock

from tests.support.project import REPOSITORY

VERSIONS = {
    "acorn": "8.19.2",
    "afdocs": "0.24.0",
    "axe-core": "4.14.1",
    "lighthouse": "12.2.3",
    "vnu-jar": "26.10.12",
}


def installed(name):
    """The package's folder."""
    prefix = REPOSITORY / ".forkpoint" / "validators" / f"{name}-{VERSIONS[name]}"
    prefix.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix / "lock"):
        if not (prefix / "package.json").exists():
            flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
            subprocess.run(
                ["npm", "install", "--prefix", prefix, *flags, f"{name}@{VERSIONS[name]}"], check=True
            )
    return prefix / "node_modules" / name
