"""Which sentences a piece of evidence cites."""

import pytest

from forkpoint.check.passages.locate import TermsAbsent, locate
from forkpoint.check.passages.sentences import Claim
from forkpoint.documents.formats import read

PAGE = read(
    """\
# Uploads

## Free plan

The quota is 5 GB. Imports run at night.

```
quota = 5
```

## Paid plan (v2.0)

The quota is 50 GB. Support answers by mail. Exports take an hour.

## Free plan

The quota resets monthly.

| Key | Meaning | Default |
|---|---|---|
| `mirror` | Copies each upload. | `false` |
""",
    "markdown",
)


def excerpt(terms, anchor=None, claim=""):
    return " ".join(sentence.text for sentence in locate(PAGE, Claim(claim, terms, anchor)))


@pytest.mark.parametrize(
    ("anchor", "expected"),
    [
        ("free-plan", "The quota is 5 GB."),
        ("user-content-free-plan", "The quota is 5 GB."),
        ("free-plan-1", "The quota resets monthly."),
        ("paid-plan-v20", "The quota is 50 GB."),
        ("paid-plan-%28v2-0%29", "The quota is 50 GB."),
    ],
)
def test_the_anchor_chooses_among_matches(anchor, expected):
    assert excerpt(["quota"], anchor) == expected


def test_without_a_known_anchor_the_claim_chooses():
    assert excerpt(["quota"], "renamed", "Paying users get 50 GB.") == "The quota is 50 GB."


def test_terms_may_be_spread_over_sentences():
    assert excerpt(["50 GB", "an hour"]) == "The quota is 50 GB. Exports take an hour."


def test_a_sentence_with_a_figure_of_the_claim_joins_the_passage():
    assert (
        excerpt(["by mail"], claim="Support comes with 50 GB.")
        == "The quota is 50 GB. Support answers by mail."
    )


def test_a_term_may_lack_its_ending():
    assert excerpt(["import"]) == "Imports run at night."


def test_only_the_absent_terms_are_named():
    with pytest.raises(TermsAbsent) as raised:
        excerpt(["quota", "500 GB", "--mirror"])
    assert raised.value.terms == ["500 GB", "--mirror"]
