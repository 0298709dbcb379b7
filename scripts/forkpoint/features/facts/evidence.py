"""A piece of evidence as its fact's page lists it, with its source named and linked."""

import re
from urllib.parse import unquote, urlsplit

from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.models.facts import (
    ChangelogEvidence,
    Evidence,
    ExperimentEvidence,
    RunEvidence,
    SourceEvidence,
    agent_of,
)
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import experiment_page, to_page, to_web
from forkpoint.site.render.fragments import Content, Fragment, inline, labelled, link

_RAW_FILE = re.compile(r"https://raw\.githubusercontent\.com/([^/]+/[^/]+)/(?:refs/heads/)?(.+)")
_RELEASES = re.compile(r"https://github\.com/[^/]+/[^/]+/releases")
_THREAD = re.compile(r"https://github\.com/([^/]+/[^/]+)/(?:issues|pull|discussions)/(\d+)")
_STEP = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "
_PAGE_SUFFIX = re.compile(r"(/index)?\.(html?|mdx?|rst)$")


def listed(guide: Guide, fact_id: str, evidence: Evidence) -> Fragment:
    if isinstance(evidence, ExperimentEvidence):
        details = _experiment(guide, evidence)
    else:
        terms = ", ".join(f"“{term}”" for term in getattr(evidence, "terms", ()))
        source = inline(_source(guide, fact_id, evidence), ".", between="")
        details = inline(source, terms and guide.say("facts.key_terms", terms=terms))
    return labelled(
        guide.say(f"facts.evidence_{evidence.kind}"), details, evidence.note, _not_run(guide, evidence)
    )


def _not_run(guide: Guide, evidence: Evidence) -> Fragment | None:
    if isinstance(evidence, ExperimentEvidence | RunEvidence) and evidence.not_run:
        return labelled(guide.say("facts.in_part"), evidence.not_run)
    return None


def page_name(url: str) -> str:
    """The site, the page and its section. The build is offline, so they come from the address."""
    if thread := _THREAD.match(url):
        return f"{thread[1]} #{thread[2]}"
    parts = urlsplit(url)
    folders = [name for name in _PAGE_SUFFIX.sub("", parts.path).split("/") if name]
    # One segment is often too little to tell pages apart, as with `hooks/reference`.
    last = [name for name in folders[-2:] if len(name) > 2 and name != "docs"]
    words = [re.sub(r"[-_]+", " ", unquote(name)) for name in (*last, parts.fragment) if name]
    return ": ".join(filter(None, [parts.hostname, _STEP.join(words)]))


def _experiment(guide: Guide, evidence: ExperimentEvidence) -> Fragment:
    if not (about := guide.catalog.experiments.get(evidence.name)):
        return inline(f"`{evidence.name}`.")
    question = link(about.question, to_page(experiment_page(evidence.name)))
    return inline(question, evidence.outcome and about.answer(evidence.outcome))


def _source(guide: Guide, fact_id: str, evidence: Evidence) -> Content:
    agent = guide.catalog.agents[agent_of(fact_id)]
    match evidence:
        case ChangelogEvidence(release=release):
            url = _release_notes(agent, release)
            return link(f"{agent.name} {release}", to_web(url)) if url else f"{agent.name} {release}"
        case RunEvidence(release=release, date=date):
            return f"{agent.name} {release}, {date.date()}"
        case SourceEvidence(release=release, url=url):
            program = f"{agent.name} {release}" if release else agent.name
            return inline(program, url and link(page_name(url), to_web(url)), between=", ")
    assert not isinstance(evidence, ExperimentEvidence)
    return link(page_name(evidence.url), to_web(evidence.url))


def _release_notes(agent: Agent, release: str) -> str | None:
    if raw := _RAW_FILE.fullmatch(agent.changelog or ""):
        return f"https://github.com/{raw[1]}/blob/{raw[2]}#{release.replace('.', '')}"
    if releases := _RELEASES.match(agent.changelog or ""):
        return f"{releases[0]}/tag/{agent.tag_prefix or 'v'}{release}"
    return agent.changelog
