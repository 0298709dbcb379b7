"""A program in a pseudo-terminal, and the screen that a person would see."""

import re
import signal
from collections.abc import Mapping, Sequence
from pathlib import Path

import pexpect
import pyte

from forkpoint.probe.inside.waiting import Inconclusive

SIZE = 140, 60
"""Columns and rows."""

# pyte prints the tail of keyboard-protocol sequences as text, and chokes on private status queries.
_UNSUPPORTED = re.compile(r"\x1b\[(?:[<=>][\d;?]*[a-zA-Z]|\?[\d;]*[mnu])")
_UNFINISHED = re.compile(r"\x1b(?:\[[<=>?\d;]*)?\Z")


class _Screen(pyte.Screen):
    """Answers the program's queries, such as where the cursor is."""

    def __init__(self, program: "pexpect.spawn[str]", columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self.program = program

    def write_process_input(self, data: str) -> None:
        self.program.send(data)


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        size: tuple[int, int] = SIZE,
    ) -> None:
        columns, rows = size
        self._program = pexpect.spawn(
            command[0],
            list(command[1:]),
            cwd=folder,
            env=environment,
            dimensions=(rows, columns),
            encoding="utf-8",
            codec_errors="replace",
        )
        self._program.delaybeforesend = None
        self._screen = _Screen(self._program, columns, rows)
        self._stream = pyte.Stream(self._screen)
        self._unfinished = ""
        self.text = ""
        """The screen as of the last `refresh`."""

    def send(self, keys: str) -> None:
        self._program.send(keys)

    def close(self) -> None:
        """Hang up, and wait until the program has ended."""
        self._program.kill(signal.SIGHUP)
        self._program.expect([pexpect.EOF, pexpect.TIMEOUT], timeout=10)
        self._program.close(force=True)

    def refresh(self) -> None:
        """Take in what the program has written. It blocks once its output goes unread."""
        try:
            while True:
                output = self._unfinished + self._program.read_nonblocking(65536, timeout=0.005)
                cut = tail.start() if (tail := _UNFINISHED.search(output)) else len(output)
                self._unfinished = output[cut:]
                self._stream.feed(_UNSUPPORTED.sub("", output[:cut]))
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            raise Inconclusive("The agent exited.") from None
        finally:
            if self._screen.dirty:
                self._screen.dirty.clear()
                self.text = "\n".join(map(self._row, range(self._screen.lines))).rstrip()

    def _row(self, number: int) -> str:
        cells = self._screen.buffer[number]
        return (
            "".join(cells[column].data for column in range(self._screen.columns))
            .replace("\xa0", " ")
            .rstrip()
        )
