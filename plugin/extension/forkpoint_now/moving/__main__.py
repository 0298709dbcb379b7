"""`python3 -m forkpoint_now.moving AGENT JOB`, with JSON in and out. A failure exits with 1 and says why."""

from __future__ import annotations

import json
import os
import sys
from typing import TYPE_CHECKING

from forkpoint_now import Mistake
from forkpoint_now.consultation import Consultation
from forkpoint_now.moving.cold_cache import cold_cache
from forkpoint_now.moving.plan import next_step
from forkpoint_now.moving.saving import save_files, save_notes
from forkpoint_now.readers import reader_of

if TYPE_CHECKING:
    from forkpoint_now.guide import Json


def answer(agent: str, job: str, given: Json) -> Json | None:
    """`given` is the input of a status line, with what the job needs added."""
    if job == "save-notes":
        return save_notes(given["notes"], given["cwd"], given["session_id"])
    if job == "save-files":
        return save_files(given["line"], given["cwd"])
    reader, file = reader_of(agent), given.get("transcript_path")
    reading = reader.read_status(given)
    if not reading.tokens and file and os.path.isfile(file):
        # Just after a resume, the program may have no size of its own.
        reading.tokens = reader.read(file).tokens
    consultation = Consultation()
    consultation.take(agent, file, reading, None)
    return cold_cache(consultation) if job == "cold-cache" else next_step(consultation, given["words"])


if __name__ == "__main__":
    try:
        print(json.dumps(answer(sys.argv[1], sys.argv[2], json.load(sys.stdin.buffer))))
    except (Mistake, OSError) as error:
        sys.exit(str(error))
