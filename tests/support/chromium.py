"""Find a Chromium that runs. As a program, this exits with 1 if there is none."""

import os
import shutil
import subprocess
import sys

_NAMES = ("google-chrome", "chromium", "chromium-browser")


def system_chromium():
    """The path in CHROME_PATH, or of the first working one on the PATH. None means Playwright's own."""
    return os.environ.get("CHROME_PATH") or next(filter(_works, map(shutil.which, _NAMES)), None)


def _works(path):
    """On Ubuntu, apt installs a stub that asks for a snap, and a snap cannot read the tests' folders."""
    if not path:
        return False
    answer = subprocess.run([path, "--version"], capture_output=True, text=True, check=False)
    return answer.returncode == 0 and "snap" not in answer.stdout


if __name__ == "__main__":
    sys.exit(0 if system_chromium() else 1)
