# yaml-language-server: $schema=../site/schemas/survives.json
# What is left after an action. A cell that is left out is shown as unknown.
items:
  chunks: Chunks already sent
  link: The share link
moves:
  resume:
    tool:
      chunks:
        state: partly
        note: Those of the last {tool/resume}.
        facts: [tool/resume]
      link: {state: kept, facts: [tool/resume]}
  undo:
    tool:
      chunks: {state: lost, facts: [tool/undo]}
      link: {state: lost, facts: [tool/undo]}
