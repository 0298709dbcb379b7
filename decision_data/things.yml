# The words for what the cards of table.yml promise. `forkpoint play` knows each of these names.
nothing: nothing
files: your files
instructions: the project's instruction file
job: background jobs
messages: your messages
replies: the agent's replies
read-files: what it read
skill: the skills in use
notes: the notes that it wrote
wrong-turn: the turns from the wrong one on
wrong-edit: the wrong edits
subagent-reading: what the subagent read
subagent-report: the subagent's report
