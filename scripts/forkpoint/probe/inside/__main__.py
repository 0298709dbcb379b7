"""Call one function: its order comes as a line of JSON on stdin, and the verdict leaves on stdout."""

import json
import os
import pkgutil
import sys
import threading
import traceback
from pathlib import Path
from typing import Any

from forkpoint.probe.adapter import adapter_for
from forkpoint.probe.inside.places import HOME, USER, USER_ID
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import Inconclusive


def main() -> None:
    order = json.loads(sys.stdin.readline())
    threading.Thread(target=_exit_with_caller, daemon=True).start()
    Path("/etc/passwd").write_text(f"{USER}:x:{USER_ID}:{USER_ID}::{HOME}:/bin/bash\n")
    Path("/etc/hosts").write_text("127.0.0.1 localhost\n")
    session = Session(adapter_for(order["agent"], order["release"]))
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever the script prints goes to the log
    verdict = _verdict(order["function"], order["arguments"], session)
    requests = [
        {"purpose": request.purpose, "path": request.path, "body": request.body}
        for request in session.model.requests
    ]
    sys.stdout.flush()
    print(json.dumps(verdict | {"screen": session.screen, "requests": requests}), file=channel, flush=True)
    os._exit(0)  # the sandbox ends with this process, and takes the agent along


def _exit_with_caller() -> None:
    """Covers a caller that is killed before bubblewrap has tied the sandbox's life to it."""
    sys.stdin.read()
    os._exit(1)


def _verdict(function: str, arguments: dict[str, Any], session: Session) -> dict[str, Any]:
    try:
        return {"answer": pkgutil.resolve_name(function)(session, **arguments)}
    except Inconclusive as error:
        return {"reason": str(error)}
    except Exception as error:  # noqa: BLE001 - a release that surprises us gives no result
        traceback.print_exc()
        return {"reason": f"{type(error).__name__}: {error}"}


main()
