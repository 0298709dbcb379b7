"""Reject a request as leaving too little room for the reply, and see what the agent sends next."""

from forkpoint.probe.script import Request, Session

WINDOW = 1_000_000


def reaction(agent: Session, left: int) -> str:
    agent.say(f"The start for {left}.")
    room = agent.say(f"Count for {left}.", agent.adapter.shell("seq 3000")).body["max_tokens"]
    message = f"input length and `max_tokens` exceed context limit: {WINDOW - left} + {room} > {WINDOW}"
    marker = f"This turn leaves {left}."
    agent.model.reject(
        marker, {"type": "error", "error": {"type": "invalid_request_error", "message": message}}
    )
    agent.type(marker)
    rejected = agent.sent(marker)

    def later() -> list[Request]:
        requests = [request for request in agent.model.requests if request.purpose != "side"]
        return requests[requests.index(rejected) + 1 :]

    following = agent.wait(later, "another request")[0]
    agent.restart()
    if following.purpose == "summary":
        return "compacts"
    return "shorter reply" if following.body["max_tokens"] <= left else "same request"


def run(agent: Session) -> str:
    return "; ".join(f"{left} left: {reaction(agent, left)}" for left in (10_000, 100))
