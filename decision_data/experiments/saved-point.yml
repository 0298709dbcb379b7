question: What does `/resume resume TAG` bring back after later work and a rewind?
agents: [gemini-cli]
protocol:
  - Send two messages, and type `/resume save point`.
  - Rewind to before the second message. Then have the agent create a file.
  - Type `/resume resume point`. Look for the rewound and the later message in the next request, and for the file on disk.
outcomes:
  rewound turn, file: The conversation as it was saved, with the rewound turn and without the later one. The file stays.
