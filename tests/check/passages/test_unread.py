"""What a reader sees is never `ok` unread, however it is marked up. What says nothing asks for no look."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forkpoint.check.passages.fingerprint import Fingerprint
from forkpoint.check.passages.judge import judge
from forkpoint.check.passages.locate import locate
from forkpoint.check.passages.sentences import Claim
from forkpoint.check.passages.words import KEY_LENGTH, key_of
from forkpoint.documents.formats import read

LIMIT = "A single upload can be at most 500 MB."
CLAIM = Claim("One upload holds up to 500 MB.", ["single upload", "500 MB"])
PROSE = ["It is quick.", "It is safe.", "It is free."]
"""Keeps an edit from being the passage's neighbour."""
GAP = "\n\n" + "\n\n".join(PROSE) + "\n\n"
HTML_GAP = "".join(f"<p>{each}</p>" for each in PROSE)
PAGES = {
    "markdown": f"{{above}}\n\n# Courier\n\nIt sends files.\n\n{{top}}{GAP}"
    f"## Limits{GAP}{LIMIT}{GAP}{{section}}\n\n## Other\n\n{{away}}",
    "html": f"<body>{{above}}<main><h1>Courier</h1><p>It sends files.</p>{{top}}{HTML_GAP}"
    f"<h2>Limits</h2>{HTML_GAP}<p>{LIMIT}</p>{HTML_GAP}{{section}}<h2>Other</h2>{{away}}</main>",
    "rst": f"{{above}}\n\nCourier\n=======\n\nIt sends files.\n\n{{top}}{GAP}"
    f"Limits\n------{GAP}{LIMIT}{GAP}{{section}}\n\nOther\n-----\n\n{{away}}",
}


def page(form, **places):
    return PAGES[form].format(**dict.fromkeys(["above", "top", "section", "away"], "") | places)


def lock(body, form="markdown", claim=CLAIM):
    document = read(body, form)
    return Fingerprint.of(document, locate(document, claim)).encode()


def judged(before, after, form="markdown", claim=CLAIM):
    return judge(read(after, form), Fingerprint.decode(lock(before, form, claim)), claim)


NOTICES = [
    ("markdown", "!!! deprecated"),
    ("markdown", "!!! note\n    Only available on the Enterprise plan."),
    ("markdown", "??? danger\n\n    This will sunset."),
    ("markdown", "/// warning | Sunset\nSoon.\n///"),
    ("markdown", ":::caution\n## Sunset\nSoon.\n:::"),
    ("markdown", "```{versionremoved} 3.0\n```"),
    ("markdown", "> ## Sunset\n> Soon."),
    ("markdown", "> [!NOTE]\n> This is for an older version."),
    ("markdown", "<Deprecated/>"),
    ("markdown", '<PlanGate plans={["enterprise"]} />'),
    ("markdown", "<Note>This will sunset.</Note>"),
    ("markdown", "<Callout>\n\n### Sunset\n\nSoon.\n\n</Callout>"),
    ("markdown", '<div class="box">\nThis will sunset.\n</div>'),
    ("markdown", '<span class="badge">Enterprise</span>'),
    ("markdown", "![Enterprise only](https://img.example/badge/plan-enterprise)"),
    ("markdown", "**This is for an older version.**"),
    ("markdown", "**Note:** this is for an older version."),
    ("markdown", "⚠️ This will sunset."),
    ("markdown", "This will sunset.\n{: .warning }"),
    ("markdown", '{% hint style="danger" %}\nThis will sunset.\n{% endhint %}'),
    ("markdown", "<EOLNotice />"),
    ("markdown", '<Card title="Sunset">\nSoon.\n</Card>'),
    ("markdown", '<UpgradePrompt href="/v2" />'),
    ("markdown", '<PaidOnly name="Uploads" />'),
    ("markdown", ":warning: This will sunset."),
    ("markdown", "**Heads up!** This will sunset."),
    ("html", "<p><b>Heads up</b>: this will sunset.</p>"),
    ("html", '<div class="bg-red"><h3>Sunset</h3><p>Soon.</p></div>'),
    ("html", '<div class="bg-red"><p>Only on:</p><ul><li>Enterprise</ul></div>'),
    ("html", '<div role="alert"><h2>Sunset</h2><p>Soon.</p></div>'),
    ("html", '<div class="admonition note"><p class="admonition-title">Note</p><p>Sunset.</p></div>'),
    ("html", '<div class="versionremoved"><p><span>Removed in version 3.0.</span></p></div>'),
    ("html", '<div class="bg-yellow p-4">You are reading about an older version.</div>'),
    ("html", '<p style="color: red">Only available on the Enterprise plan.</p>'),
    ("html", "<aside>This will sunset.</aside>"),
    ("html", '<span class="tier">Enterprise</span>'),
    ("html", "<p><strong>This will sunset.</strong></p>"),
    ("html", '<plan-gate plan="enterprise"></plan-gate>'),
    ("html", '<div class="deprecated"></div>'),
    ("rst", ".. versionremoved:: 3.0"),
    ("rst", ".. versionchanged:: 3.0\n\n   It is for :ref:`paying users <plans>`."),
    ("rst", ".. enterprise-only::"),
    ("rst", ".. note:: This will sunset."),
    ("rst", ".. image:: enterprise.svg"),
]


