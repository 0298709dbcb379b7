question: What does the line below OpenCode's input box say of the size?
agents: [opencode]
protocol:
  - Use a model with a window of 200,000 tokens. Have one reply report 90,000 tokens, and the next 50,000.
  - Read the line below the input box after each.
outcomes:
  90.0K (45%), then 50.0K (25%): The size that was last reported, and its share of the window.
limits: The terminal is 140 columns wide, with no sidebar.
