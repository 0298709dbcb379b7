"""The bubblewrap sandbox: loopback only, an empty home, and read-only programs."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from forkpoint.catalog.problems import ForkpointError
from forkpoint.probe.inside.places import LIBRARIES, NODE, PYTHON, RELEASE, USER_ID
from forkpoint.probe.inside.waiting import Inconclusive

RUN_SECONDS = 300

_ISOLATION = (
    f"--unshare-all --unshare-user --uid {USER_ID} --gid {USER_ID} --hostname sandbox --cap-drop ALL "
    "--die-with-parent --new-session --clearenv --proc /proc --dev /dev --tmpfs /tmp --dir /etc --chdir /"
)
# Not all of /usr: projects, homes and npm's settings can be in /usr/src, /usr/home and /usr/local.
_SYSTEM = (
    "/usr/bin /usr/sbin /usr/lib /usr/lib64 /usr/libexec /usr/share /bin /sbin /lib /lib64 "
    "/etc/alternatives /etc/ld.so.cache"
)
_GLOBAL_NPM_PACKAGES = Path("/usr/lib/node_modules")
_PACKAGES = ("forkpoint.agents", "forkpoint.probe", "pexpect", "ptyprocess", "pyte", "wcwidth")


def require_sandbox() -> None:
    """Raises ForkpointError, saying what to install, unless a sandbox starts."""
    if not shutil.which("bwrap"):
        raise ForkpointError(
            "Experiments run only in a sandbox, and 'bwrap' is not on the PATH. Install bubblewrap, "
            "as with 'sudo apt install bubblewrap'. It needs Linux."
        )
    command = _command([], "-c", "import pexpect, pyte")
    trial = subprocess.run(command, env={}, capture_output=True, text=True, errors="replace", check=False)
    if trial.returncode:
        raise ForkpointError(
            f"Experiments run only in a sandbox, and bubblewrap cannot start one: {trial.stderr.strip()}\n"
            "Install bubblewrap 0.5 or later and allow it user namespaces. Ubuntu needs an AppArmor "
            "profile for that, and containers often forbid it."
        )


def run_inside(release: Path, order: bytes, *, with_node: bool) -> tuple[bytes, bytes]:
    """Give a line to `forkpoint.probe.inside` and return its stdout and stderr. No process outlives this."""
    mounts = [*_bind(release, RELEASE), *(_node() if with_node else ())]
    command = _command(mounts, "-m", "forkpoint.probe.inside")
    pipe = subprocess.PIPE
    # bubblewrap's own environment can be read from inside, so it gets none.
    with subprocess.Popen(command, env={}, stdin=pipe, stdout=pipe, stderr=pipe) as sandbox:
        assert sandbox.stdin
        lifeline = os.dup(sandbox.stdin.fileno())  # stdin stays open for as long as we are alive
        try:
            return sandbox.communicate(order + b"\n", timeout=RUN_SECONDS)
        except subprocess.TimeoutExpired:
            raise Inconclusive(f"The run was stopped at the limit of {RUN_SECONDS} seconds.") from None
        finally:
            os.close(lifeline)
            sandbox.kill()
            sandbox.wait()


def command_with(folder: Path, *python_arguments: str) -> list[str]:
    """For a benchmark: Python in the sandbox, with Node.js, and with `folder` in the place of a release."""
    return _command([*_bind(folder, RELEASE), *_node()], *python_arguments)


def _command(mounts: list[str], *python_arguments: str) -> list[str]:
    return [
        shutil.which("bwrap") or "bwrap",
        *_ISOLATION.split(),
        *_system(),
        *_python(),
        *mounts,
        *("--setenv", "PYTHONPATH", str(LIBRARIES), "--setenv", "PYTHONHOME", str(PYTHON)),
        *("--setenv", "LD_LIBRARY_PATH", f"{PYTHON}/lib"),
        *(f"{PYTHON}/bin/python", "-S", "-B", "-X", "utf8", *python_arguments),
    ]


def _bind(source: Path, target: Path) -> tuple[str, ...]:
    return "--ro-bind", str(source), str(target)


def _system() -> Iterator[str]:
    for path in map(Path, _SYSTEM.split()):
        if path.is_symlink():
            yield from ("--symlink", str(path.readlink()), str(path))
        elif path.exists():
            yield from _bind(path, path)
    if _GLOBAL_NPM_PACKAGES.is_dir():
        yield from ("--tmpfs", str(_GLOBAL_NPM_PACKAGES))


def _program(executable: Path, prefix: Path, name: str) -> Iterator[str]:
    """A program and the shared libraries installed with it. The rest of its prefix may be someone's home."""
    executable = executable.resolve()
    yield from _bind(executable, prefix / "bin" / name)
    if not executable.is_relative_to("/usr/bin"):
        for library in executable.parent.parent.glob("lib/lib*.so*"):
            if library.is_file():
                yield from _bind(library, prefix / "lib" / library.name)


def _python() -> Iterator[str]:
    yield from _program(Path(getattr(sys, "_base_executable", sys.executable)), PYTHON, "python")
    standard = Path(sysconfig.get_path("stdlib"))
    inside = PYTHON / sys.platlibdir / standard.name
    yield from _bind(standard, inside)
    if (standard / "site-packages").is_dir():
        yield from ("--tmpfs", str(inside / "site-packages"))
    for package in _PACKAGES:
        if not (spec := find_spec(package)) or not spec.origin:
            raise ForkpointError(
                f"Experiments need {package}. Run: {shlex.quote(sys.executable)} -m pip install pexpect pyte"
            )
        yield from _bind(Path(spec.origin).parent, LIBRARIES.joinpath(*package.split(".")))


def _node() -> Iterator[str]:
    if not shutil.which("node"):
        raise ForkpointError("This agent runs on 'node', which is not on the PATH. Install Node.js.")
    # What is on the PATH may be a version manager's shim.
    found = subprocess.run(["node", "--print", "process.execPath"], capture_output=True, check=False)
    if found.returncode:
        raise ForkpointError("This agent runs on 'node', which does not start. Try 'node --version'.")
    return _program(Path(os.fsdecode(found.stdout.strip())), NODE, "node")
