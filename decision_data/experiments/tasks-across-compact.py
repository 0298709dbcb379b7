"""Compact while a command and a subagent run, and see if they run on and if the model is told of them."""

from forkpoint.probe.script import Job, Session, ToolCall, require

PARENT = "PARENT-ONLY"


def run(agent: Session) -> str:
    agent.say(PARENT)
    command = agent.start_job("Run the job.", background=True)
    of_subagent = Job()
    agent.model.plan("SUBAGENT-BRIEF", agent.adapter.shell(of_subagent.command), unless=PARENT)
    call = agent.adapter.delegate("SUBAGENT-BRIEF")
    in_background = call.arguments | {"description": "SUBAGENT-NAME", "run_in_background": True}
    agent.say("Start the subagent.", ToolCall(call.name, in_background))
    agent.wait(of_subagent.has_started, "the subagent's command to start")
    agent.move_on()
    after = agent.compact()
    require("Start the subagent." not in after, "the turns that started them are summarised")

    def fate(job: Job, name: str) -> str:
        return f"{'runs on' if job.is_running() else 'stopped'}, {'named' if name in after else 'not named'}"

    agent.happens(lambda: not (command.is_running() and of_subagent.is_running()), within=3)
    outcome = f"command: {fate(command, command.command)}; subagent: {fate(of_subagent, 'SUBAGENT-NAME')}"
    if of_subagent.finish():
        agent.sent(Job.output)  # the subagent itself is alive, and not only its command
    return outcome
