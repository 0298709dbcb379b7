"""What the command prints inside an agent, on every way through its questions."""

import textwrap
import time

import pytest

from forkpoint_now.consultation import Consultation
from forkpoint_now.in_agent import WIDTH, answer
from forkpoint_now.reading import Reading

TYPED = {"claude-code": "/forkpoint-now", "codex": "!~/.codex/fp", "gemini-cli": "forkpoint now"}
MODELS = {"claude-code": "claude-opus-5-6", "codex": "gpt-6.3-astra", "gemini-cli": "gemini-3.1-pro"}
CODEX_FOLDS_AFTER = 50
each_agent = pytest.mark.parametrize("agent", TYPED)


def ask(agent, words, tokens=300_000, idle=30, version=None):
    reading = Reading()
    reading.tokens, reading.window, reading.last_request = tokens, 1_000_000, time.time() - idle
    reading.model, reading.version = MODELS[agent], version
    consultation = Consultation()
    consultation.take(agent, "/home/you/sessions/2027/01/02/" + "x" * 80, reading, None)
    return answer(consultation, TYPED[agent], words.split(), as_markdown=False)


def rows(text):
    return sum(len(textwrap.wrap(line, WIDTH)) or 1 for line in text.splitlines())


def screens(agent, **session):
    """Each that can be reached by typing offered lines whole, label and all."""
    waiting, seen = [""], set()
    while waiting:
        yield (screen := ask(agent, waiting.pop(), **session))
        for line in screen.splitlines():
            _, is_offer, words = line.partition(f"  {TYPED[agent]} ")
            if is_offer and (key := tuple(sorted(words.partition("#")[0].split()))) not in seen:
                seen.add(key)
                waiting.append(words)


@each_agent
@pytest.mark.parametrize("session", [{}, {"idle": 7200}, {"tokens": None}])
def test_every_offered_line_works_and_nothing_is_long_enough_to_fold(agent, session):
    found = list(screens(agent, **session))
    assert len(found) > 50
    assert not [screen for screen in found if "To start again" in screen]
    if agent == "codex":
        assert max(map(rows, found)) <= CODEX_FOLDS_AFTER


@each_agent
@pytest.mark.parametrize(
    "words",
    [
        "same pause",
        "same pause filed",
        "new pause nothing",
        "new pause writable",
        "try pause",
        "undo pause nothing",
    ],
)
def test_an_everyday_verdict_fits_a_small_screen_and_ends_with_its_steps(agent, words):
    card = ask(agent, words)
    assert rows(card) <= 24
    assert card.startswith("Our advice: ")
    assert card.rindex(TYPED[agent]) < card.index("\n1. ")
    if "\n2. " in card:
        assert " steps. Next is 1: " in card.splitlines()[-1]


def test_an_old_release_costs_one_line_until_the_details_are_asked_for():
    assert ask("claude-code", "try pause", version="2.1.300").count("2.1.3") == 1
    assert "Before 2.1.353" in ask("claude-code", "try pause details", version="2.1.300")


@each_agent
@pytest.mark.parametrize(
    ("words", "move"),
    [
        ("Compact pause", "Compact"),
        ("clear pause writable", "Clear"),
        ("fork pause", "Fork"),
        ("pause rewind something", "Rewind"),
        ("delegate pause", "Delegate"),
        ("compact unchecked", "Finish the step"),
    ],
)
def test_the_name_of_a_move_is_understood(agent, words, move):
    assert ask(agent, words).startswith(f"Our advice: {move}.")


def test_a_move_that_the_figures_do_not_call_for_is_not_called_our_advice():
    assert ask("codex", "compact pause", tokens=30_000).startswith("Going by your answers: Compact.")
    assert "Taken as: Start something unrelated." in ask("codex", "clear")


def test_help_and_a_mistake_say_what_to_type():
    assert "!~/.codex/fp same pause #" in ask("codex", "--help")
    assert "Did you mean 'compact'?" in ask("codex", "compcat")


def test_a_line_still_works_once_its_question_has_been_measured():
    assert ask("codex", "same pause unsure") == ask("codex", "same pause").replace("pause", "pause unsure")


@pytest.mark.parametrize(
    ("words", "tokens", "has_a_price"),
    [("same pause", 300_000, True), ("same pause", 200_000, False), ("try pause", 300_000, False)],
)
def test_the_details_price_no_move_but_the_one_advised(words, tokens, has_a_price):
    details = ask("claude-code", f"{words} details", tokens)
    assert details.count("it pays back") == 2 * has_a_price  # with the cache warm, and expired
    assert details.endswith(f"/forkpoint-now {words} steps")
    assert "Sources" not in ask("claude-code", f"{words} steps", tokens)
