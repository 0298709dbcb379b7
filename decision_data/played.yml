# Written by `forkpoint play`: action, then agent, then case.
format: '1'
cards:
  auto-compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 78c091f37ddb}
  clear:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: edcad9f6fdea}
      next/undo state/stuck others commit: {release: 2.1.358, date: 2027-01-02, card: 231de190c7c7}
      next/try state/stuck: {release: 2.1.358, date: 2027-01-02, card: f8b01ec926e2}
      next/undo state/stuck: {release: 2.1.358, date: 2027-01-02, card: b1e4963718ee}
      next/search state/stuck: {release: 2.1.358, date: 2027-01-02, card: 34af4dba68a0}
      size/heavy away/saved: {release: 2.1.358, date: 2027-01-02, card: b8af3a9fa4d5}
  compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 22ee2008cec2}
      others commit: {release: 2.1.358, date: 2027-01-02, card: f92629971d59}
      next/same state/stuck notes/read-only: {release: 2.1.358, date: 2027-01-02, card: 6d6e71a1eb67}
  continue:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 155f84a86404}
      others secret: {release: 2.1.358, date: 2027-01-02, card: f12de8f3b9d1}
  delegate:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 9d93d3d31ce7}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: a6e664d10573}
  finish-step:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: abbd9f96c01f}
  fork:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: ab2d5262d202}
      others commit: {release: 2.1.358, date: 2027-01-02, card: 7fbeab4ed75a}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: 0193202379dc}
      others commit: {release: 0.177.4, date: 2027-01-02, card: ea52359bd10f}
  rewind:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 722227449b36}
      others commit: {release: 2.1.358, date: 2027-01-02, card: 93d4e3f026c1}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: 03ba4531fafa}
      others commit: {release: 0.177.4, date: 2027-01-02, card: 2457295b9e50}
