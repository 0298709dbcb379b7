"""Lists of pages."""

import re


def test_lint_warns_of_a_page_for_an_agent_that_does_not_exist(project):
    project.write("docs/guide/b.md", "---\nagents: [kiln, lom]\n---\n# B\n")
    result = project.run("lint", "--strict")
    (warning,) = [line for line in result.output.splitlines() if line.startswith("docs/guide/b.md")]
    assert "'lom'" in warning and "'loom'" in warning
    assert result.exit_code != 0


def test_groups_come_in_the_order_of_the_navigation_and_the_rest_by_name(project):
    for name, group in {"a": "Zinc", "b": "Iron", "c": "Tin", "d": "Lead"}.items():
        project.write(f"docs/metals/{name}.md", f"---\ngroup: {group}\n---\n# {name}\n")
    project.write("docs/metals/index.md", '# Metals\n\n{{ pages("metals") }}\n')
    project.configure("nav: [metals/a.md, metals/b.md]")
    project.build()
    headings = re.findall(r"^## (.+)", project.read("site/metals/index.md"), re.MULTILINE)
    assert headings == ["Zinc", "Iron", "Lead", "Tin"]
