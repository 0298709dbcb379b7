"""links.yml: the links in pages that `check` leaves alone."""

from pydantic import Field

from forkpoint.catalog.models.fields import Model, Text, Url


class ExemptLink(Model):
    """An address that `check` does not ask for."""

    url: Url = Field(description="Links in pages that start with this address are not checked.")
    reason: Text = Field(description="Why, such as that it is an example.")
