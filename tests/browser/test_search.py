"""The search dialog, and whether plain questions find the page that answers them."""

import json
import re

import lxml.html
import pytest
from playwright.sync_api import expect

from tests.support.project import Project

QUESTIONS = {
    "cleared the chat by accident in claude code": "claude-code-undo-clear",
    "disable autocompact in claude code": "claude-code-turn-off-auto-compact",
    "codex disable autocompact": "codex-turn-off-auto-compact",
    "it forgot what we were doing after compacting": "forgets-task-after-compaction",
    "how long is the cache ttl": "claude-code-cache-lifetime",
    "queue a follow-up instead of steering": "hold-message-until-turn-ends",
    "rewind didn't undo bash changes": "claude-code-rewind-does-not-restore-code",
    "two agents in the same repository": "sessions-overwrite-each-other",
    "show the context percentage in gemini": "how-full-is-my-context",
    "old sessions disappeared": "old-sessions-deleted",
    "my checklist vanished after compressing": "claude-code-todo-list",
    "erase a chat": "delete-session",
    "Error running remote compact task: timeout waiting for child process": "codex-remote-compact-error",
    "The input token count (1200000) exceeds the maximum": "gemini-cli-input-token-count",
}

UNANSWERED = [
    "my dishwasher stops halfway with a drain pump fault",
    "API Error: 529 Overloaded",
    'API Error: 500 {"type":"error","error":{"type":"api_error","message":"Internal server error"}}',
    "API Error: 401 Invalid bearer token",
    "API Error: Connection error.",
    "npm install fails with EACCES",
    "get a refund for my subscription",
    "opencode: Not enough messages to compact",
]


def ask(page, query):
    """The addresses of the results, best first."""
    if not page.locator("dialog[open]").count():
        page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill(query)
    expect(page.locator("dialog ol")).to_have_attribute("data-question", query)
    return page.locator("dialog li a").evaluate_all("links => links.map(link => link.href)")


def test_search_by_keyboard(site, visit):
    page = visit(f"{site.url}problems/")
    page.keyboard.press("/")
    box, links = page.get_by_role("searchbox"), page.locator("dialog li a")
    expect(box).to_be_focused()
    page.keyboard.type("thrashing")
    expect(page.locator("dialog ol")).to_have_attribute("data-question", "thrashing")
    expect(links.first).to_contain_text("Autocompact is thrashing")
    for key, stop in [("Down", links.first), ("Down", links.nth(1)), ("Up", links.first), ("Up", box)]:
        page.keyboard.press(f"Arrow{key}")
        expect(stop).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}problems/claude-code-autocompact-thrashing/")


def test_escape_closes_the_dialog_and_returns_the_focus(site, visit):
    page = visit(site.url)
    button = page.get_by_role("button", name="Search")
    button.press("Enter")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(button).to_be_focused()


def test_search_by_mouse_from_a_nested_page(site, visit):
    page = visit(f"{site.url}facts/codex/compact/")
    ask(page, "export")
    page.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_be_hidden()
    ask(page, "export")
    page.mouse.click(2, 2)
    expect(page.locator("dialog")).to_be_hidden()
    ask(page, "export a conversation")
    page.locator("dialog").get_by_role("link", name="Where are my conversations stored").click()
    expect(page).to_have_url(f"{site.url}problems/export-conversation/")


def test_a_hostile_query_is_only_text(site, visit):
    page = visit(site.url)
    for query in (
        "<img src=x onerror=alert(1)>",
        "(.*[\\",
        "__proto__ constructor",
        "🙂 \u202e",
        "x" * 20_000,
    ):
        assert all(url.startswith(site.url) for url in ask(page, query))
        expect(page.locator("dialog img")).to_have_count(0)
    assert ask(page, "rewind")


def test_markup_in_a_page_stays_text_in_the_results(project, serve, visit):
    project.write("docs/glaze.md", "---\ndescription: '`<img src=x>`'\n---\n# Glaze `<b>it</b>`\n")
    page = visit(serve(project).url)
    ask(page, "glaze")
    expect(page.locator("dialog li").first).to_have_text("Glaze <b>it</b><img src=x>")