@pytest.mark.parametrize(("form", "notice"), NOTICES)
def test_a_new_notice_asks_for_a_look_unless_it_is_about_another_section(form, notice):
    places = ["above", "top", "section", "away"]
    found = [judged(page(form), page(form, **{place: notice}), form).status for place in places]
    assert found == ["review", "review", "review", "ok"]


def test_any_prose_above_the_title_is_a_banner():
    assert (
        judged(page("html"), page("html", above="<div>This is for v1 only.</div>"), "html").status == "review"
    )


@pytest.mark.parametrize(
    ("front", "banner", "other"),
    [
        ("---\ntitle: Courier\n@\n---", "status: sunset", "weight: 3"),
        ("---\nsidebar:\n  order: 1\n@\n---", "  badge: Old", "  title: Sending"),
        ('+++\ntitle = "Courier"\n@\n+++', "deprecated = true", "lastmod = 2026-03-09"),
    ],
)
def test_front_matter_may_ask_for_a_banner(front, banner, other):
    before, *after = (f"{front.replace('@', line)}\n{page('markdown')}" for line in ("", banner, other))
    assert [judged(before, each).status for each in after] == ["review", "ok"]


def test_a_callout_far_into_an_outer_section_is_about_that_text():
    before = page("markdown")
    assert judged(before, before.replace("## Limits", "> Be quick.\n\n## Limits")).status == "ok"


def test_a_notice_that_has_gone_asks_for_no_look():
    assert judged(page("markdown", top="> This is a preview."), page("markdown")).status == "ok"


