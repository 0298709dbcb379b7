# Written by `forkpoint play`: action, then agent, then case.
format: '1'
cards:
  auto-compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 78c091f37ddb}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: 1c9201ea844c}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: 506eae1c2258}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: 84f3e8b8851a}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: cda2a2c7190c}
  clear:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 54f68b5ee097}
      next/undo state/stuck: {release: 2.1.358, date: 2027-01-04, card: 993ab0607a60}
      next/try state/stuck: {release: 2.1.358, date: 2027-01-04, card: 5f07bb07f4cb}
      next/search state/stuck: {release: 2.1.358, date: 2027-01-04, card: 6ad2a4529403}
      next/new notes/nothing: {release: 2.1.358, date: 2027-01-04, card: 82268e73d570}
      next/new: {release: 2.1.358, date: 2027-01-04, card: 7edd1575d450}
      size/heavy away/saved: {release: 2.1.358, date: 2027-01-04, card: a70e4b032b1c}
      next/undo state/stuck others commit: {release: 2.1.358, date: 2027-01-04, card: 3f16d7544443}
      next/try state/stuck others commit: {release: 2.1.358, date: 2027-01-04, card: 9eda6d8379eb}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 5bd3235554fb}
      next/undo state/stuck: {release: 0.177.4, date: 2027-01-04, card: e84c80f1c397}
      next/try state/stuck: {release: 0.177.4, date: 2027-01-04, card: 68d450060b50}
      next/search state/stuck: {release: 0.177.4, date: 2027-01-04, card: ca5f7afbd4d3}
      next/new notes/nothing: {release: 0.177.4, date: 2027-01-04, card: 6ab38244ea29}
      next/new: {release: 0.177.4, date: 2027-01-04, card: 5608b6224899}
      size/heavy away/saved: {release: 0.177.4, date: 2027-01-04, card: fb7737232eaf}
      next/undo state/stuck others commit: {release: 0.177.4, date: 2027-01-04, card: 78c3a64d66e0}
      next/try state/stuck others commit: {release: 0.177.4, date: 2027-01-04, card: 21a3bdeb41e5}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: c968d89768aa}
      next/undo state/stuck: {release: 1.0.102, date: 2027-01-04, card: ba0a45cce489}
      next/try state/stuck: {release: 1.0.102, date: 2027-01-04, card: 268661a218e7}
      next/search state/stuck: {release: 1.0.102, date: 2027-01-04, card: fa737096c8be}
      next/new notes/nothing: {release: 1.0.102, date: 2027-01-04, card: 64058eb30adb}
      next/new: {release: 1.0.102, date: 2027-01-04, card: 4c519e0db544}
      size/heavy away/saved: {release: 1.0.102, date: 2027-01-04, card: 8bc819358805}
      next/undo state/stuck others commit: {release: 1.0.102, date: 2027-01-04, card: 99d67dc33e08}
      next/try state/stuck others commit: {release: 1.0.102, date: 2027-01-04, card: dbeb39e3165f}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 4c1b65f6ffe3}
      next/undo state/stuck: {release: 0.72.0, date: 2027-01-04, card: 36ea514061e9}
      next/try state/stuck: {release: 0.72.0, date: 2027-01-04, card: 9c5dc8a23fb2}
      next/search state/stuck: {release: 0.72.0, date: 2027-01-04, card: 5f71dbf3ad19}
      next/new notes/nothing: {release: 0.72.0, date: 2027-01-04, card: 419dcc830648}
      next/new: {release: 0.72.0, date: 2027-01-04, card: f5e024dd2698}
      size/heavy away/saved: {release: 0.72.0, date: 2027-01-04, card: 27f3faa39d6a}
      next/undo state/stuck others commit: {release: 0.72.0, date: 2027-01-04, card: da4582797803}
      next/try state/stuck others commit: {release: 0.72.0, date: 2027-01-04, card: ae0a75ce6eca}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: 392cdac48068}
      next/undo state/stuck: {release: 1.19.5, date: 2027-01-04, card: d4587f280143}
      next/try state/stuck: {release: 1.19.5, date: 2027-01-04, card: 5043c6440919}
      next/search state/stuck: {release: 1.19.5, date: 2027-01-04, card: b5948b507c69}
      next/new notes/nothing: {release: 1.19.5, date: 2027-01-04, card: 697de3d2ed34}
      next/new: {release: 1.19.5, date: 2027-01-04, card: b283f1f46098}
      size/heavy away/saved: {release: 1.19.5, date: 2027-01-04, card: ab3729338a2e}
      next/undo state/stuck others commit: {release: 1.19.5, date: 2027-01-04, card: 72c9bc7f382b}
      next/try state/stuck others commit: {release: 1.19.5, date: 2027-01-04, card: f44ec3c7224c}
  compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 6776376a23c1}
      next/same state/stuck notes/read-only: {release: 2.1.358, date: 2027-01-04, card: 131612a0f8b3}
      next/new notes/read-only: {release: 2.1.358, date: 2027-01-04, card: e6e112f7961c}
      size/heavy away/filed: {release: 2.1.358, date: 2027-01-04, card: 09bdc56221a0}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 2bdb6d27ae0a}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 977216057d8f}
      next/same state/stuck notes/read-only: {release: 0.177.4, date: 2027-01-04, card: 3afc87aeed29}
      next/new notes/read-only: {release: 0.177.4, date: 2027-01-04, card: 8fb29ffc25a8}
      size/heavy away/filed: {release: 0.177.4, date: 2027-01-04, card: 64a99e0f9704}
      others commit: {release: 0.177.4, date: 2027-01-04, card: d5826c6f6b40}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: a641bda128eb}
      next/same state/stuck notes/read-only: {release: 1.0.102, date: 2027-01-04, card: ff64094a294e}
      next/new notes/read-only: {release: 1.0.102, date: 2027-01-04, card: cb01b7ff78ff}
      size/heavy away/filed: {release: 1.0.102, date: 2027-01-04, card: 0c0daefe43e5}
      others commit: {release: 1.0.102, date: 2027-01-04, card: 4c4aaafb8002}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 5c668c1dc7a4}
      next/same state/stuck notes/read-only: {release: 0.72.0, date: 2027-01-04, card: 46c2d6fe08ce}
      next/new notes/read-only: {release: 0.72.0, date: 2027-01-04, card: a78843b4ec1b}
      size/heavy away/filed: {release: 0.72.0, date: 2027-01-04, card: a8f309b0e6c8}
      others commit: {release: 0.72.0, date: 2027-01-04, card: eac2c3c2bfab}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: 1dd22b3e7b1f}
      next/same state/stuck notes/read-only: {release: 1.19.5, date: 2027-01-04, card: 5707f518a781}
      next/new notes/read-only: {release: 1.19.5, date: 2027-01-04, card: 84e98ccdeacd}
      size/heavy away/filed: {release: 1.19.5, date: 2027-01-04, card: fe3b4309978a}
      others commit: {release: 1.19.5, date: 2027-01-04, card: 3ff78b4b81b6}
  continue:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 155f84a86404}
      others secret: {release: 2.1.358, date: 2027-01-04, card: 313e99b2aa23}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: da08bc031164}
      others secret: {release: 0.177.4, date: 2027-01-04, card: 3e032e3e38fd}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: aa036a945890}
      others secret: {release: 1.0.102, date: 2027-01-04, card: c8194c9d8667}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: b1dbebfa353c}
      others secret: {release: 0.72.0, date: 2027-01-04, card: e0cb553a7e28}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: ab188b59a036}
      others secret: {release: 1.19.5, date: 2027-01-04, card: fc3d89fa4719}
  delegate:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: c6da2477f4e4}
      others: {release: 2.1.358, date: 2027-01-04, card: 713896fd9645}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: d489547cdce2}
      others: {release: 0.177.4, date: 2027-01-04, card: f8b06df2608e}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: d489547cdce2}
      others: {release: 1.0.102, date: 2027-01-04, card: f8b06df2608e}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 9a458ea0579f}
      others: {release: 0.72.0, date: 2027-01-04, card: c36f9113cb74}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: d489547cdce2}
      others: {release: 1.19.5, date: 2027-01-04, card: f8b06df2608e}
  finish-step:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: b90252ee34b6}
      others: {release: 2.1.358, date: 2027-01-04, card: 619858a5cfde}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: b90252ee34b6}
      others: {release: 0.177.4, date: 2027-01-04, card: 619858a5cfde}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: b90252ee34b6}
      others: {release: 1.0.102, date: 2027-01-04, card: 619858a5cfde}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: b90252ee34b6}
      others: {release: 0.72.0, date: 2027-01-04, card: 619858a5cfde}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: b90252ee34b6}
      others: {release: 1.19.5, date: 2027-01-04, card: 619858a5cfde}
  fork:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: f176d1b77287}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 03a08f0abf5c}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: ee5edbbcbd3a}
      others commit: {release: 0.177.4, date: 2027-01-04, card: d4f07ca1cf56}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 4d082dc6a2e2}
      others commit: {release: 1.0.102, date: 2027-01-04, card: 9ba5966d06e0}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 0d1b1075debe}
      others commit: {release: 0.72.0, date: 2027-01-04, card: 550465dda465}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: 232bb2374564}
      others commit: {release: 1.19.5, date: 2027-01-04, card: d35c0912fe48}
  rewind:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: cd927dc6368c}
      next/undo keep/nothing: {release: 2.1.358, date: 2027-01-04, card: 2934d8aa47e9}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 9f30a80ad995}
      next/undo keep/nothing others: {release: 2.1.358, date: 2027-01-04, card: 34643ee989ca}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: bfdbe77f28e1}
      next/undo keep/nothing: {release: 0.177.4, date: 2027-01-04, card: 93678b0d9abb}
      others commit: {release: 0.177.4, date: 2027-01-04, card: 1780ca7b1fe4}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 7b18820883da}
      next/undo keep/nothing: {release: 1.0.102, date: 2027-01-04, card: 666e57fe3e35}
      others commit: {release: 1.0.102, date: 2027-01-04, card: cf5e33237b26}
      next/undo keep/nothing others: {release: 1.0.102, date: 2027-01-04, card: 4e6a11362991}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 548b9b8310ce}
      next/undo keep/nothing: {release: 0.72.0, date: 2027-01-04, card: 28db6df4b011}
      others commit: {release: 0.72.0, date: 2027-01-04, card: 1fba2704ab9e}
      next/undo keep/nothing others: {release: 0.72.0, date: 2027-01-04, card: 217f50bdbb7c}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: eb684ea09bbc}
      next/undo keep/nothing: {release: 1.19.5, date: 2027-01-04, card: 235df4aa7c4e}
      others commit: {release: 1.19.5, date: 2027-01-04, card: 55b2309b0c0b}
      next/undo keep/nothing others: {release: 1.19.5, date: 2027-01-04, card: c514b34f3425}
