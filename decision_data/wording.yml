facts.agent: Agent
changes.pick_agent: Pick an agent to see what changed since that version.
flow.choose: Your agent
