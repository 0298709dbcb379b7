"""agents.yml: the products that facts are about."""

from pydantic import Field

from forkpoint.catalog.models.fields import FactRef, Many, Model, Text, Url, Version


class Agent(Model):
    """A product that facts are about. Its key is the name of its folder under `facts/`."""

    name: Text = Field(description="What readers call it.")
    changelog: Url | None = Field(None, description="A changelog, a GitHub releases page or a release feed.")
    tag_prefix: Text | None = Field(
        None, description="What stands before the version in its release tags, such as `rust-v`."
    )
    release_line: Version | None = Field(
        None, description="The line of releases that the guide follows, such as `1`, if there is a later one."
    )
    npm: str | None = Field(
        None,
        pattern=r"^(@\w[\w.-]*/)?\w[\w.-]*$",
        description="Its npm package, which tells the latest release.",
    )
    pypi: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9][\w.-]*$",
        description="Its Python package, which tells the latest release.",
    )
    watch: Many[Text] = Field([], description="The guide's topics. A changelog entry that names one is news.")
    notice: FactRef | None = Field(None, description="A fact to show to everyone who picks this agent.")
