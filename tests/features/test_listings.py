"""Lists of pages."""


def test_lint_warns_of_a_page_for_an_agent_that_does_not_exist(project):
    project.write("docs/guide/b.md", "---\nagents: [kiln, lom]\n---\n# B\n")
    result = project.run("lint", "--strict")
    (warning,) = [line for line in result.output.splitlines() if line.startswith("docs/guide/b.md")]
    assert "'lom'" in warning and "'loom'" in warning
    assert result.exit_code != 0