TICK, CROSS = '<svg><path d="M1 5l3 3 5-6"/></svg>', '<svg><path d="M1 1l8 8M9 1l-8 8"/></svg>'
ROW = f"| What | Free |\n|---|---|\n| {LIMIT} | @ |"
HTML_ROW = f"<table><tr><th>What<th>Free<tr><td>{LIMIT}<td>@</table>"
PANELS = f"<div {{0}}><p>Small.</p></div><div {{0}}>{HTML_GAP}<p>{LIMIT}</p></div>"
EDITS = [
    # Icons
    ("html", HTML_ROW, TICK, CROSS),
    ("html", HTML_ROW, TICK, ""),
    ("html", HTML_ROW, f'<span class="green">{TICK}</span>', f'<span class="red">{TICK}</span>'),
    ("html", HTML_ROW, '<svg><use href="#tick"/></svg>', '<svg><use href="#cross"/></svg>'),
    ("html", HTML_ROW, '<i class="fa fa-check"></i>', '<i class="fa fa-xmark"></i>'),
    ("html", HTML_ROW, '<img alt="Support" src="yes.png">', '<img alt="Support" src="no.png">'),
    ("html", HTML_ROW, '<input type="checkbox" checked>', '<input type="checkbox">'),
    ("html", HTML_ROW.replace("<td>@", '<td class="@">'), "yes", "no"),
    ("markdown", ROW, "<Check/>", "<Cross/>"),
    ("markdown", ROW, TICK, CROSS),
    ("markdown", ROW, '<i class="fa-check"></i>', '<i class="fa-xmark"></i>'),
    ("markdown", ROW, '<Icon name="dot" color="green" />', '<Icon name="dot" color="red" />'),
    ("rst", f"{LIMIT} |mark|\n\n.. |mark| image:: @.png", "yes", "no"),
    ("html", HTML_ROW, '<span class="green">●</span>', '<span class="red">●</span>'),
    ("markdown", ROW, '<span class="green">●</span>', '<span class="red">●</span>'),
    # Properties
    ("markdown", f'<APIField name="size" default={{@}}>{GAP}{LIMIT}\n</APIField>', "3", "5"),
    ("markdown", f'<ParamField path="size" @>{GAP}{LIMIT}\n</ParamField>', "default={3}", "default={5}"),
    ("markdown", f'<ParamField path="size" @>{GAP}{LIMIT}\n</ParamField>', "", "deprecated"),
    ("markdown", f'<ParamField path="size" @>{LIMIT}</ParamField>', "default={3}", "default={5}"),
    ("markdown", f'<ParamField type="List<@>">{GAP}{LIMIT}\n</ParamField>', "int", "str"),
    ("markdown", f"<ParamField default={{{{size: @}}}}>{GAP}{LIMIT}\n</ParamField>", "3", "5"),
    ("rst", f".. confval:: size\n   :default: @\n\n   One.\n\n   Two.\n\n   {LIMIT}", "3", "5"),
    # Tabs
    (
        "html",
        '<div class="tabbed-set"><input type="radio"><input type="radio"><div class="tabbed-labels">'
        "<label>Trial</label><label>@</label></div>"
        f'<div class="tabbed-content">{PANELS.format("class=tabbed-block")}</div></div>',
        "Free",
        "Pro",
    ),
    (
        "html",
        f"<div><ul><li role=tab>Trial<li role=tab>@</ul><div>{PANELS.format('role=tabpanel')}</div></div>",
        "Free",
        "Pro",
    ),
    ("html", f'<div class="sd-tab-set"><label>@</label><div>{HTML_GAP}{LIMIT}</div></div>', "Free", "Pro"),
    ("markdown", f"/// tab | @{GAP}{LIMIT}\n///", "Free", "Pro"),
    ("markdown", f"::: code-group\n```sh [@]\none\ntwo\n{LIMIT}\n```\n:::", "Free", "Pro"),
    ("markdown", f'```sh title="@"\n{LIMIT}\n```', "Free", "Pro"),
    ("markdown", f'<TabItem value="@">{GAP}{LIMIT}\n</TabItem>', "free", "pro"),
    ("rst", f".. tab:: @\n\n   One.\n\n   Two.\n\n   {LIMIT}", "Free", "Pro"),
    ("markdown", '{% tab title="@" %}' + GAP + LIMIT + "\n{% endtab %}", "Free", "Pro"),
    # Footnotes, feet and terms
    ("html", f"<figure><p>{LIMIT}</p>{HTML_GAP}<figcaption>@ only.</figcaption></figure>", "Free", "Pro"),
    ("html", f'<p>{LIMIT}<sup><a href="#n">1</a></sup><h2>Notes</h2><ol><li id="n">@</ol>', "Free", "Pro"),
    ("rst", f"{LIMIT} [#]_\n\nNotes\n-----\n\n.. [#] @", "Free", "Pro"),
    ("markdown", f"{LIMIT}[^1]\n\n## Notes\n\n[^1]: It is for\n@ users.", "Free", "Pro"),
    ("html", f"<table><tr><th>What<tr><td>{LIMIT}<tr><td>More<tfoot><tr><td>@</table>", "Free", "Pro"),
    ("html", f"<table><tr><th><h3>@</h3><tr><td>One.<tr><td>Two.<tr><td>{LIMIT}</table>", "Free", "Pro"),
    ("html", f"<dl><div><dt>@</dt><dt>Trial.</dt><dd>{HTML_GAP}{LIMIT}</dd></div></dl>", "Free.", "Pro."),
    ("markdown", f"`@`\n\n:   One.\n\n    Two.\n\n    {LIMIT}", "free", "pro"),
    ("markdown", f"`@`\n:   One.\n\n    Two.\n\n    {LIMIT}", "free", "pro"),
    ("markdown", f"### Free[^1]{GAP}{LIMIT}\n\n## Notes\n\n[^1]: @", "Now.", "Soon."),
    ("markdown", f"| Free[^1] |\n|-|\n| {LIMIT} |\n\n## Notes\n\n[^1]: @", "Now.", "Soon."),
    # Tooltips
    ("markdown", LIMIT.replace("MB", '<abbr title="@">MB</abbr>'), "megabytes", "megabits"),
    ("markdown", f"{LIMIT}\n\n## Notes\n\n*[MB]: @", "megabytes", "megabits"),
    ("html", LIMIT.replace("MB", '<abbr title="@">MB</abbr>'), "megabytes", "megabits"),
    ("html", f'<h2><span title="@">Free</span></h2>{HTML_GAP}{LIMIT}', "Now", "Soon"),
    ("html", f'<table><tr><th title="@">Free<tr><td>{LIMIT}</table>', "Now", "Soon"),
    # Lists
    ("markdown", f"{LIMIT[:-1]} on the following plans.\n\n- Free\n@- Team", "- Pro\n", ""),
    ("markdown", f"{LIMIT[:-1]} on these plans:\n\n- Free\n@- Team", "- Pro\n", ""),
    ("markdown", f"- {LIMIT[:-1]} on these plans:\n  - Free\n@  - Team", "  - Pro\n", ""),
    ("markdown", f"{LIMIT[:-1]} on these plans:\n\n|a|\n|-|\n|Free|\n@|Team|", "|Pro|\n", ""),
    (
        "markdown",
        f"{GAP}These are @:\n\n- One.\n\n  More.\n\n- Two.\n\n- {LIMIT}",
        "supported",
        "not supported",
    ),
    # Cells beyond the header
    ("markdown", ROW.replace("@", "`low | high` | @"), "yes", "no"),
    # Callouts
    ("markdown", LIMIT + GAP + "{% hint %}\nOne.\n\nFor @ users.\n{% endhint %}", "all", "paying"),
    ("markdown", LIMIT + GAP + "{{< alert >}}\n\nFor @ users.\n\n{{< /alert >}}", "all", "paying"),
    ("html", page("html", above="<nav>@</nav>"), "", '<div role="alert">This will sunset.</div>'),
    ("html", page("html") + "@", "", '<div class="banner">This will sunset.</div>'),
    ("html", f"<aside @>This is old.</aside><h1>Limits</h1>{HTML_GAP}{LIMIT}", "hidden", ""),
    ("markdown", f"{LIMIT}\n\n::: warning NOTE\nIt is for @ users.\n:::", "all", "paying"),
    ("markdown", f"{LIMIT}\n\n::: warning NOTE\nOne.\n\n@\n:::", "Two.", ""),
    ("markdown", f"{LIMIT}{GAP}!!! @\n    Soon.", "note", "danger"),
]


