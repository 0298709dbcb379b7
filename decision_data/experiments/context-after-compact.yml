question: After compaction, what does the model get of the git status, the list of skills and a hook's earlier text?
agents: [claude-code]
protocol:
  - In a Git project with a skill, have a `SessionStart` hook add a code word at start only. Check that the word, the skill's description and the branch's name are sent.
  - Create a file without the agent, and check that a further request does not name it.
  - Compact, and look in the next request for that file's name, the description and the word. The word must be in the request for the summary.
outcomes:
  fresh git status, skill list: A fresh git status and the list of skills. The hook's text is only summarised.
