"""The decision flow: questions, and the rules that pick an action."""