def test_keys_typed_while_the_search_loads_are_kept(site, visit):
    page = visit(site.url)
    held = []
    page.route("**/search-index.json", lambda route: held.append(route))
    with page.expect_request("**/search-index.json"):
        page.keyboard.type("/thrashing /compact\n")
    expect(page.get_by_role("searchbox")).to_have_value("thrashing /compact")
    expect(page.locator("dialog [role=status]")).to_contain_text("Loading")
    held[0].continue_()
    expect(page).to_have_url(re.compile("problems/claude-code-autocompact-thrashing/"))


def test_a_search_that_did_not_load_says_so_and_tries_again(project, serve, visit):
    page = visit(serve(project).url)
    page.route("**/search-index.json", lambda route: route.fulfill(body="{cut off"), times=1)
    page.keyboard.press("/")
    expect(page.locator("dialog [role=status]")).to_contain_text("did not load")
    assert ask(page, "compare")


@pytest.mark.parametrize("lost", ["search-results.js*", "search-worker.js", "rank.js", "search-index.json"])
def test_a_search_that_lost_the_network_says_so_and_recovers_with_it(site, browser, lost):
    with browser.new_context() as context:  # `visit` would take the failed request for a fault.
        page = context.new_page()
        page.goto(site.url)
        context.route(f"**/{lost}", lambda route: route.abort())
        page.keyboard.type("/thrashing")
        expect(page.locator("dialog [role=status]")).to_contain_text("did not load")
        context.set_offline(True)
        context.unroute(f"**/{lost}")
        context.set_offline(False)
        expect(page.locator("dialog li a").first).to_contain_text("Autocompact is thrashing")


def test_back_from_a_result_gives_the_question_and_its_results_again(project, serve, visit):
    project.write("docs/glaze.md", "# Glaze\n\nRead on.\n\n## Crazing\n\nFine cracks in the coat.\n")
    site = serve(project)
    for start in (site.url, f"{site.url}glaze/"):
        page = visit(start)
        found = ask(page, "fine cracks")
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{site.url}glaze/#crazing")
        expect(page.locator("dialog")).to_be_hidden()
        page.go_back()
        expect(page.get_by_role("searchbox")).to_have_value("fine cracks")
        expect(page.locator("dialog li a").first).to_have_attribute("href", found[0])
        page.get_by_role("button", name="Close").click()
        page.reload()
        expect(page.locator("dialog")).to_be_hidden()


def test_the_answer_is_in_the_first_three(site, visit):
    page = visit(site.url)
    for question, answer in QUESTIONS.items():
        found = [re.split("[?#]", url)[0] for url in ask(page, question)[:3]]
        assert f"{site.url}problems/{answer}/" in found, question


def test_spelling_does_not_change_the_results(site, visit):
    page = visit(site.url)
    for query, variant in [
        ("customise summary", "customize summary"),
        ("deleted session", "deleting sessions"),
        ("compaction hangs", "compcation hangs"),
        ("thrashing", "thrashi"),
        ("gemini fork", "gemnii fork"),
        ("resume", "RÉSUMÉ"),
    ]:
        assert ask(page, query) == ask(page, variant) != []


def test_the_agent_in_the_question_comes_first_and_then_the_reader_s_own(site, visit):
    page = visit(f"{site.url}?agent=codex")
    for named, agent in {"claude": "claude-code", "gemini": "gemini-cli", "": "codex"}.items():
        first = ask(page, f"{named} tell the summary what to keep")[0]
        assert first.startswith(f"{site.url}problems/{agent}-")


def test_a_question_that_names_an_agent_opens_its_steps_and_keeps_the_reader_s_choice(site, visit):
    page = visit(site.url)
    chooser = page.get_by_label("Show for")
    chooser.select_option(label="Codex")
    assert not any("agent=" in url for url in ask(page, "context full") + ask(page, "gemini or opencode"))
    assert all("/?agent=opencode" in url for url in ask(page, "opencode context full"))
    ask(page, "OpenCode rewound too far")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"problems/undo-rewind/\?agent=opencode"))
    expect(page.locator(".tabbed-block:visible")).to_contain_text("/redo")
    page.goto(site.url)
    expect(chooser).to_have_value("codex")


