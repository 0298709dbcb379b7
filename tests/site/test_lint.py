"""Faults in pages, as `lint` reports them."""

import json

import pytest

from tests.support.project import FACT

PAGE = "docs/guide/a.md"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('{{ fact("kiln/limt") }}', "There is no fact 'kiln/limt'. Did you mean 'kiln/limit'?"),
        ('{{ facct("kiln/limit") }}', "Did you mean 'fact'?"),
        ("{{ fact() }}", "Write fact(<fact>)."),
        ('{{ fact("kiln/limit" }}', "Cannot read"),
        ('{{ fact("kiln/limit") ', "Cannot read"),
        ('{{ fact(__import__("os").getcwd()) }}', "Cannot read"),
        ('{{ value("loom/reset") }}', "has no value"),
        ("See {{ compare() }} here.", "Put a blank line before and after it."),
        ('## At {{ value("kiln/limit") }}', "Move it into the text."),
        ('{{ include("../../mkdocs.yml") }}', "There is no file"),
        ("[a](../glosary.md)", "Did you mean '../glossary.md'?"),
        ("[a](../glossary.md#hok)", "Did you mean 'hook'?"),
        ("[a](#nowhere)", "guide/a.md has no anchor 'nowhere'"),
        ("[a](javascript:alert(1))", "is not a web address"),
        ("[a](http://[oops)", "is not a web address"),
        ('<img src="gone.png" alt="">', "The link 'gone.png' leads to no file"),
        ('<a href="../../glossary/#hok">a</a>', "Did you mean 'hook'?"),
        ('<div>{{ fact("kiln/limt") }}</div>', "There is no fact"),
        ("a\ufdd17\ufdd2", "control character U+FDD1"),
        ("It changed in v2.0.1.", "The release 2.0.1 is typed into prose"),
    ],
)
def test_a_fault_has_its_line_and_remedy_and_stops_the_build(project, source, message):
    project.edit("mkdocs.yml", "[forkpoint]", "[forkpoint: {house_rules: [releases]}]")
    project.write(PAGE, f"---\ndescription: A page.\n---\n# A\n\n{source}\n")
    [error] = project.errors()
    assert error.startswith(f"{PAGE}:6: error: ")
    assert message in error
    assert project.run("build").exit_code == 2
    assert not (project.root / "site").exists()


def test_what_only_looks_like_a_fault_passes(project):
    project.edit("mkdocs.yml", "[forkpoint]", "[forkpoint: {house_rules: [releases]}]")
    project.write(
        PAGE,
        """
        # A

        ## Same
        ## Same
        ## `/wipe <job>` and *more*
        Underlined
        ----------

        Version `2.0.1` at 127.0.0.1 or 1.2.3.4, `{{ x }}`, [1](#same_1), [2](#wipe-job-and-more),
        [3](#underlined),
        [4](../facts/kiln/limit.md), [5](https://example.org/2.0.1) and <span id="own"></span>[6](#own).
        """,
    )
    assert project.errors() == []
    project.build()


def test_faults_in_data_rules_pages_and_navigation_come_in_one_run(project):
    project.edit(FACT, "advice:", "advise:")
    project.edit("decision_data/flow.yml", "when: {full: yes, busy: no}", "when: {}")
    project.write(PAGE, '# A\n\n{{ term("hok") }} {{ fact("kiln/limit") }} [a](b.md)\n')
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "nav: [index.md, gide/a.md]\n")
    places = [error.partition(": error")[0] for error in project.errors()]
    assert places == [f"{FACT}:14", "decision_data/flow.yml:14", f"{PAGE}:3", f"{PAGE}:3", "mkdocs.yml:5"]


def test_two_pages_cannot_share_an_address(project):
    project.write("docs/guide/a/index.md", "# Twin\n")
    project.write("docs/facts/kiln/limit.md", "# Mine\n")
    assert ["same address" in error for error in project.errors()] == [True, True]


def test_a_fact_or_term_that_no_page_shows_is_a_warning(project):
    assert project.run("lint", "--strict").exit_code == 0
    project.write("decision_data/facts/kiln/spare.yml", project.read(FACT))
    project.write("glossary/spare.yml", "name: spare part\ndefinition: Unused.\n")
    result = project.run("lint")
    assert "decision_data/facts/kiln/spare.yml:1: warning: No page" in result.output
    assert "glossary/spare.yml:1: warning: No page" in result.output
    assert (result.exit_code, project.run("lint", "--strict").exit_code) == (0, 2)


def test_the_line_is_that_of_the_real_call_and_not_of_an_example(project):
    call = '{{ fact("kiln/limt") }} [a](gone.md)'
    project.write(PAGE, f"# A\n\n```\n{call}\n```\n\n`{call}`\n\n{call}\n")
    assert [error.partition(": error")[0] for error in project.errors()] == [f"{PAGE}:9"] * 2
    assert project.run("build").output.count(f"{PAGE}:9: error") == 2


def test_a_name_that_is_nearly_a_call_s_is_a_warning(project):
    project.write("docs/typo.md", "# Typo\n\n{{ glosary() }}\n")
    assert "typo.md:3: warning: There is no call 'glosary'." in project.run("lint").output


def test_a_page_may_give_the_releases_of_another_product(project):
    project.edit("mkdocs.yml", "[forkpoint]", "[forkpoint: {house_rules: [releases]}]")
    project.write(
        PAGE, "---\ndescription: A page.\nother_releases: Anvil\n---\n# A\n\nAnvil changed in 2.0.1.\n"
    )
    assert project.run("lint").exit_code == 0


def links_checked(project):
    project.write("saved/index.yml", "[]")
    report = project.run("check", "--from", str(project.root / "saved"), "--format", "json")
    return {link["url"] for link in json.loads(report.stdout)["links"] if "a.example" in link["url"]}


@pytest.mark.parametrize("options", ['title="x"', 'linenums="1" hl_lines="1"'])
def test_a_fence_with_options_ends_where_the_build_ends_it(project, options):
    project.configure("markdown_extensions: [pymdownx.highlight]")
    fence = f"```toml {options}\na = 1\n\n[b](https://a.example/code)\n```"
    project.write(
        "docs/b.md",
        f"# B\n\n{fence}\n\n## Between\n\n<https://a.example/prose>\n\n{fence}\n\n[c](#between)\n",
    )
    assert project.run("lint", "--strict").exit_code == 0
    assert links_checked(project) == {"https://a.example/prose"}


def test_lint_and_check_see_the_pages_and_links_that_hooks_make(project):
    hook = """
        from mkdocs.structure.files import File

        def on_files(files, config):
            files.remove(files.get_file_from_path("private.md"))
            files.append(File.generated(config, "made.md", content="# Made\\n\\n<https://a.example/made>"))

        def on_page_markdown(markdown, **_):
            return markdown.replace("TICKET", "[it](https://a.example/ticket)")
    """
    project.write("hook.py", hook)
    project.configure("hooks: [hook.py]")
    project.write("docs/private.md", "[a](gone.md) <https://a.example/private>")
    project.write("docs/b.md", "# B\n\nTICKET, and [a page](made.md#made).\n")
    assert project.run("lint", "--strict").exit_code == 0
    assert links_checked(project) == {"https://a.example/made", "https://a.example/ticket"}
    assert not (project.root / "site").exists()
    project.edit("docs/b.md", "#made", "#gone")
    assert project.errors() == project.run("build").stderr.splitlines() != []
