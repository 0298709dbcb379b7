"""The search dialog, and whether plain questions find the page that answers them."""

import re

from playwright.sync_api import expect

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


def test_the_answer_is_in_the_first_three(site, visit):
    page = visit(site.url)
    for question, answer in QUESTIONS.items():
        found = [url.partition("#")[0] for url in ask(page, question)[:3]]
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
    assert ask(page, "my dishwasher stops halfway with a drain pump fault")
    expect(status).to_contain_text("No page fits")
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
