"""Run pip or npm. They alone get the real environment, which says where this machine's packages come from."""

import os
import subprocess
import sys
import venv

from filelock import FileLock

from tests.support.project import REPOSITORY

_REAL_ENVIRONMENT = dict(os.environ)
_VALIDATORS = {
    "acorn": "8.19.2",
    "afdocs": "0.24.0",
    "axe-core": "4.14.1",
    "lighthouse": "12.2.3",
    "vnu-jar": "26.10.12",
}


def pip(*arguments):
    _install(sys.executable, "-m", "pip", *arguments)


def environment_with(folder, *requirements):
    """The `bin` folder of a new virtual environment."""
    venv.create(folder, symlinks=True)
    pip("--python", folder / "bin/python", "install", "--no-compile", *requirements)
    return folder / "bin"


def installed(name):
    """The folder of an outside validator, which npm installs on first use."""
    prefix = REPOSITORY / ".forkpoint" / "validators" / f"{name}-{_VALIDATORS[name]}"
    prefix.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix / "lock"):
        if not (prefix / "package.json").exists():
            flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
            _install("npm", "install", "--prefix", prefix, *flags, f"{name}@{_VALIDATORS[name]}")
    return prefix / "node_modules" / name


def _install(*command):
    done = subprocess.run(command, env=_REAL_ENVIRONMENT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
