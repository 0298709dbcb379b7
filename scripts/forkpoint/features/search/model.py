"""synonyms.yml: for each word or phrase, the others that the search reads as it."""

from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.models.fields import Many, Text

Synonyms = dict[Text, Many[Text]]


SYNONYMS = SingleFile("synonyms", Synonyms, exported=False)
