"""Have the model look at an image, and look for it in later requests and after a compaction."""

import json
import re
import struct
import zlib

from forkpoint.probe.script import Request, Session, ToolCall, require

SIDE = 64


def png() -> bytes:
    def chunk(content: bytes) -> bytes:
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    header = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 0, 0, 0, 0)
    rows = zlib.compress((b"\0" + bytes(range(SIDE))) * SIDE)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + rows) + chunk(b"IEND")


def has_image(request: Request) -> bool:
    """This is how a PNG or a JPEG starts in Base64."""
    return bool(re.search(r"iVBORw0KGgo|/9j/", request.text))


def run(agent: Session) -> str:
    image = agent.plant("screenshot.png", png())
    if agent.adapter.program == "opencode":
        agent.prepare()
        settings = json.loads(agent.text_of(agent.adapter.settings_file))
        model = settings["provider"]["scripted"]["models"]["model"]
        model["modalities"] = {"input": ["text", "image"], "output": ["text"]}
        agent.plant(agent.adapter.settings_file, json.dumps(settings))
    is_codex = agent.adapter.program == "codex"
    look = ToolCall("view_image", {"path": str(image)}) if is_codex else agent.adapter.read(image.name)

    require(not has_image(agent.say("The first message.")), "no image is sent before the model looks")
    require(has_image(agent.say("Look at the screenshot.", look)), "the image is sent")
    for turn in range(3):
        later = agent.say(f"Count {turn} of three.", agent.adapter.shell("seq -f '%020.0f' 900"))
    resent = "sent again" if has_image(later) else "sent once"
    return f"{resent}, {'kept' if has_image(agent.compact()) else 'dropped'}"
