"""Beside mkdocs-static-i18n, which runs MkDocs again, within the first build, for each further language."""

import json

import pytest

I18N = "i18n: {languages: [{locale: en, name: English, default: true}, {locale: fr, name: Français}]}"


@pytest.fixture(
    params=[f"[search, {I18N}, forkpoint]", f"[search, forkpoint, {I18N}]"], ids=["after", "before"]
)
def site(project, request):
    plugins = request.param.replace("forkpoint", "forkpoint: {house_rules: [links]}")
    project.write("mkdocs.yml", f"site_name: A\ntheme: material\nplugins: {plugins}\n")
    french = '# Un\n\nEn français : {{ fact("kiln/limit") }} [là](../index.md) <https://fr.example/>\n'
    project.write("docs/guide/a.fr.md", french)
    project.write("docs/index.fr.md", "# Accueil\n\n[un](guide/a.md#un)\n")
    return project


@pytest.mark.parametrize("command", ["mkdocs", "forkpoint"])
def test_both_languages_are_built_and_the_folder_stays(site, command):
    site.write("site/.git/HEAD", "kept")
    for _ in range(2):
        site.build() if command == "forkpoint" else site.mkdocs("--strict").check_returncode()
    assert site.read("site/.git/HEAD") == "kept"
    assert "français" not in site.read("site/guide/a/index.md")
    for name in ("fr/guide/a/index.html", "fr/guide/a/index.md"):
        assert "En français : A job now holds 20,000" in site.read(f"site/{name}")
    assert 'href="../../../fr/facts/kiln/limit/"' in site.read("site/fr/guide/a/index.html")
    assert '<html lang="en"' in site.read("site/facts/kiln/limit/index.html")
    assert '<html lang="fr"' in site.read("site/fr/facts/kiln/limit/index.html")
    assert "fr/llms.txt" in site.read("site/llms.txt") and "[Un](../fr/guide/a/index.md)" in site.read(
        "site/fr/llms.txt"
    )


def test_lint_and_check_read_both(site):
    assert "No problems. Facts: 2. Pages: 7." in site.run("lint").output
    site.write("saved/index.yml", "[]")
    report = json.loads(site.run("check", "--from", str(site.root / "saved"), "--format", "json").stdout)
    assert "https://fr.example/" in [link["url"] for link in report["links"]]
    site.edit("docs/index.fr.md", "#un", "#deux")
    assert site.errors()[0].startswith("docs/index.fr.md:3: error: guide/a.md has no anchor 'deux'")