@pytest.mark.parametrize(("form", "template", "old", "new"), EDITS)
def test_what_goes_with_a_passage_counts(form, template, old, new):
    before, after = template.replace("@", old), template.replace("@", new)
    assert judged(before, before, form).status == "ok"
    assert judged(before, after, form).status in ("review", "stale")


@pytest.mark.parametrize(
    ("form", "wrapper"),
    [
        ("markdown", "::: details\n@\n:::"),
        ("markdown", "??? note\n    @"),
        ("markdown", "<details>\n\n@\n\n</details>"),
        ("markdown", "<details>@</details>"),
        ("markdown", "<Accordion>\n@\n</Accordion>"),
        ("markdown", "<span hidden>@</span>"),
        ("markdown", '<div class="deprecated">\n@\n</div>'),
        ("html", "<details><p>@</p></details>"),
        ("html", "<dialog><p>@</p></dialog>"),
        ("html", '<p class="deprecated">@</p>'),
    ],
)
def test_a_passage_that_is_folded_away_hidden_or_marked_asks_for_a_look(form, wrapper):
    wrapped = wrapper.replace("@", LIMIT)
    assert [judged(before, wrapped, form).status for before in (LIMIT, wrapped)] == ["review", "ok"]


@pytest.mark.parametrize("others", [1, 30])
def test_a_stock_phrase_is_not_followed_into_another_section(others):
    def options(default):
        rest = "".join(f"## other{number}\n\nDefault: false\n\n" for number in range(others))
        return f"# Options\n\n{rest}## mirror\n\nDefault: {default}\n"

    verdict = judged(
        options("false"), options("true"), claim=Claim("It is off.", ["Default: false"], "mirror")
    )
    assert verdict.status != "ok"
    assert [sentence.text for sentence in verdict.sentences] == ["Default: true"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("pip", "Pip"),
        ("With pip, a", "Pip's limit is that a"),
        ("500 MB", "500MB"),
        ("500 MB", "500 megabytes"),
        ("can be at most", "cannot exceed"),
        ("can be at most", "can be no larger than"),
        ("a single upload can be at most", "no single upload can exceed"),
    ],
)
def test_another_way_to_say_the_same_is_not_stale(old, new):
    before = f"# Limits\n\nWith pip, a{LIMIT[1:]}"
    claim = Claim("With pip, one upload holds up to 500 MB.", ["pip", "upload"])
    assert judged(before, before.replace(old, new), claim=claim).status == "review"
    assert judged(before.replace(old, new), before, claim=claim).status == "review"


