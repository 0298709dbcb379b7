# yaml-language-server: $schema=../site/schemas/agents.json
# The products that the guide is about. Each key has a folder of the same name under facts/.
tool:
  name: Tinbarrow
  changelog: https://example.org/tinbarrow/CHANGELOG.md
