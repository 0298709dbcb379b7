"""Call a function in the sandbox, on one release, and get back what it returns."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forkpoint.catalog.files import write_atomically
from forkpoint.probe import sandbox
from forkpoint.probe.adapter import adapter_for
from forkpoint.probe.inside.waiting import Inconclusive


def call_inside(
    function: str, arguments: Mapping[str, Any], *, agent: str, program: Path, log: Path | None = None
) -> Any:
    """Runs `function(session, **arguments)`, named as `module:name`. Arguments and answer travel as JSON.

    Raises Inconclusive if the run could not tell. `log` gets the last screen and every request, unless
    the run is stopped at the time limit.
    """
    if log:
        log.unlink(missing_ok=True)
    order = json.dumps({"agent": agent, "function": function, "arguments": arguments})
    stdout, stderr = sandbox.run_inside(program, order.encode(), with_node=adapter_for(agent).needs_node)
    verdict = json.loads(stdout) if stdout.endswith(b"}\n") else {"reason": "The sandbox ended early."}
    if log:
        write_atomically(log, _log(verdict, stderr))
    if "reason" in verdict:
        raise Inconclusive(verdict["reason"])
    return verdict["answer"]


def _log(verdict: dict[str, Any], stderr: bytes) -> bytes:
    sections = {
        "Last screen": verdict.get("screen", ""),
        "Output of the script and the model server": stderr.decode(errors="replace"),
        "Requests": json.dumps(verdict.get("requests", []), indent=1),
    }
    return "".join(f"== {title}\n{text}\n\n" for title, text in sections.items()).encode()