@pytest.mark.parametrize(
    ("sentence", "status"),
    [("Pass `gzip` to pack files tightly.", "stale"), ("Pass `gzip` to pack files fast instead.", "review")],
)
def test_a_name_that_is_still_there_is_surely_replaced_only_if_nothing_else_changed(sentence, status):
    before, after = (
        "# Packs\n\nPass `zstd` to pack files tightly.",
        f"# Packs\n\n{sentence} `zstd` works too.",
    )
    assert judged(before, after, claim=Claim("`zstd` packs files.", ["zstd"])).status == status


def test_a_capital_in_the_next_sentence_makes_no_exception():
    before = f"# Limits\n\n{LIMIT} pip does not split an upload over 500 MB."
    claim = Claim("Every upload holds up to 500 MB.", ["single upload"])
    assert judged(before, before.replace("pip", "Pip"), claim=claim).status == "review"


@pytest.mark.parametrize(
    ("elsewhere", "status"), [("", "stale"), ("`upload.size` is its old name.", "review")]
)
def test_a_name_that_headed_the_passage_and_has_left_the_page(elsewhere, status):
    before = f"# Options\n\n## `upload.size`\n\n{LIMIT}\n\n## Other\n\n"
    after = before.replace("upload.size", "upload.most") + elsewhere
    assert judged(before, after, claim=Claim("`upload.size` is 500 MB.", ["500 MB"])).status == status


@pytest.mark.parametrize(
    ("form", "template", "old", "new"),
    [
        ("markdown", f"## Limits\n\n{LIMIT}\n\n@", "Last updated: 2026-01-05", "Last updated: 2026-03-09"),
        ("markdown", f"## Limits\n\n@\n\n{LIMIT}", "", "*Last modified on March 9, 2026 by Sam*"),
        ("markdown", f"## Limits @\n\n{LIMIT}", "", "{: #limits }"),
        ("markdown", f"## Limits @\n\n{LIMIT}", "", "{ #limits .wide }"),
        ("markdown", f"## Limits\n\n{LIMIT}\n@", "", "{: #limit }"),
        ("markdown", f"@\n\n# Limits\n\n{LIMIT}", "", "import Tabs from '@theme/Tabs';"),
        ("markdown", f"```sh @\n{LIMIT}\n```", "", 'theme={null} hl_lines="1"'),
        ("html", f"<main><p>{LIMIT}<footer>@</footer></main>", "Updated 2 days ago", "Updated a week ago"),
        ("html", f"<p>{LIMIT}</p>@<pre>send</pre>", "", "<button>Copy</button>"),
        ("html", f"<pre>@{LIMIT}</pre>", "", f'<button aria-label="Copy code">{TICK}</button>'),
        ("html", f"<h2>Limits@</h2><p>{LIMIT}", "", f'<div class="a"><a href="#limits">{TICK}</a></div>'),
        ("markdown", f"## Limits @\n\n{LIMIT}", "", r"\{#limits}"),
        ("markdown", page("markdown", section="@"), "::: tip NOTE\nBe quick.\n:::", "> [!NOTE]\n> Be quick."),
        ("markdown", "{% tab %}\n" + LIMIT + GAP + "{% endtab %}\n{% tab @ %}\nOne.\n{% endtab %}", "A", "B"),
        ("html", f"<p>{LIMIT}<p>Last modified @", "May 5: Fix it (a1b2c3d)", "May 9: Add one (e4f5a6b)"),
        ("html", page("html", above="<aside><ul><li>Start@</ul></aside>"), "", "<li>Plans and billing"),
        ("html", page("html", above='<div role="navigation">@</div>'), "", "Next: Plans and billing"),
        ("markdown", page("markdown", top="@"), "", '<VideoLink href="/tour">Watch the tour</VideoLink>'),
        ("html", f"<p>@{LIMIT}", "", '<span id="limit"></span>'),
        ("html", f'<p class="warning_@">{LIMIT}', "x1Bq", "k9Za"),
        ("html", f'<p><a href="/limits" title="@">{LIMIT}</a>', "Limits", "All the limits"),
    ],
)
def test_what_says_nothing_asks_for_no_look(form, template, old, new):
    assert judged(template.replace("@", old), template.replace("@", new), form).status == "ok"


