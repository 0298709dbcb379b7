# Written by `forkpoint play`: action, then agent, then case.
format: '1'
cards:
  auto-compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 4eee6747e765}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: 1c9201ea844c}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 7cce97e3edad}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: 84f3e8b8851a}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: 67b171592fcc}
  clear:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: c9ac6eeed63d}
      next/undo state/stuck: {release: 2.1.358, date: 2027-01-04, card: d151560347b6}
      next/try state/stuck: {release: 2.1.358, date: 2027-01-04, card: 6ac9bda596f2}
      next/search state/stuck: {release: 2.1.358, date: 2027-01-04, card: 91537a6fc826}
      next/new notes/nothing: {release: 2.1.358, date: 2027-01-04, card: a77949bea184}
      next/new: {release: 2.1.358, date: 2027-01-04, card: 81129a37ee2b}
      size/heavy away/saved: {release: 2.1.358, date: 2027-01-04, card: 64e03d13eb65}
      next/undo state/stuck others commit: {release: 2.1.358, date: 2027-01-04, card: 7e765eba47f5}
      next/try state/stuck others commit: {release: 2.1.358, date: 2027-01-04, card: 74e460b9a055}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: c9ac6eeed63d}
      next/undo state/stuck: {release: 0.177.4, date: 2027-01-04, card: d151560347b6}
      next/try state/stuck: {release: 0.177.4, date: 2027-01-04, card: 6ac9bda596f2}
      next/search state/stuck: {release: 0.177.4, date: 2027-01-04, card: 91537a6fc826}
      next/new notes/nothing: {release: 0.177.4, date: 2027-01-04, card: a77949bea184}
      next/new: {release: 0.177.4, date: 2027-01-04, card: 81129a37ee2b}
      size/heavy away/saved: {release: 0.177.4, date: 2027-01-04, card: 64e03d13eb65}
      next/undo state/stuck others commit: {release: 0.177.4, date: 2027-01-04, card: 7e765eba47f5}
      next/try state/stuck others commit: {release: 0.177.4, date: 2027-01-04, card: 74e460b9a055}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: d928f82cce51}
      next/undo state/stuck: {release: 1.0.102, date: 2027-01-04, card: 401d7b5d1f91}
      next/try state/stuck: {release: 1.0.102, date: 2027-01-04, card: 09797da691f7}
      next/search state/stuck: {release: 1.0.102, date: 2027-01-04, card: c36e3ca7c819}
      next/new notes/nothing: {release: 1.0.102, date: 2027-01-04, card: 5e5f0a205e64}
      next/new: {release: 1.0.102, date: 2027-01-04, card: 10db2d5ef075}
      size/heavy away/saved: {release: 1.0.102, date: 2027-01-04, card: 4e055a0ec306}
      next/undo state/stuck others commit: {release: 1.0.102, date: 2027-01-04, card: 11f505cd1a02}
      next/try state/stuck others commit: {release: 1.0.102, date: 2027-01-04, card: 696802b5bc71}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 0a51870e6f0b}
      next/undo state/stuck: {release: 0.72.0, date: 2027-01-04, card: da2f05fb4b06}
      next/try state/stuck: {release: 0.72.0, date: 2027-01-04, card: 368409cc4423}
      next/search state/stuck: {release: 0.72.0, date: 2027-01-04, card: 86e28cf4f405}
      next/new notes/nothing: {release: 0.72.0, date: 2027-01-04, card: bc48e8ec3d41}
      next/new: {release: 0.72.0, date: 2027-01-04, card: 6268c648970e}
      size/heavy away/saved: {release: 0.72.0, date: 2027-01-04, card: b5997dd6b72f}
      next/undo state/stuck others commit: {release: 0.72.0, date: 2027-01-04, card: 5d57d98b73c0}
      next/try state/stuck others commit: {release: 0.72.0, date: 2027-01-04, card: e117a327a203}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: d928f82cce51}
      next/undo state/stuck: {release: 2.2.5, date: 2027-01-04, card: 401d7b5d1f91}
      next/try state/stuck: {release: 2.2.5, date: 2027-01-04, card: 09797da691f7}
      next/search state/stuck: {release: 2.2.5, date: 2027-01-04, card: c36e3ca7c819}
      next/new notes/nothing: {release: 2.2.5, date: 2027-01-04, card: 5e5f0a205e64}
      next/new: {release: 2.2.5, date: 2027-01-04, card: 10db2d5ef075}
      size/heavy away/saved: {release: 2.2.5, date: 2027-01-04, card: 4e055a0ec306}
      next/undo state/stuck others commit: {release: 2.2.5, date: 2027-01-04, card: 11f505cd1a02}
      next/try state/stuck others commit: {release: 2.2.5, date: 2027-01-04, card: 696802b5bc71}
  compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 7ae2ab716d23}
      next/same state/stuck notes/read-only: {release: 2.1.358, date: 2027-01-04, card: fb0e72da75be}
      next/new notes/read-only: {release: 2.1.358, date: 2027-01-04, card: 38929a8f807c}
      size/heavy away/filed: {release: 2.1.358, date: 2027-01-04, card: 9c4807f2197a}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 370fa22c9509}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 0a90af6860c4}
      next/same state/stuck notes/read-only: {release: 0.177.4, date: 2027-01-04, card: f571fc828a97}
      next/new notes/read-only: {release: 0.177.4, date: 2027-01-04, card: 2359ead624df}
      size/heavy away/filed: {release: 0.177.4, date: 2027-01-04, card: 1e25962fd54c}
      others commit: {release: 0.177.4, date: 2027-01-04, card: 01b8653d05a1}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 5eefbdfbf0f1}
      next/same state/stuck notes/read-only: {release: 1.0.102, date: 2027-01-04, card: dbe370261236}
      next/new notes/read-only: {release: 1.0.102, date: 2027-01-04, card: 5762b4cc6b44}
      size/heavy away/filed: {release: 1.0.102, date: 2027-01-04, card: 8e4ba80a67b3}
      others commit: {release: 1.0.102, date: 2027-01-04, card: 39aecf182bdf}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 24392af05efd}
      next/same state/stuck notes/read-only: {release: 0.72.0, date: 2027-01-04, card: 415b32408f98}
      next/new notes/read-only: {release: 0.72.0, date: 2027-01-04, card: c2f024f300a4}
      size/heavy away/filed: {release: 0.72.0, date: 2027-01-04, card: d0f063c9a080}
      others commit: {release: 0.72.0, date: 2027-01-04, card: 571ed7ba0002}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: 221266a4bc11}
      next/same state/stuck notes/read-only: {release: 2.2.5, date: 2027-01-04, card: 36599de96b17}
      next/new notes/read-only: {release: 2.2.5, date: 2027-01-04, card: c5602c64e27f}
      size/heavy away/filed: {release: 2.2.5, date: 2027-01-04, card: b43a8fd3d084}
      others commit: {release: 2.2.5, date: 2027-01-04, card: 1548c5fa0963}
  continue:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 30b1b75f1ad3}
      others secret: {release: 2.1.358, date: 2027-01-04, card: 7edfd8f5e940}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 1a157a3bb289}
      others secret: {release: 0.177.4, date: 2027-01-04, card: fc2399a75b12}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 0f51ba7c733c}
      others secret: {release: 1.0.102, date: 2027-01-04, card: 05eebb6211a5}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: e72687d7712e}
      others secret: {release: 0.72.0, date: 2027-01-04, card: b151261c3084}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: bf67e3fede93}
      others secret: {release: 2.2.5, date: 2027-01-04, card: 721138bec704}
  delegate:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 5dde1e820a26}
      others: {release: 2.1.358, date: 2027-01-04, card: 94d744dc28a0}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 38c0dad8c6ba}
      others: {release: 0.177.4, date: 2027-01-04, card: a414cf787708}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 38c0dad8c6ba}
      others: {release: 1.0.102, date: 2027-01-04, card: a414cf787708}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 3ff05ec9d07f}
      others: {release: 0.72.0, date: 2027-01-04, card: 19342c8c4dbc}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: 38c0dad8c6ba}
      others: {release: 2.2.5, date: 2027-01-04, card: a414cf787708}
  finish-step:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 860576b5441a}
      others: {release: 2.1.358, date: 2027-01-04, card: 866f7290f068}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 860576b5441a}
      others: {release: 0.177.4, date: 2027-01-04, card: 866f7290f068}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 860576b5441a}
      others: {release: 1.0.102, date: 2027-01-04, card: 866f7290f068}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 860576b5441a}
      others: {release: 0.72.0, date: 2027-01-04, card: 866f7290f068}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: 860576b5441a}
      others: {release: 2.2.5, date: 2027-01-04, card: 866f7290f068}
  fork:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: c78901358dd0}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 6810bfdca8ab}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: e95b317acc33}
      others commit: {release: 0.177.4, date: 2027-01-04, card: 6ccbdd42201e}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 6994db6bfb65}
      others commit: {release: 1.0.102, date: 2027-01-04, card: 896d26a595e6}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: e1946fc2bf30}
      others commit: {release: 0.72.0, date: 2027-01-04, card: d317c9b117d9}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: 7f9038d97c1b}
      others commit: {release: 2.2.5, date: 2027-01-04, card: 32a9d2c0aad2}
  rewind:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 79f162ff9e05}
      next/undo keep/nothing: {release: 2.1.358, date: 2027-01-04, card: 66f09c8c0db4}
      others commit: {release: 2.1.358, date: 2027-01-04, card: f1bcdeef01d5}
      next/undo keep/nothing others: {release: 2.1.358, date: 2027-01-04, card: 4ea67387c7c2}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: fd1f4b909514}
      next/undo keep/nothing: {release: 0.177.4, date: 2027-01-04, card: 8f127c363cfe}
      others commit: {release: 0.177.4, date: 2027-01-04, card: 1a6ac42b3b4f}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 00e1582008a0}
      next/undo keep/nothing: {release: 1.0.102, date: 2027-01-04, card: 073be8dd99d7}
      others commit: {release: 1.0.102, date: 2027-01-04, card: e30683c479de}
      next/undo keep/nothing others: {release: 1.0.102, date: 2027-01-04, card: a7a5f26ad66e}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 884cbd343afa}
      next/undo keep/nothing: {release: 0.72.0, date: 2027-01-04, card: 8fc63a61a05b}
      others commit: {release: 0.72.0, date: 2027-01-04, card: b093fb794c69}
      next/undo keep/nothing others: {release: 0.72.0, date: 2027-01-04, card: 4af711f6e81e}
    opencode:
      usual: {release: 2.2.5, date: 2027-01-04, card: 296b8657aca6}
      next/undo keep/nothing: {release: 2.2.5, date: 2027-01-04, card: dbe93b5965df}
      others commit: {release: 2.2.5, date: 2027-01-04, card: b70b5697e336}
      next/undo keep/nothing others: {release: 2.2.5, date: 2027-01-04, card: 268dac0e1643}
