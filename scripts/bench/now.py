"""Time `forkpoint now` on a small and a huge session, and the plugin's calls beside Python and ccusage.

Everything runs in the sandbox, on generated sessions. Prints the worst ratio of any agent, as JSON.
"""

import argparse
import json
import shutil
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path

from harness import BENCH, ROOT, by_turns, machine, timed
from now_workload import AGENTS, append, of_size, turn

CCUSAGE = "ccusage@20.0.24"
SMALL, LARGE, TOKENS = 100_000, 100_000_000, 300_000
PYTHON = "/usr/bin/python3"
"""The one that an agent in the sandbox would run hooks with."""
HOOK_FILES = {
    "claude-code": "hooks/hooks.json",
    "codex": "hooks/codex.json",
    "gemini-cli": "extension/hooks/hooks.json",
}


def prepared() -> Path:
    """A folder with all that the sandbox needs, compiled as an installed copy would be."""
    import click

    folder = BENCH / "now"
    copies = {
        "plugin": ROOT / "plugin",
        "bench": ROOT / "scripts/bench",
        "libraries/forkpoint": ROOT / "scripts/forkpoint",
        "libraries/click": Path(click.__file__).parent,
    }
    for name, source in copies.items():
        shutil.rmtree(folder / name, ignore_errors=True)
        shutil.copytree(source, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    subprocess.run([PYTHON, "-m", "compileall", "-q", folder / "plugin", folder / "libraries"], check=True)
    install = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    subprocess.run([*install, "--prefix", folder, CCUSAGE], check=True, cwd=ROOT, stdout=sys.stderr)
    for program in folder.glob("node_modules/@ccusage/*/bin/ccusage"):
        program.chmod(0o755)
    return folder


def measure(folder: Path, agent: str, rounds: int) -> dict[str, float]:
    """In the sandbox: the median seconds of each call."""
    project, plugin = Path("/tmp/project"), folder / "plugin"
    project.mkdir(exist_ok=True)
    subprocess.run(["git", "init", "--quiet"], cwd=project, env={"PATH": "/usr/bin"}, check=True)
    homes = {size: Path(f"/tmp/home-{size}") for size in (SMALL, LARGE)}
    files = {size: of_size(agent, home, project, size, TOKENS) for size, home in homes.items()}
    roots = {"CLAUDE_PLUGIN_ROOT": plugin, "PLUGIN_ROOT": plugin, "extensionPath": plugin / "extension"}
    event = {
        "hook_event_name": "UserPromptSubmit",
        "prompt": "Go on.",
        "session_id": files[LARGE].stem,
        "transcript_path": str(files[LARGE]),
        "cwd": str(project),
        "model": {"id": "claude-opus-5-6", "display_name": "Opus 5.6"},
        "workspace": {"current_dir": str(project), "project_dir": str(project)},
        "context_window": {"total_input_tokens": TOKENS, "context_window_size": 1_000_000},
    }

    def seconds(line: str, expected: str = "", size: int = LARGE) -> float:
        """Through a shell, as an agent runs a hook. A call that printed a complaint does not count."""
        environment = {"HOME": homes[size], "PATH": "/usr/bin:/opt/node/bin", **roots}
        command = ["sh", "-c", f"exec 2>&1; {line}"]
        run = timed(command, input=json.dumps(event), cwd=project, env=environment)
        if expected not in run.output or "Error" in run.output:
            sys.exit(f"{line} printed: {run.output}")
        return run.seconds

    numbers = count(LARGE)

    def after_a_reply(line: str, expected: str = "") -> float:
        """When agents call a hook or a status line. ccusage caches its line until the file changes."""
        append(files[LARGE], turn(agent, next(numbers), TOKENS, project))
        return seconds(line, expected)

    def repeated(line: str, expected: str) -> float:
        seconds(line, expected)
        return seconds(line, expected)

    packages = f"{folder}/libraries:{plugin}/extension"
    now = f"PYTHONPATH={packages} python3 -m forkpoint now --answer next=same --answer state=pause"
    hooks = json.loads((plugin / HOOK_FILES[agent]).read_text())["hooks"]
    calls = {
        # With the hooks' flags, which skip `site` and so shorten the start.
        "python": partial(seconds, "python3 -ES -c pass"),
        "now_small": partial(seconds, now, f"{TOKENS:,} tokens", SMALL),
        "now_large": partial(seconds, now, f"{TOKENS:,} tokens"),
    }
    for name, groups in hooks.items():
        calls[f"hook_{name}"] = partial(after_a_reply, groups[0]["hooks"][0]["command"])
    if agent == "claude-code":
        # npm installs a launcher for Node.js, which starts the program itself.
        launcher = folder / "node_modules/.bin/ccusage"
        program = next(folder.glob("node_modules/@ccusage/*/bin/ccusage"))
        calls |= {
            "status": partial(after_a_reply, f"python3 -ES {plugin}/extension/run.py {agent} status", "300K"),
            "ccusage": partial(after_a_reply, f"{launcher} statusline --offline", f"{TOKENS:,}"),
            "ccusage_program": partial(after_a_reply, f"{program} statusline --offline", f"{TOKENS:,}"),
            "ccusage_cached": partial(repeated, f"{launcher} statusline --offline", f"{TOKENS:,}"),
        }
    for call in calls.values():  # so that each has its caches
        call()
    medians = by_turns(calls, rounds)
    for home in homes.values():
        shutil.rmtree(home)
    return medians


def slowest_hook(medians: dict[str, float]) -> float:
    return max(seconds for name, seconds in medians.items() if name.startswith("hook_"))


def ratios(times: dict[str, dict[str, float]]) -> dict[str, float]:
    own = times["claude-code"]
    slowest = max(slowest_hook(own), own["status"])
    return {
        "now_large_over_small": max(each["now_large"] / each["now_small"] for each in times.values()),
        "hook_over_python": max(slowest_hook(each) / each["python"] for each in times.values()),
        "status_over_python": own["status"] / own["python"],
        "over_ccusage": slowest / own["ccusage"],
        "over_ccusage_program": slowest / own["ccusage_program"],
        "over_ccusage_cached": slowest / own["ccusage_cached"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.inside:
        print(json.dumps({agent: measure(options.inside, agent, options.rounds) for agent in AGENTS}))
        return

    from forkpoint.probe import sandbox
    from forkpoint.probe.inside.places import RELEASE

    sandbox.require_sandbox()
    inside = [f"{RELEASE}/bench/now.py", f"--inside={RELEASE}", f"--rounds={options.rounds}"]
    times = json.loads(subprocess.check_output(sandbox.command_with(prepared(), *inside), env={}))
    for agent, medians in times.items():
        print(f"{agent}: " + ", ".join(f"{name} {1000 * each:.1f} ms" for name, each in medians.items()))
    print(json.dumps({name: round(ratio, 2) for name, ratio in ratios(times).items()} | machine()))


if __name__ == "__main__":
    main()
