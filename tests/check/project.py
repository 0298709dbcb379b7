"""A project with only agents and facts, driven through the real commands."""

import json

import yaml
from click.testing import CliRunner

from forkpoint.cli import main

PAGE = "# Manual\n\n## Limits\n\nAn upload may be 20 MB at most.\n\n## Colours\n\nThe theme is dark.\n"


def docs(url, *terms, kind="docs"):
    return {"kind": kind, "url": url, "terms": list(terms) or ["upload", "20 MB"]}


def notes(*releases):
    """A Markdown changelog from (version, entry, ...) tuples."""
    return "".join(
        f"## {version}\n\n" + "".join(f"- {e}\n" for e in entries) + "\n" for version, *entries in releases
    )


class Project:
    def __init__(self, root):
        self.root = root
        self.lock = root / "decision_data/evidence.lock"
        self.agent()

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False))
        return file

    def agent(self, **fields):
        self.write("decision_data/agents.yml", {"tool": {"name": "Tool", **fields}})

    def fact(self, *evidence, name="limit", subjects=(), **statement):
        start = {} if "since" in statement else {"seen": "1.0.0"}
        current = start | {"recorded": "2026-05-01", "text": "An upload may be 20 MB."} | statement
        statements = [current | {"evidence": list(evidence)}]
        self.write(
            f"decision_data/facts/tool/{name}.yml",
            {"title": "Upload limit", "subjects": list(subjects), "statements": statements},
        )

    def links(self, *urls):
        self.write("mkdocs.yml", "site_name: Guide\nplugins: [forkpoint]\n")
        self.write("docs/index.md", "# Guide\n\n" + "".join(f"- [link](<{url}>)\n" for url in urls))

    def saved(self, copies, folder="saved", **about):
        """The arguments that read `copies`, a mapping of address to text."""
        for number, text in enumerate(copies.values()):
            self.write(f"{folder}/{number}.md", text)
        index = [{"url": url, "file": f"{number}.md", **about} for number, url in enumerate(copies)]
        return "--from", str(self.write(f"{folder}/index.yml", index).parent)

    def run(self, command, *arguments, exits=None, keys=None):
        arguments = [command, "-C", str(self.root), *arguments]
        result = CliRunner().invoke(main, arguments, input=keys, catch_exceptions=False)
        assert exits in (None, result.exit_code), result.output
        return result

    def accept(self, *arguments, exits=0):
        return self.run("accept", *arguments, exits=exits)

    def check(self, *arguments, exits=None):
        return json.loads(self.run("check", "--format", "json", *arguments, exits=exits).stdout)

    def verdict(self, *arguments, name="limit", exits=None):
        """The fact's status, followed by the kind of each finding."""
        (fact,) = (f for f in self.check(*arguments, exits=exits)["facts"] if f["id"] == f"tool/{name}")
        return [fact["status"], *(finding["kind"] for finding in fact["findings"])]

    def link_status(self, url):
        self.links(url)
        (link,) = self.check()["links"]
        return link["status"]