def test_a_result_leads_to_the_fix_unless_the_question_asks_for_a_later_section(project, serve, visit):
    for name, fix, prevention in [
        ("cracks", "Grind the rim flat.", "Dry each pot slowly."),
        ("blisters", "Fire it again.", "Use a thinner coat."),
        ("warping", "Start again.", "Roll the slab evenly."),
    ]:
        project.write(
            f"docs/{name}.md", f"# {name}\n\nOh dear.\n\n## Fix\n\n{fix}\n\n## Prevention\n\n{prevention}\n"
        )
    site = serve(project)
    page = visit(site.url)
    for question, place in {"grind rim": "#fix", "dry pot": "", "prevention dry pot": "#prevention"}.items():
        assert ask(page, question)[0] == f"{site.url}cracks/{place}"


def test_an_excerpt_is_for_the_reader_s_agent(tmp_path, serve, visit):
    project = Project.own(tmp_path)
    project.write(
        "docs/problems/oven.md",
        """
        ---
        description: In Claude Code, shut the door.
        ---
        # The oven is cold

        === "Claude Code"

            Light the pilot flame with a match.

        === "Codex, OpenCode"

            Light the pilot flame with the red button.

        Light the pilot flame with a flint.
        {: data-only="gemini-cli" }
        """,
    )
    page = visit(serve(project).url)
    excerpt = page.locator("dialog small").first
    ask(page, "cold oven")
    expect(excerpt).to_have_text("In Claude Code, shut the door.")
    page.get_by_role("button", name="Close").click()
    page.get_by_label("Show for").select_option(label="Codex")
    for question, words in {
        "oven is cold": "red button",
        "pilot flame match": "red button",
        "gemini pilot flame": "flint",
        "claude pilot flame": "match",
    }.items():
        ask(page, question)
        expect(excerpt).to_contain_text(words)


def test_lists_of_sources_are_not_in_the_index(site):
    html = lxml.html.parse(site.folder / "problems/undo-rewind/index.html")
    sources = [link.text_content() for link in html.xpath("//*[@class='fp-sources']//a")]
    pages = json.loads((site.folder / "search-index.json").read_bytes())["pages"]
    [sections] = [page["sections"] for page in pages if page["url"] == "problems/undo-rewind/"]
    text = " ".join(text for section in sections for text, _ in section["passages"])
    assert sources
    assert not [title for title in sources if title in text]


def test_asking_what_a_term_means_gives_its_definition(site, visit):
    page = visit(site.url)
    for question, term in {"what is a token": "token", "What does steering mean?": "steering"}.items():
        assert ask(page, question)[0] == f"{site.url}glossary/#{term}"
    assert "glossary" not in ask(page, "what is eating my tokens")[0]


def test_it_says_when_nothing_fits_and_enter_then_opens_nothing(site, visit):
    page = visit(site.url)
    status = page.locator("dialog [role=status]")
    ask(page, "undo a rewind")
    expect(status).to_contain_text("Best")
    for question in UNANSWERED:
        assert 0 < len(ask(page, question)) <= 3
        expect(status).to_contain_text("No page fits")
        expect(page.locator("dialog small:visible")).to_have_count(0)
        page.keyboard.press("Enter")
    ask(page, "zzzzzz")
    expect(status).to_contain_text("Nothing found")
    assert page.url == site.url


