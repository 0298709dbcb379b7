"""Each choice that the design page describes, in the example that it shows."""

import re
import runpy
import subprocess
import sys

import pytest

from tests.support.project import REPOSITORY

FILE = REPOSITORY / "docs" / "recipes" / "assistant.py"


class Model:
    def __init__(self, reply):
        self.reply, self.requests = reply, []

    def __call__(self, sent):
        self.requests.append(" | ".join(entry.text for entry in sent))
        if isinstance(self.reply, Exception):
            raise self.reply
        return self.reply


@pytest.fixture
def chat():
    return runpy.run_path(str(FILE))["Chat"](Model("REPLY"), Model("SUMMARY"), window=200)


def test_a_clear_calls_no_model_and_leaves_old_messages_visible_but_unsent(chat):
    for line in ("OLD", " /clear ", "NEW"):
        chat.send(line)
    assert (chat.answer.requests, chat.summarise.requests) == (["OLD", "NEW"], [])
    assert [entry.text for entry in chat.log] == ["OLD", "REPLY", "", "NEW", "REPLY"]


def test_compact_gives_its_focus_to_the_other_model_and_the_summary_replaces_the_history(chat):
    for line in ("OLD", "/compact the  dates", "NEW"):
        chat.send(line)
    assert re.fullmatch(r"OLD \| REPLY \| .* Keep: the  dates", *chat.summarise.requests)
    assert re.fullmatch(r"A summary[^|]*SUMMARY \| NEW", chat.answer.requests[-1])
    assert [entry.role for entry in chat.log] == ["user", "assistant", "marker", "user", "assistant"]


def test_a_summary_builds_on_the_last_one_and_stops_at_a_clear(chat):
    for line in ("ONE", "/compact", "TWO", "/compact", "/clear", "THREE", "/compact"):
        chat.send(line)
    words = [re.findall("ONE|TWO|THREE|SUMMARY", request) for request in chat.summarise.requests]
    assert words == [["ONE"], ["SUMMARY", "TWO"], ["THREE"]]


def test_past_half_the_window_it_summarises_before_the_answer(chat):
    chat.send("a" * 280)
    assert chat.send("Fits") == "REPLY"
    assert chat.send("Does not fit") == "[Compacted.]\nREPLY"
    assert re.fullmatch(r"A summary[^|]*SUMMARY \| Does not fit", chat.answer.requests[-1])


@pytest.mark.parametrize("failure", [TimeoutError("slow"), " \n"])
def test_a_failed_summary_loses_nothing(chat, failure):
    chat.summarise.reply = failure
    chat.send("OLD" * 100)
    before = list(chat.log)
    assert "Nothing was lost" in chat.send("/compact")
    assert chat.log == before
    assert chat.send("NEW").endswith("Nothing was lost.]\nREPLY")
    assert chat.answer.requests[-1].startswith("OLD")


@pytest.mark.parametrize("line", ["", "/compact", "/clear and more"])
def test_lines_with_nothing_to_do_change_nothing(chat, line):
    chat.send(line)
    assert chat.log == chat.answer.requests == chat.summarise.requests == []


def test_a_word_that_only_starts_like_a_command_is_a_message(chat):
    assert chat.send("/clearly not") == "REPLY"


def test_the_run_on_the_page_gives_what_the_page_says():
    page = FILE.with_name("own-assistant.md").read_text(encoding="utf-8")
    typed, printed = re.search(r"printf '(.*?)'.*?```text\n(.*?)```", page, re.DOTALL).groups()
    run = subprocess.run(
        [sys.executable, FILE], input=typed.replace("\\n", "\n"), capture_output=True, text=True, check=True
    )
    assert run.stdout == printed
