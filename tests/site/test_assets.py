"""The scripts and style sheets as they are served."""

import gzip
import re
import subprocess

import lxml.html

from forkpoint.site.outputs.assets import shrunk
from tests.support.installers import installed
from tests.support.project import REPOSITORY

FOLDER = "assets/forkpoint"
HARMLESS = (":where(body)", "from", "to")
"""Where the colours are defined, and the steps of an animation."""
SOURCES = REPOSITORY / "scripts" / "forkpoint"


def with_imports(folder, names):
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += re.findall(r'(?:from|import) ?"\./([^"]+)"', (folder / name).read_text())
    return found


def weight(folder, names):
    return sum(len(gzip.compress((folder / name).read_bytes())) for name in with_imports(folder, names))


def test_no_page_loads_over_15_kb_of_script_and_style(published):
    site = published().folder
    linked = "//script/@src | //link[@rel='stylesheet']/@href"
    pages = {
        frozenset(url.rpartition("/")[2] for url in lxml.html.parse(path).xpath(linked))
        for path in site.rglob("index.html")
    }
    assert 5_000 < max(weight(site / FOLDER, names) for names in pages) <= 15_000


def test_the_first_search_loads_under_7_kb_of_script(published):
    folder = published().folder / FOLDER
    on_the_page = weight(folder, ["theme.js"])
    assert 2_000 < weight(folder, ["search-results.js", "search-worker.js"]) - on_the_page <= 7_000


def test_shrinking_changes_no_token_of_a_script(tmp_path):
    """The minifier works by patterns, and would misread a template literal inside another."""
    compare = """
        const [parser, ...paths] = process.argv.slice(1);
        const tokens = (path) => JSON.stringify(
            [...require(parser).tokenizer(fs.readFileSync(path, "utf8"), {ecmaVersion: "latest"})]
                .map(({type, value}) => [type.label, String(value?.pattern ?? value)]));
        while (paths.length) console.log(tokens(paths.shift()) === tokens(paths.shift()));
    """
    scripts = list(SOURCES.rglob("*.js"))
    for script in scripts:
        (tmp_path / script.name).write_text(shrunk(script.name, script.read_text("utf-8")), "utf-8")
    pairs = [path for script in scripts for path in (script, tmp_path / script.name)]
    result = subprocess.run(
        ["node", "--eval", compare, installed("acorn"), *pairs], capture_output=True, text=True, check=True
    )
    assert dict(zip(scripts, result.stdout.split(), strict=True)) == dict.fromkeys(scripts, "true")
    assert all((tmp_path / script.name).stat().st_size < script.stat().st_size for script in scripts)


def test_the_shared_scripts_come_in_one_file_that_asks_for_no_other(published):
    folder = published().folder / FOLDER
    assert with_imports(folder, ["theme.js"]) == {"theme.js"}
    assert with_imports(folder, ["flow.js"]) == {"flow.js", "theme.js"}
    assert not (folder / "agent.js").exists()


def test_no_two_assets_have_one_name():
    """They are served from one folder."""
    names = [path.name for pattern in ("*.js", "*.css") for path in SOURCES.rglob(pattern)]
    assert sorted(names) == sorted(set(names))


def test_a_block_s_styles_reach_nothing_outside_it(published):
    """Our theme serves the shared sheets within its own, so those are read from the source."""
    served = [sheet for sheet in (published().folder / FOLDER).glob("*.css") if sheet.name != "theme.css"]
    for sheet in (*served, *SOURCES.glob("site/assets/blocks/*.css")):
        rules = re.findall(r"(?:^|(?<=[{};]))([^{}@;]+)\{", shrunk(sheet.name, sheet.read_text()))
        # A comma within brackets, as in :is(a, b), starts no new selector.
        selectors = [part for rule in rules for part in re.findall(r"(?:\(.*\)|[^,])+", rule)]
        assert [s for s in selectors if ".fp-" not in s and s[0] != "&" and s not in HARMLESS] == [], (
            sheet.name
        )
