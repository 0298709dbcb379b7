# yaml-language-server: $schema=../site/schemas/flow.json
# Questions are asked in this order, and only while the answer can change the result.
questions:
  next:
    ask: What do you want to do with the upload?
    answers:
      finish: Finish it
      undo: Take it back
  large:
    ask: Is the file over {tool/upload-limit}?
    facts: [tool/upload-limit]
    answers:
      "yes": Yes, it is larger
      "no": No, it fits

# The first rule that matches wins. It picks an action of table.yml.
rules:
  wrong-file:
    situation: You sent the wrong file
    when: {next: undo}
    action: undo
    why: Until you do, anyone with the link can read it.
  too-large:
    situation: The file is over the limit
    when: {large: "yes"}
    action: split
    why: Sending it whole fails at the same point each time.
  otherwise:
    situation: The upload broke off
    action: resume
    why: It sends the least, and the link that you shared goes on working.
    facts: [tool/resume]

# Tick boxes that build a text to use before an action.
steps:
  shared:
    label: I have shared the link
    prompt: The link that I sent you is about to stop working.
    actions: [undo]
