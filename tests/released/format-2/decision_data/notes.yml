# yaml-language-server: $schema=../site/schemas/notes.json
# Corrections and changes of advice. Each makes a feed entry.
resume-first:
  date: 2026-08-22
  title: Resume a broken upload before you send it again
  before: Send the file again.
  text: Resuming keeps the link that you have shared.
  facts: [tool/resume]