@pytest.mark.parametrize("start", ["- ", "\n"])
def test_in_a_long_list_of_figures_only_neighbours_are_flagged_and_the_lock_is_linear(start):
    def listed(count):
        return "# Limits\n\nEach has one.\n\n" + "".join(
            f"{start}Plan p{n} has {n} MB.\n" for n in range(count)
        )

    before, after = (read(text, "markdown") for text in (listed(60), listed(60).replace(" 30 MB", " 7 MB")))
    claims = [Claim("", [f"p{number}"]) for number in range(60)]
    locks = [Fingerprint.of(before, locate(before, claim)) for claim in claims]
    assert [n for n in range(60) if judge(after, locks[n], claims[n]).status != "ok"] == [29, 30, 31]
    assert len(lock(listed(500), claim=claims[20])) == len(locks[20].encode())


def test_the_lock_has_the_hash_of_no_word_but_the_cited_ones():
    secret = "Falcon merger closes quietly before autumn, pending approval from Zurich regulators"
    line = lock(f"# Plans\n\n{secret}.\n\n| Name | Size |\n|-|-|\n| Falcon | {LIMIT} |")
    pieces = {line[start : start + KEY_LENGTH] for start in range(len(line))}
    assert key_of("upload") in pieces
    assert pieces.isdisjoint(map(key_of, secret.lower().replace(",", "").split()))


NAMES = st.from_regex(r"x[a-z]{1,5}", fullmatch=True)
INLINE = {
    "markdown": [
        "{0} {1} {2}",
        "`{0} {1}` **{2}**",
        "<X{0} {1}={{{2}}} />",
        '<X{0} {1}="{2}">text</X{0}>',
        "<X{0} {1} {2}/>",
        '<i class="{0}" {1}="{2}"></i>',
        '<svg {0}="{1}"><path d="{2}"/></svg>',
        "![{0} {1}]({2}.png)",
        '<abbr title="{0} {1}">{2}</abbr>',
    ],
    "html": [
        "{0} <b>{1}</b> <code>{2}</code>",
        '<span class="{0}" {1}="{2}"></span>',
        '<{0}-icon {1}="{2}"></{0}-icon>',
        '<svg {0}="{1}"><path d="{2}"/></svg>',
        '<img alt="{0} {1}" src="{2}.png">',
        '<abbr title="{0} {1}">{2}</abbr>',
    ],
}
BLOCKS = [
    ("markdown", "The marker @."),
    ("markdown", "- One\n- @ The marker."),
    ("markdown", "| a | b |\n|-|-|\n| marker | @ |"),
    ("markdown", "| a |\n|-|\n| marker | @ |"),
    ("markdown", "## Title @\n\nThe marker."),
    ("markdown", "<Tab>\n@ The marker.\n</Tab>"),
    ("html", "<p>The marker @.</p>"),
    ("html", "<ul><li>@ The marker.</ul>"),
    ("html", "<table><tr><th>a<th>b<tr><td>marker<td><div>@</div></table>"),
    ("html", "<dl><dt>Term @<dd>The marker.</dl>"),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(BLOCKS), st.lists(NAMES, min_size=4, max_size=4, unique=True), st.data())
def test_no_change_to_the_content_or_properties_of_a_cited_block_is_ok(block, names, data):
    form, template = block
    inline, place = data.draw(st.sampled_from(INLINE[form])), data.draw(st.integers(0, 2))
    old = inline.format(*names)
    edited = inline.format(*names[:place], names[3], *names[place + 1 :])
    pair = data.draw(st.sampled_from([(old, edited), (old, ""), ("", old)]))
    title = "# Manual\n\n" if form == "markdown" else "<h1>Manual</h1>"
    before, after = (title + template.replace("@", each) for each in pair)
    assert judged(before, after, form, Claim("", ["marker"])).status in ("review", "stale")
