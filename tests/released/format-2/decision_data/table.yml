# yaml-language-server: $schema=../site/schemas/table.json
# The actions, each with a cell for every agent. {tool/resume} stands for that fact's current value.
resume:
  name: Resume
  summary: Send only what is still missing.
  keeps: The share link, and the chunks already sent.
  agents:
    tool:
      line: tinbarrow resume
      trap: After {tool/resume} it starts from the beginning.
      facts: [tool/resume]

split:
  name: Split
  summary: Send a large file as several uploads.
  guide: large-files.md
  agents:
    tool:
      line: tinbarrow send --split FILE
      cost: One upload for each {tool/upload-limit}.
      facts: [tool/upload-limit]

undo:
  name: Undo
  summary: Take the last upload back.
  loses: The upload and its share link.
  procedure: [note-link, move]
  undo: Send the file again, and share the new link.
  agents:
    tool:
      line: tinbarrow undo
      facts: [tool/undo]
