"""Reading names from the shapes of help and schema that the programs print."""

import pytest

from forkpoint.probe.adapter import agents_with
from forkpoint.probe.inside.listed_names import flags_in, keys_in, subcommands_in


def test_every_agent_that_runs_can_be_listed():
    assert agents_with("surface") == agents_with("adapter")


def test_flags_that_a_description_mentions_are_not_listed():
    text = """
  -k, --keep <dry-run|all>  Only with --hidden
                            --wrapped onto the next line
      --long-only=<n>
          - first: a value
  --oldName, --new-name
"""
    assert flags_in(text) == ["-k", "--keep", "--long-only", "--oldName", "--new-name"]


@pytest.mark.parametrize(
    "rows",
    [
        "  fire [id]  Start\n             again\n  cool|chill  Stop\n  help  Help\n",
        "  kiln job fire <id>  Start\n  kiln job [query..]  The default\n  kiln job cool  Stop\n",
    ],
)
def test_subcommands_with_or_without_the_path(rows):
    text = f"Usage: kiln job\n\nCommands:\n{rows}\nArguments:\n  prompt  Text\n"
    assert subcommands_in(text, "kiln job") == ["fire", "cool"]


def test_keys_are_found_through_variants_and_references_to_themselves():
    group = {"properties": {"name": True, "child": {"$ref": "#/$defs/Group"}}}
    either = {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/Group"}]}
    schema = {"properties": {"group": either}, "$defs": {"Group": group}}
    assert list(keys_in(schema)) == ["group", "group.name", "group.child"]
