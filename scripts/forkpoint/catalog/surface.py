"""surface/<agent>.yml and unlisted.yml: the names that a release offers, and those that it hides."""

from typing import Annotated

from pydantic import Field

from forkpoint.catalog.kinds import Folder, SingleFile
from forkpoint.catalog.models.fields import AgentRef, Many, Model, Text, Version

NAME_KINDS = ("commands", "flags", "subcommands", "settings")

Command = Annotated[str, Field(pattern=r"^/[\w:.-]+$")]
Flag = Annotated[str, Field(pattern=r"^--?\w[\w-]*$")]
Subcommand = Annotated[str, Field(pattern=r"^[\w-]+( [\w-]+)+$")]
Setting = Annotated[str, Field(pattern=r"^[\w$][\w$.:/-]*$")]


class Surface(Model):
    """The names that one release offers. `forkpoint surface --save` writes it."""

    release: Version = Field(description="The release that was listed.")
    program: Text = Field(description="What starts it in a shell.")
    settings_files: Many[Text] = Field([], description="The names of the files that hold its settings.")
    commands: list[Command] = Field(min_length=1, description="Its slash commands.")
    flags: list[Flag] = Field(min_length=1, description="The program's own flags.")
    subcommands: list[Subcommand] = Field(
        [], description="Its subcommands and their flags, such as `tool resume --last`."
    )
    settings: list[Setting] = Field(min_length=1, description="Its settings. Dots join nested keys.")
    new: dict[Text, Version] = Field(
        {}, description="Names that an earlier listing lacked, each with the first release listed with it."
    )

    @property
    def names(self) -> list[str]:
        return [name for kind in NAME_KINDS for name in getattr(self, kind)]

    def names_not_in(self, other: "Surface") -> list[str]:
        others = set(other.names)
        return [name for name in self.names if name not in others]


SURFACES = Folder("surface/<agent>", Surface, exported=False)
UNLISTED = SingleFile("unlisted", dict[AgentRef, dict[Text, Text]], exported=False)
"""By agent, the names that work although a listing lacks them, each with the reason."""
