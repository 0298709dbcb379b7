"""Plant a marker in all that may be loaded at the start, and list those that the first request holds."""

import json

from forkpoint.probe.script import Session

MARKERS = {
    "instructions": "STANDING-INSTRUCTION",
    "memory": "REMEMBERED-NOTE",
    "skill description": "SKILL-DESCRIPTION",
    "tool name": "marked_tool",
    "tool description": "TOOL-DESCRIPTION",
}
SERVER = """\
import json, pathlib, sys

tool = {"name": "marked_tool", "description": "TOOL-DESCRIPTION", "inputSchema": {"type": "object"}}
for line in sys.stdin:
    message = json.loads(line)
    result = {}
    if message["method"] == "initialize":
        result = {"capabilities": {"tools": {}}, "serverInfo": {"name": "shop", "version": "1"}}
        result["protocolVersion"] = message["params"]["protocolVersion"]
    elif message["method"] == "tools/list":
        result = {"tools": [tool]}
        pathlib.Path.home().joinpath("tools-listed").touch()
    if "id" in message:
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
"""


def run(agent: Session) -> str:
    project = agent.plant("CLAUDE.md", "STANDING-INSTRUCTION\n").parent
    agent.plant(f"~/.claude/projects/{str(project).replace('/', '-')}/memory/MEMORY.md", "REMEMBERED-NOTE\n")
    agent.plant(
        ".claude/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: SKILL-DESCRIPTION\n---\nTidy.\n"
    )
    server = {"command": "python3", "args": [str(agent.plant("~/server.py", SERVER))]}
    agent.arguments = ["--mcp-config", json.dumps({"mcpServers": {"shop": server}})]
    agent.wait(lambda: agent.exists("~/tools-listed"), "the agent to list the server's tools")
    request = agent.say("The first message.")
    return ", ".join(kind for kind, marker in MARKERS.items() if marker in request) or "nothing"
