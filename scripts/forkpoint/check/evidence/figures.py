"""Tell whether a claim's value and figures are in the text of its evidence, however they are spelled."""

import re
from collections.abc import Sequence
from decimal import Decimal

from forkpoint.check.passages.words import NUMBERS, keys, read_words
from forkpoint.documents.inline import plain

_NUMBER = re.compile(
    rf"(?<![\d.])(?P<digits>\d{{1,3}}(?:[,_]\d{{3}})+|\d+(?:\.\d+)*|\b(?:{'|'.join(NUMBERS)})\b)"
    r"(?: ?(?P<scale>%|percent\b|[km]\b|thousand|million|billion))?(?:[ -]?(?P<unit>[^\W\d]+))?",
    re.IGNORECASE,
)
_SCALES = {
    "%": "0.01",
    "percent": "0.01",
    "k": "1e3",
    "thousand": "1e3",
    "m": "1e6",
    "million": "1e6",
    "billion": "1e9",
}


def figures_missing(claim: str, evidence: str) -> list[str]:
    """The claim's figures that the evidence lacks. Words and code, as in `DEBUG=1`, do not count."""
    given = {amount for number in _NUMBER.finditer(evidence) for amount in _amounts(number)}
    numbers = (
        number for number in _NUMBER.finditer(re.sub("`.*?`", "", claim)) if number["digits"][0].isdigit()
    )
    return list(dict.fromkeys(number["digits"] for number in numbers if not _amounts(number) & given))


def has_value(value: str, texts: Sequence[str], labels: str) -> bool:
    """`labels` are the headings and headers over the texts. A table may give the unit there."""
    value, evidence = plain(value), "\n".join([*texts, labels])
    given = list(_NUMBER.finditer(evidence))
    for number in _NUMBER.finditer(value):
        same = [other for other in given if _amounts(other) & _amounts(number)]
        unit = _keys(number["unit"] or "")
        is_measure = unit and number[0] == value.strip() and not unit <= _keys(labels)
        if not same or (is_measure and not any(_keys(other["unit"] or "") == unit for other in same)):
            return False
    return _keys(_NUMBER.sub(r" \g<unit> ", value)) <= _keys(_NUMBER.sub(r" \g<unit> ", evidence))


def _amounts(number: re.Match[str]) -> set[Decimal | str]:
    """What it may stand for: "10%" is 10 or 0.1, and "200K" is 200000."""
    digits = NUMBERS.get(number["digits"].lower()) or re.sub("[,_]", "", number["digits"])
    if digits.count(".") > 1:
        return {digits}
    scale = Decimal(_SCALES.get((number["scale"] or "").lower(), 1))
    return {Decimal(digits) * scale, *([Decimal(digits)] if scale < 1 else [])}


def _keys(text: str) -> frozenset[str]:
    return keys(read_words(text))
