question: Does a cut upload resume?
agents: [tool]
protocol: [Cut an upload short and start it again.]
outcomes: {resumes: It does.}
