#!/bin/sh
# Installs what the tests need beyond Python packages, if it is missing: npm, the sandbox, ripgrep,
# Python 3.9 and a browser.
# It never asks for a password. Without the right to install packages, it downloads a browser for this user.
set -eu

python="${VENV_PYTHON:-.venv/bin/python}"
sudo=""
[ "$(id -u)" = 0 ] || sudo="sudo --non-interactive"

has() { command -v "$1" >/dev/null 2>&1; }
has_browser() { "$python" tests/support/chromium.py; }
can_install() { has apt-get && $sudo true 2>/dev/null; }
# Debian has a real package. On Ubuntu, that name stands for a stub which installs a snap.
apt_has_browser() { apt-cache show chromium 2>/dev/null | grep -q '^Package: chromium$'; }
install() { $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1"; }

# The plugin promises to run on it, so its hooks are tested there.
oldest=".venv/python3.9"
if ! python3.9 -V >/dev/null 2>&1 && [ ! -x "$oldest/bin/python3.9" ]; then
  if has micromamba; then
    micromamba create --quiet --yes --prefix "$PWD/$oldest" --channel conda-forge python=3.9
  else
    echo "python3.9 is missing. The tests of the plugin's hooks are skipped, and fail in CI." >&2
  fi
fi

if has npm && has bwrap && has rg && has_browser; then
  exit 0
fi

with_libraries=""
if can_install; then
  $sudo apt-get update -qq
  has npm || install npm
  has bwrap || install bubblewrap
  has rg || install ripgrep
  if ! has_browser && apt_has_browser; then
    install chromium
  fi
  with_libraries="--with-deps"
fi

if ! has npm; then
  echo "error: The tests need npm. Install Node.js 20 or later, and run this again." >&2
  exit 1
fi
has bwrap || echo "bubblewrap is missing. The tests of the experiments' sandbox are skipped, and fail in CI." >&2
has_browser || "$python" -m playwright install $with_libraries chromium