def test_signs_and_scripts_without_spaces_find_their_page(project, serve, visit):
    texts = {
        "c": "Bindings for C",
        "cpp": "Bindings for C++",
        "csharp": "Bindings for C#",
        "dotnet": "Bindings for .NET",
        "net": "Bindings for a net",
        "chinese": "上传文件的大小有限制",
        "shuffled": "传说中的文化上有条件",
        "japanese": "ファイルのアップロードには制限があります",
        "thai": "การอัปโหลดไฟล์มีขีดจำกัด",
        "hindi": "फ़ाइल की सीमा",
    }
    for name, text in texts.items():
        project.write(f"docs/{name}.md", f"# Page\n\n{text}\n")
    site = serve(project)
    page = visit(site.url)
    queries = {"C": "c", "C++": "cpp", "c#": "csharp", ".NET": "dotnet", "文件": "chinese"}
    for query, name in (queries | {"アップロード": "japanese", "ไฟล์": "thai", "सीमा": "hindi"}).items():
        assert ask(page, query)[0] == f"{site.url}{name}/", query


def test_words_inside_a_name_find_its_page(project, serve, visit):
    names = {
        "retryDelayMs": "retry delay",
        "HTTPProxyPort": "proxy port",
        "MAX_UPLOAD_BYTES": "upload bytes",
        "--glaze-thickness": "glaze thickness",
        "oven.doorSensor.volts": "door sensor volts",
    }
    for number, name in enumerate(names):
        project.write(f"docs/option-{number}.md", f"# Option\n\nSet `{name}` as you like.\n")
    site = serve(project)
    page = visit(site.url)
    for number, (name, words) in enumerate(names.items()):
        for query in (words, words.title().replace(" ", ""), name, name.lower()):
            assert ask(page, query)[0] == f"{site.url}option-{number}/", query
        ask(page, words)
        expect(page.locator("dialog [role=status]")).to_contain_text("Best")


def test_a_page_gains_from_links_on_the_best_pages(project, serve, visit):
    for name in ("firing", "heating"):
        project.write(f"docs/{name}.md", "# About the oven\n")
    project.write("docs/cold/oven.md", "# The oven is cold\n\nRead [more](../heating.md#about-the-oven).\n")
    site = serve(project)
    found = ask(visit(site.url), "cold oven")
    assert found[:3] == [f"{site.url}{name}/" for name in ("cold/oven", "heating", "firing")]


def test_a_synonym_adds_a_meaning_and_overrides_the_glossary(project, serve, visit):
    project.write("docs/glaze.md", "# Stop the glaze from running\n")
    project.write("docs/enamel.md", "# Enamel\n")
    project.write("docs/slip.md", "# Stop the slip from running\n")
    project.write("glossary/enamel.yml", "name: enamel\nalso: [shiny coat, vitreous]\ndefinition: A coat.\n")
    project.write("decision_data/synonyms.yml", "glaze: [shiny coat, slip, (.*]\n")
    site = serve(project)
    page = visit(site.url)
    for query, name in {
        "Shiny-coats": "glaze",
        "vitreous": "enamel",
        "slip": "slip",
        "glaze": "glaze",
    }.items():
        assert ask(page, query)[0] == f"{site.url}{name}/"


def test_a_sentence_or_a_pasted_error_finds_the_page_that_has_it(project, serve, visit):
    project.write("docs/said.md", "# Trouble\n\nLook here if the same crack keeps coming back in a pot.\n")
    project.write("docs/words.md", "# Other trouble\n\nBack off. A crack is coming, so keep the same heat.\n")
    project.write("docs/error.md", '# "Door is not shut"\n')
    project.write("docs/door.md", "# Shut the door after an error\n")
    site = serve(project)
    page = visit(site.url)
    assert ask(page, "The same crack keeps coming back")[0] == f"{site.url}said/"
    assert ask(page, '✕ Error 71 {"type":"door_is_not_shut","id":"req_9f3"}')[0] == f"{site.url}error/"


def test_an_excerpt_of_a_table_is_a_row_with_its_headers(project, serve, visit):
    project.write(
        "docs/heat.md",
        """
        # Heat

        Read this first.

        | Clay | Fires at | Shrinks |
        |---|---|---|
        | Earthenware | 1000 °C | A little |
        | Porcelain | 1300 °C | A lot |
        """,
    )
    page = visit(serve(project).url)
    ask(page, "porcelain")
    expect(page.locator("dialog small")).to_have_text("Porcelain. Fires at: 1300 °C. Shrinks: A lot.")
